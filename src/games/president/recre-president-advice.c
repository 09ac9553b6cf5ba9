/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/president/recre-president-advice.h"

#include "games/president/recre-president-player.h"

#include <glib/gi18n.h>

#define FEW_VALUES 2

/* A play, and the table once it lies there. */
typedef struct
{
  const RecrePresidentPerspective *before;
  RecrePresidentTable after;
  RecreCardSet cards;
  RecreCardSet rest;
  gboolean is_whole; /* it leaves no card of its value in the hand */
} Play;

static guint
get_rank (RecreCardSet cards)
{
  return recre_president_get_rank (recre_card_set_first (cards));
}

static guint
list_ranks (RecreCardSet cards)
{
  return recre_president_find_ranks (cards, 1);
}

static RecrePresidentReason
find_reason_to_give (RecreCardSet hand, RecreCardSet gift)
{
  guint given = list_ranks (gift), kept = list_ranks (hand ^ gift);

  if (recre_president_find_weakest (given, TRUE) <= recre_president_find_weakest (kept, FALSE))
    return RECRE_PRESIDENT_REASON_WEAK_GIFT;
  if ((given & (recre_president_find_ranks (hand, 2) | recre_president_get_high_ranks (FALSE)))
      == 0)
    return RECRE_PRESIDENT_REASON_LONE_GIFT;
  return RECRE_PRESIDENT_REASON_NONE;
}

/* Whether the seat would finish on a forbidden 2, now or later. */
static gboolean
is_doomed (const RecrePresidentTable *table, RecreCardSet hand, RecreCardSet cards)
{
  return table->rules.no_final_two
         && list_ranks (cards == hand ? hand : hand ^ cards) == 1U << RECRE_PRESIDENT_TOP_RANK;
}

/* Whether every way to follow would. */
static gboolean
is_trapped (const RecrePresidentTable *table, RecreCardSet hand)
{
  for (guint ranks = recre_president_table_find_playable_ranks (table, hand); ranks != 0;
       ranks &= ranks - 1)
    {
      RecreCardSet alike = hand & recre_president_cards_of_rank (__builtin_ctz (ranks));

      if (!is_doomed (table, hand, recre_card_set_head (alike, table->count)))
        return FALSE;
    }
  return TRUE;
}

/* The playable ranks at which a seat that follows splits no set. */
static guint
find_whole_ranks (const RecrePresidentTable *table, RecreCardSet hand)
{
  return recre_president_table_find_playable_ranks (table, hand)
         & ~recre_president_find_ranks (hand, table->count + 1);
}

static gboolean
can_finish (const RecrePresidentTable *table, RecreCardSet hand)
{
  return recre_card_set_is_single (list_ranks (hand)) && !is_doomed (table, hand, hand)
         && (table->count == 0 || find_whole_ranks (table, hand) != 0);
}

static RecrePresidentReason
find_reason_to_pass (const RecrePresidentTable *table, RecreCardSet hand)
{
  guint playable = recre_president_table_find_playable_ranks (table, hand);
  guint whole = find_whole_ranks (table, hand);
  guint low = ~recre_president_get_high_ranks (table->reversed);

  if (playable == 0)
    return RECRE_PRESIDENT_REASON_NO_CARD;
  if (is_trapped (table, hand))
    return RECRE_PRESIDENT_REASON_AVOID_FINAL_TWO;
  if (whole == 0)
    return RECRE_PRESIDENT_REASON_KEEP_SETS;
  if ((playable & low) == 0)
    return RECRE_PRESIDENT_REASON_KEEP_STRENGTH;
  return (whole & low) == 0 ? RECRE_PRESIDENT_REASON_KEEP_BOTH : RECRE_PRESIDENT_REASON_NONE;
}

/* Whether a seat that may still answer holds from @least to @most cards. */
static gboolean
has_rival (const Play *play, guint least, guint most)
{
  const RecrePerspective *common = &play->before->common;
  guint out = play->after.passed | 1U << common->seat;

  for (guint seat = 0; seat < common->n_seats; seat++)
    if (!(out & 1U << seat) && common->n_cards[seat] >= least && common->n_cards[seat] <= most)
      return TRUE;
  return FALSE;
}

/* How many values may yet go on top of the play, by what its seat has seen. */
static guint
count_answers (const Play *play)
{
  RecrePresidentTable table = play->after;

  if (recre_president_table_is_closed (&table) || !has_rival (play, table.count, RECRE_N_CARDS))
    return 0;

  /* "Ou rien" binds the next seat only. */
  table.must_match = FALSE;
  return __builtin_popcount (recre_president_table_find_playable_ranks (
      &table, RECRE_ALL_CARDS & ~table.played & ~play->rest));
}

static gboolean
gains_by_revolution (const Play *play)
{
  const guint middle = RECRE_PRESIDENT_TOP_RANK / 2;
  guint strong = recre_president_ranks_above (middle, play->after.reversed);
  guint n_strong = 0;

  for (RecreCardSet cards = play->rest; cards != 0;)
    n_strong += strong >> recre_president_get_rank (recre_card_set_pop (&cards)) & 1;
  return n_strong > 1 && 2 * n_strong > recre_card_set_count (play->rest);
}

static gboolean
is_high (const Play *play)
{
  return (recre_president_get_high_ranks (play->before->table.reversed) & 1U << play->after.rank)
         != 0;
}

static RecrePresidentReason
find_reason_to_lead (const Play *play)
{
  const RecrePresidentTable *table = &play->before->table;
  guint weakest =
      recre_president_find_weakest (list_ranks (play->cards | play->rest), table->reversed);

  if (!play->is_whole)
    return RECRE_PRESIDENT_REASON_NONE;
  if (play->after.rank == weakest)
    return RECRE_PRESIDENT_REASON_WEAKEST;
  if (!is_high (play))
    return play->after.count > 1 ? RECRE_PRESIDENT_REASON_SHED_SET
                                 : RECRE_PRESIDENT_REASON_SHED_LONE;
  return count_answers (play) <= FEW_VALUES ? RECRE_PRESIDENT_REASON_HARD_TO_BEAT
                                            : RECRE_PRESIDENT_REASON_NONE;
}

static RecrePresidentReason
find_reason_to_follow (const Play *play)
{
  const RecrePresidentTable *table = &play->before->table;
  RecreCardSet hand = play->cards | play->rest;
  guint weaker = recre_president_ranks_above (play->after.rank, !table->reversed);

  if (play->after.must_match)
    return RECRE_PRESIDENT_REASON_MATCH;
  if ((weaker & recre_president_table_find_playable_ranks (table, hand)) == 0)
    return RECRE_PRESIDENT_REASON_CHEAPEST;
  if (play->is_whole && (weaker & find_whole_ranks (table, hand)) == 0)
    return RECRE_PRESIDENT_REASON_KEEP_SETS;
  if (has_rival (play, table->count, table->count))
    return RECRE_PRESIDENT_REASON_HINDER;
  if (count_answers (play) <= FEW_VALUES)
    return RECRE_PRESIDENT_REASON_HARD_TO_BEAT;
  if (!play->is_whole || is_high (play))
    return RECRE_PRESIDENT_REASON_NONE;
  return table->count > 1 ? RECRE_PRESIDENT_REASON_SHED_SET : RECRE_PRESIDENT_REASON_SHED_LONE;
}

/* To split a set where weaker cards fit as they are looks like a blunder, whatever it gains. The
 * top value is no set: each of its cards wins a trick. */
static gboolean
splits_for_nothing (const Play *play)
{
  const RecrePresidentTable *table = &play->before->table;
  RecreCardSet hand = play->cards | play->rest;
  guint weaker = recre_president_ranks_above (play->after.rank, !table->reversed);

  return table->count > 0 && !play->is_whole
         && recre_president_ranks_above (play->after.rank, table->reversed) != 0
         && (weaker & find_whole_ranks (table, hand)) != 0;
}

static RecrePresidentReason
find_reason_to_play (const Play *play)
{
  const RecrePresidentTable *table = &play->before->table;
  RecreCardSet hand = play->cards | play->rest;

  if (is_doomed (table, hand, play->cards))
    return table->count == 0 && play->rest == 0 ? RECRE_PRESIDENT_REASON_DOOMED
                                                : RECRE_PRESIDENT_REASON_NONE;
  if (splits_for_nothing (play))
    return RECRE_PRESIDENT_REASON_NONE;
  if (table->rules.no_final_two && play->after.rank == RECRE_PRESIDENT_TOP_RANK && play->is_whole
      && __builtin_popcount (list_ranks (play->rest)) <= FEW_VALUES)
    return RECRE_PRESIDENT_REASON_SHED_TWO;
  if (play->after.reversed != table->reversed && gains_by_revolution (play))
    return RECRE_PRESIDENT_REASON_REVOLUTION;
  if (count_answers (play) == 0)
    return RECRE_PRESIDENT_REASON_SURE_TRICK;
  return table->count == 0 ? find_reason_to_lead (play) : find_reason_to_follow (play);
}

RecrePresidentReason
recre_president_find_reason (const RecrePresidentPerspective *perspective, const RecreAction *move)
{
  const RecrePresidentTable *table = &perspective->table;
  RecreCardSet hand = perspective->common.hand;

  if (move->verb == &recre_president_verb_give)
    return find_reason_to_give (hand, move->cards);
  if (can_finish (table, hand))
    return move->cards == hand ? RECRE_PRESIDENT_REASON_LAST_CARDS : RECRE_PRESIDENT_REASON_NONE;
  if (move->verb == &recre_verb_pass)
    return find_reason_to_pass (table, hand);

  Play play = { perspective, *table, move->cards, hand ^ move->cards };

  play.is_whole = (play.rest & recre_president_cards_of_rank (get_rank (move->cards))) == 0;
  recre_president_table_lay (&play.after, perspective->common.seat, move->cards);
  play.after.reversed ^= recre_president_table_is_revolution (&play.after);
  return find_reason_to_play (&play);
}

RecreMatchDecision
recre_president_advise (const RecrePerspective *perspective, RecreRandom *random)
{
  const RecrePresidentPerspective *own = (const RecrePresidentPerspective *) perspective;
  RecreAction moves[RECRE_PRESIDENT_MAX_MOVES];
  guint n_moves = recre_president_list_moves (own, moves), n_sound = 0;

  for (guint i = 0; i < n_moves; i++)
    if (recre_president_find_reason (own, &moves[i]) != RECRE_PRESIDENT_REASON_NONE)
      moves[n_sound++] = moves[i];

  RecreAction move = recre_president_search (own, moves, n_sound, random);

  return (RecreMatchDecision){ move, recre_president_find_reason (own, &move) };
}

static char *
word_move (const RecreAction *action)
{
  g_autofree char *cards = recre_card_set_dup_values (action->cards);

  if (action->verb == &recre_verb_play)
    return g_strdup_printf (_ ("Play %s."), cards);
  if (action->verb == &recre_president_verb_give)
    return g_strdup_printf (_ ("Give %s."), cards);
  return g_strdup (_ ("Pass."));
}

char *
recre_president_explain (const RecreMatchDecision *decision)
{
  static const char *const sentences[RECRE_PRESIDENT_N_REASONS] = {
    [RECRE_PRESIDENT_REASON_WEAK_GIFT] = N_ ("You have nothing weaker to give."),
    [RECRE_PRESIDENT_REASON_LONE_GIFT] = N_ ("That way you keep your sets and your high cards."),
    [RECRE_PRESIDENT_REASON_NO_CARD] = N_ ("None of your cards can be played."),
    [RECRE_PRESIDENT_REASON_AVOID_FINAL_TWO] =
        N_ ("Playing would leave you to finish on a 2, which is forbidden."),
    [RECRE_PRESIDENT_REASON_KEEP_SETS] = N_ ("That way your cards of one value stay together."),
    [RECRE_PRESIDENT_REASON_KEEP_STRENGTH] =
        N_ ("You could only play high cards: keep them for later."),
    [RECRE_PRESIDENT_REASON_KEEP_BOTH] = N_ ("Playing would split a set or cost you a high card."),
    [RECRE_PRESIDENT_REASON_LAST_CARDS] = N_ ("That empties your hand."),
    [RECRE_PRESIDENT_REASON_DOOMED] =
        N_ ("You have only 2s left, so you will be punished. Next time, play them sooner."),
    [RECRE_PRESIDENT_REASON_SHED_TWO] = N_ ("You may not finish on a 2, so play it while you can."),
    [RECRE_PRESIDENT_REASON_REVOLUTION] =
        N_ ("A revolution turns your many weak cards into strong ones."),
    [RECRE_PRESIDENT_REASON_SURE_TRICK] =
        N_ ("Nobody can beat that, so you will lead the next trick."),
    [RECRE_PRESIDENT_REASON_MATCH] = N_ ("Matching the value may cost the next player a turn."),
    [RECRE_PRESIDENT_REASON_WEAKEST] =
        N_ ("Leading is your chance to get rid of your weakest value."),
    [RECRE_PRESIDENT_REASON_CHEAPEST] = N_ ("It is the cheapest way to stay in the trick."),
    [RECRE_PRESIDENT_REASON_HINDER] =
        N_ ("Someone could finish on this trick, and a higher value makes that harder."),
    [RECRE_PRESIDENT_REASON_HARD_TO_BEAT] = N_ ("Only one or two values can still beat that."),
    [RECRE_PRESIDENT_REASON_SHED_SET] =
        N_ ("You get rid of several cards at once, and keep your high ones."),
    [RECRE_PRESIDENT_REASON_SHED_LONE] =
        N_ ("You get rid of a lone card, and keep your high ones."),
  };
  g_autofree char *move = word_move (&decision->action);

  return g_strjoin (" ", move, _ (sentences[decision->reason]), NULL);
}
