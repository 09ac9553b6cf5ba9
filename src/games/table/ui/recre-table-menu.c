/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/table/ui/recre-table-menu.h"

#include "config.h"
#include "games/table/recre-table-session.h"
#include "ui/cards/recre-card-style.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

static void
activate_pack (GSimpleAction *action, GVariant *size, gpointer view)
{
  RecrePack pack = g_variant_get_int32 (size) == RECRE_PACK_32 ? RECRE_PACK_32 : RECRE_PACK_52;
  g_autoptr (GError) error = NULL;

  recre_table_session_play_pack (RECRE_TABLE_SESSION (recre_view_get_session (view)), pack, &error);
  recre_view_report (view, error);
}

static void
add_actions (RecreView *view)
{
  static const GActionEntry entries[] = { { "pack", activate_pack, "i" } };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) hide_hands = g_settings_create_action (
      recre_session_get_settings (recre_view_get_session (view)), RECRE_TABLE_KEY_SECRET);

  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), view);
  g_action_map_add_action (G_ACTION_MAP (actions), hide_hands);
  gtk_widget_insert_action_group (GTK_WIDGET (view), "table-menu", G_ACTION_GROUP (actions));
}

void
recre_table_menu_attach (RecreView *view)
{
  AdwHeaderBar *header_bar = recre_view_get_header_bar (view);
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (APP_PATH "/games/table/ui/recre-table-menu.ui");
  GMenu *menu = G_MENU (gtk_builder_get_object (builder, "menu"));

  add_actions (view);
  recre_card_style_follow (recre_view_get_context (view));
  recre_card_style_add_menu (GTK_WIDGET (view), menu);

  adw_header_bar_pack_start (header_bar,
                             recre_icon_button_new ("edit-undo-symbolic", _ ("Undo"), "view.undo"));
  adw_header_bar_pack_start (header_bar,
                             recre_icon_button_new ("edit-redo-symbolic", _ ("Redo"), "view.redo"));
  adw_header_bar_pack_start (header_bar,
                             recre_menu_button_new ("view-more-symbolic", _ ("Game Menu"), menu));
}
