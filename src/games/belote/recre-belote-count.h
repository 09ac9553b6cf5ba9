/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-setup.h"
#include "games/belote/recre-belote-play.h"

#define RECRE_BELOTE_CARD_POINTS 152
#define RECRE_BELOTE_LAST_TRICK_POINTS 10
#define RECRE_BELOTE_ALL_POINTS (RECRE_BELOTE_CARD_POINTS + RECRE_BELOTE_LAST_TRICK_POINTS)
#define RECRE_BELOTE_CAPOT_POINTS 90
#define RECRE_BELOTE_BELOTE_POINTS 20

#define RECRE_BELOTE_COUNT_MAX_LINES 9

typedef enum
{
  RECRE_BELOTE_VERDICT_MADE,
  RECRE_BELOTE_VERDICT_DEDANS,
  RECRE_BELOTE_VERDICT_LITIGE,
} RecreBeloteVerdict;

/* The count of a deal. Its arrays are by side. */
typedef struct
{
  /* Known before the first card. */
  guint takers;
  gboolean tie_is_dedans;
  guint belote[RECRE_BELOTE_SIDES];
  guint annonces[RECRE_BELOTE_SIDES]; /* those that score */
  guint held_before;                  /* from the ties of earlier deals */

  /* Known after the last. */
  guint cards[RECRE_BELOTE_SIDES];
  guint last_trick[RECRE_BELOTE_SIDES];
  guint capot[RECRE_BELOTE_SIDES];
  guint totals[RECRE_BELOTE_SIDES]; /* which decide the verdict */
  RecreBeloteVerdict verdict;
  guint held_won[RECRE_BELOTE_SIDES];
  guint held_after;
  guint scores[RECRE_BELOTE_SIDES];
} RecreBeloteCount;

typedef struct
{
  const char *label; /* translated */
  int points[RECRE_BELOTE_SIDES];
  gboolean is_sum; /* of the lines above, from the last sum on */
} RecreBeloteCountLine;

/* Fills in the second part. @cards are the points in the tricks of @takers, without the last
 * trick's ten. */
void recre_belote_count_settle (RecreBeloteCount *self, guint cards, guint n_tricks,
                                gboolean has_last_trick);

/* The same, from a finished play. */
void recre_belote_count_settle_play (RecreBeloteCount *self, const RecreBelotePlay *play);

/* The count as a column of additions that ends with the scores, without the lines that are 0 for
 * both sides. A line is negative for takers who lose their points. Returns their number. */
guint recre_belote_count_list_lines (const RecreBeloteCount *self,
                                     RecreBeloteCountLine lines[RECRE_BELOTE_COUNT_MAX_LINES]);

/* Translated: the verdict in a word or two, and the rule that leads from the totals to it. */
const char *recre_belote_count_get_title (const RecreBeloteCount *self);
char *recre_belote_count_explain (const RecreBeloteCount *self);
