/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/eights/ui/recre-eights-view.h"

#include "config.h"
#include "games/eights/recre-eights.h"
#include "games/eights/ui/recre-eights-board.h"
#include "ui/cards/recre-suit-token.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

#define TOKEN_SIZE 48

struct _RecreEightsView
{
  RecreMatchView parent_instance;

  GtkWidget *controls;
  GtkWidget *decline;
  GtkToggleButton *call;
  GtkWidget *choice; /* lies on the table while an 8 is chosen */
  GtkBox *suits;
};

G_DEFINE_FINAL_TYPE (RecreEightsView, recre_eights_view, RECRE_TYPE_MATCH_VIEW)

static RecreEights *
get_eights (RecreEightsView *self)
{
  return RECRE_EIGHTS (recre_match_view_get_match (RECRE_MATCH_VIEW (self)));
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
}

static GtkWidget *
recre_eights_view_get_choice (RecreMatchView *view)
{
  RecreEightsView *self = RECRE_EIGHTS_VIEW (view);

  return recre_eights_needs_suit (get_eights (self), recre_match_view_get_chosen (view))
             ? self->choice
             : NULL;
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

/* What is said cannot be taken back: the button stays down, however often it is pressed. */
static void
activate_call (GtkWidget *widget, const char *name, GVariant *parameter)
{
  GtkToggleButton *call = RECRE_EIGHTS_VIEW (widget)->call;

  if (!gtk_widget_is_sensitive (GTK_WIDGET (call)))
    return;

  gtk_toggle_button_set_active (call, TRUE);
  recre_view_say (RECRE_VIEW (widget), _ ("You call “Last card!” Now play."));
}

static void
on_call_clicked (GtkWidget *self)
{
  activate_call (self, NULL, NULL);
}

static GtkWidget *
new_suit_button (RecreSuit suit)
{
  g_autofree char *label = g_strdup_printf (_ ("Ask for %s"), recre_suit_get_name (suit));
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", content, "action-target",
                                    g_variant_new_uint32 (suit), "action-name", "eights.ask", NULL);

  gtk_box_append (GTK_BOX (content), recre_suit_token_new (suit, TOKEN_SIZE));
  gtk_box_append (GTK_BOX (content), gtk_label_new (recre_suit_get_name (suit)));
  gtk_widget_add_css_class (button, "suit");
  recre_widget_set_label (button, label);
  return button;
}

static void
recre_eights_view_update_controls (RecreMatchView *view)
{
  RecreEightsView *self = RECRE_EIGHTS_VIEW (view);
  RecreEights *eights = get_eights (self);
  RecreMatch *match = RECRE_MATCH (eights);
  gboolean in_turn = gtk_widget_get_sensitive (self->controls)
                     && recre_match_is_person (match, recre_match_get_turn (match));
  gboolean can_call = in_turn && recre_eights_can_call (eights);

  gtk_button_set_label (GTK_BUTTON (self->decline),
                        in_turn && get_decline (self).verb == &recre_verb_pass ? _ ("Pass")
                                                                               : _ ("Draw"));
  recre_widget_set_class (self->decline, "suggested-action",
                          in_turn && recre_match_get_playable (match) == 0);
  gtk_widget_set_visible (GTK_WIDGET (self->call),
                          recre_eights_get_table (eights)->rules.must_call);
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
    return g_strdup (_ ("You must draw."));
  return RECRE_MATCH_VIEW_CLASS (recre_eights_view_parent_class)->dup_prompt (view);
}

static void
recre_eights_view_class_init (RecreEightsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  RecreMatchViewClass *view_class = RECRE_MATCH_VIEW_CLASS (klass);

  view_class->board_type = RECRE_TYPE_EIGHTS_BOARD;
  view_class->update_controls = recre_eights_view_update_controls;
  view_class->use_card = recre_eights_view_use_card;
  view_class->get_choice = recre_eights_view_get_choice;
  view_class->dup_prompt = recre_eights_view_dup_prompt;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/games/eights/ui/recre-eights-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RecreEightsView, controls);
  gtk_widget_class_bind_template_child (widget_class, RecreEightsView, decline);
  gtk_widget_class_bind_template_child (widget_class, RecreEightsView, call);
  gtk_widget_class_bind_template_child (widget_class, RecreEightsView, suits);
  gtk_widget_class_bind_template_child (widget_class, RecreEightsView, choice);
  gtk_widget_class_bind_template_callback (widget_class, on_call_clicked);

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
  gtk_widget_init_template (GTK_WIDGET (self));
  for (RecreSuit suit = 0; suit < RECRE_N_SUITS; suit++)
    gtk_box_append (self->suits, new_suit_button (suit));
}
