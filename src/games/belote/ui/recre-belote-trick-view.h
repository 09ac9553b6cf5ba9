/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/belote/recre-belote.h"
#include "ui/cards/recre-pile-view.h"

typedef enum
{
  RECRE_BELOTE_PLACE_NEAR,
  RECRE_BELOTE_PLACE_LEFT,
  RECRE_BELOTE_PLACE_OPPOSITE,
  RECRE_BELOTE_PLACE_RIGHT,
} RecreBelotePlace;

/* Where @seat is, for whoever sits in @near. */
RecreBelotePlace recre_belote_find_place (const RecreBeloteTable *table, guint seat, guint near);

/* A trick on a felt: a card before each seat. */
#define RECRE_TYPE_BELOTE_TRICK_VIEW (recre_belote_trick_view_get_type ())
G_DECLARE_FINAL_TYPE (RecreBeloteTrickView, recre_belote_trick_view, RECRE, BELOTE_TRICK_VIEW,
                      GtkWidget)

RecreBeloteTrickView *recre_belote_trick_view_new (void);

/* Where the card of the near seat goes. */
RecrePileView *recre_belote_trick_view_get_near (RecreBeloteTrickView *self);

/* Shows the trick of the last of the first @n_laid cards of @table. One that is over stays, with
 * its losers dimmed, or else nobody would see its fourth card. Comes after recre_felt_prepare ().
 */
void recre_belote_trick_view_show (RecreBeloteTrickView *self, RecreMatch *match,
                                   const RecreBeloteTable *table, guint n_laid, guint near);
