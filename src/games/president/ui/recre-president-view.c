/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/president/ui/recre-president-view.h"

#include "config.h"
#include "games/president/recre-president.h"
#include "games/president/ui/recre-president-board.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

struct _RecrePresidentView
{
  RecreMatchView parent_instance;

  GtkWidget *confirm;
  GtkWidget *pass;
};

G_DEFINE_FINAL_TYPE (RecrePresidentView, recre_president_view, RECRE_TYPE_MATCH_VIEW)

static const RecrePresidentTable *
get_table (RecreMatchView *view)
{
  return recre_president_get_table (RECRE_PRESIDENT (recre_match_view_get_match (view)));
}

static void
submit (RecreMatchView *view, RecreCardSet cards)
{
  const RecreVerb *verb =
      get_table (view)->n_to_give > 0 ? &recre_president_verb_give : &recre_verb_play;

  recre_match_view_act (view, &(RecreAction){ verb, cards });
}

static void
choose_and_tell (RecreMatchView *view, RecreCardSet cards)
{
  g_autofree char *names = recre_card_set_dup_values (cards);
  g_autofree char *text = g_strdup_printf (_ ("You have chosen %s."), names);

  recre_match_view_choose (view, cards);
  recre_view_say (RECRE_VIEW (view), cards != 0 ? text : _ ("No card is chosen."));
}

/* Suits do not count, so a card stands for as many of its value as the trick takes. Only a lead
 * from several, or a gift, leaves something to choose. */
static void
recre_president_view_use_card (RecreMatchView *view, RecreCardId id, gboolean dropped)
{
  const RecrePresidentTable *table = get_table (view);
  RecreMatch *match = recre_match_view_get_match (view);
  RecreCardSet card = RECRE_CARD_BIT (id), chosen = recre_match_view_get_chosen (view);
  RecreCardSet alike = recre_match_get_hand (match, recre_match_get_turn (match))
                       & recre_card_set_of_value (recre_card_id_get_value (id));

  if (table->n_to_give > 0 && dropped && recre_card_set_count (chosen | card) == table->n_to_give)
    submit (view, chosen | card);
  else if (table->n_to_give > 0)
    choose_and_tell (view, dropped ? chosen | card : chosen ^ card);
  else if (table->count > 0)
    submit (view, card | recre_card_set_head (alike ^ card, table->count - 1));
  else if (dropped || alike == card)
    submit (view, (chosen & card) ? chosen : card);
  else
    choose_and_tell (view, (chosen & alike) ? chosen ^ card : alike);
}

static void
activate_confirm (GtkWidget *widget, const char *action, GVariant *parameter)
{
  submit (RECRE_MATCH_VIEW (widget), recre_match_view_get_chosen (RECRE_MATCH_VIEW (widget)));
}

static void
activate_pass (GtkWidget *widget, const char *action, GVariant *parameter)
{
  recre_match_view_act (RECRE_MATCH_VIEW (widget), &(RecreAction){ &recre_verb_pass });
}

static void
recre_president_view_update_controls (RecreMatchView *view)
{
  RecrePresidentView *self = RECRE_PRESIDENT_VIEW (view);

  gtk_button_set_label (GTK_BUTTON (self->confirm),
                        get_table (view)->n_to_give > 0 ? _ ("Give") : C_ ("cards", "Play"));
  gtk_widget_set_visible (self->pass, get_table (view)->n_to_give == 0);
  recre_widget_set_class (self->confirm, "suggested-action",
                          recre_match_view_get_chosen (view) != 0);
}

static char *
recre_president_view_dup_prompt (RecreMatchView *view)
{
  guint n_cards = get_table (view)->n_to_give;

  if (n_cards > 0)
    return g_strdup_printf (
        ngettext ("Choose %u card to give back.", "Choose %u cards to give back.", n_cards),
        n_cards);
  if (get_table (view)->count == 0)
    return g_strdup (_ ("Your lead."));
  return RECRE_MATCH_VIEW_CLASS (recre_president_view_parent_class)->dup_prompt (view);
}

static void
recre_president_view_class_init (RecrePresidentViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  RecreMatchViewClass *view_class = RECRE_MATCH_VIEW_CLASS (klass);

  view_class->board_type = RECRE_TYPE_PRESIDENT_BOARD;
  view_class->update_controls = recre_president_view_update_controls;
  view_class->use_card = recre_president_view_use_card;
  view_class->dup_prompt = recre_president_view_dup_prompt;

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH
                                               "/games/president/ui/recre-president-view.ui");
  gtk_widget_class_bind_template_child_full (widget_class, "controls", FALSE, 0);
  gtk_widget_class_bind_template_child (widget_class, RecrePresidentView, confirm);
  gtk_widget_class_bind_template_child (widget_class, RecrePresidentView, pass);

  gtk_widget_class_install_action (widget_class, "president.confirm", NULL, activate_confirm);
  gtk_widget_class_install_action (widget_class, "president.pass", NULL, activate_pass);
}

static void
recre_president_view_init (RecrePresidentView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
