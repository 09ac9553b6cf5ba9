/* SPDX-License-Identifier: GPL-3.0-or-later */

/* GTK has no announcements before 4.14, and does not tell where the focus is in a new window. */

#include "ui/compat/recre-compat-private.h"

static void
describe (GtkWidget *widget, const char *text)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);
}

#if GTK_CHECK_VERSION(4, 14, 0)

void
recre_compat_speak (GtkRoot *root, const char *text)
{
  gtk_accessible_announce (GTK_ACCESSIBLE (root), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

/* On GTK 4.18, the subtitle of a row would describe it instead, even when it is empty. */
void
recre_compat_set_description (GtkWidget *widget, const char *description)
{
  if (ADW_IS_ACTION_ROW (widget) && *description != '\0')
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
  describe (widget, description);
}

void
recre_compat_tell_focus (GtkWindow *window)
{
}

#else

/* A new program takes a moment to be known on the accessibility bus. */
#define GREETING_MILLISECONDS 300

/* GTK does not give back the description of a widget, which may be any of its own. */
#define DESCRIPTION_KEY "recre-description"

static GtkWidget *speaker; /* weak: the widget whose description is borrowed */
static guint greeting;

/* Screen readers see an entry, and not the text widget that has the focus inside it. */
static GtkWidget *
find_speaker (GtkRoot *root)
{
  GtkWidget *focus = gtk_root_get_focus (root);

  return GTK_IS_TEXT (focus) ? gtk_widget_get_parent (focus) : focus;
}

static void
give_description_back (void)
{
  if (speaker != NULL)
    {
      const char *description = g_object_get_data (G_OBJECT (speaker), DESCRIPTION_KEY);

      describe (speaker, description != NULL ? description : "");
    }
  g_clear_weak_pointer (&speaker);
}

/* A screen reader says the description of the focused widget when it changes. The event carries
 * the text. Left in place, it would be read again with the widget. */
void
recre_compat_speak (GtkRoot *root, const char *text)
{
  GtkWidget *focus = find_speaker (root);

  if (focus == NULL)
    return;

  if (focus != speaker)
    give_description_back ();
  describe (focus, text);
  describe (focus, "");
  g_set_weak_pointer (&speaker, focus);
}

void
recre_compat_set_description (GtkWidget *widget, const char *description)
{
  g_object_set_data_full (G_OBJECT (widget), DESCRIPTION_KEY, g_strdup (description), g_free);
  describe (widget, description);
}

static void
on_focus_settled (gpointer data)
{
  GtkRoot *root = speaker != NULL ? gtk_widget_get_root (speaker) : NULL;

  if (root == NULL || find_speaker (root) != speaker)
    give_description_back ();
}

static gboolean
greet (gpointer window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  greeting = 0;

  /* An entry would select its text, and a popover may close. */
  if (gtk_window_is_active (window) && focus != NULL && !GTK_IS_EDITABLE (focus)
      && gtk_widget_get_native (focus) == window)
    {
      gtk_window_set_focus (window, NULL);
      gtk_window_set_focus (window, focus);
    }
  return G_SOURCE_REMOVE;
}

static void
on_activity_changed (GtkWindow *window)
{
  if (!gtk_window_is_active (window))
    return;

  g_clear_handle_id (&greeting, g_source_remove);
  greeting = g_timeout_add_full (G_PRIORITY_DEFAULT, GREETING_MILLISECONDS, greet,
                                 g_object_ref (window), g_object_unref);
}

static void
clear_name (gpointer accessible)
{
  if (GTK_IS_ACCESSIBLE (accessible))
    gtk_accessible_update_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, "", -1);
}

/* What has no name is called by its type, and said on the way to the focus: "GtkStackPage". */
static void
on_focus_changed (GtkWindow *window)
{
  g_idle_add_once (on_focus_settled, NULL);
  for (GtkWidget *widget = gtk_window_get_focus (window); widget != NULL;
       widget = gtk_widget_get_parent (widget))
    {
      GtkWidget *parent = gtk_widget_get_parent (widget);

      if (GTK_IS_STACK (parent))
        clear_name (gtk_stack_get_page (GTK_STACK (parent), widget));
      if (GTK_IS_POPOVER (widget))
        clear_name (widget);
    }
}

void
recre_compat_tell_focus (GtkWindow *window)
{
  g_signal_connect (window, "notify::focus-widget", G_CALLBACK (on_focus_changed), NULL);
  g_signal_connect (window, "notify::is-active", G_CALLBACK (on_activity_changed), NULL);
}

#endif
