/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/eights/ui/recre-eights-board.h"

#include "games/eights/recre-eights.h"
#include "ui/cards/recre-suit-token.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

#define TOKEN_SIZE 46

struct _RecreEightsBoard
{
  RecreMatchBoard parent_instance;

  RecrePileView *stock;
  GtkWidget *stock_caption;
  RecrePileView *discards;
  GtkWidget *token;
  GtkWidget *demand;
};

G_DEFINE_FINAL_TYPE (RecreEightsBoard, recre_eights_board, RECRE_TYPE_MATCH_BOARD)

static char *
describe_demand (const RecreEightsTable *table)
{
  if (table->threat > 0)
    return g_strdup_printf (
        ngettext ("A 2, or draw %u card", "A 2, or draw %u cards", table->threat), table->threat);
  if (recre_card_id_get_value (table->top) == RECRE_EIGHTS_WILD)
    return g_strdup_printf (_ ("The 8 asks for %s"), recre_suit_get_name (table->suit));
  return g_strdup_printf (_ ("Suit to follow: %s"), recre_suit_get_name (table->suit));
}

static void
recre_eights_board_show_middle (RecreMatchBoard *board, RecreMatch *match, guint near)
{
  RecreEightsBoard *self = RECRE_EIGHTS_BOARD (board);
  const RecreEightsTable *table = recre_eights_get_table (RECRE_EIGHTS (match));
  RecreCardSet laid = table->discards | RECRE_CARD_BIT (table->top);
  gboolean in_play = recre_match_get_phase (match) != RECRE_PHASE_ROUND_OVER;
  RecreCardSet left = RECRE_ALL_CARDS & ~laid;

  for (guint seat = 0; seat < recre_match_get_n_seats (match); seat++)
    left &= ~recre_match_get_hand (match, seat);

  RecrePile stock = recre_card_set_to_pile (left);
  RecrePile discards = recre_match_list_laid (match, laid);
  g_autofree char *caption = g_strdup_printf (_ ("Stock (%u)"), stock.length);
  g_autofree char *demand = describe_demand (table);

  recre_pile_view_set_cards (self->stock, _ ("Stock"), &stock, 0);
  recre_pile_view_set_cards (self->discards, _ ("Discards"), &discards, RECRE_ALL_CARDS);
  gtk_label_set_text (GTK_LABEL (self->stock_caption), caption);
  gtk_label_set_text (GTK_LABEL (self->demand), demand);
  recre_suit_token_set_suit (RECRE_SUIT_TOKEN (self->token), table->suit);
  gtk_widget_set_visible (self->token, in_play);
  gtk_widget_set_visible (self->demand, in_play);
}

static char *
recre_eights_board_describe_middle (RecreMatch *match)
{
  const RecreEightsTable *table = recre_eights_get_table (RECRE_EIGHTS (match));
  g_autofree char *top = recre_card_set_dup_names (RECRE_CARD_BIT (table->top));
  g_autofree char *demand = describe_demand (table);

  if (recre_match_get_phase (match) == RECRE_PHASE_ROUND_OVER)
    return NULL;
  if (table->reversed && recre_match_get_n_seats (match) > 2)
    return g_strdup_printf (_ ("The top discard is %s. %s. Play goes anticlockwise."), top, demand);
  return g_strdup_printf (_ ("The top discard is %s. %s."), top, demand);
}

static void
on_stock_used (GtkWidget *stock)
{
  gtk_widget_activate_action (stock, "eights.draw", NULL);
}

static void
recre_eights_board_build_middle (RecreMatchBoard *board, GtkGrid *middle, gboolean interactive)
{
  RecreEightsBoard *self = RECRE_EIGHTS_BOARD (board);
  GtkWidget *sign = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                  2, "valign", GTK_ALIGN_CENTER, NULL);

  self->stock = recre_pile_view_new (RECRE_PILE_STACK, interactive);
  self->stock_caption = gtk_label_new (NULL);
  self->discards = recre_pile_view_new (RECRE_PILE_HEAP, FALSE);
  recre_match_board_set_target (board, self->discards);
  self->token = recre_suit_token_new (RECRE_SUIT_COEUR, TOKEN_SIZE);
  self->demand = recre_label_new ("", "sign");

  g_signal_connect (self->stock, "card-clicked", G_CALLBACK (on_stock_used), NULL);
  g_signal_connect (self->stock, "card-dropped", G_CALLBACK (on_stock_used), NULL);
  gtk_box_append (GTK_BOX (sign), self->token);
  gtk_box_append (GTK_BOX (sign), self->demand);
  gtk_grid_attach (middle, sign, 2, 0, 1, 1);
  gtk_grid_attach (
      middle, recre_felt_new_spot (GTK_WIDGET (self->discards), gtk_label_new (_ ("Discards"))), 1,
      0, 1, 1);
  gtk_grid_attach (middle, recre_felt_new_spot (GTK_WIDGET (self->stock), self->stock_caption), 0,
                   0, 1, 1);
}

static void
recre_eights_board_class_init (RecreEightsBoardClass *klass)
{
  RecreMatchBoardClass *board_class = RECRE_MATCH_BOARD_CLASS (klass);

  board_class->build_middle = recre_eights_board_build_middle;
  board_class->show_middle = recre_eights_board_show_middle;
  board_class->describe_middle = recre_eights_board_describe_middle;
}

static void
recre_eights_board_init (RecreEightsBoard *self)
{
}
