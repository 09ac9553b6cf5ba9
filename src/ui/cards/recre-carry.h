/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/cards/recre-felt.h"

/* The cards that a player has picked up from a felt, and where they would land. */
typedef struct
{
  RecreFelt *felt;
  const RecreDropRules *rules; /* or NULL */
  gpointer data;

  RecreDrop drop;   /* from is NULL while nothing is held, and to while no pile is aimed at */
  gboolean by_keys; /* rather than by the pointer */
  gboolean pressed; /* on a card, which a move of the pointer would pick up */
  RecreCardId pressed_card;
} RecreCarry;

/* Has @felt listen to the pointer and to the keys. */
void recre_carry_init (RecreCarry *self, RecreFelt *felt);

/* The cards go back to their pile, if any are held. */
void recre_carry_put_back (RecreCarry *self);

/* The rest is for recre-carry-keys.c. */

void recre_carry_listen_to_keys (RecreCarry *self);

/* Returns FALSE if the rules forbid it. */
gboolean recre_carry_pick_up (RecreCarry *self, RecreCardView *view);

/* The last position in @pile: its length, but for the cards that are held. */
guint recre_carry_get_end (const RecreCarry *self, RecrePileView *pile);

/* The position that the held cards come from. */
guint recre_carry_get_start (const RecreCarry *self);

gboolean recre_carry_is_welcome (const RecreCarry *self, RecrePileView *pile, guint position);

/* @pile may be NULL. Outlines it, and more faintly the others that would take the cards. */
void recre_carry_aim (RecreCarry *self, RecrePileView *pile, guint position);

/* Where the card that was taken hold of rests, on the felt. */
RecrePose recre_carry_get_origin (const RecreCarry *self);

/* Plays the move that is aimed at, and returns TRUE, or else puts the cards back. */
gboolean recre_carry_put_down (RecreCarry *self);
