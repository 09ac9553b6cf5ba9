/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/table/ui/recre-table-view.h"

#include "config.h"
#include "games/table/recre-table-text.h"
#include "games/table/ui/recre-table-menu.h"
#include "games/table/ui/recre-table-seat.h"
#include "ui/cards/recre-card-view.h"
#include "ui/cards/recre-felt.h"
#include "ui/cards/recre-seating.h"
#include "ui/recre-widgets.h"
#include "ui/recre-wrap-box.h"

#include <glib/gi18n.h>
#include <string.h>

struct _RecreTableView
{
  RecreView parent_instance;

  GtkWidget *content;
  RecreFelt *felt;
  RecrePileView *deck;
  GtkWidget *deck_caption;
  RecrePileView *played;
  GtkWidget *seating;
  GtkWidget *advice;
  RecreTableSeat *seats[1 + RECRE_TABLE_MAX_PLAYERS]; /* made as players come */
  GtkSpinButton *n_players;
  GtkSpinButton *n_cards;
};

G_DEFINE_FINAL_TYPE (RecreTableView, recre_table_view, RECRE_TYPE_VIEW)

static RecreTable *
get_table (RecreTableView *self)
{
  return RECRE_TABLE (recre_view_get_game (RECRE_VIEW (self)));
}

static void
on_card_turned (RecreTableView *self, guint card)
{
  recre_table_turn (get_table (self), card, NULL);
}

static gboolean
has_secret_hands (RecreTableView *self)
{
  return recre_table_menu_has_secret_hands (RECRE_VIEW (self));
}

static guint
find_holder (RecreTable *table, RecreCardId card)
{
  guint seat = recre_table_get_n_players (table);

  while (seat > 0
         && !(recre_pile_to_set (recre_table_get_hand (table, seat)) & RECRE_CARD_BIT (card)))
    seat--;
  return seat;
}

/* Nobody plays a card without a look at it. */
static void
on_hand_card_clicked (RecreTableView *self, guint card)
{
  if (recre_table_get_face_up (get_table (self)) & RECRE_CARD_BIT (card))
    recre_table_play (get_table (self), card, NULL);
  else if (has_secret_hands (self))
    gtk_widget_activate_action (GTK_WIDGET (self), "table.turn-hand", "u",
                                find_holder (get_table (self), card));
  else
    on_card_turned (self, card);
}

static void
on_deck_clicked (GtkWidget *self)
{
  gtk_widget_activate_action (self, "table.draw", "u", RECRE_TABLE_DRAWN);
}

static void
deal (RecreTableView *self, GError **error)
{
  gtk_spin_button_update (self->n_players);
  gtk_spin_button_update (self->n_cards);
  guint n_players = gtk_spin_button_get_value_as_int (self->n_players);
  guint n_cards = gtk_spin_button_get_value_as_int (self->n_cards);

  if (has_secret_hands (self))
    recre_table_deal_face_down (get_table (self), n_players, n_cards, error);
  else
    recre_table_deal (get_table (self), n_players, n_cards, error);
}

/* With secret hands, a player draws face up only while looking at their hand. */
static char *
format_seat_move (RecreTableView *self, const char *verb, guint seat)
{
  if (has_secret_hands (self) && seat != RECRE_TABLE_DRAWN && seat <= RECRE_TABLE_MAX_PLAYERS)
    {
      RecreCardSet hand = recre_pile_to_set (recre_table_get_hand (get_table (self), seat));

      if (g_str_equal (verb, "turn-hand"))
        verb = "peek";
      else if (g_str_equal (verb, "draw") && !(hand & recre_table_get_face_up (get_table (self))))
        verb = "draw-down";
    }
  return g_strdup_printf ("%s %u", verb, seat);
}

static void
activate_move (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RecreTableView *self = RECRE_TABLE_VIEW (widget);
  RecreRandom *random = recre_context_get_random (recre_view_get_context (RECRE_VIEW (self)));
  const char *verb = strchr (action, '.') + 1;
  g_autofree char *move = parameter != NULL
                              ? format_seat_move (self, verb, g_variant_get_uint32 (parameter))
                              : g_strdup (verb);
  g_autoptr (GError) error = NULL;

  if (g_str_equal (verb, "shuffle"))
    recre_table_shuffle (get_table (self), random, &error);
  else if (g_str_equal (verb, "cut"))
    recre_table_cut (get_table (self), random, &error);
  else if (g_str_equal (verb, "deal"))
    deal (self, &error);
  else
    recre_game_play (RECRE_GAME (get_table (self)), move, &error);

  if (error != NULL)
    recre_view_refuse (RECRE_VIEW (self), error->message);
}

static RecreTableSeat *
add_seat (RecreTableView *self, guint seat)
{
  self->seats[seat] = recre_table_seat_new (seat);

  RecrePileView *hand = recre_table_seat_get_hand (self->seats[seat]);

  g_signal_connect_swapped (hand, "card-clicked", G_CALLBACK (on_hand_card_clicked), self);
  g_signal_connect_swapped (hand, "card-turned", G_CALLBACK (on_card_turned), self);
  return self->seats[seat];
}

static void
update_seats (RecreTableView *self)
{
  guint n_players = recre_table_get_n_players (get_table (self));

  gtk_widget_set_visible (self->advice, n_players == 0);
  for (guint seat = 0; seat <= RECRE_TABLE_MAX_PLAYERS; seat++)
    {
      if (seat <= n_players && self->seats[seat] == NULL)
        gtk_box_append (GTK_BOX (self->seating), GTK_WIDGET (add_seat (self, seat)));
      if (self->seats[seat] != NULL)
        recre_table_seat_update (self->seats[seat], get_table (self));
    }
}

static void
recre_table_view_update (RecreView *view, const char *move)
{
  RecreTableView *self = RECRE_TABLE_VIEW (view);
  RecreTable *table = get_table (self);
  g_autofree char *caption =
      g_strdup_printf (_ ("Deck (%u)"), recre_table_get_deck (table)->length);
  g_autofree char *description = recre_table_describe_move (table, move != NULL ? move : "");

  recre_felt_prepare (self->felt, move != NULL);
  recre_pile_view_set_cards (self->deck, _ ("Deck"), recre_table_get_deck (table), 0);
  recre_pile_view_set_cards (self->played, _ ("Played"), recre_table_get_played (table),
                             recre_table_get_face_up (table));
  gtk_label_set_text (GTK_LABEL (self->deck_caption), caption);
  update_seats (self);
  recre_view_say (view, description);

  if (move == NULL)
    return;

  gboolean shuffles = g_str_has_prefix (move, "shuffle ");

  recre_view_play_sound (
      view, shuffles || g_str_has_prefix (move, "deal ") ? RECRE_SOUND_SHUFFLE : RECRE_SOUND_CARD,
      0);
  if (shuffles)
    recre_pile_view_flourish (self->deck, RECRE_FLOURISH_SHUFFLE);
  else if (g_str_has_prefix (move, "cut "))
    recre_pile_view_flourish (self->deck, RECRE_FLOURISH_CUT);
}

static char *
recre_table_view_describe (RecreView *view)
{
  return recre_table_describe_state (get_table (RECRE_TABLE_VIEW (view)));
}

static void
recre_table_view_take_over (RecreView *view, RecreView *old)
{
  gtk_spin_button_set_value (RECRE_TABLE_VIEW (view)->n_players,
                             gtk_spin_button_get_value (RECRE_TABLE_VIEW (old)->n_players));
  gtk_spin_button_set_value (RECRE_TABLE_VIEW (view)->n_cards,
                             gtk_spin_button_get_value (RECRE_TABLE_VIEW (old)->n_cards));
}

static void
activate_turn_card (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));

  if (RECRE_IS_CARD_VIEW (focus))
    g_signal_emit_by_name (focus, "turned");
}

static void
recre_table_view_constructed (GObject *object)
{
  G_OBJECT_CLASS (recre_table_view_parent_class)->constructed (object);
  recre_table_menu_attach (RECRE_VIEW (object));
}

static void
recre_table_view_class_init (RecreTableViewClass *klass)
{
  static const char *const table_actions[] = { "table.shuffle", "table.cut", "table.deal",
                                               "table.gather" };
  static const char *const seat_actions[] = { "table.draw", "table.turn-hand", "table.sort-suit",
                                              "table.sort-value" };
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
  gtk_widget_class_bind_template_child (widget_class, RecreTableView, n_players);
  gtk_widget_class_bind_template_child (widget_class, RecreTableView, n_cards);

  for (gsize i = 0; i < G_N_ELEMENTS (table_actions); i++)
    gtk_widget_class_install_action (widget_class, table_actions[i], NULL, activate_move);
  for (gsize i = 0; i < G_N_ELEMENTS (seat_actions); i++)
    gtk_widget_class_install_action (widget_class, seat_actions[i], "u", activate_move);
  gtk_widget_class_install_action (widget_class, "table.turn-card", NULL, activate_turn_card);
}

static GtkWidget *
new_spot (GtkWidget *caption, RecrePileView *pile)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_add_css_class (caption, "heading");
  g_object_set (caption, "margin-top", 6, "margin-bottom", 2, NULL);
  gtk_box_append (GTK_BOX (box), caption);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (pile));
  return box;
}

/* The deck, the drawn cards and the played cards take a third of the cloth, and players the rest.
 */
static GtkWidget *
new_cloth (RecreTableView *self)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-homogeneous", TRUE, "column-homogeneous", TRUE,
                                "row-spacing", 6, NULL);

  self->deck = recre_pile_view_new (RECRE_PILE_STACK, TRUE);
  self->deck_caption = gtk_label_new (NULL);
  self->played = recre_pile_view_new (RECRE_PILE_HEAP, TRUE);
  self->seating = recre_seating_new ();
  self->advice = recre_label_new (_ ("Choose how many players and cards, then deal"), "title-4");

  gtk_grid_attach (grid, new_spot (self->deck_caption, self->deck), 0, 0, 2, 1);
  gtk_grid_attach (grid, GTK_WIDGET (add_seat (self, RECRE_TABLE_DRAWN)), 2, 0, 3, 1);
  gtk_grid_attach (grid, new_spot (gtk_label_new (_ ("Played")), self->played), 5, 0, 2, 1);
  gtk_grid_attach (grid, self->seating, 0, 1, 7, 2);
  gtk_box_append (GTK_BOX (self->seating), self->advice);

  g_signal_connect_swapped (self->deck, "card-clicked", G_CALLBACK (on_deck_clicked), self);
  g_signal_connect_swapped (self->played, "card-clicked", G_CALLBACK (on_card_turned), self);
  g_signal_connect_swapped (self->played, "card-turned", G_CALLBACK (on_card_turned), self);
  return GTK_WIDGET (grid);
}

static void
recre_table_view_init (RecreTableView *self)
{
  g_type_ensure (RECRE_TYPE_FELT);
  g_type_ensure (RECRE_TYPE_WRAP_BOX);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_box_append (GTK_BOX (self->felt), new_cloth (self));
  gtk_box_append (GTK_BOX (self->felt), recre_view_get_status (RECRE_VIEW (self)));
  recre_view_set_content (RECRE_VIEW (self), self->content, GTK_WIDGET (self->deck));
}
