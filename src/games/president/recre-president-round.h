/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-match-round.h"
#include "games/president/recre-president-events.h"

/* The rules of one round of Président, on plain structs. */

/* Hands sort from this value up. */
#define RECRE_PRESIDENT_LOWEST_VALUE 3

/* A rank runs from 0 for a 3 to 12 for a 2, and a set of ranks has one bit for each. */
#define RECRE_PRESIDENT_TOP_RANK (RECRE_N_VALUES - 1)
#define RECRE_PRESIDENT_ALL_RANKS ((1U << RECRE_N_VALUES) - 1)

/* Four counts of each value, and a pass. */
#define RECRE_PRESIDENT_MAX_PLAYS (RECRE_N_CARDS + 1)

typedef struct
{
  guint n_rounds;       /* 1, 5 or 10 */
  gboolean or_nothing;  /* "ou rien" */
  gboolean four_closes; /* the fourth card of a value in a row closes the trick */
  gboolean revolution;  /* each four played at once reverses the order */
  gboolean no_final_two;
} RecrePresidentRules;

/* What everyone can see. A set of seats has one bit for each. */
typedef struct
{
  RecrePresidentRules rules;
  RecreCardSet played; /* in this round */
  RecreCardSet trick;
  RecreCardSet top; /* the cards to beat; none for a lead */
  guint count;      /* their number */
  guint rank;
  guint owner;
  guint run; /* cards of that rank in a row */
  guint passed;
  gboolean must_match; /* the seat to move is under "ou rien" */
  gboolean reversed;

  guint n_to_give; /* what the seat to move must give back; 0 once the exchange is over */
  guint receiver;
  guint leader; /* of the first trick */

  RecrePresidentTitle
      past_titles[RECRE_MAX_SEATS];            /* of the last round: they settle the exchange */
  RecrePresidentTitle titles[RECRE_MAX_SEATS]; /* of the seats that have finished this one */
  guint finished;
  guint n_ahead;  /* places taken from the top */
  guint n_behind; /* and from the bottom, by finishing on a 2 */
} RecrePresidentTable;

typedef struct
{
  RecreMatchRound common;
  RecrePresidentTable table;
} RecrePresidentRound;

typedef struct
{
  RecrePerspective common;
  RecrePresidentTable table;
} RecrePresidentPerspective;

static inline guint
recre_president_get_rank (RecreCardId card)
{
  return (card + RECRE_N_VALUES + RECRE_VALUE_ACE - RECRE_PRESIDENT_LOWEST_VALUE) % RECRE_N_VALUES;
}

static inline RecreCardSet
recre_president_cards_of_rank (guint rank)
{
  return recre_card_set_of_value (
      (rank + RECRE_PRESIDENT_LOWEST_VALUE - RECRE_VALUE_ACE) % RECRE_N_VALUES + RECRE_VALUE_ACE);
}

/* The ranks of which @hand holds at least @count cards, for all 13 at once. */
static inline guint
recre_president_find_ranks (RecreCardSet hand, guint count)
{
  const guint shift = RECRE_PRESIDENT_LOWEST_VALUE - RECRE_VALUE_ACE;
  guint a = hand, b = hand >> RECRE_N_VALUES, c = hand >> 2 * RECRE_N_VALUES,
        d = hand >> 3 * RECRE_N_VALUES;
  const guint at_least[] = {
    a | b | c | d,
    (a & b) | (c & d) | ((a | b) & (c | d)),
    (a & b & (c | d)) | (c & d & (a | b)),
    a & b & c & d,
    0,
  };
  guint values = at_least[count - 1] & RECRE_PRESIDENT_ALL_RANKS;

  return (values >> shift | values << (RECRE_N_VALUES - shift)) & RECRE_PRESIDENT_ALL_RANKS;
}

/* Of a set of ranks that is not empty, in the order of the moment. */
static inline guint
recre_president_find_weakest (guint ranks, gboolean reversed)
{
  return reversed ? g_bit_storage (ranks) - 1 : (guint) __builtin_ctz (ranks);
}

static inline guint
recre_president_ranks_above (guint rank, gboolean reversed)
{
  return reversed ? (1U << rank) - 1 : RECRE_PRESIDENT_ALL_RANKS & ~((2U << rank) - 1);
}

/* The three strongest, which a careful player keeps for the end. */
static inline guint
recre_president_get_high_ranks (gboolean reversed)
{
  return recre_president_ranks_above (reversed ? 3 : RECRE_PRESIDENT_TOP_RANK - 3, reversed);
}

/* The @n_cards lowest of @hand, or with @reversed its highest. */
RecreCardSet recre_president_take_weakest (RecreCardSet hand, guint n_cards, gboolean reversed);

/* The ranks that may go on the table. */
guint recre_president_table_get_open_ranks (const RecrePresidentTable *self);

/* Those of them at which @hand has enough cards. */
guint recre_president_table_find_playable_ranks (const RecrePresidentTable *self,
                                                 RecreCardSet hand);

/* Puts @cards on top of the trick. */
void recre_president_table_lay (RecrePresidentTable *self, guint seat, RecreCardSet cards);

/* Whether the cards just laid reverse the order, and whether they end the trick at once. */
gboolean recre_president_table_is_revolution (const RecrePresidentTable *self);
gboolean recre_president_table_is_closed (const RecrePresidentTable *self);

/* The legal moves of @hand outside the exchange, one for each rank and count, then any pass. */
guint recre_president_table_list_plays (const RecrePresidentTable *self, RecreCardSet hand,
                                        RecreAction plays[RECRE_PRESIDENT_MAX_PLAYS]);

/* @titles are those of the last round, or all RECRE_PRESIDENT_TITLE_NONE. */
void recre_president_round_deal (RecrePresidentRound *self, const RecreMatchRound *blank,
                                 const RecrePresidentRules *rules,
                                 const RecrePresidentTitle *titles, const RecrePile *deck);

/* @action must be legal. */
void recre_president_round_perform (RecrePresidentRound *self, const RecreAction *action);
