/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/belote/recre-belote-annonces.h"

#include <glib/gi18n.h>

#define SHORTEST_RUN 3
#define LOWEST_VALUE 7
#define ACE_IN_A_RUN (RECRE_VALUE_ROI + 1)

/* Points decide, then the kind, then the height of the cards, then trumps. */
static void
add (RecreBeloteAnnonces *self, RecreBeloteAnnonce annonce, guint height, gboolean is_trumps)
{
  guint place = self->length++;

  annonce.strength = annonce.points << 8 | annonce.kind << 5 | height << 1 | is_trumps;
  for (; place > 0 && self->items[place - 1].strength < annonce.strength; place--)
    self->items[place] = self->items[place - 1];
  self->items[place] = annonce;
}

/* Returns the cards that remain. Four of a kind is always worth more than the runs it breaks. */
static RecreCardSet
add_fours (RecreBeloteAnnonces *self, RecreCardSet hand)
{
  static const struct
  {
    RecreValue value;
    guint points;
  } fours[] = {
    { RECRE_VALUE_DAME, 100 },
    { RECRE_VALUE_ROI, 100 },
    { 10, 100 },
    { RECRE_VALUE_ACE, 100 },
    { 9, 150 },
    { RECRE_VALUE_VALET, 200 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (fours); i++)
    {
      RecreCardSet cards = recre_card_set_of_value (fours[i].value);

      if ((hand & cards) != cards)
        continue;
      add (self,
           (RecreBeloteAnnonce){ RECRE_BELOTE_ANNONCE_FOUR_OF_A_KIND, cards, fours[i].points }, i,
           FALSE);
      hand &= ~cards;
    }
  return hand;
}

static void
add_run (RecreBeloteAnnonces *self, RecreCardSet run, guint height, gboolean is_trumps)
{
  static const guint points[] = { 20, 50, 100 };
  guint length = recre_card_set_count (run);

  if (length < SHORTEST_RUN)
    return;

  RecreBeloteAnnonceKind kind = MIN (length - SHORTEST_RUN, RECRE_BELOTE_ANNONCE_RUN_OF_FIVE);

  add (self, (RecreBeloteAnnonce){ kind, run, points[kind] }, height, is_trumps);
}

static void
add_runs (RecreBeloteAnnonces *self, RecreCardSet hand, RecreSuit suit, gboolean is_trumps)
{
  RecreCardSet run = 0;

  for (guint height = LOWEST_VALUE; height <= ACE_IN_A_RUN; height++)
    {
      RecreValue value = height == ACE_IN_A_RUN ? RECRE_VALUE_ACE : height;
      RecreCardSet card = hand & RECRE_CARD_BIT (recre_card_id (value, suit));

      if (card == 0 && run != 0)
        add_run (self, run, height - 1, is_trumps);
      run = card != 0 ? run | card : 0;
    }
  add_run (self, run, ACE_IN_A_RUN, is_trumps);
}

RecreBeloteAnnonces
recre_belote_annonces_find (RecreCardSet hand, RecreSuit trump)
{
  RecreBeloteAnnonces self = { 0 };
  RecreCardSet rest = add_fours (&self, hand);

  for (RecreSuit suit = 0; suit < RECRE_N_SUITS; suit++)
    if (recre_card_set_count (rest & recre_card_set_of_suit (suit)) >= SHORTEST_RUN)
      add_runs (&self, rest, suit, suit == trump);
  self.points = self.items[0].points + self.items[1].points;
  return self;
}

guint
recre_belote_annonces_find_winner (const RecreBeloteAnnonces seats[RECRE_BELOTE_SEATS])
{
  guint first = MAX (seats[0].items[0].strength, seats[2].items[0].strength);
  guint second = MAX (seats[1].items[0].strength, seats[3].items[0].strength);

  return first == second ? RECRE_NO_SIDE : second > first;
}

const char *
recre_belote_annonce_kind_get_name (RecreBeloteAnnonceKind kind)
{
  static const char *const names[] = { N_ ("a run of three"), N_ ("a run of four"),
                                       N_ ("a run of five or more"), N_ ("four of a kind") };

  return _ (names[kind]);
}
