/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/cards/recre-match-menu.h"

#include "config.h"
#include "session/recre-match-session.h"
#include "ui/cards/recre-card-style.h"
#include "ui/cards/recre-match-dialog.h"
#include "ui/cards/recre-score-dialog.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

static RecreMatchSession *
get_session (GtkWidget *view)
{
  return RECRE_MATCH_SESSION (recre_view_get_session (RECRE_VIEW (view)));
}

static RecreMatch *
get_match (GtkWidget *view)
{
  return RECRE_MATCH (recre_view_get_game (RECRE_VIEW (view)));
}

static void
activate_again (GtkWidget *view, const char *action, GVariant *parameter)
{
  g_autoptr (GError) error = NULL;

  recre_match_session_play_number (get_session (view), NULL, &error);
  recre_view_report (RECRE_VIEW (view), error);
}

static void
activate_replay (GtkWidget *view, const char *action, GVariant *parameter)
{
  g_autoptr (GError) error = NULL;

  recre_match_session_replay (get_session (view), &error);
  recre_view_report (RECRE_VIEW (view), error);
}

static void
activate_copy_number (GtkWidget *view, const char *action, GVariant *parameter)
{
  g_autofree char *number =
      g_strdup_printf ("%" G_GUINT64_FORMAT, recre_match_get_setup (get_match (view))->number);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (view), number);
  recre_widget_toast (view, _ ("Deal number copied"));
}

static void
activate_scores (GtkWidget *view, const char *action, GVariant *parameter)
{
  recre_score_dialog_present (
      view, get_match (view),
      recre_context_get_roster (recre_view_get_context (RECRE_VIEW (view))));
}

void
recre_match_menu_install (RecreViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  klass->new_game = recre_match_dialog_present;
  gtk_widget_class_install_action (widget_class, "match.again", NULL, activate_again);
  gtk_widget_class_install_action (widget_class, "match.replay", NULL, activate_replay);
  gtk_widget_class_install_action (widget_class, "match.copy-number", NULL, activate_copy_number);
  gtk_widget_class_install_action (widget_class, "match.scores", NULL, activate_scores);
}

void
recre_match_menu_attach (RecreView *view)
{
  AdwHeaderBar *header_bar = recre_view_get_header_bar (view);
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (APP_PATH "/ui/cards/recre-match-menu.ui");
  GMenu *menu = G_MENU (gtk_builder_get_object (builder, "menu"));

  gtk_widget_action_set_enabled (GTK_WIDGET (view), "match.scores",
                                 !RECRE_MATCH_GET_CLASS (recre_view_get_game (view))->luck_alone);
  recre_card_style_add_menu (GTK_WIDGET (view), menu);

  adw_header_bar_pack_start (
      header_bar, recre_icon_button_new ("list-add-symbolic", _ ("New Game"), "view.new-game"));
  adw_header_bar_pack_start (header_bar,
                             recre_menu_button_new ("view-more-symbolic", _ ("Game Menu"), menu));
}
