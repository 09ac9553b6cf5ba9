/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Random play over all options and numbers of seats. */

#include "recre-test-match.h"
#include "recre-test-position.h"

#include <string.h>

#define MOST_MOVES 100000

typedef struct
{
  RecreRecord *(*new_record) (guint variant, RecrePlayer player);
  guint n_matches;
  guint least_rounds;
} Game;

static void
count_once (RecreCardSet *seen, RecreCardSet cards)
{
  g_assert_cmphex (*seen & cards, ==, 0);
  *seen |= cards;
}

static void
count_war_cards (RecreWar *war, RecreCardSet *seen)
{
  guint n_cards = 0;

  for (guint seat = 0; seat < RECRE_WAR_SEATS; seat++)
    {
      const RecrePile *stake = recre_war_get_stake (war, seat);
      const RecrePile *winnings = recre_war_get_winnings (war, seat);

      count_once (seen, recre_pile_to_set (stake));
      count_once (seen, recre_pile_to_set (winnings));
      n_cards += recre_war_get_pile (war, seat)->length + stake->length + winnings->length;
    }
  g_assert_cmpuint (n_cards, ==, recre_card_set_count (*seen));
}

/* A card doubled in the stock of Huit américain shows when it is drawn. */
static void
assert_all_cards (RecreMatch *match)
{
  RecreCardSet seen = 0;
  guint n_unseen = 0;

  for (guint seat = 0; seat < recre_match_get_n_seats (match); seat++)
    count_once (&seen, recre_match_get_hand (match, seat));

  if (RECRE_IS_WAR (match))
    count_war_cards (RECRE_WAR (match), &seen);
  else if (RECRE_IS_PRESIDENT (match))
    count_once (&seen, recre_president_get_table (RECRE_PRESIDENT (match))->played);
  else
    {
      const RecreEightsTable *table = recre_eights_get_table (RECRE_EIGHTS (match));

      count_once (&seen, table->discards);
      count_once (&seen, RECRE_CARD_BIT (table->top));
      n_unseen = table->n_stock;
    }
  g_assert_cmpuint (recre_card_set_count (seen) + n_unseen, ==,
                    recre_match_get_setup (match)->pack);
}

static void
assert_same_position (RecreMatch *a, RecreMatch *b)
{
  g_autofree char *position = recre_test_dup_position (RECRE_GAME (a));
  g_autofree char *other = recre_test_dup_position (RECRE_GAME (b));

  g_assert_cmpstr (position, ==, other);
}

static void
assert_resumes (RecreMatch *match)
{
  g_autoptr (RecreMatch) loaded = recre_test_load (recre_game_get_record (RECRE_GAME (match)));

  assert_same_position (match, loaded);
}

/* People who draw as readily as they play would take very long to empty a hand. */
static void
play_at_random (RecreMatch *match, RecreRandom *random)
{
  g_autofree char *move = recre_game_pick_move (RECRE_GAME (match), random);

  for (guint i = 0; i < 2 && g_str_equal (move, "draw"); i++)
    {
      g_free (move);
      move = recre_game_pick_move (RECRE_GAME (match), random);
    }
  g_assert_true (recre_game_play (RECRE_GAME (match), move, NULL));
}

static void
test_every_match_ends (gconstpointer data)
{
  const Game *game = data;
  RecreRandom random = recre_random_seeded (1);
  guint n_rounds = 0;

  for (guint variant = 0; variant < game->n_matches; variant++)
    {
      g_autoptr (RecreRecord) record = game->new_record (variant, RECRE_PLAYER_PERSON);
      g_autoptr (RecreMatch) match = recre_test_load (record);

      for (guint n_moves = 0; !recre_game_is_over (RECRE_GAME (match)); n_moves++)
        {
          g_assert_cmpuint (n_moves, <, MOST_MOVES);
          play_at_random (match, &random);
          assert_all_cards (match);
          if (recre_random_below (&random, 200) == 0)
            assert_resumes (match);
        }
      assert_resumes (match);
      g_assert_null (recre_match_dup_chance_move (match));
      n_rounds += recre_match_get_round (match) + 1;
    }
  g_assert_cmpuint (n_rounds, >=, game->least_rounds);
}

static void
assert_all_described (RecreMatch *match)
{
  guint n_events;
  const RecreEvent *events = recre_match_get_events (match, &n_events);

  g_assert_cmpuint (n_events, >, 0);
  for (guint i = 0; i < n_events; i++)
    {
      g_autofree char *sentence =
          recre_event_describe (&events[i], recre_match_get_setup (match), 0);

      g_assert_false (g_regex_match_simple ("\\b0 cards", sentence, 0, 0));
    }

  /* The first seat is A, and is told one sentence. */
  g_autofree char *story = recre_story_tell (events, n_events, recre_match_get_setup (match), 0);

  g_assert_true (g_regex_match_simple ("^(You|[B-F]) [^.]+(\\.|!”)$", story, 0, 0));
  g_assert_null (strchr (story, 'A'));
}

/* At every position of a few matches, a game resumed from its record plays on the same. */
static void
test_every_position_resumes (gconstpointer data)
{
  const Game *game = data;

  for (guint variant = 0; variant < 64; variant += 9)
    {
      g_autoptr (RecreRecord) record = game->new_record (variant, RECRE_PLAYER_EASY);
      g_autoptr (RecreMatch) match = recre_test_load (record);

      for (guint i = 0; i < 150 && !recre_game_is_over (RECRE_GAME (match)); i++)
        {
          g_autoptr (RecreMatch) loaded =
              recre_test_load (recre_game_get_record (RECRE_GAME (match)));

          recre_match_advance (match);
          recre_match_advance (loaded);
          assert_same_position (match, loaded);
          assert_all_described (match);
        }
    }
}

int
main (int argc, char **argv)
{
  static const Game eights = { recre_test_new_eights, 360, 2000 };
  static const Game president = { recre_test_new_president, 384, 2000 };
  static const Game war = { recre_test_new_war, 1000, 1000 };

  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/random/eights/ends", &eights, test_every_match_ends);
  g_test_add_data_func ("/random/eights/resumes", &eights, test_every_position_resumes);
  g_test_add_data_func ("/random/president/ends", &president, test_every_match_ends);
  g_test_add_data_func ("/random/president/resumes", &president, test_every_position_resumes);
  g_test_add_data_func ("/random/war/ends", &war, test_every_match_ends);
  g_test_add_data_func ("/random/war/resumes", &war, test_every_position_resumes);
  return g_test_run ();
}
