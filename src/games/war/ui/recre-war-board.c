/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/war/ui/recre-war-board.h"

#include "games/war/recre-war.h"
#include "ui/cards/recre-narration.h"

#include <glib/gi18n.h>

/* The model gives a trick to its winner at once. The board leaves it in the middle until the next,
 * so that there is time to see it. */
struct _RecreWarBoard
{
  RecreMatchBoard parent_instance;

  /* The near seat first. */
  RecrePileView *stakes[RECRE_WAR_SEATS];
  GtkWidget *captions[RECRE_WAR_SEATS];
  RecrePileView *winnings[RECRE_WAR_SEATS];
};

G_DEFINE_FINAL_TYPE (RecreWarBoard, recre_war_board, RECRE_TYPE_MATCH_BOARD)

/* An event with no cards, unless the last move won a trick. */
static RecreEvent
find_trick (RecreMatch *match)
{
  guint n_events;
  const RecreEvent *events = recre_match_get_events (match, &n_events);

  for (guint i = 0; i < n_events; i++)
    if (events[i].kind == &recre_event_took_trick)
      return events[i];
  return (RecreEvent){ .seat = RECRE_NO_SEAT };
}

/* A trick goes under a pile as the winner's stake, then the loser's. */
static RecrePile
get_stake (RecreWar *war, guint seat)
{
  RecreEvent trick = find_trick (RECRE_MATCH (war));
  RecrePile stake = *recre_war_get_stake (war, seat);

  if (trick.cards == 0)
    return stake;

  const RecrePile *won = recre_war_get_rules (war)->short_game
                             ? recre_war_get_winnings (war, trick.seat)
                             : recre_war_get_pile (war, trick.seat);
  guint first = won->length - (seat == trick.seat ? trick.count : trick.count / 2);

  for (guint i = 0; i < trick.count / 2; i++)
    recre_pile_append (&stake, won->cards[first + i]);
  return stake;
}

static RecrePile
without_trick (RecreMatch *match, const RecrePile *cards)
{
  RecrePile rest = *cards;

  for (RecreCardSet trick = find_trick (match).cards; trick != 0;)
    recre_pile_remove (&rest, recre_card_set_pop (&trick));
  return rest;
}

static RecrePile
recre_war_board_get_stack (RecreMatch *match, guint seat)
{
  return without_trick (match, recre_war_get_pile (RECRE_WAR (match), seat));
}

static char *
recre_war_board_describe_seat (RecreMatch *match, guint seat)
{
  guint n_won = recre_war_get_winnings (RECRE_WAR (match), seat)->length;

  if (!recre_war_get_rules (RECRE_WAR (match))->short_game)
    return NULL;
  return g_strdup_printf (ngettext ("%u card won", "%u cards won", n_won), n_won);
}

static void
show_side (RecreWarBoard *self, guint side, RecreWar *war, guint seat)
{
  RecreMatch *match = RECRE_MATCH (war);
  gboolean is_you = seat == recre_narration_find_you (match, seat);
  g_autofree char *name = recre_narrate_seat_label (match, seat);
  g_autofree char *stake_name =
      is_you ? g_strdup (_ ("Played by you")) : g_strdup_printf (_ ("Played by %s"), name);
  g_autofree char *winnings_name =
      is_you ? g_strdup (_ ("Won by you")) : g_strdup_printf (_ ("Won by %s"), name);
  RecrePile stake = get_stake (war, seat);
  RecrePile winnings = without_trick (match, recre_war_get_winnings (war, seat));
  guint winner = find_trick (match).seat;
  RecreCardSet face_up = 0;

  for (guint i = 0; i < stake.length; i += 2)
    face_up |= RECRE_CARD_BIT (stake.cards[i]);

  recre_pile_view_set_marks (
      self->stakes[side], &(RecreCardMarks){ .dimmed = winner == 1 - seat ? RECRE_ALL_CARDS : 0 });
  recre_pile_view_set_cards (self->stakes[side], stake_name, &stake, face_up);
  recre_pile_view_set_cards (self->winnings[side], winnings_name, &winnings, 0);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->winnings[side])),
                          recre_war_get_rules (war)->short_game);
  gtk_label_set_text (GTK_LABEL (self->captions[side]), name);
}

static void
recre_war_board_show_middle (RecreMatchBoard *board, RecreMatch *match, guint near)
{
  show_side (RECRE_WAR_BOARD (board), 0, RECRE_WAR (match), near);
  show_side (RECRE_WAR_BOARD (board), 1, RECRE_WAR (match), 1 - near);
}

static char *
recre_war_board_describe_middle (RecreMatch *match)
{
  return recre_narrate_move (match, RECRE_NO_SEAT);
}

static void
recre_war_board_build_middle (RecreMatchBoard *board, GtkGrid *middle, gboolean interactive)
{
  RecreWarBoard *self = RECRE_WAR_BOARD (board);

  for (int side = 0; side < RECRE_WAR_SEATS; side++)
    {
      self->stakes[side] = recre_pile_view_new (RECRE_PILE_FAN, FALSE);
      self->captions[side] = gtk_label_new (NULL);
      self->winnings[side] = recre_pile_view_new (RECRE_PILE_STACK, FALSE);
      gtk_grid_attach (
          middle, recre_felt_new_spot (GTK_WIDGET (self->winnings[side]), gtk_label_new (NULL)),
          5 * side, 0, 1, 1);
      gtk_grid_attach (middle,
                       recre_felt_new_spot (GTK_WIDGET (self->stakes[side]), self->captions[side]),
                       1 + 2 * side, 0, 2, 1);
    }
}

static void
recre_war_board_class_init (RecreWarBoardClass *klass)
{
  RecreMatchBoardClass *board_class = RECRE_MATCH_BOARD_CLASS (klass);

  board_class->build_middle = recre_war_board_build_middle;
  board_class->show_middle = recre_war_board_show_middle;
  board_class->describe_middle = recre_war_board_describe_middle;
  board_class->get_stack = recre_war_board_get_stack;
  board_class->describe_seat = recre_war_board_describe_seat;
}

static void
recre_war_board_init (RecreWarBoard *self)
{
}
