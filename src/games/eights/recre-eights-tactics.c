/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/eights/recre-eights-tactics.h"

#define WORTH_OF_A_FOLLOWER 2   /* each card left in the suit played */
#define WORTH_OF_A_BRIDGE 1     /* keeping two cards of a value, which lead from suit to suit */
#define WORTH_OF_A_FREE_TURN 20 /* when there is a card to play in it */

RecreAction
recre_eights_make_play (const RecreEightsTable *table, RecreCardSet hand, RecreCardSet card,
                        RecreSuit suit)
{
  gboolean asks = card != hand && (card & recre_card_set_of_value (RECRE_EIGHTS_WILD)) != 0;
  gboolean calls = table->rules.must_call && recre_card_set_is_single (hand ^ card);

  return (RecreAction){ &recre_eights_verb_play, card, asks, asks ? suit : 0, calls };
}

RecreSuit
recre_eights_find_longest_suit (RecreCardSet hand, RecreCardSet choices)
{
  RecreSuit longest = 0;
  guint most = 0;

  for (RecreSuit suit = 0; suit < RECRE_N_SUITS; suit++)
    {
      RecreCardSet cards =
          recre_card_set_of_suit (suit) & ~recre_card_set_of_value (RECRE_EIGHTS_WILD);
      guint length = (choices & cards) != 0 ? recre_card_set_count (hand & cards) : 0;

      if (length > most)
        {
          longest = suit;
          most = length;
        }
    }
  return longest;
}

RecreCardSet
recre_eights_find_repeats (guint n_seats)
{
  if (n_seats > 2)
    return 0;
  return recre_card_set_of_value (RECRE_VALUE_ACE) | recre_card_set_of_value (RECRE_EIGHTS_DRAW_TWO)
         | recre_card_set_of_value (RECRE_VALUE_VALET);
}

static RecreAction
play_eight (const RecreEightsTable *table, RecreCardSet hand, RecreCardSet playable)
{
  RecreCardSet eight =
      recre_card_set_head (playable & recre_card_set_of_value (RECRE_EIGHTS_WILD), 1);

  return recre_eights_make_play (table, hand, eight, recre_eights_find_longest_suit (hand, hand));
}

RecreAction
recre_eights_play_plainly (const RecreEightsTable *table, RecreCardSet hand, RecreCardSet playable)
{
  RecreCardSet plain = playable & ~recre_card_set_of_value (RECRE_EIGHTS_WILD);

  if (plain == 0)
    return play_eight (table, hand, playable);

  plain &= recre_card_set_of_suit (recre_eights_find_longest_suit (hand, plain));
  return recre_eights_make_play (table, hand, recre_card_set_head (plain, 1), 0);
}

static int
rate_card (RecreCardId card, RecreCardSet hand, RecreCardSet repeats)
{
  const RecreCardSet eights = recre_card_set_of_value (RECRE_EIGHTS_WILD);
  RecreCardSet rest = hand & ~eights & ~RECRE_CARD_BIT (card);
  RecreCardSet same_suit = rest & recre_card_set_of_suit (recre_card_id_get_suit (card));
  RecreCardSet same_value = rest & recre_card_set_of_value (recre_card_id_get_value (card));
  int rating = WORTH_OF_A_FOLLOWER * (int) recre_card_set_count (same_suit);

  if ((repeats & RECRE_CARD_BIT (card)) == 0)
    return rating - (same_value != 0 ? WORTH_OF_A_BRIDGE : 0);
  if ((same_suit | same_value) == 0 && rest != 0)
    return -WORTH_OF_A_FOLLOWER;
  return rating + WORTH_OF_A_FREE_TURN;
}

RecreAction
recre_eights_play_shrewdly (const RecreEightsTable *table, guint n_seats, RecreCardSet hand,
                            RecreCardSet playable)
{
  RecreCardSet plain = playable & ~recre_card_set_of_value (RECRE_EIGHTS_WILD);
  gboolean eight_would_be_last =
      table->rules.no_final_eight && plain != playable && recre_card_set_count (hand) == 2;
  RecreCardSet best = plain;
  int best_rating = G_MININT;

  if (plain == 0 || eight_would_be_last)
    return play_eight (table, hand, playable);

  for (RecreCardSet cards = recre_card_set_is_single (plain) ? 0 : plain; cards != 0;)
    {
      RecreCardId card = recre_card_set_pop (&cards);
      int rating = rate_card (card, hand, recre_eights_find_repeats (n_seats));

      if (rating > best_rating)
        {
          best = RECRE_CARD_BIT (card);
          best_rating = rating;
        }
    }
  return recre_eights_make_play (table, hand, best, 0);
}
