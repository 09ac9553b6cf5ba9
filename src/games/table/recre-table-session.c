/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/table/recre-table-session.h"

#include "games/table/recre-table-seats.h"

#include <glib/gi18n.h>

#define KEY_PACK "pack"

struct _RecreTableSession
{
  RecreSession parent_instance;

  guint viewer;
};

G_DEFINE_FINAL_TYPE (RecreTableSession, recre_table_session, RECRE_TYPE_SESSION)

static guint shown_signal;

static RecreRandom *
get_random (RecreSession *session)
{
  return recre_context_get_random (recre_session_get_context (session));
}

static RecreRecord *
deal_pack (RecreSession *session, RecrePack pack)
{
  RecrePile deck = recre_pile_new_pack (pack);

  recre_pile_shuffle (&deck, get_random (session));
  return recre_table_new_record (&deck);
}

static RecreRecord *
recre_table_session_deal (RecreSession *session, GError **error)
{
  return deal_pack (session, g_settings_get_enum (recre_session_get_settings (session), KEY_PACK));
}

static RecreCardSet
get_cards (RecreTableSession *self, RecreTablePlace place)
{
  return recre_pile_to_set (recre_table_get_pile (recre_table_session_get_table (self), place));
}

/* A look ends with the deal that it was at. */
static void
recre_table_session_changed (RecreSession *session, const char *move)
{
  RecreTableSession *self = RECRE_TABLE_SESSION (session);

  if (recre_table_get_n_players (recre_table_session_get_table (self)) < self->viewer)
    self->viewer = 0;
}

static void
recre_table_session_setting_changed (RecreSession *session, const char *key)
{
  RECRE_TABLE_SESSION (session)->viewer = 0;
  g_signal_emit (session, shown_signal, 0);
}

static void
recre_table_session_class_init (RecreTableSessionClass *klass)
{
  RecreSessionClass *session_class = RECRE_SESSION_CLASS (klass);

  session_class->deal = recre_table_session_deal;
  session_class->count_undone = recre_session_count_last_move;
  session_class->changed = recre_table_session_changed;
  session_class->setting_changed = recre_table_session_setting_changed;

  shown_signal = g_signal_new ("shown", RECRE_TYPE_TABLE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
recre_table_session_init (RecreTableSession *self)
{
}

RecreTable *
recre_table_session_get_table (RecreTableSession *self)
{
  return RECRE_TABLE (recre_session_get_game (RECRE_SESSION (self)));
}

static void
remember_pack (RecreSession *session)
{
  const RecrePile *deck =
      recre_table_get_pile (RECRE_TABLE (recre_session_get_game (session)), RECRE_TABLE_DECK);

  g_settings_set_enum (recre_session_get_settings (session), KEY_PACK, deck->length);
}

gboolean
recre_table_session_play_pack (RecreTableSession *self, RecrePack pack, GError **error)
{
  RecreOffer offer = { RECRE_MANNER_REPLACE, deal_pack (RECRE_SESSION (self), pack),
                       .taken = remember_pack };

  return recre_session_offer (RECRE_SESSION (self), offer, error);
}

gboolean
recre_table_session_has_secret_hands (RecreTableSession *self)
{
  return g_settings_get_boolean (recre_session_get_settings (RECRE_SESSION (self)),
                                 RECRE_TABLE_KEY_SECRET);
}

guint
recre_table_session_get_viewer (RecreTableSession *self)
{
  return self->viewer;
}

void
recre_table_session_set_viewer (RecreTableSession *self, guint seat)
{
  g_return_if_fail (seat <= RECRE_TABLE_MAX_PLAYERS);

  if (self->viewer == seat)
    return;
  self->viewer = seat;
  g_signal_emit (self, shown_signal, 0);
}

RecreCardSet
recre_table_session_get_seen (RecreTableSession *self)
{
  RecreCardSet seen = recre_table_get_face_up (recre_table_session_get_table (self));

  if (recre_table_session_has_secret_hands (self))
    for (guint seat = 1; seat <= RECRE_TABLE_MAX_PLAYERS; seat++)
      seen = seat == self->viewer ? seen | get_cards (self, seat) : seen & ~get_cards (self, seat);
  return seen;
}

static gboolean
is_seen (RecreTableSession *self, RecreCardId card)
{
  return (recre_table_session_get_seen (self) & RECRE_CARD_BIT (card)) != 0;
}

static gboolean
is_secret (RecreTableSession *self, RecreTablePlace place)
{
  return recre_table_place_is_hand (place) && recre_table_session_has_secret_hands (self);
}

/* Cards that join a hand lie as it does. In the middle, they stay hidden if they were, but for
 * those that are turned up from the deck. */
static gboolean
arrives_face_down (RecreTableSession *self, RecreTablePlace from, RecreCardSet cards,
                   RecreTablePlace to)
{
  RecreCardSet seen = recre_table_session_get_seen (self);

  if (is_secret (self, to) || recre_table_place_is_tricks (to) || to == RECRE_TABLE_DECK)
    return TRUE;
  if (recre_table_place_is_hand (to))
    return get_cards (self, to) != 0 && (get_cards (self, to) & seen) == 0;
  return from != RECRE_TABLE_DECK && (cards & ~seen) != 0;
}

static gboolean
choose_side (RecreTableSession *self, const RecreTableMove *move)
{
  RecreTable *table = recre_table_session_get_table (self);
  guint first = move->numbers[0];

  if (move->verb == RECRE_TABLE_DRAW)
    return arrives_face_down (self, RECRE_TABLE_DECK, 0, first);
  if (move->verb == RECRE_TABLE_SWEEP)
    return arrives_face_down (self, first, get_cards (self, first), move->numbers[1]);
  if (move->verb == RECRE_TABLE_PUT)
    return arrives_face_down (self, recre_table_find_card (table, move->cards.cards[0]),
                              recre_pile_to_set (&move->cards), first);
  return (move->verb == RECRE_TABLE_DEAL || move->verb == RECRE_TABLE_DEAL_ALL)
         && recre_table_session_has_secret_hands (self);
}

gboolean
recre_table_session_play (RecreTableSession *self, RecreTableMove move, GError **error)
{
  RecreTable *table = recre_table_session_get_table (self);

  recre_table_draw_lots (table, &move, get_random (RECRE_SESSION (self)));
  move.face_down = move.face_down || choose_side (self, &move);
  return recre_table_play (table, &move, error);
}

gboolean
recre_table_session_put (RecreTableSession *self, RecreCardId card, RecreTablePlace place,
                         guint position, GError **error)
{
  RecreTableMove move = { RECRE_TABLE_PUT,
                          { place, place == RECRE_TABLE_DECK ? 0 : position },
                          { 1, { card } } };

  if (get_cards (self, place) & RECRE_CARD_BIT (card))
    move = (RecreTableMove){ RECRE_TABLE_SLIDE, { position }, move.cards };
  return recre_table_session_play (self, move, error);
}

/* Whoever reaches for a neighbour's card must not be shown the whole hand. */
static gboolean
look_at (RecreTableSession *self, guint seat, GError **error)
{
  if (self->viewer == 0)
    {
      recre_table_session_set_viewer (self, seat);
      return TRUE;
    }

  g_autofree char *name = recre_table_seats_dup_name (RECRE_SESSION (self), self->viewer);

  g_set_error (error, RECRE_TABLE_ERROR, RECRE_TABLE_ERROR_SECRET,
               /* Translators: %s is the player whose cards are shown. */
               _ ("%s is still looking. To take a card, drag it or press Space."), name);
  return FALSE;
}

gboolean
recre_table_session_use_card (RecreTableSession *self, RecreCardId card, GError **error)
{
  RecreTablePlace place = recre_table_find_card (recre_table_session_get_table (self), card);

  if (place == RECRE_TABLE_DECK)
    return recre_table_session_play (self, (RecreTableMove){ RECRE_TABLE_DRAW }, error);
  if (place == RECRE_TABLE_DISCARDS || recre_table_place_is_tricks (place))
    return recre_table_session_use_place (self, place, error);

  /* Nobody plays a card without a look at it. */
  if (place == RECRE_TABLE_PLAYED || !is_seen (self, card))
    return recre_table_session_turn_card (self, card, error);
  return recre_table_session_play (
      self, (RecreTableMove){ RECRE_TABLE_PLAY, .cards = { 1, { card } } }, error);
}

gboolean
recre_table_session_use_place (RecreTableSession *self, RecreTablePlace place, GError **error)
{
  RecreTableMove move = { RECRE_TABLE_SWEEP, { RECRE_TABLE_PLAYED, place } };

  if (place == RECRE_TABLE_DECK)
    move.verb = RECRE_TABLE_REFILL;
  return recre_table_session_play (self, move, error);
}

/* In a secret hand, a card has no side of its own: turning it is playing it face down. */
gboolean
recre_table_session_turn_card (RecreTableSession *self, RecreCardId card, GError **error)
{
  RecreTable *table = recre_table_session_get_table (self);
  RecreTablePlace place = recre_table_find_card (table, card);
  guint n_played = recre_table_get_pile (table, RECRE_TABLE_PLAYED)->length;
  RecreTableMove move = { RECRE_TABLE_TURN, .cards = { 1, { card } } };

  if (is_secret (self, place) && place != self->viewer)
    return look_at (self, place, error);
  if (is_secret (self, place))
    move = (RecreTableMove){ RECRE_TABLE_PUT, { RECRE_TABLE_PLAYED, n_played }, move.cards, TRUE };
  return recre_table_session_play (self, move, error);
}
