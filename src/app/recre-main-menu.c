/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/recre-main-menu.h"

#include "config.h"
#include "core/recre-language.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

static void
add_languages (GMenu *menu)
{
  g_autoptr (GArray) languages = recre_language_list (RECRE_LANGUAGE_FOR_INTERFACE);

  for (guint i = 0; i < languages->len; i++)
    {
      RecreLanguage language = g_array_index (languages, RecreLanguage, i);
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
recre_main_menu_add (GtkWidget *page, AdwHeaderBar *header_bar)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (APP_PATH "/app/recre-main-menu.ui");
  GMenu *menu = G_MENU (gtk_builder_get_object (builder, "menu"));
  GtkWidget *button = recre_menu_button_new ("open-menu-symbolic", _ ("Main Menu"), menu);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  add_languages (G_MENU (gtk_builder_get_object (builder, "languages")));
  g_action_map_add_action_entries (G_ACTION_MAP (actions), &(GActionEntry){ "open", activate_open },
                                   1, button);
  gtk_widget_insert_action_group (page, "main-menu", G_ACTION_GROUP (actions));
  adw_header_bar_pack_end (header_bar, button);
}
