/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/recre-main-menu.h"

#include "core/recre-language.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

static void
add_languages (GMenu *menu)
{
  g_menu_append (menu, _ ("System Language"), "win.language::");
  for (RecreLanguage language = RECRE_LANGUAGE_NONE + 1; language < RECRE_N_LANGUAGES; language++)
    {
      g_autofree char *action =
          g_strconcat ("win.language::", recre_language_to_code (language), NULL);

      g_menu_append (menu, recre_language_get_name (language), action);
    }
}

static void
activate_open (GSimpleAction *action, GVariant *parameter, gpointer button)
{
  recre_compat_open_menu (button);
}

void
recre_main_menu_add (GtkWidget *page, AdwHeaderBar *header_bar, gboolean with_rules)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  GMenu *section = recre_menu_add_section (menu);

  if (with_rules)
    g_menu_append (section, _ ("_Rules"), "win.rules");
  g_menu_append (section, _ ("_Statistics"), "win.statistics");
  g_menu_append (section, _ ("Word _Lists"), "win.lists");
  add_languages (recre_menu_add_section (menu));
  section = recre_menu_add_section (menu);
  g_menu_append (section, _ ("_Preferences"), "win.preferences");
  g_menu_append (section, _ ("_Keyboard Shortcuts"), "win.shortcuts");
  g_menu_append (section, _ ("_About Récré"), "win.about");

  GtkWidget *button = recre_menu_button_new ("open-menu-symbolic", _ ("Main Menu"), menu);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (actions), &(GActionEntry){ "open", activate_open },
                                   1, button);
  gtk_widget_insert_action_group (page, "main-menu", G_ACTION_GROUP (actions));
  adw_header_bar_pack_end (header_bar, button);
}
