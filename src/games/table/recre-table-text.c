/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/table/recre-table-text.h"

#include "games/table/recre-table-seats.h"

#include <glib/gi18n.h>

static char *
dup_owner (RecreTableSession *session, RecreTablePlace place)
{
  return recre_table_seats_dup_name (RECRE_SESSION (session), recre_table_place_get_seat (place));
}

static char *
join (const char *name, const char *value)
{
  return g_strdup_printf (C_ ("name and value", "%s: %s"), name, value);
}

char *
recre_table_name_place (RecreTableSession *session, RecreTablePlace place)
{
  static const char *const names[RECRE_TABLE_N_PLACES] = {
    [RECRE_TABLE_DRAWN] = N_ ("Drawn"),
    [RECRE_TABLE_PLAYED] = N_ ("Played"),
    [RECRE_TABLE_DISCARDS] = N_ ("Discards"),
    [RECRE_TABLE_DECK] = N_ ("Deck"),
  };

  if (names[place] != NULL)
    return g_strdup (_ (names[place]));

  g_autofree char *owner = dup_owner (session, place);

  /* Translators: the cards that the player %s has won. */
  return recre_table_place_is_hand (place) ? g_steal_pointer (&owner)
                                           : g_strdup_printf (_ ("Tricks won by %s"), owner);
}

/* @event, and the name of @card if it is seen. */
static char *
describe_card (RecreTableSession *session, const char *event, RecreCardId card)
{
  g_autofree char *name = recre_card_id_dup_name (card);

  return (recre_table_session_get_seen (session) & RECRE_CARD_BIT (card)) ? join (event, name)
                                                                          : g_strdup (event);
}

static char *
describe_arrival (RecreTableSession *session, RecreCardId card)
{
  static const char *const events[RECRE_TABLE_N_PLACES] = {
    [RECRE_TABLE_DRAWN] = N_ ("Card drawn"),
    [RECRE_TABLE_PLAYED] = N_ ("Card played"),
    [RECRE_TABLE_DISCARDS] = N_ ("Card discarded"),
    [RECRE_TABLE_DECK] = N_ ("The card goes on top of the deck"),
  };
  RecreTablePlace place = recre_table_find_card (recre_table_session_get_table (session), card);

  if (events[place] != NULL)
    return describe_card (session, _ (events[place]), card);

  g_autofree char *owner = dup_owner (session, place);
  g_autofree char *event = g_strdup_printf (
      recre_table_place_is_hand (place) ? _ ("%s gets a card") : _ ("%s wins a card"), owner);

  return describe_card (session, event, card);
}

static char *
describe_sweep (RecreTableSession *session, RecreTablePlace to)
{
  if (to == RECRE_TABLE_DECK)
    return g_strdup (_ ("The cards go under the deck"));
  if (recre_table_place_get_seat (to) == 0)
    return g_strdup (_ ("The cards are put aside"));

  g_autofree char *owner = dup_owner (session, to);

  return g_strdup_printf (recre_table_place_is_hand (to) ? _ ("%s picks up the cards")
                                                         : _ ("%s takes the trick"),
                          owner);
}

char *
recre_table_describe_move (RecreTableSession *session, const RecreTableMove *move)
{
  static const char *const sentences[RECRE_TABLE_N_VERBS] = {
    [RECRE_TABLE_SHUFFLE] = N_ ("The deck is shuffled"),
    [RECRE_TABLE_CUT] = N_ ("The deck is cut"),
    [RECRE_TABLE_DEAL] = N_ ("The cards are dealt"),
    [RECRE_TABLE_DEAL_ALL] = N_ ("The cards are dealt"),
    [RECRE_TABLE_REFILL] = N_ ("The deck is refilled"),
    [RECRE_TABLE_GATHER] = N_ ("The cards are gathered"),
    [RECRE_TABLE_SORT_SUIT] = N_ ("The hand is sorted"),
    [RECRE_TABLE_SORT_VALUE] = N_ ("The hand is sorted"),
    [RECRE_TABLE_MIX] = N_ ("The hand is shuffled"),
    [RECRE_TABLE_SCORE] = N_ ("The points are written down"),
    [RECRE_TABLE_STRIKE] = N_ ("The round is struck out"),
  };

  if (sentences[move->verb] != NULL)
    return g_strdup (_ (sentences[move->verb]));
  if (move->verb == RECRE_TABLE_SWEEP)
    return describe_sweep (session, move->numbers[1]);
  if (move->verb == RECRE_TABLE_PLAY || move->verb == RECRE_TABLE_PUT)
    return describe_arrival (session, move->cards.cards[0]);
  if (move->verb == RECRE_TABLE_SLIDE)
    return describe_card (session, _ ("Card moved"), move->cards.cards[0]);
  if (move->verb == RECRE_TABLE_TURN)
    return describe_card (session, _ ("Card turned over"), move->cards.cards[0]);

  const RecrePile *hand =
      recre_table_get_pile (recre_table_session_get_table (session), move->numbers[0]);

  if (move->verb == RECRE_TABLE_DRAW)
    return describe_arrival (session, hand->cards[hand->length - 1]);
  return g_strdup (recre_pile_to_set (hand) & recre_table_session_get_seen (session)
                       ? _ ("The hand is face up")
                       : _ ("The hand is face down"));
}

char *
recre_table_describe_viewer (RecreTableSession *session)
{
  guint viewer = recre_table_session_get_viewer (session);

  if (viewer == 0)
    return g_strdup (_ ("The hands are face down"));

  g_autofree char *name = dup_owner (session, viewer);

  return g_strdup_printf (_ ("Only %s may look"), name);
}

char *
recre_table_describe_tricks (RecreTable *table, guint seat)
{
  guint count = recre_table_count_tricks (table, seat);

  return count > 0 ? g_strdup_printf (ngettext ("%u trick", "%u tricks", count), count) : NULL;
}

/* "Player 1, 5 cards", then the cards that are seen: of the discards, only the top one is. */
static char *
describe_pile (RecreTableSession *session, RecreTablePlace place)
{
  const RecrePile *pile = recre_table_get_pile (recre_table_session_get_table (session), place);
  RecreCardSet seen = recre_table_session_get_seen (session);
  g_autofree char *name = recre_table_name_place (session, place);
  g_autofree char *heading =
      g_strdup_printf (ngettext ("%s, %u card", "%s, %u cards", pile->length), name, pile->length);
  g_autoptr (GString) cards = g_string_new (NULL);

  for (guint i = 0; i < pile->length; i++)
    if (seen & RECRE_CARD_BIT (pile->cards[i])
        && (place != RECRE_TABLE_DISCARDS || i + 1 == pile->length))
      {
        g_autofree char *card = recre_card_id_dup_name (pile->cards[i]);

        g_string_append_printf (cards, "%s%s", cards->len > 0 ? ", " : "", card);
      }
  return cards->len > 0 ? join (heading, cards->str) : g_steal_pointer (&heading);
}

static void
add_seat (GPtrArray *lines, RecreTableSession *session, guint seat)
{
  RecreTable *table = recre_table_session_get_table (session);
  g_autofree char *name = dup_owner (session, seat);
  g_autofree char *tricks = recre_table_describe_tricks (table, seat);
  g_autofree char *total =
      g_strdup_printf ("%" G_GINT64_FORMAT, recre_table_get_total (table, seat));

  g_ptr_array_add (lines, describe_pile (session, seat));
  if (tricks != NULL)
    g_ptr_array_add (lines, join (name, tricks));
  if (recre_table_get_scores (table)->len > 0)
    g_ptr_array_add (lines, join (_ ("Total"), total));
}

char *
recre_table_describe_state (RecreTableSession *session)
{
  static const RecreTablePlace middle[] = { RECRE_TABLE_DRAWN, RECRE_TABLE_PLAYED,
                                            RECRE_TABLE_DISCARDS };
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  g_ptr_array_add (lines, describe_pile (session, RECRE_TABLE_DECK));
  for (gsize i = 0; i < G_N_ELEMENTS (middle); i++)
    if (recre_table_get_pile (recre_table_session_get_table (session), middle[i])->length > 0)
      g_ptr_array_add (lines, describe_pile (session, middle[i]));
  for (guint seat = 1; seat <= recre_table_seats_count (RECRE_SESSION (session)); seat++)
    add_seat (lines, session, seat);
  return g_strjoinv ("\n", (GStrv) lines->pdata);
}
