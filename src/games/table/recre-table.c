/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/table/recre-table.h"

#include <glib/gi18n.h>
#include <string.h>

struct _RecreTable
{
  RecreGame parent_instance;

  RecreDeck *deck;
  RecrePile hands[1 + RECRE_TABLE_MAX_PLAYERS];
  RecrePile played;
  guint n_players;
  RecreCardSet face_up;
  RecreValue lowest; /* the ace, but for the short pack, where it follows the roi */
};

G_DEFINE_FINAL_TYPE (RecreTable, recre_table, RECRE_TYPE_GAME)
G_DEFINE_QUARK (recre - table - error, recre_table_error)

/* What follows the verb of a move. */
typedef struct
{
  guint numbers[2];
  RecrePile cards;
} Operands;

static gboolean
refuse (RecreTableError code, const char *message, GError **error)
{
  g_set_error_literal (error, RECRE_TABLE_ERROR, code, message);
  return FALSE;
}

static gboolean
apply_shuffle (RecreTable *self, const Operands *operands, GError **error)
{
  if (recre_deck_get_size (self->deck) < 2)
    return refuse (RECRE_TABLE_ERROR_NOTHING_TO_DO, _ ("It takes at least two cards to shuffle"),
                   error);
  if (recre_pile_to_set (&operands->cards) != recre_pile_to_set (recre_table_get_deck (self)))
    return recre_game_refuse_record (error);

  recre_deck_set_cards (self->deck, &operands->cards);
  return TRUE;
}

static gboolean
apply_cut (RecreTable *self, const Operands *operands, GError **error)
{
  return recre_deck_cut_at (self->deck, operands->numbers[0], error);
}

static gboolean
apply_draw (RecreTable *self, const Operands *operands, GError **error)
{
  g_autoptr (RecreCard) card = recre_deck_draw (self->deck, error);

  if (card == NULL)
    return FALSE;

  recre_pile_append (&self->hands[operands->numbers[0]], recre_card_get_id (card));
  self->face_up |= RECRE_CARD_BIT (recre_card_get_id (card));
  return TRUE;
}

static gboolean
apply_deal (RecreTable *self, const Operands *operands, GError **error)
{
  if (operands->numbers[0] > RECRE_TABLE_MAX_PLAYERS)
    {
      g_set_error (error, RECRE_TABLE_ERROR, RECRE_TABLE_ERROR_TOO_MANY_PLAYERS,
                   _ ("The table seats %d players at most"), RECRE_TABLE_MAX_PLAYERS);
      return FALSE;
    }

  g_autoptr (GArray) dealt =
      recre_deck_deal (self->deck, operands->numbers[0], operands->numbers[1], error);

  if (dealt == NULL)
    return FALSE;

  for (guint i = 0; i < dealt->len; i++)
    {
      RecrePile *cards = &g_array_index (dealt, RecrePile, i);

      self->face_up |= recre_pile_to_set (cards);
      recre_pile_move (cards, cards->length, &self->hands[1 + i]);
    }
  self->n_players = MAX (self->n_players, dealt->len);
  return TRUE;
}

static gboolean
apply_draw_down (RecreTable *self, const Operands *operands, GError **error)
{
  RecreCardSet face_up = self->face_up;
  gboolean drawn = apply_draw (self, operands, error);

  self->face_up = face_up;
  return drawn;
}

static gboolean
apply_deal_down (RecreTable *self, const Operands *operands, GError **error)
{
  RecreCardSet face_up = self->face_up;
  gboolean dealt = apply_deal (self, operands, error);

  self->face_up = face_up;
  return dealt;
}

static gboolean
apply_turn (RecreTable *self, const Operands *operands, GError **error)
{
  RecreCardSet card = recre_pile_to_set (&operands->cards);

  if (card & recre_pile_to_set (recre_table_get_deck (self)))
    return refuse (RECRE_TABLE_ERROR_NOT_IN_HAND, _ ("That card is still in the deck"), error);

  self->face_up ^= card;
  return TRUE;
}

static gboolean
apply_turn_hand (RecreTable *self, const Operands *operands, GError **error)
{
  RecreCardSet hand = recre_pile_to_set (&self->hands[operands->numbers[0]]);

  self->face_up = (hand & ~self->face_up) ? self->face_up | hand : self->face_up & ~hand;
  return TRUE;
}

static void
hide_hands_but (RecreTable *self, guint spared)
{
  for (guint seat = 1; seat <= self->n_players; seat++)
    if (seat != spared)
      self->face_up &= ~recre_pile_to_set (&self->hands[seat]);
}

static gboolean
apply_hide (RecreTable *self, const Operands *operands, GError **error)
{
  hide_hands_but (self, RECRE_TABLE_DRAWN);
  return TRUE;
}

static gboolean
apply_peek (RecreTable *self, const Operands *operands, GError **error)
{
  hide_hands_but (self, operands->numbers[0]);
  return apply_turn_hand (self, operands, error);
}

static gboolean
apply_sort_by_suit (RecreTable *self, const Operands *operands, GError **error)
{
  recre_pile_sort (&self->hands[operands->numbers[0]], RECRE_SORT_BY_SUIT, self->lowest);
  return TRUE;
}

static gboolean
apply_sort_by_value (RecreTable *self, const Operands *operands, GError **error)
{
  recre_pile_sort (&self->hands[operands->numbers[0]], RECRE_SORT_BY_VALUE, self->lowest);
  return TRUE;
}

static gboolean
apply_play (RecreTable *self, const Operands *operands, GError **error)
{
  RecreCardId card = operands->cards.cards[0];

  for (guint seat = 0; seat <= self->n_players; seat++)
    if (recre_pile_remove (&self->hands[seat], card))
      {
        recre_pile_append (&self->played, card);
        self->face_up |= RECRE_CARD_BIT (card);
        return TRUE;
      }
  return refuse (RECRE_TABLE_ERROR_NOT_IN_HAND, _ ("That card is not in a hand"), error);
}

static void
reset (RecreTable *self, const RecrePile *deck)
{
  memset (self->hands, 0, sizeof self->hands);
  self->played.length = 0;
  self->n_players = 0;
  self->face_up = 0;
  self->lowest = deck->length == RECRE_PACK_32 ? 7 : RECRE_VALUE_ACE;
  recre_deck_set_cards (self->deck, deck);
}

static gboolean
apply_gather (RecreTable *self, const Operands *operands, GError **error)
{
  RecrePile deck = *recre_table_get_deck (self);

  recre_pile_move (&self->played, self->played.length, &deck);
  for (guint seat = 0; seat <= self->n_players; seat++)
    recre_pile_move (&self->hands[seat], self->hands[seat].length, &deck);

  if (deck.length == recre_deck_get_size (self->deck))
    return refuse (RECRE_TABLE_ERROR_NOTHING_TO_DO, _ ("All the cards are already in the deck"),
                   error);

  reset (self, &deck);
  return TRUE;
}

typedef enum
{
  OPERAND_NONE,
  OPERAND_NUMBER,
  OPERAND_SEAT,
  OPERAND_CARD,
  OPERAND_CARDS,
} OperandKind;

typedef struct
{
  const char *name;
  gboolean (*apply) (RecreTable *self, const Operands *operands, GError **error);
  OperandKind kinds[3];
} Verb;

static const Verb verbs[] = {
  { "shuffle", apply_shuffle, { OPERAND_CARDS } },
  { "cut", apply_cut, { OPERAND_NUMBER } },
  { "draw", apply_draw, { OPERAND_SEAT } },
  { "deal", apply_deal, { OPERAND_NUMBER, OPERAND_NUMBER } },
  { "draw-down", apply_draw_down, { OPERAND_SEAT } },
  { "deal-down", apply_deal_down, { OPERAND_NUMBER, OPERAND_NUMBER } },
  { "hide", apply_hide, { OPERAND_NONE } },
  { "peek", apply_peek, { OPERAND_SEAT } },
  { "turn", apply_turn, { OPERAND_CARD } },
  { "turn-hand", apply_turn_hand, { OPERAND_SEAT } },
  { "sort-suit", apply_sort_by_suit, { OPERAND_SEAT } },
  { "sort-value", apply_sort_by_value, { OPERAND_SEAT } },
  { "play", apply_play, { OPERAND_CARD } },
  { "gather", apply_gather, { OPERAND_NONE } },
};

static gboolean
read_operand (RecreTable *self, OperandKind kind, const char *text, guint *number, RecrePile *cards)
{
  guint64 wide;

  if (kind == OPERAND_CARD || kind == OPERAND_CARDS)
    return recre_pile_parse (cards, text) && (kind == OPERAND_CARDS || cards->length == 1);

  if (!g_ascii_string_to_unsigned (text, 10, 0, kind == OPERAND_SEAT ? self->n_players : G_MAXUINT,
                                   &wide, NULL))
    return FALSE;
  *number = wide;
  return TRUE;
}

static gboolean
read_operands (RecreTable *self, const Verb *verb, GStrv words, Operands *operands)
{
  guint i;

  for (i = 0; verb->kinds[i] != OPERAND_NONE; i++)
    if (words[i] == NULL
        || !read_operand (self, verb->kinds[i], words[i], &operands->numbers[i], &operands->cards))
      return FALSE;
  return words[i] == NULL;
}

static gboolean
recre_table_apply (RecreGame *game, const char *move, GError **error)
{
  RecreTable *self = RECRE_TABLE (game);
  g_auto (GStrv) words = g_strsplit (move, " ", -1);
  Operands operands = { 0 };

  for (const Verb *verb = verbs; verb < verbs + G_N_ELEMENTS (verbs); verb++)
    if (g_strcmp0 (words[0], verb->name) == 0 && read_operands (self, verb, words + 1, &operands))
      return verb->apply (self, &operands, error);
  return recre_game_refuse_move (move, error);
}

static gboolean
recre_table_start (RecreGame *game, const RecreRecord *record, GError **error)
{
  RecrePile deck;

  if (!recre_pile_parse (&deck, record->deal) || deck.length == 0)
    return recre_game_refuse_record (error);

  reset (RECRE_TABLE (game), &deck);
  return TRUE;
}

static RecreOutcome
recre_table_get_outcome (RecreGame *game)
{
  return RECRE_OUTCOME_PLAYING;
}

static char *
format_card_move (const char *verb, RecreCardId card)
{
  GString *move = g_string_append_c (g_string_new (verb), ' ');

  recre_card_id_append_code (card, move);
  return g_string_free (move, FALSE);
}

static char *
format_shuffle (RecreTable *self, RecreRandom *random)
{
  RecrePile deck = *recre_table_get_deck (self);

  recre_pile_shuffle (&deck, random);

  g_autofree char *order = recre_pile_to_string (&deck);

  return g_strconcat ("shuffle ", order, NULL);
}

static char *
recre_table_pick_move (RecreGame *game, RecreRandom *random)
{
  RecreTable *self = RECRE_TABLE (game);
  guint size = recre_deck_get_size (self->deck);
  guint seat = recre_random_below (random, self->n_players + 1);
  const RecrePile *hand = &self->hands[seat];
  guint choice = recre_random_below (random, 8);

  if (choice == 0 && size >= 2)
    return format_shuffle (self, random);
  if (choice == 1 && size >= 2)
    return g_strdup_printf ("cut %u", recre_deck_pick_cut (self->deck, random));
  if (choice == 2 && size >= 8)
    return g_strdup_printf ("deal %u 2", 1 + recre_random_below (random, 4));
  if (choice == 3)
    return g_strdup_printf ("sort-value %u", seat);
  if (choice <= 5 && hand->length > 0)
    return format_card_move (choice == 4 ? "turn" : "play", hand->cards[0]);
  return size > 0 ? g_strdup_printf ("draw %u", seat) : g_strdup ("gather");
}

static void
recre_table_finalize (GObject *object)
{
  g_object_unref (RECRE_TABLE (object)->deck);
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

static gboolean
play_and_free (RecreTable *self, char *move, GError **error)
{
  gboolean played = recre_game_play (RECRE_GAME (self), move, error);

  g_free (move);
  return played;
}

gboolean
recre_table_shuffle (RecreTable *self, RecreRandom *random, GError **error)
{
  return play_and_free (self, format_shuffle (self, random), error);
}

gboolean
recre_table_cut (RecreTable *self, RecreRandom *random, GError **error)
{
  return play_and_free (self, g_strdup_printf ("cut %u", recre_deck_pick_cut (self->deck, random)),
                        error);
}

gboolean
recre_table_deal (RecreTable *self, guint n_players, guint n_cards, GError **error)
{
  return play_and_free (self, g_strdup_printf ("deal %u %u", n_players, n_cards), error);
}

gboolean
recre_table_deal_face_down (RecreTable *self, guint n_players, guint n_cards, GError **error)
{
  return play_and_free (self, g_strdup_printf ("deal-down %u %u", n_players, n_cards), error);
}

gboolean
recre_table_turn (RecreTable *self, RecreCardId card, GError **error)
{
  return play_and_free (self, format_card_move ("turn", card), error);
}

gboolean
recre_table_play (RecreTable *self, RecreCardId card, GError **error)
{
  return play_and_free (self, format_card_move ("play", card), error);
}

const RecrePile *
recre_table_get_deck (RecreTable *self)
{
  return recre_deck_get_cards (self->deck);
}

const RecrePile *
recre_table_get_hand (RecreTable *self, guint seat)
{
  g_return_val_if_fail (seat <= RECRE_TABLE_MAX_PLAYERS, NULL);

  return &self->hands[seat];
}

const RecrePile *
recre_table_get_played (RecreTable *self)
{
  return &self->played;
}

guint
recre_table_get_n_players (RecreTable *self)
{
  return self->n_players;
}

RecreCardSet
recre_table_get_face_up (RecreTable *self)
{
  return self->face_up;
}
