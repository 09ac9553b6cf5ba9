/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/recre-shortcuts.h"

#include <glib/gi18n.h>

const RecreShortcut recre_general_shortcuts[] = {
  { "<Control>n", N_ ("Start a new game"), "view.new-game" },
  { "<Alt>Left", N_ ("Go back to all games"), "win.home" },
  { "F1", N_ ("Show the rules"), "win.rules" },
  { "F2", N_ ("Have the screen reader read out the game"), "view.read-state" },
  { "<Control>l", N_ ("Show the word lists"), "win.lists" },
  { "F10", N_ ("Open the main menu"), "main-menu.open" },
  { "<Control>comma", N_ ("Show the preferences"), "win.preferences" },
  { "<Control>question", N_ ("Show the keyboard shortcuts"), "win.shortcuts" },
  { "<Control>q", N_ ("Quit"), "app.quit" },
  { "<Control>w", NULL, "window.close" },
  { NULL },
};

static gboolean
is_global (const RecreShortcut *shortcut)
{
  return g_str_has_prefix (shortcut->action, "app.") || g_str_has_prefix (shortcut->action, "win.")
         || g_str_has_prefix (shortcut->action, "window.");
}

void
recre_shortcuts_install (GtkApplication *application)
{
  for (const RecreShortcut *shortcut = recre_general_shortcuts; shortcut->keys != NULL; shortcut++)
    if (is_global (shortcut))
      gtk_application_set_accels_for_action (application, shortcut->action,
                                             (const char *[]){ shortcut->keys, NULL });
}

static void
add_shortcuts (GtkEventController *controller, const RecreShortcut *shortcuts)
{
  for (const RecreShortcut *shortcut = shortcuts; shortcut->keys != NULL; shortcut++)
    if (shortcut->action != NULL && !is_global (shortcut))
      gtk_shortcut_controller_add_shortcut (
          GTK_SHORTCUT_CONTROLLER (controller),
          gtk_shortcut_new (gtk_shortcut_trigger_parse_string (shortcut->keys),
                            gtk_named_action_new (shortcut->action)));
}

void
recre_shortcuts_attach (GtkWidget *widget, const RecrePage *page)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  add_shortcuts (controller, recre_general_shortcuts);
  if (page != NULL)
    add_shortcuts (controller, page->shortcuts);
  gtk_widget_add_controller (widget, controller);
}

/* GTK's own names for the keys would not follow the language of the interface. */
char *
recre_shortcut_describe_keys (const RecreShortcut *self)
{
  GdkModifierType modifiers;
  guint key;

  if (self->action == NULL || !gtk_accelerator_parse (self->keys, &key, &modifiers))
    return g_strdup (_ (self->keys));

  gunichar character = key == GDK_KEY_Left ? U'←' : gdk_keyval_to_unicode (key);
  GString *text = g_string_new (NULL);

  if (modifiers & GDK_CONTROL_MASK)
    g_string_append_printf (text, "%s+", C_ ("key", "Ctrl"));
  if (modifiers & GDK_SHIFT_MASK)
    g_string_append_printf (text, "%s+", C_ ("key", "Shift"));
  if (modifiers & GDK_ALT_MASK)
    g_string_append_printf (text, "%s+", C_ ("key", "Alt"));
  if (g_unichar_isgraph (character))
    g_string_append_unichar (text, g_unichar_toupper (character));
  else
    g_string_append (text, gdk_keyval_name (key));
  return g_string_free (text, FALSE);
}
