/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/belote/recre-belote-search.h"

#include "games/belote/recre-belote-guess.h"
#include "games/belote/recre-belote-manner.h"
#include "games/belote/recre-belote-solver.h"
#include "games/belote/recre-belote-tactics.h"

#define TAKING_GUESSES 400
#define CARD_GUESSES 200
#define SOLVED_TRICKS 4

/* In points of lead over the other side. */
#define WIN_WORTH 40
#define MANNER_WORTH 3
#define HABIT_WORTH 1

static int
rate_count (const RecreBeloteCount *count, guint seat)
{
  guint side = recre_belote_seat_get_side (seat);
  int lead = (int) count->scores[side] - (int) count->scores[!side];

  return lead + (lead > 0 ? WIN_WORTH : -WIN_WORTH);
}

/* Each seat plays on as a club player would, seeing only its own hand. */
static int
play_out (RecreBelotePlay play, const RecreBeloteCards *hands, RecreBeloteCount count, guint seat)
{
  while (!recre_belote_play_is_over (&play))
    recre_belote_play_add (
        &play, recre_belote_tactics_choose_card (&play, hands[play.trick.turn] & ~play.played));
  recre_belote_count_settle_play (&count, &play);
  return rate_count (&count, seat);
}

/* The solver counts no tricks: a side that has none yet and gets no point is taken to be capot. */
static int
solve_out (RecreBeloteSolver *solver, const RecreBelotePlay *play, RecreBeloteCard card,
           RecreBeloteCount count)
{
  guint side = recre_belote_seat_get_side (play->trick.turn);
  guint own = play->points[side]
              + recre_belote_solver_solve_card (solver, &play->trick, play->played, card);
  guint points = side == count.takers ? own : RECRE_BELOTE_ALL_POINTS - own;
  guint n_tricks = 1;
  gboolean has_last = points > RECRE_BELOTE_ALL_POINTS / 2;

  if (points == 0 && play->n_tricks[count.takers] == 0)
    n_tricks = 0;
  else if (points == RECRE_BELOTE_ALL_POINTS && play->n_tricks[!count.takers] == 0)
    n_tricks = RECRE_BELOTE_TRICKS;
  recre_belote_count_settle (&count, points - has_last * RECRE_BELOTE_LAST_TRICK_POINTS, n_tricks,
                             has_last);
  return rate_count (&count, play->trick.turn);
}

static int
try_contract (const RecreBeloteGuess *guess, guint taker, RecreSuit trump, RecreRandom *random)
{
  const RecreBeloteTable *table = guess->table;
  RecreBeloteCards late =
      guess->hands[taker] & ~guess->first_five[taker] & ~RECRE_BELOTE_BIT (guess->turned);
  RecreBeloteCards hands[RECRE_BELOTE_SEATS];

  for (guint seat = 0; seat < RECRE_BELOTE_SEATS; seat++)
    hands[seat] = guess->hands[seat];
  if (taker != guess->seat)
    {
      RecreBeloteCards pair =
          RECRE_BELOTE_BIT (guess->turned) | RECRE_BELOTE_BIT (recre_card_set_pick (late, random));

      hands[taker] ^= pair;
      hands[guess->seat] ^= pair;
    }
  for (guint seat = 0; seat < RECRE_BELOTE_SEATS; seat++)
    hands[seat] = recre_belote_cards_change_trump (hands[seat], table->trump, trump);
  return play_out (recre_belote_table_start_play (table, taker), hands,
                   recre_belote_table_start_count (table, taker, trump, hands), guess->seat);
}

/* The others speak as club players would. A deal that nobody takes is worth nothing. */
static int
try_pass (const RecreBeloteGuess *guess, RecreRandom *random)
{
  const RecreBeloteTable *table = guess->table;

  for (guint n_passes = table->n_passes + 1; n_passes < 2 * RECRE_BELOTE_SEATS; n_passes++)
    {
      guint seat = recre_belote_seat_after (table->first_seat, n_passes);
      RecreBeloteCards cards = guess->first_five[seat] | RECRE_BELOTE_BIT (guess->turned);
      RecreSuit suit = table->trump;
      int rating = recre_belote_tactics_rate_hand (cards);

      if (n_passes >= RECRE_BELOTE_SEATS)
        suit = recre_belote_tactics_find_other_suit (cards, table->trump, &rating);
      if (rating >= 0)
        return try_contract (guess, seat, suit, random);
    }
  return 0;
}

gboolean
recre_belote_search_take (const RecreBeloteTable *table, guint seat, RecreBeloteCards hand,
                          RecreRandom *random, RecreSuit *suit)
{
  RecreBeloteGuess guess;
  int totals[RECRE_N_SUITS] = { 0 };
  int best = 0;
  gboolean takes = FALSE;

  recre_belote_guess_init (&guess, table, seat, hand);
  for (int i = 0; i < TAKING_GUESSES; i++)
    {
      recre_belote_guess_next (&guess, random);
      best += try_pass (&guess, random);
      for (RecreSuit trump = 0; trump < RECRE_N_SUITS; trump++)
        if (recre_belote_table_may_take (table, trump))
          totals[trump] += try_contract (&guess, seat, trump, random);
    }
  for (RecreSuit trump = 0; trump < RECRE_N_SUITS; trump++)
    if (recre_belote_table_may_take (table, trump) && totals[trump] > best)
      {
        best = totals[trump];
        *suit = trump;
        takes = TRUE;
      }
  return takes;
}

/* Adds to @totals what each card of @legal is worth if @guess is right. A @solver, if any, counts
 * for half: it finds plays that rules of thumb miss, but has everybody see all the cards. */
static void
try_cards (const RecreBeloteGuess *guess, RecreBeloteCards legal, RecreBeloteSolver *solver,
           int *totals)
{
  const RecreBeloteTable *table = guess->table;
  RecreBeloteCount count =
      recre_belote_table_start_count (table, table->taker, table->trump, guess->hands);

  if (solver != NULL)
    recre_belote_solver_set_hands (solver, guess->hands);
  while (legal != 0)
    {
      RecreBeloteCard card = recre_belote_cards_pop (&legal);
      RecreBelotePlay play = table->play;

      recre_belote_play_add (&play, card);

      int worth = play_out (play, guess->hands, count, guess->seat);

      if (solver != NULL)
        worth = (worth + solve_out (solver, &table->play, card, count)) / 2;
      totals[card] += worth;
    }
}

/* Among cards of nearly equal worth, these are what a partner expects. */
static void
favour_conventions (const RecreBelotePlay *play, RecreBeloteCards hand, int *totals)
{
  totals[recre_belote_tactics_choose_card (play, hand)] += HABIT_WORTH * CARD_GUESSES;
  for (RecreBeloteManner manner = 0; manner < RECRE_BELOTE_N_MANNERS; manner++)
    for (RecreBeloteCards cards = recre_belote_manner_get_cards (manner, play, hand); cards != 0;)
      totals[recre_belote_cards_pop (&cards)] += MANNER_WORTH * CARD_GUESSES;
}

RecreBeloteCard
recre_belote_search_card (const RecreBeloteTable *table, RecreBeloteCards hand, RecreRandom *random)
{
  RecreBeloteCards legal = recre_belote_play_get_legal (&table->play, hand);
  RecreBeloteCard best = recre_belote_cards_lowest (legal);
  guint n_tricks = recre_belote_cards_count (hand);
  g_autoptr (RecreBeloteSolver) solver = NULL;
  int totals[RECRE_BELOTE_CARDS] = { 0 };
  RecreBeloteGuess guess;

  if (!recre_belote_cards_are_several (legal))
    return best;
  if (n_tricks <= SOLVED_TRICKS)
    solver = recre_belote_solver_new (n_tricks, table->play.must_undertrump);

  recre_belote_guess_init (&guess, table, table->play.trick.turn, hand);
  for (int i = 0; i < CARD_GUESSES; i++)
    {
      recre_belote_guess_next (&guess, random);
      try_cards (&guess, legal, solver, totals);
    }
  favour_conventions (&table->play, hand, totals);
  while (legal != 0)
    {
      RecreBeloteCard card = recre_belote_cards_pop (&legal);

      if (totals[card] > totals[best])
        best = card;
    }
  return best;
}
