/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-card.h"
#include "cards/recre-pile.h"

#define RECRE_DECK_ERROR (recre_deck_error_quark ())

typedef enum
{
  RECRE_DECK_ERROR_EMPTY,
  RECRE_DECK_ERROR_TOO_FEW_CARDS,
  RECRE_DECK_ERROR_BAD_COUNT,
} RecreDeckError;

/* A deck of cards. A refusal leaves it as it was. */
#define RECRE_TYPE_DECK (recre_deck_get_type ())
G_DECLARE_FINAL_TYPE (RecreDeck, recre_deck, RECRE, DECK, GObject)

GQuark recre_deck_error_quark (void);

/* The 52 cards in order, 1 de COEUR on top. */
RecreDeck *recre_deck_new (void);

guint recre_deck_get_size (RecreDeck *self);
const RecrePile *recre_deck_get_cards (RecreDeck *self);
void recre_deck_set_cards (RecreDeck *self, const RecrePile *cards);

void recre_deck_shuffle (RecreDeck *self, RecreRandom *random);

/* At least one card, and never all, goes from the top to the bottom. */
gboolean recre_deck_cut (RecreDeck *self, RecreRandom *random, GError **error);
gboolean recre_deck_cut_at (RecreDeck *self, guint n_cards, GError **error);

/* Where recre_deck_cut () would cut, for a game that records the place. */
guint recre_deck_pick_cut (RecreDeck *self, RecreRandom *random);

RecreCard *recre_deck_draw (RecreDeck *self, GError **error);

/* Gives one card to each player in turn, and returns an array of RecrePile. */
GArray *recre_deck_deal (RecreDeck *self, guint n_players, guint n_cards, GError **error);
