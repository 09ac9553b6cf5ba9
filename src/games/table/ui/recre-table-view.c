/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/table/ui/recre-table-view.h"

#include "config.h"
#include "games/table/recre-table-seats.h"
#include "games/table/recre-table-text.h"
#include "games/table/ui/recre-table-menu.h"
#include "games/table/ui/recre-table-pad.h"
#include "games/table/ui/recre-table-players.h"
#include "games/table/ui/recre-table-ring.h"
#include "ui/cards/recre-card-view.h"
#include "ui/cards/recre-felt.h"
#include "ui/recre-icon-button.h"
#include "ui/recre-widgets.h"
#include "ui/recre-wrap-box.h"

#include <glib/gi18n.h>

struct _RecreTableView
{
  RecreView parent_instance;

  GtkWidget *content;
  RecreFelt *felt;
  RecreTableRing *ring;
  GtkSpinButton *n_cards;
};

G_DEFINE_FINAL_TYPE (RecreTableView, recre_table_view, RECRE_TYPE_VIEW)

static const struct
{
  const char *action;
  RecreTableMove move;
} plain_moves[] = {
  { "table.shuffle", { RECRE_TABLE_SHUFFLE } },
  { "table.cut", { RECRE_TABLE_CUT } },
  { "table.gather", { RECRE_TABLE_GATHER } },
  { "table.refill", { RECRE_TABLE_REFILL } },
  { "table.discard", { RECRE_TABLE_SWEEP, { RECRE_TABLE_PLAYED, RECRE_TABLE_DISCARDS } } },
  { "table.bury", { RECRE_TABLE_SWEEP, { RECRE_TABLE_PLAYED, RECRE_TABLE_DECK } } },
};

static RecreTableSession *
get_session (gpointer view)
{
  return RECRE_TABLE_SESSION (recre_view_get_session (view));
}

static void
report (gpointer view, const GError *error)
{
  if (error != NULL)
    recre_view_refuse (view, error->message);
}

static void
play (gpointer view, RecreTableMove move)
{
  g_autoptr (GError) error = NULL;

  recre_table_session_play (get_session (view), move, &error);
  report (view, error);
}

static void
activate_plain_move (GtkWidget *view, const char *action, GVariant *parameter)
{
  for (gsize i = 0; i < G_N_ELEMENTS (plain_moves); i++)
    if (g_str_equal (action, plain_moves[i].action))
      play (view, plain_moves[i].move);
}

static void
activate_move (GtkWidget *view, const char *action, GVariant *parameter)
{
  guint verb, first, second;

  g_variant_get (parameter, "(uuu)", &verb, &first, &second);
  if (verb < RECRE_TABLE_N_VERBS && MAX (first, second) < RECRE_TABLE_N_PLACES)
    play (view, (RecreTableMove){ verb, { first, second } });
}

static void
activate_deal (GtkWidget *view, const char *action, GVariant *parameter)
{
  const RecreTableView *self = RECRE_TABLE_VIEW (view);

  gtk_spin_button_update (self->n_cards);
  play (view, (RecreTableMove){ g_str_equal (action, "table.deal") ? RECRE_TABLE_DEAL
                                                                   : RECRE_TABLE_DEAL_ALL,
                                { recre_table_seats_get_chosen (RECRE_SESSION (get_session (view))),
                                  gtk_spin_button_get_value_as_int (self->n_cards) } });
}

static void
activate_card (GtkWidget *view, const char *action, GVariant *parameter)
{
  RecreCardId card = g_variant_get_uint32 (parameter) % RECRE_N_CARDS;
  g_autoptr (GError) error = NULL;

  if (g_str_equal (action, "table.use-card"))
    recre_table_session_use_card (get_session (view), card, &error);
  else
    recre_table_session_turn_card (get_session (view), card, &error);
  report (view, error);
}

static void
activate_use_place (GtkWidget *view, const char *action, GVariant *place)
{
  g_autoptr (GError) error = NULL;

  recre_table_session_use_place (get_session (view),
                                 g_variant_get_uint32 (place) % RECRE_TABLE_N_PLACES, &error);
  report (view, error);
}

static void
activate_turn_focused (GtkWidget *view, const char *action, GVariant *parameter)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (view));

  if (RECRE_IS_CARD_VIEW (focus))
    g_signal_emit_by_name (focus, "turned");
}

static void
hide_hands (gpointer view)
{
  recre_table_session_set_viewer (get_session (view), 0);
}

static void
activate_hide (GtkWidget *view, const char *action, GVariant *parameter)
{
  hide_hands (view);
}

static void
activate_look (GtkWidget *view, const char *action, GVariant *parameter)
{
  guint seat = g_variant_get_uint32 (parameter);

  if (seat == recre_table_session_get_viewer (get_session (view)))
    hide_hands (view);
  else
    recre_table_session_set_viewer (get_session (view), seat);
}

static void
activate_players (GtkWidget *view, const char *action, GVariant *parameter)
{
  recre_table_players_present (RECRE_VIEW (view));
}

static void
activate_pad (GtkWidget *view, const char *action, GVariant *parameter)
{
  recre_table_pad_present (RECRE_VIEW (view));
}

static gboolean
allow (gpointer view, const RecreDrop *drop)
{
  return TRUE;
}

static void
on_drop (gpointer view, const RecreDrop *drop)
{
  g_autoptr (GError) error = NULL;

  recre_table_session_put (get_session (view), drop->card, recre_pile_view_get_id (drop->to),
                           drop->position, &error);
  if (error != NULL)
    recre_view_say (view, error->message);
}

static void
show_table (RecreTableView *self, gboolean animate)
{
  recre_felt_prepare (self->felt, animate);
  recre_table_ring_show (self->ring, get_session (self));
}

/* One hand must be down before the next is up, so the cards do not take the time to turn. */
static void
on_shown (RecreTableView *self)
{
  g_autofree char *text = recre_table_describe_viewer (get_session (self));

  show_table (self, FALSE);
  recre_view_say (RECRE_VIEW (self),
                  recre_table_session_has_secret_hands (get_session (self)) ? text : "");
}

static void
on_roster_changed (RecreTableView *self)
{
  show_table (self, FALSE);
}

static void
on_ring_restyled (RecreTableView *self)
{
  recre_widget_set_class (self->content, "large",
                          gtk_widget_has_css_class (GTK_WIDGET (self->ring), "large"));
}

static void
act_out (RecreTableView *self, RecreTableVerb verb)
{
  RecrePileView *deck = recre_table_ring_get_pile (self->ring, RECRE_TABLE_DECK);
  gboolean rustles = verb == RECRE_TABLE_SHUFFLE || verb == RECRE_TABLE_MIX
                     || verb == RECRE_TABLE_DEAL || verb == RECRE_TABLE_DEAL_ALL
                     || verb == RECRE_TABLE_REFILL;

  if (verb != RECRE_TABLE_SCORE && verb != RECRE_TABLE_STRIKE)
    recre_view_play_sound (RECRE_VIEW (self), rustles ? RECRE_SOUND_SHUFFLE : RECRE_SOUND_CARD, 0);
  if (verb == RECRE_TABLE_SHUFFLE)
    recre_pile_view_flourish (deck, RECRE_FLOURISH_SHUFFLE);
  else if (verb == RECRE_TABLE_CUT)
    recre_pile_view_flourish (deck, RECRE_FLOURISH_CUT);
}

static void
recre_table_view_update (RecreView *view, const char *text)
{
  RecreTableView *self = RECRE_TABLE_VIEW (view);
  RecreTableMove move;

  if (text == NULL || !recre_table_move_parse (&move, text))
    {
      RecreSession *session = recre_view_get_session (view);

      show_table (self, FALSE);
      if (!recre_session_can_undo (session) && !recre_session_can_redo (session))
        recre_view_say (view, _ ("Deal, or drag any card anywhere"));
      return;
    }

  g_autofree char *description = recre_table_describe_move (get_session (self), &move);

  /* The eye could follow a card through the shuffle of a hand. */
  show_table (self, move.verb != RECRE_TABLE_MIX);
  recre_view_say (view, description);
  act_out (self, move.verb);
}

static char *
recre_table_view_describe (RecreView *view)
{
  return recre_table_describe_state (get_session (view));
}

static void
recre_table_view_take_over (RecreView *view, RecreView *old)
{
  gtk_spin_button_set_value (RECRE_TABLE_VIEW (view)->n_cards,
                             gtk_spin_button_get_value (RECRE_TABLE_VIEW (old)->n_cards));
}

/* Whoever comes back to the table may not be the one who left it. */
static void
recre_table_view_constructed (GObject *object)
{
  G_OBJECT_CLASS (recre_table_view_parent_class)->constructed (object);
  recre_table_menu_attach (RECRE_VIEW (object));
  g_signal_connect (object, "map", G_CALLBACK (hide_hands), NULL);
  g_signal_connect_swapped (get_session (object), "shown", G_CALLBACK (on_shown), object);
  g_signal_connect_object (recre_context_get_roster (recre_view_get_context (RECRE_VIEW (object))),
                           "changed", G_CALLBACK (on_roster_changed), object, G_CONNECT_SWAPPED);
}

static void
install_actions (GtkWidgetClass *klass)
{
  for (gsize i = 0; i < G_N_ELEMENTS (plain_moves); i++)
    gtk_widget_class_install_action (klass, plain_moves[i].action, NULL, activate_plain_move);
  gtk_widget_class_install_action (klass, "table.move", "(uuu)", activate_move);
  gtk_widget_class_install_action (klass, "table.deal", NULL, activate_deal);
  gtk_widget_class_install_action (klass, "table.deal-all", NULL, activate_deal);
  gtk_widget_class_install_action (klass, "table.use-card", "u", activate_card);
  gtk_widget_class_install_action (klass, "table.turn-card", "u", activate_card);
  gtk_widget_class_install_action (klass, "table.use-place", "u", activate_use_place);
  gtk_widget_class_install_action (klass, "table.turn-focused", NULL, activate_turn_focused);
  gtk_widget_class_install_action (klass, "table.look", "u", activate_look);
  gtk_widget_class_install_action (klass, "table.hide", NULL, activate_hide);
  gtk_widget_class_install_action (klass, "table.players", NULL, activate_players);
  gtk_widget_class_install_action (klass, "table.pad", NULL, activate_pad);
}

static void
recre_table_view_class_init (RecreTableViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  RecreViewClass *view_class = RECRE_VIEW_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = recre_table_view_constructed;
  view_class->describe = recre_table_view_describe;
  view_class->update = recre_table_view_update;
  view_class->take_over = recre_table_view_take_over;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/games/table/ui/recre-table-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RecreTableView, content);
  gtk_widget_class_bind_template_child (widget_class, RecreTableView, felt);
  gtk_widget_class_bind_template_child (widget_class, RecreTableView, ring);
  gtk_widget_class_bind_template_child (widget_class, RecreTableView, n_cards);
  install_actions (widget_class);
}

static void
recre_table_view_init (RecreTableView *self)
{
  static const RecreDropRules rules = { allow, allow, on_drop, .by_keyboard = TRUE };

  g_type_ensure (RECRE_TYPE_FELT);
  g_type_ensure (RECRE_TYPE_ICON_BUTTON);
  g_type_ensure (RECRE_TYPE_TABLE_RING);
  g_type_ensure (RECRE_TYPE_WRAP_BOX);
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (self->ring, "notify::css-classes", G_CALLBACK (on_ring_restyled), self);
  recre_felt_set_rules (self->felt, &rules, self);
  gtk_box_append (GTK_BOX (self->felt), recre_view_get_status (RECRE_VIEW (self)));
  recre_view_set_content (RECRE_VIEW (self), self->content,
                          GTK_WIDGET (recre_table_ring_get_pile (self->ring, RECRE_TABLE_DECK)));
}
