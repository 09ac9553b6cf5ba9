/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/eights/ui/recre-eights-view.h"

#include "games/eights/recre-eights.h"
#include "games/eights/ui/recre-eights-board.h"
#include "games/eights/ui/recre-suit-token.h"
#include "ui/recre-rows.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

#define TOKEN_SIZE 30

struct _RecreEightsView
{
  RecreMatchView parent_instance;

  GtkWidget *decline;
  GtkToggleButton *call;
  GtkWidget *suits; /* in place of those two while an 8 is chosen */
};

G_DEFINE_FINAL_TYPE (RecreEightsView, recre_eights_view, RECRE_TYPE_MATCH_VIEW)

static RecreEights *
get_eights (RecreEightsView *self)
{
  return RECRE_EIGHTS (recre_match_view_get_match (RECRE_MATCH_VIEW (self)));
}

static void
recre_eights_view_add_options (AdwPreferencesGroup *group, GSettings *draft)
{
  const char *const lengths[] = { _ ("One round"), _ ("To 200 points"), _ ("To 500 points"), NULL };

  recre_rows_add_enum (group, C_ ("of a game", "Length"), lengths, draft, "length");
  recre_rows_add_switch (group, _ ("Stacking 2s"),
                         _ ("A 2 answers a 2, and the cards to draw add up"), draft, "stack-twos");
  recre_rows_add_switch (group, _ ("No finishing on an 8"), _ ("A lone 8 means drawing"), draft,
                         "no-final-eight");
  recre_rows_add_switch (group, _ ("Calling “Last card!”"), _ ("Whoever forgets draws two cards"),
                         draft, "must-call");
}

static RecreAction
get_play (RecreEightsView *self, RecreCardSet card)
{
  return (RecreAction){ &recre_eights_verb_play, card,
                        .calls = gtk_toggle_button_get_active (self->call)
                                 && recre_eights_can_call (get_eights (self)) };
}

static RecreAction
get_decline (RecreEightsView *self)
{
  return recre_eights_table_decline (recre_eights_get_table (get_eights (self)),
                                     recre_eights_get_drawn (get_eights (self)));
}

static void
recre_eights_view_use_card (RecreMatchView *view, RecreCardId card, gboolean dropped)
{
  RecreEightsView *self = RECRE_EIGHTS_VIEW (view);
  RecreAction action = get_play (self, RECRE_CARD_BIT (card));

  recre_match_view_choose (
      view, recre_eights_needs_suit (get_eights (self), action.cards) ? action.cards : 0);
  recre_match_view_act (view, &action);
  if (gtk_widget_get_visible (self->suits))
    gtk_widget_grab_focus (gtk_widget_get_first_child (self->suits));
}

static void
activate_ask (GtkWidget *widget, const char *name, GVariant *suit)
{
  RecreMatchView *view = RECRE_MATCH_VIEW (widget);
  RecreAction action = get_play (RECRE_EIGHTS_VIEW (view), recre_match_view_get_chosen (view));

  action.names_suit = TRUE;
  action.suit = g_variant_get_uint32 (suit) % RECRE_N_SUITS;
  recre_match_view_act (view, &action);
}

static void
activate_put_back (GtkWidget *widget, const char *name, GVariant *parameter)
{
  recre_match_view_choose (RECRE_MATCH_VIEW (widget), 0);
}

static void
activate_draw (GtkWidget *widget, const char *name, GVariant *parameter)
{
  recre_match_view_act (RECRE_MATCH_VIEW (widget), &(RecreAction){ &recre_eights_verb_draw });
}

static void
activate_decline (GtkWidget *widget, const char *name, GVariant *parameter)
{
  RecreAction action = get_decline (RECRE_EIGHTS_VIEW (widget));

  recre_match_view_act (RECRE_MATCH_VIEW (widget), &action);
}

static void
activate_call (GtkWidget *widget, const char *name, GVariant *parameter)
{
  GtkToggleButton *call = RECRE_EIGHTS_VIEW (widget)->call;

  if (gtk_widget_is_sensitive (GTK_WIDGET (call)))
    gtk_toggle_button_set_active (call, !gtk_toggle_button_get_active (call));
}

static void
on_call_toggled (RecreEightsView *self)
{
  if (gtk_toggle_button_get_active (self->call))
    recre_view_say (RECRE_VIEW (self), _ ("You call “Last card!” Now play."));
}

static GtkWidget *
new_suit_buttons (void)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);

  for (RecreSuit suit = 0; suit < RECRE_N_SUITS; suit++)
    {
      g_autofree char *label = g_strdup_printf (_ ("Ask for %s"), recre_suit_get_name (suit));
      GtkWidget *button = g_object_new (
          GTK_TYPE_BUTTON, "child", recre_suit_token_new (suit, TOKEN_SIZE), "tooltip-text", label,
          "action-target", g_variant_new_uint32 (suit), "action-name", "eights.ask", NULL);

      gtk_widget_add_css_class (button, "suit");
      recre_widget_set_label (button, label);
      gtk_box_append (GTK_BOX (box), button);
    }
  gtk_box_append (GTK_BOX (box), recre_icon_button_new ("window-close-symbolic",
                                                        _ ("Put the 8 Back"), "eights.put-back"));
  return box;
}

static GtkWidget *
recre_eights_view_new_controls (RecreMatchView *view)
{
  RecreEightsView *self = RECRE_EIGHTS_VIEW (view);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  self->decline = recre_button_new ("", "eights.decline");
  self->call = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ ("Last Card!"), "focus-on-click",
                             FALSE, NULL);
  self->suits = new_suit_buttons ();
  g_signal_connect_swapped (self->call, "toggled", G_CALLBACK (on_call_toggled), self);
  gtk_box_append (GTK_BOX (box), self->decline);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->call));
  gtk_box_append (GTK_BOX (box), self->suits);
  return box;
}

static void
recre_eights_view_update_controls (RecreMatchView *view)
{
  RecreEightsView *self = RECRE_EIGHTS_VIEW (view);
  RecreEights *eights = get_eights (self);
  RecreMatch *match = RECRE_MATCH (eights);
  gboolean asking = recre_eights_needs_suit (eights, recre_match_view_get_chosen (view));
  gboolean in_turn = gtk_widget_get_sensitive (gtk_widget_get_parent (self->decline))
                     && recre_match_is_person (match, recre_match_get_turn (match));
  gboolean can_call = in_turn && recre_eights_can_call (eights);

  gtk_widget_set_visible (self->suits, asking);
  gtk_widget_set_visible (self->decline, !asking);
  gtk_button_set_label (GTK_BUTTON (self->decline),
                        in_turn && get_decline (self).verb == &recre_verb_pass ? _ ("Pass")
                                                                               : _ ("Draw"));
  recre_widget_set_class (self->decline, "suggested-action",
                          in_turn && recre_match_get_playable (match) == 0);
  gtk_widget_set_visible (GTK_WIDGET (self->call),
                          !asking && recre_eights_get_table (eights)->rules.must_call);
  gtk_widget_set_sensitive (GTK_WIDGET (self->call), can_call);
  if (!can_call)
    gtk_toggle_button_set_active (self->call, FALSE);
}

static char *
recre_eights_view_dup_prompt (RecreMatchView *view)
{
  RecreEightsView *self = RECRE_EIGHTS_VIEW (view);

  if (recre_eights_get_drawn (get_eights (self)) != 0)
    return g_strdup (_ ("Play it, or pass."));
  if (recre_match_get_playable (recre_match_view_get_match (view)) == 0)
    return g_strdup (get_decline (self).verb == &recre_eights_verb_draw ? _ ("You must draw.")
                                                                        : _ ("You must pass."));
  return RECRE_MATCH_VIEW_CLASS (recre_eights_view_parent_class)->dup_prompt (view);
}

static void
recre_eights_view_class_init (RecreEightsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  RecreMatchViewClass *view_class = RECRE_MATCH_VIEW_CLASS (klass);

  view_class->board_type = RECRE_TYPE_EIGHTS_BOARD;
  view_class->add_options = recre_eights_view_add_options;
  view_class->new_controls = recre_eights_view_new_controls;
  view_class->update_controls = recre_eights_view_update_controls;
  view_class->use_card = recre_eights_view_use_card;
  view_class->dup_prompt = recre_eights_view_dup_prompt;

  gtk_widget_class_install_action (widget_class, "eights.ask", "u", activate_ask);
  gtk_widget_class_install_action (widget_class, "eights.put-back", NULL, activate_put_back);
  gtk_widget_class_install_action (widget_class, "eights.draw", NULL, activate_draw);
  gtk_widget_class_install_action (widget_class, "eights.decline", NULL, activate_decline);
  gtk_widget_class_install_action (widget_class, "eights.call", NULL, activate_call);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "eights.put-back", NULL);
}

static void
recre_eights_view_init (RecreEightsView *self)
{
}
