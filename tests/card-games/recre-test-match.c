/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "recre-test-match.h"

#include "games/recre-catalog.h"

#include <string.h>

#define GAP RECRE_N_CARDS

static RecrePile
parse_pile (const char *codes)
{
  RecrePile pile = { 0 };

  g_assert_true (codes == NULL || recre_pile_parse (&pile, codes));
  return pile;
}

RecreCardSet
recre_test_cards (const char *codes)
{
  RecrePile pile = parse_pile (codes);

  return recre_pile_to_set (&pile);
}

RecreSetup
recre_test_seat_all (guint n_seats, RecrePlayer player, guint64 number)
{
  static const char *const names[RECRE_MAX_SEATS] = { "A", "B", "C", "D", "E", "F" };
  RecreSetup setup = recre_setup_new (n_seats, number);

  for (guint seat = 0; seat < n_seats; seat++)
    setup.seats[seat] = (RecreSeat){ player, names[seat] };
  return setup;
}

static void
place (RecrePile *deck, RecrePile *spare, const char *codes, guint start, guint step)
{
  RecrePile cards = parse_pile (codes);

  for (guint i = 0; i < cards.length; i++)
    {
      g_assert_true (recre_pile_remove (spare, cards.cards[i]));
      deck->cards[start + i * step] = cards.cards[i];
    }
}

void
recre_test_stack (RecreRecord *record, const char *const *hands, guint hand_size, const char *next)
{
  RecreSetup setup;

  g_assert_true (recre_setup_read (&setup, record));

  RecrePile spare = recre_pile_new_pack (setup.pack);
  RecrePile deck = { spare.length };

  memset (deck.cards, GAP, sizeof deck.cards);
  for (guint seat = 0; seat < setup.n_seats; seat++)
    place (&deck, &spare, hands[seat], seat, setup.n_seats);
  place (&deck, &spare, next, hand_size * setup.n_seats, 1);
  for (guint i = 0; i < deck.length; i++)
    if (deck.cards[i] == GAP)
      deck.cards[i] = recre_pile_take (&spare, spare.length - 1);

  g_free (record->deal);
  record->deal = recre_pile_to_string (&deck);
}

RecreMatch *
recre_test_load (const RecreRecord *record)
{
  g_autoptr (GError) error = NULL;
  RecreGame *game = recre_catalog_load (record, &error);

  g_assert_no_error (error);
  return RECRE_MATCH (game);
}

void
recre_test_play (RecreMatch *match, const char *moves)
{
  g_auto (GStrv) list = g_strsplit (moves, ", ", -1);
  g_autoptr (GError) error = NULL;

  for (GStrv move = list; *move != NULL; move++)
    if (!recre_game_play (RECRE_GAME (match), *move, &error))
      g_error ("“%s” is refused: %s", *move, error->message);
}

void
recre_assert_refuses (RecreMatch *match, const char *move, const char *cause)
{
  g_autoptr (GError) error = NULL;
  guint revision = recre_match_get_revision (match);

  g_assert_false (recre_game_play (RECRE_GAME (match), move, &error));
  if (strstr (error->message, cause) == NULL)
    g_error ("“%s” is refused with “%s”, not “%s”", move, error->message, cause);
  g_assert_cmpuint (recre_match_get_revision (match), ==, revision);
}

void
recre_assert_told (RecreMatch *match, const char *expected)
{
  guint n_events;
  const RecreEvent *events = recre_match_get_events (match, &n_events);
  g_autofree char *told =
      recre_story_tell (events, n_events, recre_match_get_setup (match), RECRE_NO_SEAT);

  g_assert_cmpstr (told, ==, expected);
}

RecreRecord *
recre_test_eights_record (const RecreSetup *setup, const RecreEightsRules *rules)
{
  RecreRecord *record = recre_setup_to_record (setup, RECRE_EIGHTS_ID);

  recre_record_set_number (record, "target", rules->target);
  recre_record_set_number (record, "stack-twos", rules->stack_twos);
  recre_record_set_number (record, "no-final-eight", rules->no_final_eight);
  recre_record_set_number (record, "must-call", rules->must_call);
  return record;
}

RecreRecord *
recre_test_president_record (const RecreSetup *setup, const RecrePresidentRules *rules)
{
  RecreRecord *record = recre_setup_to_record (setup, RECRE_PRESIDENT_ID);

  recre_record_set_number (record, "rounds", rules->n_rounds);
  recre_record_set_number (record, "or-nothing", rules->or_nothing);
  recre_record_set_number (record, "four-closes", rules->four_closes);
  recre_record_set_number (record, "revolution", rules->revolution);
  recre_record_set_number (record, "no-final-two", rules->no_final_two);
  return record;
}

RecreRecord *
recre_test_war_record (const RecreSetup *setup, const RecreWarRules *rules)
{
  RecreRecord *record = recre_setup_to_record (setup, RECRE_WAR_ID);

  recre_record_set_number (record, "short", rules->short_game);
  return record;
}

/* Takes the next digit of @variant in base @n_choices. */
static guint
choose (guint *variant, guint n_choices)
{
  guint choice = *variant % n_choices;

  *variant /= n_choices;
  return choice;
}

RecreRecord *
recre_test_new_eights (guint variant, RecrePlayer player)
{
  static const guint targets[] = { 200, 0, 500 };
  RecreSetup setup = recre_test_seat_all (2 + variant % 5, player, variant);
  RecreEightsRules rules;

  variant /= 5;
  rules.stack_twos = choose (&variant, 2);
  rules.no_final_eight = choose (&variant, 2);
  rules.must_call = choose (&variant, 2);
  rules.target = targets[choose (&variant, 3)];
  return recre_test_eights_record (&setup, &rules);
}

RecreRecord *
recre_test_new_president (guint variant, RecrePlayer player)
{
  static const guint lengths[] = { 5, 1, 10 };
  RecreSetup setup = recre_test_seat_all (3 + variant % 4, player, variant);
  RecrePresidentRules rules;

  variant /= 4;
  rules.or_nothing = choose (&variant, 2);
  rules.four_closes = choose (&variant, 2);
  rules.revolution = choose (&variant, 2);
  rules.no_final_two = choose (&variant, 2);
  rules.n_rounds = lengths[choose (&variant, 3)];
  return recre_test_president_record (&setup, &rules);
}

RecreRecord *
recre_test_new_war (guint variant, RecrePlayer player)
{
  RecreSetup setup = recre_test_seat_all (2, player, variant);

  setup.pack = choose (&variant, 2) ? RECRE_PACK_32 : RECRE_PACK_52;
  return recre_test_war_record (&setup, &(RecreWarRules){ .short_game = choose (&variant, 2) });
}

void
recre_test_undo (RecreMatch *match)
{
  RecreGame *game = RECRE_GAME (match);

  g_assert_true (recre_match_can_undo (match));
  recre_game_rewind (game, recre_game_get_n_moves (game) - recre_match_count_undone (match));
}
