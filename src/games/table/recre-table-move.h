/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-pile.h"

#define RECRE_TABLE_MAX_PLAYERS 12
#define RECRE_TABLE_MAX_POINTS 99999

/* Where a card can lie. Players sit from seat 1, and the place of a hand is its seat. */
typedef enum
{
  RECRE_TABLE_DRAWN, /* for nobody in particular */
  RECRE_TABLE_FIRST_TRICKS = 1 + RECRE_TABLE_MAX_PLAYERS,
  RECRE_TABLE_PLAYED = RECRE_TABLE_FIRST_TRICKS + RECRE_TABLE_MAX_PLAYERS,
  RECRE_TABLE_DISCARDS,
  RECRE_TABLE_DECK,
  RECRE_TABLE_N_PLACES,
} RecreTablePlace;

RecreTablePlace recre_table_place_of_tricks (guint seat);

/* The seat whose hand or tricks lie at @place, or 0. */
guint recre_table_place_get_seat (RecreTablePlace place);
gboolean recre_table_place_is_hand (RecreTablePlace place);
gboolean recre_table_place_is_tricks (RecreTablePlace place);

/* In a record, a place is a seat, "tricks-SEAT", "played", "discards" or "deck". The verbs that
 * have a star leave their cards face up, or face down if "-down" ends them. */
typedef enum
{
  RECRE_TABLE_SHUFFLE,    /* "shuffle CARDS" */
  RECRE_TABLE_CUT,        /* "cut N" */
  RECRE_TABLE_DRAW,       /* "draw* SEAT" */
  RECRE_TABLE_DEAL,       /* "deal* PLAYERS N" */
  RECRE_TABLE_DEAL_ALL,   /* "deal-all* PLAYERS": the first may get one card more */
  RECRE_TABLE_PLAY,       /* "play CARD", from a hand */
  RECRE_TABLE_PUT,        /* "put* CARD PLACE POSITION", from any other place */
  RECRE_TABLE_SLIDE,      /* "slide CARD POSITION", within its place */
  RECRE_TABLE_SWEEP,      /* "sweep* FROM TO": a whole pile goes after the cards of another */
  RECRE_TABLE_REFILL,     /* "refill CARDS": the spent cards go under the deck, in this order */
  RECRE_TABLE_GATHER,     /* "gather": every card goes under the deck */
  RECRE_TABLE_TURN,       /* "turn CARD" */
  RECRE_TABLE_TURN_HAND,  /* "turn-hand SEAT": shows it all, or hides one that is all shown */
  RECRE_TABLE_SORT_SUIT,  /* "sort-suit SEAT" */
  RECRE_TABLE_SORT_VALUE, /* "sort-value SEAT" */
  RECRE_TABLE_MIX,        /* "mix SEAT CARDS" */
  RECRE_TABLE_SCORE,      /* "score POINTS,POINTS…": a line of the pad, from seat 1 */
  RECRE_TABLE_STRIKE,     /* "strike LINE", from 0 */

  /* Only in older records: a look at a secret hand is no longer a move. */
  RECRE_TABLE_HIDE, /* "hide": every hand goes face down */
  RECRE_TABLE_PEEK, /* "peek SEAT": turns one hand over, and the others down */

  RECRE_TABLE_N_VERBS,
} RecreTableVerb;

/* A line of the score pad. The points of seat 1 come first. */
typedef struct
{
  guint n_seats;
  int points[RECRE_TABLE_MAX_PLAYERS];
} RecreTableScore;

typedef struct
{
  RecreTableVerb verb;
  guint numbers[2]; /* its seats, places and numbers, in order */
  RecrePile cards;
  gboolean face_down;
  RecreTableScore score;
} RecreTableMove;

gboolean recre_table_move_parse (RecreTableMove *self, const char *text);
char *recre_table_move_to_string (const RecreTableMove *self);
