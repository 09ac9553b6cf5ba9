/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/belote/recre-belote.h"

#include <gio/gio.h>

/* One card of a deal, judged with all four hands open. Points are those of the cards and of the
 * last trick. */
typedef struct
{
  guint seat;
  RecreCardId card;
  RecreCardSet hands[RECRE_BELOTE_SEATS]; /* before it is played */
  RecreCardSet best;                      /* the cards that would have cost nothing */
  guint cost;                       /* to the side of @seat, if all play their best from here */
  guint points[RECRE_BELOTE_SIDES]; /* in the tricks won, once it is played */
} RecreBeloteStep;

/* A finished deal, card by card. It is a plain value. */
typedef struct
{
  RecreBeloteTable table; /* after the last card */
  RecreBeloteCount count;
  guint par[RECRE_BELOTE_SIDES]; /* the points of each side if nobody's card costs any */
  RecreBeloteStep steps[RECRE_BELOTE_CARDS];
} RecreBeloteReview;

/* Reviews the deal that @belote has just counted.
 *
 * Unless @stand_in is RECRE_NO_SEAT, the deal is first played again from its first card, with the
 * same taker and trumps and with the strong computer in that seat. Other computers keep their
 * level, the strong one plays for other people, and none of them sees a hidden card.
 *
 * Free the result with g_free (). */
RecreBeloteReview *recre_belote_review_new (RecreBelote *belote, guint stand_in);

/* The same in a thread. The match may move on meanwhile. */
void recre_belote_review_new_async (RecreBelote *belote, guint stand_in, GCancellable *cancellable,
                                    GAsyncReadyCallback callback, gpointer data);
RecreBeloteReview *recre_belote_review_new_finish (GAsyncResult *result, GError **error);

/* Translated: that the card was the best, or what it cost and which were better. */
char *recre_belote_step_dup_comment (const RecreBeloteStep *self);
