/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/table/recre-table.h"

#include <glib/gi18n.h>
#include <string.h>

struct _RecreTable
{
  RecreGame parent_instance;

  RecreDeck *deck;
  RecrePile piles[RECRE_TABLE_DECK];
  guint n_tricks[1 + RECRE_TABLE_MAX_PLAYERS];
  guint n_players;
  RecreCardSet face_up;
  RecreValue lowest; /* the ace, but for the short pack, where it follows the roi */
  GArray *scores;
};

G_DEFINE_FINAL_TYPE (RecreTable, recre_table, RECRE_TYPE_GAME)
G_DEFINE_QUARK (recre - table - error, recre_table_error)

static gboolean
refuse (RecreTableError code, const char *message, GError **error)
{
  g_set_error_literal (error, RECRE_TABLE_ERROR, code, message);
  return FALSE;
}

/* For what no player can ask, but a file can hold. */
static gboolean
refuse_move (const RecreTableMove *move, GError **error)
{
  g_autofree char *text = recre_table_move_to_string (move);

  return recre_game_refuse_move (text, error);
}

static RecreCardSet
get_cards (RecreTable *self, RecreTablePlace place)
{
  return recre_pile_to_set (recre_table_get_pile (self, place));
}

static void
set_pile (RecreTable *self, RecreTablePlace place, const RecrePile *pile)
{
  guint seat = recre_table_place_get_seat (place);

  if (place == RECRE_TABLE_DECK)
    recre_deck_set_cards (self->deck, pile);
  else
    self->piles[place] = *pile;
  if (pile->length == 0 && recre_table_place_is_tricks (place))
    self->n_tricks[seat] = 0;
  self->n_players = MAX (self->n_players, seat);
}

static void
lift (RecreTable *self, RecreCardId card)
{
  RecreTablePlace place = recre_table_find_card (self, card);
  RecrePile pile = *recre_table_get_pile (self, place);

  recre_pile_remove (&pile, card);
  set_pile (self, place, &pile);
}

/* Nothing lies face up in the deck. */
static void
lay (RecreTable *self, RecreCardId card, RecreTablePlace place, guint position, gboolean face_up)
{
  RecrePile pile = *recre_table_get_pile (self, place);

  recre_pile_append (&pile, card);
  for (guint i = pile.length - 1; i > position; i--)
    pile.cards[i] = pile.cards[i - 1];
  pile.cards[position] = card;
  set_pile (self, place, &pile);

  self->face_up &= ~RECRE_CARD_BIT (card);
  if (face_up && place != RECRE_TABLE_DECK)
    self->face_up |= RECRE_CARD_BIT (card);
}

static void
lay_last (RecreTable *self, RecreCardId card, RecreTablePlace place, gboolean face_up)
{
  lay (self, card, place, recre_table_get_pile (self, place)->length, face_up);
}

static void
carry (RecreTable *self, RecrePile cards, RecreTablePlace place, gboolean face_up)
{
  for (guint i = 0; i < cards.length; i++)
    {
      lift (self, cards.cards[i]);
      lay_last (self, cards.cards[i], place, face_up);
    }
}

static gboolean
reorder (RecreTable *self, RecreTablePlace place, const RecreTableMove *move, GError **error)
{
  if (recre_table_get_pile (self, place)->length < 2)
    return refuse (RECRE_TABLE_ERROR_NOTHING_TO_DO, _ ("It takes at least two cards to shuffle"),
                   error);
  if (recre_pile_to_set (&move->cards) != get_cards (self, place))
    return refuse_move (move, error);

  set_pile (self, place, &move->cards);
  return TRUE;
}

static gboolean
apply_shuffle (RecreTable *self, const RecreTableMove *move, GError **error)
{
  return reorder (self, RECRE_TABLE_DECK, move, error);
}

static gboolean
apply_mix (RecreTable *self, const RecreTableMove *move, GError **error)
{
  return reorder (self, move->numbers[0], move, error);
}

static gboolean
apply_cut (RecreTable *self, const RecreTableMove *move, GError **error)
{
  return recre_deck_cut_at (self->deck, move->numbers[0], error);
}

static gboolean
apply_draw (RecreTable *self, const RecreTableMove *move, GError **error)
{
  g_autoptr (RecreCard) card = recre_deck_draw (self->deck, error);

  if (card != NULL)
    lay_last (self, recre_card_get_id (card), move->numbers[0], !move->face_down);
  return card != NULL;
}

static gboolean
check_players (guint n_players, GError **error)
{
  if (n_players > RECRE_TABLE_MAX_PLAYERS)
    g_set_error (error, RECRE_TABLE_ERROR, RECRE_TABLE_ERROR_TOO_MANY_PLAYERS,
                 _ ("The table seats %d players at most"), RECRE_TABLE_MAX_PLAYERS);
  return n_players <= RECRE_TABLE_MAX_PLAYERS;
}

static gboolean
apply_deal (RecreTable *self, const RecreTableMove *move, GError **error)
{
  if (!check_players (move->numbers[0], error))
    return FALSE;

  g_autoptr (GArray) dealt =
      recre_deck_deal (self->deck, move->numbers[0], move->numbers[1], error);

  if (dealt == NULL)
    return FALSE;

  for (guint i = 0; i < dealt->len; i++)
    for (guint j = 0; j < move->numbers[1]; j++)
      lay_last (self, g_array_index (dealt, RecrePile, i).cards[j], 1 + i, !move->face_down);
  return TRUE;
}

static gboolean
apply_deal_all (RecreTable *self, const RecreTableMove *move, GError **error)
{
  RecreTableMove draw = { RECRE_TABLE_DRAW, .face_down = move->face_down };

  if (move->numbers[0] == 0)
    return refuse_move (move, error);
  if (!check_players (move->numbers[0], error))
    return FALSE;

  do
    {
      draw.numbers[0] = draw.numbers[0] % move->numbers[0] + 1;
      if (!apply_draw (self, &draw, error))
        return FALSE;
    }
  while (recre_deck_get_size (self->deck) > 0);
  return TRUE;
}

static gboolean
apply_play (RecreTable *self, const RecreTableMove *move, GError **error)
{
  if (recre_table_find_card (self, move->cards.cards[0]) > RECRE_TABLE_MAX_PLAYERS)
    return refuse (RECRE_TABLE_ERROR_NOT_IN_HAND, _ ("That card is not in a hand"), error);

  carry (self, move->cards, RECRE_TABLE_PLAYED, TRUE);
  return TRUE;
}

static gboolean
apply_put (RecreTable *self, const RecreTableMove *move, GError **error)
{
  RecreCardId card = move->cards.cards[0];
  RecreTablePlace from = recre_table_find_card (self, card), to = move->numbers[0];

  if (from == RECRE_TABLE_N_PLACES || from == to
      || move->numbers[1] > recre_table_get_pile (self, to)->length)
    return refuse_move (move, error);

  lift (self, card);
  lay (self, card, to, move->numbers[1], !move->face_down);
  return TRUE;
}

static gboolean
apply_slide (RecreTable *self, const RecreTableMove *move, GError **error)
{
  RecreCardId card = move->cards.cards[0];
  RecreTablePlace place = recre_table_find_card (self, card);

  if (place == RECRE_TABLE_N_PLACES
      || move->numbers[0] >= recre_table_get_pile (self, place)->length)
    return refuse_move (move, error);
  if (recre_table_get_pile (self, place)->cards[move->numbers[0]] == card)
    return refuse (RECRE_TABLE_ERROR_NOTHING_TO_DO, _ ("The card stays where it was"), error);

  lift (self, card);
  lay (self, card, place, move->numbers[0], (self->face_up & RECRE_CARD_BIT (card)) != 0);
  return TRUE;
}

static gboolean
apply_sweep (RecreTable *self, const RecreTableMove *move, GError **error)
{
  RecreTablePlace from = move->numbers[0], to = move->numbers[1];

  if (from == to)
    return refuse_move (move, error);
  if (get_cards (self, from) == 0)
    return refuse (RECRE_TABLE_ERROR_NOTHING_TO_DO,
                   from == RECRE_TABLE_PLAYED ? _ ("There are no played cards to take")
                                              : _ ("There are no cards to take"),
                   error);

  carry (self, *recre_table_get_pile (self, from), to, !move->face_down);
  if (from == RECRE_TABLE_PLAYED && recre_table_place_is_tricks (to))
    self->n_tricks[recre_table_place_get_seat (to)]++;
  return TRUE;
}

/* The discards and the played cards, but for the last, on which play goes on. */
static RecrePile
list_spent (RecreTable *self)
{
  RecrePile spent = self->piles[RECRE_TABLE_DISCARDS];
  RecrePile played = self->piles[RECRE_TABLE_PLAYED];

  recre_pile_move (&played, played.length, &spent);
  if (spent.length > 0)
    spent.length--;
  return spent;
}

static gboolean
apply_refill (RecreTable *self, const RecreTableMove *move, GError **error)
{
  RecrePile spent = list_spent (self);

  if (spent.length == 0)
    return refuse (RECRE_TABLE_ERROR_NOTHING_TO_DO,
                   _ ("Too few cards have been played to refill the deck"), error);
  if (recre_pile_to_set (&move->cards) != recre_pile_to_set (&spent))
    return refuse_move (move, error);

  carry (self, move->cards, RECRE_TABLE_DECK, FALSE);
  return TRUE;
}

static void
reset (RecreTable *self, const RecrePile *deck)
{
  memset (self->piles, 0, sizeof self->piles);
  memset (self->n_tricks, 0, sizeof self->n_tricks);
  self->n_players = 0;
  self->face_up = 0;
  self->lowest = deck->length == RECRE_PACK_32 ? 7 : RECRE_VALUE_ACE;
  recre_deck_set_cards (self->deck, deck);
}

/* Records depend on the order: the played cards come first. */
static gboolean
apply_gather (RecreTable *self, const RecreTableMove *move, GError **error)
{
  RecrePile deck = *recre_deck_get_cards (self->deck);
  RecrePile *played = &self->piles[RECRE_TABLE_PLAYED];

  recre_pile_move (played, played->length, &deck);
  for (RecreTablePlace place = 0; place < RECRE_TABLE_DECK; place++)
    recre_pile_move (&self->piles[place], self->piles[place].length, &deck);

  if (deck.length == recre_deck_get_size (self->deck))
    return refuse (RECRE_TABLE_ERROR_NOTHING_TO_DO, _ ("All the cards are already in the deck"),
                   error);

  reset (self, &deck);
  return TRUE;
}

static gboolean
apply_turn (RecreTable *self, const RecreTableMove *move, GError **error)
{
  RecreCardSet card = recre_pile_to_set (&move->cards);

  if (card & get_cards (self, RECRE_TABLE_DECK))
    return refuse (RECRE_TABLE_ERROR_NOT_IN_HAND, _ ("That card is still in the deck"), error);

  self->face_up ^= card;
  return TRUE;
}

static gboolean
apply_turn_hand (RecreTable *self, const RecreTableMove *move, GError **error)
{
  RecreCardSet hand = get_cards (self, move->numbers[0]);

  self->face_up = (hand & ~self->face_up) ? self->face_up | hand : self->face_up & ~hand;
  return TRUE;
}

/* "hide" is a peek at no seat. */
static gboolean
apply_peek (RecreTable *self, const RecreTableMove *move, GError **error)
{
  for (guint seat = 1; seat <= RECRE_TABLE_MAX_PLAYERS; seat++)
    if (seat != move->numbers[0])
      self->face_up &= ~get_cards (self, seat);
  return move->verb == RECRE_TABLE_HIDE || apply_turn_hand (self, move, error);
}

static gboolean
apply_sort (RecreTable *self, const RecreTableMove *move, GError **error)
{
  recre_pile_sort (&self->piles[move->numbers[0]],
                   move->verb == RECRE_TABLE_SORT_SUIT ? RECRE_SORT_BY_SUIT : RECRE_SORT_BY_VALUE,
                   self->lowest);
  return TRUE;
}

static gboolean
apply_score (RecreTable *self, const RecreTableMove *move, GError **error)
{
  g_array_append_vals (self->scores, &move->score, 1);
  return TRUE;
}

static gboolean
apply_strike (RecreTable *self, const RecreTableMove *move, GError **error)
{
  if (move->numbers[0] >= self->scores->len)
    return refuse_move (move, error);

  g_array_remove_index (self->scores, move->numbers[0]);
  return TRUE;
}

static gboolean (*const appliers[RECRE_TABLE_N_VERBS]) (RecreTable *, const RecreTableMove *,
                                                        GError **) = {
  [RECRE_TABLE_SHUFFLE] = apply_shuffle,
  [RECRE_TABLE_CUT] = apply_cut,
  [RECRE_TABLE_DRAW] = apply_draw,
  [RECRE_TABLE_DEAL] = apply_deal,
  [RECRE_TABLE_DEAL_ALL] = apply_deal_all,
  [RECRE_TABLE_PLAY] = apply_play,
  [RECRE_TABLE_PUT] = apply_put,
  [RECRE_TABLE_SLIDE] = apply_slide,
  [RECRE_TABLE_SWEEP] = apply_sweep,
  [RECRE_TABLE_REFILL] = apply_refill,
  [RECRE_TABLE_GATHER] = apply_gather,
  [RECRE_TABLE_TURN] = apply_turn,
  [RECRE_TABLE_TURN_HAND] = apply_turn_hand,
  [RECRE_TABLE_SORT_SUIT] = apply_sort,
  [RECRE_TABLE_SORT_VALUE] = apply_sort,
  [RECRE_TABLE_MIX] = apply_mix,
  [RECRE_TABLE_SCORE] = apply_score,
  [RECRE_TABLE_STRIKE] = apply_strike,
  [RECRE_TABLE_HIDE] = apply_peek,
  [RECRE_TABLE_PEEK] = apply_peek,
};

static gboolean
recre_table_apply (RecreGame *game, const char *text, GError **error)
{
  RecreTableMove move;

  if (!recre_table_move_parse (&move, text))
    return recre_game_refuse_move (text, error);
  return appliers[move.verb](RECRE_TABLE (game), &move, error);
}

static gboolean
recre_table_start (RecreGame *game, const RecreRecord *record, GError **error)
{
  RecrePile deck;

  if (!recre_pile_parse (&deck, record->deal) || deck.length == 0)
    return recre_game_refuse_record (error);

  reset (RECRE_TABLE (game), &deck);
  g_array_set_size (RECRE_TABLE (game)->scores, 0);
  return TRUE;
}

static RecreOutcome
recre_table_get_outcome (RecreGame *game)
{
  return RECRE_OUTCOME_PLAYING;
}

static RecreTableMove
pick_move (RecreTable *self, RecreRandom *random)
{
  guint size = recre_deck_get_size (self->deck);
  guint seat = recre_random_below (random, self->n_players + 1);
  RecreTablePlace other =
      (seat + 1 + recre_random_below (random, RECRE_TABLE_DECK)) % RECRE_TABLE_N_PLACES;
  const RecrePile *hand = &self->piles[seat];
  RecrePile card = { 1, { hand->cards[0] } };
  const struct
  {
    gboolean is_legal;
    RecreTableMove move;
  } choices[] = {
    { size >= 2, { RECRE_TABLE_SHUFFLE } },
    { size >= 2, { RECRE_TABLE_CUT } },
    { size >= 8, { RECRE_TABLE_DEAL, { 1 + seat % 4, 2 } } },
    { size > 0 && size < 8, { RECRE_TABLE_DEAL_ALL, { 3 } } },
    { hand->length > 0, { RECRE_TABLE_TURN, .cards = card } },
    { hand->length > 0, { RECRE_TABLE_PLAY, .cards = card } },
    { hand->length > 0, { RECRE_TABLE_PUT, { other }, card } },
    { hand->length > 1, { RECRE_TABLE_SLIDE, { 1 }, card } },
    { hand->length > 1, { RECRE_TABLE_MIX, { seat } } },
    { get_cards (self, other) != 0, { RECRE_TABLE_SWEEP, { other, seat } } },
    { list_spent (self).length > 0, { RECRE_TABLE_REFILL } },
    { TRUE, { RECRE_TABLE_SORT_VALUE, { seat } } },
    { TRUE, { RECRE_TABLE_SCORE, .score = { 2, { (int) size, -1 } } } },
  };
  guint choice = recre_random_below (random, G_N_ELEMENTS (choices));

  if (choices[choice].is_legal)
    return choices[choice].move;
  return (RecreTableMove){ size > 0 ? RECRE_TABLE_DRAW : RECRE_TABLE_GATHER, { seat } };
}

static char *
recre_table_pick_move (RecreGame *game, RecreRandom *random)
{
  RecreTableMove move = pick_move (RECRE_TABLE (game), random);

  recre_table_draw_lots (RECRE_TABLE (game), &move, random);
  return recre_table_move_to_string (&move);
}

static void
recre_table_finalize (GObject *object)
{
  g_object_unref (RECRE_TABLE (object)->deck);
  g_array_unref (RECRE_TABLE (object)->scores);
  G_OBJECT_CLASS (recre_table_parent_class)->finalize (object);
}

static void
recre_table_class_init (RecreTableClass *klass)
{
  RecreGameClass *game_class = RECRE_GAME_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = recre_table_finalize;
  game_class->start = recre_table_start;
  game_class->apply = recre_table_apply;
  game_class->get_outcome = recre_table_get_outcome;
  game_class->pick_move = recre_table_pick_move;
}

static void
recre_table_init (RecreTable *self)
{
  self->deck = recre_deck_new ();
  self->scores = g_array_new (FALSE, FALSE, sizeof (RecreTableScore));
}

RecreRecord *
recre_table_new_record (const RecrePile *deck)
{
  g_autofree char *order = recre_pile_to_string (deck);
  RecreRecord *record = recre_record_new (RECRE_TABLE_ID, RECRE_LANGUAGE_NONE, order);

  record->counted = FALSE;
  return record;
}

RecreTable *
recre_table_new (const RecreRecord *record, GError **error)
{
  return RECRE_TABLE (recre_game_new (RECRE_TYPE_TABLE, record, error));
}

RecreGame *
recre_table_new_default (RecreLanguage language, RecreRandom *random, GError **error)
{
  RecrePile deck = recre_pile_new_pack (RECRE_PACK_52);

  recre_pile_shuffle (&deck, random);

  g_autoptr (RecreRecord) record = recre_table_new_record (&deck);

  return RECRE_GAME (recre_table_new (record, error));
}

gboolean
recre_table_play (RecreTable *self, const RecreTableMove *move, GError **error)
{
  g_autofree char *text = recre_table_move_to_string (move);

  return recre_game_play (RECRE_GAME (self), text, error);
}

void
recre_table_draw_lots (RecreTable *self, RecreTableMove *move, RecreRandom *random)
{
  if (move->verb == RECRE_TABLE_CUT)
    move->numbers[0] = recre_deck_pick_cut (self->deck, random);

  if (move->verb == RECRE_TABLE_SHUFFLE)
    move->cards = *recre_deck_get_cards (self->deck);
  else if (move->verb == RECRE_TABLE_MIX)
    move->cards = *recre_table_get_pile (self, move->numbers[0]);
  else if (move->verb == RECRE_TABLE_REFILL)
    move->cards = list_spent (self);
  else
    return;
  recre_pile_shuffle (&move->cards, random);
}

const RecrePile *
recre_table_get_pile (RecreTable *self, RecreTablePlace place)
{
  return place < RECRE_TABLE_DECK ? &self->piles[place] : recre_deck_get_cards (self->deck);
}

RecreTablePlace
recre_table_find_card (RecreTable *self, RecreCardId card)
{
  RecreTablePlace place = 0;

  while (place < RECRE_TABLE_N_PLACES && !(get_cards (self, place) & RECRE_CARD_BIT (card)))
    place++;
  return place;
}

RecreCardSet
recre_table_get_face_up (RecreTable *self)
{
  return self->face_up;
}

guint
recre_table_get_n_players (RecreTable *self)
{
  return self->n_players;
}

guint
recre_table_count_tricks (RecreTable *self, guint seat)
{
  g_return_val_if_fail (seat <= RECRE_TABLE_MAX_PLAYERS, 0);

  return self->n_tricks[seat];
}

const GArray *
recre_table_get_scores (RecreTable *self)
{
  return self->scores;
}

gint64
recre_table_get_total (RecreTable *self, guint seat)
{
  gint64 total = 0;

  g_return_val_if_fail (seat >= 1 && seat <= RECRE_TABLE_MAX_PLAYERS, 0);
  for (guint line = 0; line < self->scores->len; line++)
    total += g_array_index (self->scores, RecreTableScore, line).points[seat - 1];
  return total;
}
