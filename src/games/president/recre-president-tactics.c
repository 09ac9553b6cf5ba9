/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/president/recre-president-tactics.h"

#define LEADS_SHORT_TO_KEEP_HIGH_CARD 2
#define LEADS_SHORT_TO_KEEP_WINNER 5

static RecreAction
play_rank (const RecrePresidentTable *table, RecreCardSet hand, guint rank)
{
  RecreCardSet cards = hand & recre_president_cards_of_rank (rank);

  return (RecreAction){ &recre_verb_play,
                        table->count > 0 ? recre_card_set_head (cards, table->count) : cards };
}

RecreAction
recre_president_play_plainly (const RecrePresidentTable *table, RecreCardSet hand)
{
  if (table->n_to_give > 0)
    return (RecreAction){ &recre_president_verb_give,
                          recre_president_take_weakest (hand, table->n_to_give, FALSE) };

  guint ranks = recre_president_table_find_playable_ranks (table, hand);

  if (ranks == 0)
    return (RecreAction){ &recre_verb_pass };

  guint whole = table->count > 0 ? ranks & ~recre_president_find_ranks (hand, table->count + 1) : 0;

  return play_rank (table, hand,
                    recre_president_find_weakest (whole != 0 ? whole : ranks, table->reversed));
}

/* The ranks at which nobody else can beat @count cards, by what @hand has seen. */
static guint
find_masters (const RecrePresidentTable *table, RecreCardSet hand, guint count)
{
  guint rivals = recre_president_find_ranks (RECRE_ALL_CARDS & ~table->played & ~hand, count);

  if (rivals == 0)
    return RECRE_PRESIDENT_ALL_RANKS;

  guint best = recre_president_find_weakest (rivals, !table->reversed);
  guint top = table->reversed ? 0 : RECRE_PRESIDENT_TOP_RANK;
  guint equal = !table->rules.or_nothing || best == top ? 1U << best : 0;

  return recre_president_ranks_above (best, table->reversed) | equal;
}

/* The ranks whose cards, led all at once, nobody can beat. */
static guint
find_winning_leads (const RecrePresidentTable *table, RecreCardSet hand)
{
  guint ranks = 0;

  for (guint count = 1; count <= RECRE_N_SUITS; count++)
    ranks |= recre_president_find_ranks (hand, count) & find_masters (table, hand, count);
  return ranks;
}

/* Whether @cards, high ones, had better wait: each of the weak values in @losers needs a lead to
 * go out, and only high cards win leads. */
static gboolean
is_too_early (const RecrePresidentTable *table, RecreCardSet hand, RecreCardSet cards, guint losers,
              guint sure)
{
  guint rank = recre_president_get_rank (recre_card_set_first (cards));
  gboolean is_sure = (sure & 1U << rank) != 0;

  if (!is_sure && (recre_president_get_high_ranks (table->reversed) & 1U << rank) == 0)
    return FALSE;

  RecreCardSet best = table->reversed
                          ? recre_card_set_of_value (3) | recre_card_set_of_value (4)
                          : recre_card_set_of_value (2) | recre_card_set_of_value (RECRE_VALUE_ACE);
  int n_weaker = __builtin_popcount (losers & recre_president_ranks_above (rank, !table->reversed));
  int leads_short = n_weaker - (int) recre_card_set_count (hand & ~cards & best);

  return leads_short >= (is_sure ? LEADS_SHORT_TO_KEEP_WINNER : LEADS_SHORT_TO_KEEP_HIGH_CARD);
}

RecreAction
recre_president_play_shrewdly (const RecrePresidentTable *table, RecreCardSet hand)
{
  RecreAction plain = recre_president_play_plainly (table, hand);

  if (plain.verb != &recre_verb_play || plain.cards == hand)
    return plain;

  guint winners = find_winning_leads (table, hand);
  guint losers = recre_president_find_ranks (hand, 1) & ~winners;
  guint sure = table->count == 0 ? winners
                                 : recre_president_table_find_playable_ranks (table, hand)
                                       & find_masters (table, hand, table->count);

  /* With one weak value left, winning every trick until then empties the hand. Where a final 2 is
   * punished, the 2s go first. */
  if ((losers & (losers - 1)) == 0 && sure != 0)
    return play_rank (
        table, hand,
        recre_president_find_weakest (sure, table->reversed || table->rules.no_final_two));
  if (table->count > 0 && is_too_early (table, hand, plain.cards, losers, sure))
    return (RecreAction){ &recre_verb_pass };
  return plain;
}
