/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cards/recre-deck.h"

#include <glib/gi18n.h>

struct _RecreDeck
{
  GObject parent_instance;

  RecrePile cards;
};

G_DEFINE_FINAL_TYPE (RecreDeck, recre_deck, G_TYPE_OBJECT)
G_DEFINE_QUARK (recre - deck - error, recre_deck_error)

static void
recre_deck_class_init (RecreDeckClass *klass)
{
}

static void
recre_deck_init (RecreDeck *self)
{
  self->cards = recre_pile_new_pack (RECRE_PACK_52);
}

RecreDeck *
recre_deck_new (void)
{
  return g_object_new (RECRE_TYPE_DECK, NULL);
}

guint
recre_deck_get_size (RecreDeck *self)
{
  return self->cards.length;
}

const RecrePile *
recre_deck_get_cards (RecreDeck *self)
{
  return &self->cards;
}

void
recre_deck_set_cards (RecreDeck *self, const RecrePile *cards)
{
  self->cards = *cards;
}

void
recre_deck_shuffle (RecreDeck *self, RecreRandom *random)
{
  recre_pile_shuffle (&self->cards, random);
}

guint
recre_deck_pick_cut (RecreDeck *self, RecreRandom *random)
{
  return self->cards.length < 2 ? 0 : 1 + recre_random_below (random, self->cards.length - 1);
}

gboolean
recre_deck_cut (RecreDeck *self, RecreRandom *random, GError **error)
{
  return recre_deck_cut_at (self, recre_deck_pick_cut (self, random), error);
}

gboolean
recre_deck_cut_at (RecreDeck *self, guint n_cards, GError **error)
{
  if (self->cards.length < 2)
    {
      g_set_error_literal (error, RECRE_DECK_ERROR, RECRE_DECK_ERROR_TOO_FEW_CARDS,
                           _ ("It takes at least two cards to cut"));
      return FALSE;
    }
  if (n_cards == 0 || n_cards >= self->cards.length)
    {
      g_set_error_literal (error, RECRE_DECK_ERROR, RECRE_DECK_ERROR_BAD_COUNT,
                           _ ("A cut takes at least one card, and never all"));
      return FALSE;
    }

  recre_pile_move (&self->cards, n_cards, &self->cards);
  return TRUE;
}

RecreCard *
recre_deck_draw (RecreDeck *self, GError **error)
{
  if (self->cards.length == 0)
    {
      g_set_error_literal (error, RECRE_DECK_ERROR, RECRE_DECK_ERROR_EMPTY,
                           _ ("The deck is empty"));
      return NULL;
    }

  return recre_card_new_from_id (recre_pile_take (&self->cards, 0));
}

static gboolean
check_deal (RecreDeck *self, guint n_players, guint n_cards, GError **error)
{
  unsigned long long needed = (unsigned long long) n_players * n_cards;

  if (needed == 0)
    g_set_error_literal (error, RECRE_DECK_ERROR, RECRE_DECK_ERROR_BAD_COUNT,
                         _ ("A deal takes at least one player and one card"));
  else if (needed > self->cards.length)
    g_set_error (error, RECRE_DECK_ERROR, RECRE_DECK_ERROR_TOO_FEW_CARDS,
                 ngettext ("Not enough cards: this deal takes %llu card and the deck holds %u",
                           "Not enough cards: this deal takes %llu cards and the deck holds %u",
                           needed),
                 needed, recre_deck_get_size (self));
  else
    return TRUE;
  return FALSE;
}

GArray *
recre_deck_deal (RecreDeck *self, guint n_players, guint n_cards, GError **error)
{
  if (!check_deal (self, n_players, n_cards, error))
    return NULL;

  GArray *hands = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (RecrePile)), n_players);

  for (guint i = 0; i < n_players * n_cards; i++)
    recre_pile_move (&self->cards, 1, &g_array_index (hands, RecrePile, i % n_players));
  return hands;
}
