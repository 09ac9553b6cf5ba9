/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/belote/recre-belote-table.h"

/* A guess at how all 32 cards were dealt, by one seat. It never contradicts what that seat has
 * seen, and it leans towards hands with which a club player would have passed, taken and played as
 * the others did. Its cards are ranked for the table's trumps. */
typedef struct
{
  /* With the cards played since. Until somebody takes, the turned card is in the guesser's. */
  RecreBeloteCards hands[RECRE_BELOTE_SEATS];
  RecreBeloteCards first_five[RECRE_BELOTE_SEATS];

  /* Private. */
  const RecreBeloteTable *table;
  guint seat;
  RecreBeloteCard turned;
  RecreBeloteCard laid[RECRE_BELOTE_CARDS];
  RecreBelotePlay before[RECRE_BELOTE_CARDS]; /* each of those */
  RecreBeloteCards known[RECRE_BELOTE_SEATS];
  RecreBeloteCards allowed[RECRE_BELOTE_SEATS];
  RecrePile movable;
  guint doubts[RECRE_BELOTE_SEATS];
  guint n_made;
} RecreBeloteGuess;

/* @table is borrowed. There is no guess before the first recre_belote_guess_next (). */
void recre_belote_guess_init (RecreBeloteGuess *self, const RecreBeloteTable *table, guint seat,
                              RecreBeloteCards hand);
void recre_belote_guess_next (RecreBeloteGuess *self, RecreRandom *random);
