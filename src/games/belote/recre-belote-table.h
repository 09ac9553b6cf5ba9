/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/belote/recre-belote-annonces.h"
#include "games/belote/recre-belote-count.h"

#define RECRE_BELOTE_FIRST_CARDS 5

typedef struct
{
  guint target; /* 0 for one deal */
  gboolean no_undertrump;
  gboolean clockwise; /* only says where seats are: play always goes to the next seat up */
  gboolean tie_is_dedans;
  gboolean annonces;
} RecreBeloteRules;

typedef enum
{
  RECRE_BELOTE_STAGE_FIRST_ROUND,  /* pass, or take in the suit of the turned card */
  RECRE_BELOTE_STAGE_SECOND_ROUND, /* pass, or take in another suit */
  RECRE_BELOTE_STAGE_PASSED_OUT,
  RECRE_BELOTE_STAGE_TRICKS,
  RECRE_BELOTE_STAGE_COUNTED,
} RecreBeloteStage;

/* A card on the table, and who played it. */
typedef struct
{
  guint8 seat;
  RecreCardId card;
} RecreBeloteLaid;

/* All that is public in a deal. */
typedef struct
{
  RecreBeloteRules rules;
  RecreBeloteStage stage;
  guint first_seat; /* speaks first and leads: the seat after the dealer */
  RecreCardId turned;
  guint n_passes;
  guint held; /* points of earlier ties, for the winners of this deal */

  guint taker;     /* RECRE_NO_SEAT until somebody takes */
  RecreSuit trump; /* until then, the suit of the turned card */
  RecreBelotePlay play;
  RecreBeloteLaid laid[RECRE_BELOTE_CARDS]; /* in order: four make a trick */
  guint n_laid;

  guint belote_seat;                             /* RECRE_NO_SEAT until it is said */
  guint announced[RECRE_BELOTE_SEATS];           /* the points that each has claimed */
  RecreBeloteAnnonces shown[RECRE_BELOTE_SEATS]; /* those that score */
} RecreBeloteTable;

gboolean recre_belote_table_is_taking (const RecreBeloteTable *self);
gboolean recre_belote_table_may_take (const RecreBeloteTable *self, RecreSuit suit);
guint recre_belote_table_get_dealer (const RecreBeloteTable *self);

/* The play before its first card, were @taker to take. */
RecreBelotePlay recre_belote_table_start_play (const RecreBeloteTable *self, guint taker);

/* The first part of the count, were the deal played with these eight cards in each hand. */
RecreBeloteCount recre_belote_table_start_count (const RecreBeloteTable *self, guint taker,
                                                 RecreSuit trump,
                                                 const RecreBeloteCards hands[RECRE_BELOTE_SEATS]);

/* Who won a finished trick, counted from 0. */
guint recre_belote_table_get_trick_winner (const RecreBeloteTable *self, guint index);

/* Puts @cards in playing order: trumps first, then suits of alternate colours where it can be
 * done, each from its strongest card. No suit is trumps until somebody takes. */
void recre_belote_table_sort (const RecreBeloteTable *self, RecrePile *cards);
