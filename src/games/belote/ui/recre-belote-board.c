/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/belote/ui/recre-belote-board.h"

#include "games/belote/ui/recre-belote-narration.h"
#include "games/belote/ui/recre-belote-sign.h"
#include "games/belote/ui/recre-belote-trick-view.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* The tricks that a side has won. */
typedef struct
{
  RecrePileView *pile;
  GtkWidget *caption;
} Winnings;

struct _RecreBeloteBoard
{
  RecreMatchBoard parent_instance;

  RecreBeloteSign *sign;
  RecreBeloteTrickView *trick;
  RecrePileView *stock; /* with the turned card on top */
  GtkWidget *winnings;
  Winnings ours;
  Winnings theirs;
};

G_DEFINE_FINAL_TYPE (RecreBeloteBoard, recre_belote_board, RECRE_TYPE_MATCH_BOARD)

static const RecreBeloteTable *
get_table (RecreMatch *match)
{
  return recre_belote_get_table (RECRE_BELOTE (match));
}

static RecrePile
list_stock (RecreMatch *match)
{
  const RecreBeloteTable *table = get_table (match);
  RecreCardSet rest = recre_belote_cards_to_set (G_MAXUINT32, table->trump);

  if (table->taker != RECRE_NO_SEAT)
    return (RecrePile){ 0 };
  for (guint seat = 0; seat < RECRE_BELOTE_SEATS; seat++)
    rest &= ~recre_match_get_hand (match, seat);

  RecrePile stock = recre_card_set_to_pile (rest & ~RECRE_CARD_BIT (table->turned));

  recre_pile_append (&stock, table->turned);
  return stock;
}

/* A trick is gathered once the next is led. */
static void
show_winnings (const Winnings *winnings, const RecreBeloteTable *table, guint side, guint near)
{
  guint n_gathered = (MAX (table->n_laid, 1) - 1) / RECRE_BELOTE_SEATS * RECRE_BELOTE_SEATS;
  guint n_tricks = table->play.n_tricks[side];
  const char *name = recre_belote_narrate_side (side, near);
  g_autofree char *count = g_strdup_printf (ngettext ("%u trick", "%u tricks", n_tricks), n_tricks);
  g_autofree char *caption = g_strdup_printf (C_ ("name and value", "%s: %s"), name, count);
  RecrePile cards = { 0 };

  for (guint i = 0; i < n_gathered; i++)
    if (recre_belote_seat_get_side (
            recre_belote_table_get_trick_winner (table, i / RECRE_BELOTE_SEATS))
        == side)
      recre_pile_append (&cards, table->laid[i].card);
  recre_pile_view_set_cards (winnings->pile, name, &cards, 0);
  gtk_label_set_text (GTK_LABEL (winnings->caption), caption);
}

static void
recre_belote_board_show_middle (RecreMatchBoard *board, RecreMatch *match, guint near)
{
  RecreBeloteBoard *self = RECRE_BELOTE_BOARD (board);
  const RecreBeloteTable *table = get_table (match);
  guint ours = recre_belote_seat_get_side (near);
  RecrePile stock = list_stock (match);

  gtk_widget_set_visible (GTK_WIDGET (self->stock), stock.length > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->trick), stock.length == 0);
  gtk_widget_set_visible (self->winnings, stock.length == 0);
  recre_belote_sign_show (self->sign, match, table);
  recre_pile_view_set_cards (self->stock, _ ("Stock"), &stock, RECRE_CARD_BIT (table->turned));
  recre_belote_trick_view_show (self->trick, match, table, table->n_laid, near);
  show_winnings (&self->ours, table, ours, near);
  show_winnings (&self->theirs, table, !ours, near);
}

static char *
describe_cards (RecreMatch *match)
{
  const RecreBeloteTable *table = get_table (match);
  const RecreBeloteCount *count = recre_belote_get_count (RECRE_BELOTE (match));
  g_autofree char *turned = recre_card_set_dup_names (RECRE_CARD_BIT (table->turned));

  if (count != NULL)
    return recre_belote_narrate_count (count);
  if (table->taker == RECRE_NO_SEAT)
    return g_strdup_printf (_ ("The turned card is %s."), turned);
  if (table->n_laid % RECRE_BELOTE_SEATS == 0)
    return g_strdup (_ ("A new trick begins."));
  return recre_belote_narrate_trick (match, table, table->n_laid / RECRE_BELOTE_SEATS);
}

static char *
recre_belote_board_describe_middle (RecreMatch *match)
{
  g_autofree char *sign = recre_belote_sign_describe (match, get_table (match));
  g_autofree char *cards = describe_cards (match);

  return g_strjoin (" ", sign, cards, NULL);
}

static const char *
describe_taking (const RecreBeloteTable *table, guint seat)
{
  guint rank = (RECRE_BELOTE_SEATS + seat - table->first_seat) % RECRE_BELOTE_SEATS;

  if (table->n_passes > rank + RECRE_BELOTE_SEATS)
    return _ ("passed twice");
  if (table->n_passes > rank)
    return _ ("passed");
  return seat == recre_belote_table_get_dealer (table) ? _ ("dealer") : NULL;
}

/* From the second trick on, a seat that has played has shown what it scores. */
static guint
count_annonces (const RecreBeloteTable *table, guint seat)
{
  for (guint i = RECRE_BELOTE_SEATS; i < table->n_laid; i++)
    if (table->laid[i].seat == seat)
      return table->shown[seat].points;
  return table->announced[seat];
}

/* The taker comes last: if the tag is cut short, the sign still says it. */
static char *
recre_belote_board_describe_seat (RecreMatch *match, guint seat)
{
  const RecreBeloteTable *table = get_table (match);
  guint points = count_annonces (table, seat);
  /* Translators: the points of a player's declarations, on a narrow tag. */
  g_autofree char *annonces = g_strdup_printf (_ ("declares %u"), points);
  char *marks[4] = { NULL };
  guint n_marks = 0;

  if (table->taker == RECRE_NO_SEAT)
    return g_strdup (describe_taking (table, seat));
  if (seat == table->belote_seat)
    marks[n_marks++] = _ ("belote");
  if (points > 0)
    marks[n_marks++] = annonces;
  if (seat == table->taker)
    marks[n_marks++] = _ ("taker");
  return n_marks > 0 ? g_strjoinv (", ", marks) : NULL;
}

static void
recre_belote_board_sort_by_suit (RecreMatch *match, RecrePile *hand)
{
  recre_belote_table_sort (get_table (match), hand);
}

/* Annonces are shown in the second trick, and go back into the hand when it is gathered. */
static RecreCardSet
recre_belote_board_get_exposed (RecreMatch *match, guint seat)
{
  const RecreBeloteTable *table = get_table (match);
  RecreCardSet cards = 0;

  for (guint i = 0; table->n_laid <= 2 * RECRE_BELOTE_SEATS && i < table->shown[seat].length; i++)
    cards |= table->shown[seat].items[i].cards;
  return cards;
}

static Winnings
add_winnings (GtkWidget *box)
{
  Winnings winnings = { recre_pile_view_new (RECRE_PILE_SQUARED, FALSE), gtk_label_new (NULL) };

  gtk_box_append (GTK_BOX (box),
                  recre_felt_new_spot (GTK_WIDGET (winnings.pile), winnings.caption));
  return winnings;
}

static void
recre_belote_board_build_middle (RecreMatchBoard *board, GtkGrid *middle, gboolean interactive)
{
  RecreBeloteBoard *self = RECRE_BELOTE_BOARD (board);

  self->sign = recre_belote_sign_new ();
  self->trick = recre_belote_trick_view_new ();
  self->stock = recre_pile_view_new (RECRE_PILE_SQUARED, FALSE);
  self->winnings = g_object_new (GTK_TYPE_BOX, "css-name", "winnings", "orientation",
                                 GTK_ORIENTATION_VERTICAL, "homogeneous", TRUE, NULL);
  self->theirs = add_winnings (self->winnings);
  self->ours = add_winnings (self->winnings);

  recre_match_board_set_target (board, recre_belote_trick_view_get_near (self->trick));
  gtk_grid_attach (middle, GTK_WIDGET (self->sign), 0, 0, 1, 1);
  gtk_grid_attach (middle, GTK_WIDGET (self->stock), 1, 0, 2, 1);
  gtk_grid_attach (middle, GTK_WIDGET (self->trick), 1, 0, 2, 1);
  gtk_grid_attach (middle, g_object_new (ADW_TYPE_BIN, "child", self->winnings, NULL), 3, 0, 1, 1);
}

static void
recre_belote_board_class_init (RecreBeloteBoardClass *klass)
{
  RecreMatchBoardClass *board_class = RECRE_MATCH_BOARD_CLASS (klass);

  board_class->lowest_value = 7;
  board_class->has_tricks = TRUE;
  board_class->build_middle = recre_belote_board_build_middle;
  board_class->show_middle = recre_belote_board_show_middle;
  board_class->describe_middle = recre_belote_board_describe_middle;
  board_class->describe_seat = recre_belote_board_describe_seat;
  board_class->sort_by_suit = recre_belote_board_sort_by_suit;
  board_class->get_exposed = recre_belote_board_get_exposed;
}

static void
recre_belote_board_init (RecreBeloteBoard *self)
{
}
