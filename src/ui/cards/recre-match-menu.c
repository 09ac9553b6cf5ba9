/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/cards/recre-match-menu.h"

#include "session/recre-match-session.h"
#include "ui/cards/recre-card-style.h"
#include "ui/cards/recre-match-dialog.h"
#include "ui/cards/recre-score-dialog.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

GSettings *
recre_match_view_get_settings (RecreMatchView *view)
{
  return recre_session_get_settings (recre_view_get_session (RECRE_VIEW (view)));
}

static RecreMatchSession *
get_session (GtkWidget *view)
{
  return RECRE_MATCH_SESSION (recre_view_get_session (RECRE_VIEW (view)));
}

static void
deal_number (GtkWidget *view, const guint64 *number)
{
  g_autoptr (GError) error = NULL;

  recre_match_session_play_number (get_session (view), number, &error);
  recre_view_report (RECRE_VIEW (view), error);
}

static void
present_dialog (RecreView *view)
{
  const RecreMatchViewClass *klass = RECRE_MATCH_VIEW_GET_CLASS (view);
  RecreMatch *match = RECRE_MATCH (recre_view_get_game (view));
  const RecreMatchForm form = {
    .rules = RECRE_MATCH_GET_CLASS (match),
    .settings = recre_match_view_get_settings (RECRE_MATCH_VIEW (view)),
    .last_number = recre_match_get_setup (match)->number,
    .has_levels = !klass->luck_alone,
    .add_options = klass->add_options,
    .deal = deal_number,
  };

  recre_match_dialog_present (GTK_WIDGET (view), &form);
}

static void
activate_again (GtkWidget *view, const char *action, GVariant *parameter)
{
  deal_number (view, NULL);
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
  RecreMatch *match = recre_match_view_get_match (RECRE_MATCH_VIEW (view));
  g_autofree char *number =
      g_strdup_printf ("%" G_GUINT64_FORMAT, recre_match_get_setup (match)->number);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (view), number);
  recre_widget_toast (view, _ ("Deal number copied"));
}

static void
activate_scores (GtkWidget *view, const char *action, GVariant *parameter)
{
  recre_score_dialog_present (view, recre_match_view_get_match (RECRE_MATCH_VIEW (view)));
}

void
recre_match_menu_install (RecreMatchViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  RECRE_VIEW_CLASS (klass)->new_game = present_dialog;
  gtk_widget_class_install_action (widget_class, "match.again", NULL, activate_again);
  gtk_widget_class_install_action (widget_class, "match.replay", NULL, activate_replay);
  gtk_widget_class_install_action (widget_class, "match.copy-number", NULL, activate_copy_number);
  gtk_widget_class_install_action (widget_class, "match.scores", NULL, activate_scores);
}

void
recre_match_menu_add (RecreMatchView *view)
{
  AdwHeaderBar *header_bar = recre_view_get_header_bar (RECRE_VIEW (view));
  g_autoptr (GMenu) menu = g_menu_new ();

  if (!RECRE_MATCH_VIEW_GET_CLASS (view)->luck_alone)
    g_menu_append (menu, _ ("_Scores"), "match.scores");
  g_menu_append (menu, _ ("_Replay This Deal"), "match.replay");
  g_menu_append (menu, _ ("_Copy the Deal Number"), "match.copy-number");
  recre_card_style_add_menu (GTK_WIDGET (view), menu);

  adw_header_bar_pack_start (
      header_bar, recre_icon_button_new ("list-add-symbolic", _ ("New Game"), "view.new-game"));
  adw_header_bar_pack_start (header_bar,
                             recre_menu_button_new ("view-more-symbolic", _ ("Game Menu"), menu));
}
