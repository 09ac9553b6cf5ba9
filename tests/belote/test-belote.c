/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "recre-test-belote.h"
#include "recre-test-cli.h"
#include "recre-test-position.h"

#define N_VARIANTS 48
#define MOVES_BETWEEN_RELOADS 37

/* Three cards to each, two to each, the turned card, then the rest for a take by the first seat.
 * A: ASKSQS KHQH 7H 7D8D. B: TH8HAD TDKD 7C8C9C. C: 9HAHQD JD9D TCJCQC. D: JHTSJS 9S8S 7SKCAC. */
#define DECK "ASKSQSTH8HAD9HAHQDJHTSJSKHQHTDKDJD9D9S8S7H7D8D7C8C9CTCJCQC7SKCAC"

/* The same, where B and C have each other's trumps. */
#define OTHER_DECK "ASKSQS9HAHADTH8HQDJHTSJSKHQHTDKDJD9D9S8S7H7D8D7C8C9CTCJCQC7SKCAC"

static RecreMatch *
new_match (const char *deck, RecreBeloteRules rules)
{
  g_autoptr (RecreRecord) record = recre_test_belote_record (RECRE_PLAYER_PERSON, 1, &rules);

  g_free (record->deal);
  record->deal = g_strdup (deck);
  return recre_test_load (record);
}

static void
test_legal_cards (void)
{
  static const char *const cases[][2] = {
    { "--hand=AS,7S,JH,8D", "AS 7S JH 8D\n" },
    { "--trick=KS --hand=AS,7S,JH,8D", "AS 7S\n" },
    { "--trick=AS,8S --hand=JH,TD,7C", "JH TD 7C\n" },
    { "--trick=KS,TS --hand=JH,TD,7C", "JH\n" },
    { "--trick=AS,TH --hand=9H,7H,AD", "9H\n" },
    { "--trick=AS,TH --hand=9H,7H,AD --no-undertrump", "9H\n" },
    { "--trick=AS,TH --hand=QH,7H,AD", "QH 7H\n" },
    { "--trick=AS,TH --hand=QH,7H,AD --no-undertrump", "QH 7H AD\n" },
    { "--trick=AH,8H --hand=9H,7H,KC", "9H\n" },
    { "--trick=JH --hand=9H,7H,KC --no-undertrump", "9H 7H\n" },
    { "--trick=AS,AH,7S --hand=JH,8H,TD", "JH 8H TD\n" },
    { "--trick=AS,AH,9H --hand=JH,8H,TD", "JH\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *command = g_strconcat ("belote moves --trump=H ", cases[i][0], NULL);

      recre_assert_cli_prints (command, cases[i][1]);
    }
  recre_assert_cli_prints ("belote moves --trump=C --trick=AC --hand=TC,9C,JH", "9C\n");
}

static void
test_taking (void)
{
  g_autoptr (RecreMatch) match = new_match (DECK, (RecreBeloteRules){ 0 });
  const RecreBeloteTable *table = recre_belote_get_table (RECRE_BELOTE (match));

  recre_assert_told (match, "D deals and turns up the 7 of hearts.");
  recre_assert_refuses (match, "play AS", "Take or pass");
  recre_assert_refuses (match, "take S", "only take in hearts");
  recre_test_play (match, "pass, pass, pass, pass, pass");
  recre_assert_refuses (match, "take H", "other than hearts");
  recre_assert_refuses (match, "take", "other than hearts");
  recre_test_play (match, "take D");
  recre_assert_told (match, "B takes in diamonds.");
  recre_assert_refuses (match, "pass", "play a card");
  g_assert_cmpuint (recre_match_get_turn (match), ==, 0);
  g_assert_cmphex (recre_match_get_hand (match, 1), ==, recre_test_cards ("TH8HADTDKD7H8C9C"));

  RecrePile hand = recre_card_set_to_pile (recre_match_get_hand (match, 2));

  recre_belote_table_sort (table, &hand);

  g_autofree char *sorted = recre_pile_to_string (&hand);

  g_assert_cmpstr (sorted, ==, "JD9DQDTCQCJCAH9H");
}

static void
test_nobody_takes (void)
{
  g_autoptr (RecreMatch) match = new_match (DECK, (RecreBeloteRules){ 0 });

  recre_test_play (match, "pass, pass, pass, pass, pass, pass, pass, pass");
  g_assert_null (recre_belote_get_count (RECRE_BELOTE (match)));
  g_assert_false (recre_game_is_over (RECRE_GAME (match)));
  recre_match_advance (match);
  g_assert_cmpuint (recre_match_get_turn (match), ==, 1);
}

static void
test_duties_and_words (void)
{
  g_autoptr (RecreMatch) match = new_match (DECK, (RecreBeloteRules){ .annonces = TRUE });
  g_autoptr (RecreMatch) other = new_match (OTHER_DECK, (RecreBeloteRules){ 0 });
  const RecreBeloteTable *table = recre_belote_get_table (RECRE_BELOTE (match));

  recre_test_play (other, "take H, play AS, play 9H");
  recre_assert_refuses (other, "play QD", "although you cannot beat the 9 of hearts");

  recre_test_play (match, "take H, play AS");
  recre_assert_told (match, "A plays the ace of spades and declares a run of three.");
  recre_assert_refuses (match, "play AD", "you must trump: play hearts");
  recre_test_play (match, "play 8H");
  recre_assert_refuses (match, "play QD", "you can beat the 8 of hearts");
  recre_test_play (match, "play AH");
  recre_assert_refuses (match, "play JH", "follow suit: play spades");
  recre_test_play (match, "play 7S, play 9H, play JH, play KH");
  recre_assert_told (match, "A plays the king of hearts and says “Belote!”");
  recre_test_play (match, "play TH");
  g_assert_cmpuint (table->belote_seat, ==, 0);
  g_assert_cmpuint (recre_belote_table_get_trick_winner (table, 0), ==, 2);
  g_assert_cmpuint (recre_belote_table_get_trick_winner (table, 1), ==, 3);
  g_assert_cmpuint (table->shown[0].length + table->shown[2].length, ==, 0);
  g_assert_cmphex (table->shown[3].items[0].cards, ==, recre_test_cards ("7S8S9STSJS"));
  g_assert_cmpuint (table->shown[1].points + table->shown[3].points, ==, 120);

  recre_test_play (match, "play AC, play QH");
  recre_assert_told (match, "A plays the queen of hearts and says “Rebelote!”");
}

static void
assert_lines_add_up (const RecreBeloteCount *count)
{
  RecreBeloteCountLine lines[RECRE_BELOTE_COUNT_MAX_LINES];
  guint n_lines = recre_belote_count_list_lines (count, lines);

  g_assert_true (lines[n_lines - 1].is_sum);
  for (guint side = 0; side < RECRE_BELOTE_SIDES; side++)
    {
      int sum = 0;

      for (guint i = 0; i < n_lines; i++)
        if (lines[i].is_sum)
          g_assert_cmpint (lines[i].points[side], ==, sum);
        else
          sum += lines[i].points[side];
      g_assert_cmpint (sum, ==, count->scores[side]);
    }
}

static void
test_scores (void)
{
  static const struct
  {
    RecreBeloteCount start;
    guint points, n_tricks; /* of the takers, who are the first side */
    guint scores[RECRE_BELOTE_SIDES], held;
  } cases[] = {
    { { 0 }, 82, 4, { 82, 80 } },
    { { 0 }, 72, 4, { 0, 162 } },
    { { .belote = { 20, 0 } }, 72, 4, { 92, 90 } },
    { { .belote = { 20, 0 } }, 60, 4, { 20, 162 } },
    { { .belote = { 0, 20 } }, 85, 4, { 0, 182 } },
    { { 0 }, 81, 4, { 0, 81 }, 81 },
    { { .belote = { 0, 20 } }, 162, 8, { 252, 20 } },
    { { .annonces = { 70, 0 } }, 60, 4, { 130, 102 } },
    { { .tie_is_dedans = TRUE }, 81, 4, { 0, 162 } },
    { { .belote = { 20, 0 } }, 71, 4, { 20, 91 }, 71 },
    { { .held_before = 81 }, 81, 4, { 0, 81 }, 162 },
    { { .held_before = 81 }, 100, 4, { 181, 62 } },
    { { .held_before = 81 }, 0, 0, { 0, 333 } },
    { { .annonces = { 20, 0 } }, 60, 4, { 0, 182 } },
    { { .annonces = { 0, 300 } }, 162, 8, { 552, 0 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      RecreBeloteCount count = cases[i].start;
      gboolean has_last = cases[i].n_tricks > 0;

      recre_belote_count_settle (&count, cases[i].points - 10 * has_last, cases[i].n_tricks,
                                 has_last);
      g_assert_cmpuint (count.scores[0], ==, cases[i].scores[0]);
      g_assert_cmpuint (count.scores[1], ==, cases[i].scores[1]);
      g_assert_cmpuint (count.held_after, ==, cases[i].held);
      assert_lines_add_up (&count);
    }
}

static void
test_annonces (void)
{
  static const struct
  {
    const char *first, *second;
    guint points, winner; /* the points of the first */
  } cases[] = {
    { "7S8S9STSQDKDAD", "7C8C9C", 70, 0 },
    { "JHJSJDJC9H9S9D9C", "AHASADAC", 350, 0 },
    { "7H7S7D7C8H8S8D8C", "", 0, RECRE_NO_SIDE },
    { "QHQSQDQCKSAS", "7D8D9DTDJD", 100, 0 },
    { "THTSTDTC", "AHASADAC", 100, 1 },
    { "THTSTDTC", "KHKSKDKC", 100, 0 },
    { "7S8S9STSJSQSKSAS", "9D9H9C9S", 100, 1 },
    { "9STSJS", "QDKDAD", 20, 1 },
    { "9STSJS", "9HTHJH", 20, 1 },
    { "9STSJS", "9DTDJD", 20, RECRE_NO_SIDE },
    { "KSAS7S8S", "", 0, RECRE_NO_SIDE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const RecreBeloteAnnonces seats[RECRE_BELOTE_SEATS] = {
        [2] = recre_belote_annonces_find (recre_test_cards (cases[i].first), RECRE_SUIT_COEUR),
        [1] = recre_belote_annonces_find (recre_test_cards (cases[i].second), RECRE_SUIT_COEUR),
      };

      g_assert_cmpuint (seats[2].points, ==, cases[i].points);
      g_assert_cmpuint (recre_belote_annonces_find_winner (seats), ==, cases[i].winner);
    }
}

static void
assert_resumes (RecreMatch *match)
{
  g_autoptr (RecreMatch) loaded = recre_test_load (recre_game_get_record (RECRE_GAME (match)));
  g_autofree char *position = recre_test_dup_position (RECRE_GAME (match));
  g_autofree char *resumed = recre_test_dup_position (RECRE_GAME (loaded));

  g_assert_cmpstr (resumed, ==, position);
}

/* Returns all the points that the deal brought into play. */
static guint
check_count (const RecreBeloteCount *count, const RecreBeloteTable *table)
{
  guint points = table->play.n_tricks[0] % RECRE_BELOTE_TRICKS == 0 ? 252 : 162;

  g_assert_cmpuint (table->play.points[0] + table->play.points[1], ==, 152);
  assert_lines_add_up (count);
  for (guint seat = 0; seat < RECRE_BELOTE_SEATS; seat++)
    points += table->shown[seat].points;
  return points + 20 * (table->belote_seat != RECRE_NO_SEAT);
}

/* Returns the number of deals that ended in a litige. */
static guint
play_at_random (RecreMatch *match, RecreRandom *random)
{
  RecreBelote *belote = RECRE_BELOTE (match);
  const RecreBeloteTable *table = recre_belote_get_table (belote);
  guint n_litiges = 0;

  for (guint points = 0, n_moves = 0; !recre_game_is_over (RECRE_GAME (match)); n_moves++)
    {
      g_autofree char *move = recre_game_pick_move (RECRE_GAME (match), random);

      g_assert_cmpuint (n_moves, <, 2000);
      recre_test_play (match, move);
      if (table->rules.target == 0 || n_moves % MOVES_BETWEEN_RELOADS == 0)
        assert_resumes (match);

      const RecreBeloteCount *count = recre_belote_get_count (belote);

      if (count == NULL)
        continue;
      points += check_count (count, table);
      n_litiges += count->held_after > 0;
      g_assert_cmpuint (recre_match_get_total (match, 0) + recre_match_get_total (match, 1)
                            + count->held_after,
                        ==, points);
    }
  return n_litiges;
}

static void
test_random_matches (void)
{
  RecreRandom random = recre_random_seeded (1);
  guint n_litiges = 0;

  for (guint i = 0; i < 3 * N_VARIANTS; i++)
    {
      const RecreBeloteRules rules = { i % 3 * 500, i / 3 % 2, i / 6 % 2, i / 12 % 2, i / 24 % 2 };
      g_autoptr (RecreMatch) match = recre_test_belote_new (RECRE_PLAYER_PERSON, i, &rules);

      n_litiges += play_at_random (match, &random);
      g_assert_cmpuint (recre_match_get_total (match, recre_match_get_winner (match)), >=,
                        rules.target);
      g_assert_cmpint (recre_match_goes_clockwise (match), ==, rules.clockwise);
    }
  g_assert_cmpuint (n_litiges, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/belote/legal-cards", test_legal_cards);
  g_test_add_func ("/belote/taking", test_taking);
  g_test_add_func ("/belote/nobody-takes", test_nobody_takes);
  g_test_add_func ("/belote/duties-and-words", test_duties_and_words);
  g_test_add_func ("/belote/scores", test_scores);
  g_test_add_func ("/belote/annonces", test_annonces);
  g_test_add_func ("/belote/random-matches", test_random_matches);
  return g_test_run ();
}
