/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/war/ui/recre-war-view.h"

#include "config.h"
#include "games/war/recre-war.h"
#include "games/war/ui/recre-war-board.h"

#include <glib/gi18n.h>

struct _RecreWarView
{
  RecreMatchView parent_instance;

  GtkWidget *autoplay;
};

G_DEFINE_FINAL_TYPE (RecreWarView, recre_war_view, RECRE_TYPE_MATCH_VIEW)

static void
activate_flip (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RecreMatchView *view = RECRE_MATCH_VIEW (widget);
  RecreAction move = recre_war_get_action (RECRE_WAR (recre_match_view_get_match (view)));

  recre_match_view_act (view, &move);
}

static void
activate_autoplay (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RecreMatchView *view = RECRE_MATCH_VIEW (widget);

  recre_match_view_set_autoplay (view, !recre_match_view_get_autoplay (view));
}

static void
recre_war_view_update_controls (RecreMatchView *view)
{
  RecreWarView *self = RECRE_WAR_VIEW (view);

  gtk_button_set_label (GTK_BUTTON (self->autoplay),
                        recre_match_view_get_autoplay (view) ? _ ("Pause") : _ ("Play by Itself"));
}

/* Against a computer it is always the player's turn, which needs saying only once. */
static char *
recre_war_view_dup_prompt (RecreMatchView *view)
{
  RecreMatch *match = recre_match_view_get_match (view);

  if (!recre_war_is_duel (RECRE_WAR (match)))
    return recre_match_count_turns (match) == 0 ? g_strdup (_ ("Turn over your card.")) : NULL;

  g_autofree char *name =
      recre_setup_dup_seat_name (recre_match_get_setup (match), recre_match_get_turn (match));

  return g_strdup_printf (_ ("Now it is for %s to turn a card."), name);
}

/* Nobody turns another person's card. */
static void
recre_war_view_use_card (RecreMatchView *view, RecreCardId card, gboolean dropped)
{
  RecreMatch *match = recre_match_view_get_match (view);
  g_autofree char *prompt = recre_war_view_dup_prompt (view);

  if (recre_war_is_duel (RECRE_WAR (match))
      && (recre_match_get_hand (match, recre_match_get_turn (match)) & RECRE_CARD_BIT (card)) == 0)
    recre_view_refuse (RECRE_VIEW (view), prompt);
  else
    activate_flip (GTK_WIDGET (view), NULL, NULL);
}

static char *
recre_war_view_dup_standings (RecreMatchView *view)
{
  guint n_tricks = recre_war_count_tricks (RECRE_WAR (recre_match_view_get_match (view)));

  return g_strdup_printf (ngettext ("It took %u trick.", "It took %u tricks.", n_tricks), n_tricks);
}

static void
recre_war_view_class_init (RecreWarViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  RecreMatchViewClass *view_class = RECRE_MATCH_VIEW_CLASS (klass);

  view_class->board_type = RECRE_TYPE_WAR_BOARD;
  view_class->update_controls = recre_war_view_update_controls;
  view_class->use_card = recre_war_view_use_card;
  view_class->dup_prompt = recre_war_view_dup_prompt;
  view_class->dup_standings = recre_war_view_dup_standings;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/games/war/ui/recre-war-view.ui");
  gtk_widget_class_bind_template_child_full (widget_class, "controls", FALSE, 0);
  gtk_widget_class_bind_template_child (widget_class, RecreWarView, autoplay);

  gtk_widget_class_install_action (widget_class, "war.flip", NULL, activate_flip);
  gtk_widget_class_install_action (widget_class, "war.autoplay", NULL, activate_autoplay);
}

static void
recre_war_view_init (RecreWarView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
