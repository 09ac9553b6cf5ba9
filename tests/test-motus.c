/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/recre-motus-draft.h"
#include "games/motus/recre-motus-share.h"
#include "recre-test-cli.h"
#include "recre-test-languages.h"

#include <string.h>

static RecreMotus *
new_game (const char *word, RecreMotusRules rules, gboolean with_dictionary)
{
  g_autoptr (RecreRecord) record = recre_motus_new_record (word, FRENCH, rules);
  g_autoptr (RecreDictionary) dictionary = recre_dictionary_open (FRENCH, NULL);

  return recre_motus_new (record, with_dictionary ? dictionary : NULL, NULL);
}

static void
assert_refused (RecreMotus *game, const char *guess, RecreMotusError code, const char *cause)
{
  guint n_rows = recre_motus_get_n_rows (game);
  g_autoptr (GError) error = NULL;

  g_assert_false (recre_motus_guess (game, guess, &error));
  g_assert_error (error, RECRE_MOTUS_ERROR, (int) code);
  recre_assert_contains (error->message, cause);
  g_assert_cmpuint (recre_motus_get_n_rows (game), ==, n_rows);
}

static void
test_worked_cases (void)
{
  static const char *const cases[][3] = {
    { "salon", "assis", "++..." }, { "repas", "assis", "+...=" }, { "pomme", "mêmes", "++=.." },
    { "ferme", "errée", "+.=.=" }, { "cœur", "SŒUR", ".====" },   { "élève", "levee", "++++=" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RecreMotus) game = new_game (cases[i][0], RECRE_MOTUS_CLASSIC, TRUE);

      g_assert_true (recre_motus_guess (game, cases[i][1], NULL));

      g_autofree char *marks = recre_marks_to_string (recre_motus_get_row (game, 0)->marks, 5);

      g_assert_cmpstr (marks, ==, cases[i][2]);
    }
}

/* A letter is misplaced if the answer has more unmatched copies of it than the guess has so far. */
static RecreMark
mark_naively (const char *answer, const char *guess, gsize position)
{
  int spare = 0;

  if (guess[position] == answer[position])
    return RECRE_MARK_PLACED;
  for (gsize i = 0; answer[i] != '\0'; i++)
    if (answer[i] != guess[i])
      spare += (answer[i] == guess[position]) - (i < position && guess[i] == guess[position]);
  return spare > 0 ? RECRE_MARK_MISPLACED : RECRE_MARK_ABSENT;
}

static void
test_against_reference (void)
{
  RecreRandom random = recre_random_seeded (11);

  for (guint round = 0; round < 100000; round++)
    {
      char answer[11] = { 0 }, guess[11] = { 0 };
      guint length = 1 + recre_random_below (&random, 10),
            n_letters = 2 + recre_random_below (&random, 5);
      RecreMark marks[10];

      for (guint i = 0; i < length; i++)
        {
          answer[i] = 'a' + recre_random_below (&random, n_letters);
          guess[i] = 'a' + recre_random_below (&random, n_letters);
        }
      recre_marks_score (answer, guess, marks);
      for (guint i = 0; i < length; i++)
        g_assert_cmpint (marks[i], ==, mark_naively (answer, guess, i));
    }
}

static void
test_refusals_and_end (void)
{
  g_autoptr (RecreMotus) game = new_game ("zzzyx", RECRE_MOTUS_CLASSIC, TRUE);

  assert_refused (game, "chat", RECRE_MOTUS_ERROR_LENGTH, "5 letters");
  assert_refused (game, "abcde", RECRE_MOTUS_ERROR_UNKNOWN_WORD, "ABCDE");
  assert_refused (game, "ab-de", RECRE_MOTUS_ERROR_NOT_LETTERS, "letters");
  recre_motus_allow (game, "abcde");
  g_assert_true (recre_motus_guess (game, "abcde", NULL));
  for (guint i = 1; i < RECRE_MOTUS_TRIES; i++)
    {
      g_assert_false (recre_game_is_over (RECRE_GAME (game)));
      g_assert_true (recre_motus_guess (game, "salon", NULL));
    }
  g_assert_cmpint (recre_game_get_outcome (RECRE_GAME (game)), ==, RECRE_OUTCOME_LOST);

  /* The answer is always accepted, and a replay asks the dictionary nothing. */
  recre_motus_allow (game, "");
  recre_game_rewind (RECRE_GAME (game), RECRE_MOTUS_TRIES - 1);
  g_assert_true (recre_motus_guess (game, "ZZZYX", NULL));
  g_assert_cmpint (recre_game_get_outcome (RECRE_GAME (game)), ==, RECRE_OUTCOME_WON);
}

static void
test_keys_never_go_down (void)
{
  g_autoptr (RecreMotus) game = new_game ("salon", RECRE_MOTUS_CLASSIC, TRUE);

  recre_motus_guess (game, "assis", NULL);
  g_assert_cmpint (recre_motus_get_letter_mark (game, 's'), ==, RECRE_MARK_MISPLACED);
  g_assert_cmpint (recre_motus_get_letter_mark (game, 'i'), ==, RECRE_MARK_ABSENT);
  g_assert_cmpint (recre_motus_get_letter_mark (game, 'z'), ==, RECRE_MARK_NONE);
  recre_motus_guess (game, "sable", NULL);
  recre_motus_guess (game, "assis", NULL);
  g_assert_cmpint (recre_motus_get_letter_mark (game, 's'), ==, RECRE_MARK_PLACED);
}

static void
test_hard_mode (void)
{
  g_autoptr (RecreMotus) game = new_game ("pomme", RECRE_MOTUS_HARD, FALSE);

  g_assert_true (recre_motus_guess (game, "mêmes", NULL));
  assert_refused (game, "mmeaa", RECRE_MOTUS_ERROR_MUST_STAY, "M must stay in position 3");
  assert_refused (game, "aemaa", RECRE_MOTUS_ERROR_MUST_APPEAR, "M 2 times");
  assert_refused (game, "mamaa", RECRE_MOTUS_ERROR_MUST_APPEAR, "contain E");
  g_assert_true (recre_motus_guess (game, "memss", NULL));
}

static void
assert_draft (RecreMotus *game, const char *keys, const char *expected)
{
  RecreMotusDraft draft;

  recre_motus_draft_reset (&draft, game);
  for (const char *key = keys; *key != '\0'; key = g_utf8_next_char (key))
    {
      g_autofree char *text = g_utf8_substring (key, 0, 1);

      if (*key == '\b')
        recre_motus_draft_erase (&draft, game);
      else if (*text == '<' || *text == '>')
        recre_motus_draft_move (&draft, game, (int) draft.cursor + (*text == '<' ? -1 : 1));
      else
        recre_motus_draft_type (&draft, game, text);
    }
  g_assert_cmpstr (draft.letters, ==, expected);
}

static void
test_typing (void)
{
  g_autoptr (RecreMotus) game = new_game ("salon", RECRE_MOTUS_CLASSIC, TRUE);
  RecreMotusDraft draft = { "abcde" };

  assert_draft (game, "Sœ9,urs", "soeur");
  assert_draft (game, "\b\bÉa\b", "e");
  assert_draft (game, "s>>u.", "s..u.");
  assert_draft (game, "s>>ur<<<<oe", "soeur");
  assert_draft (game, "soeur<<<\b", "so.ur");
  assert_draft (game, "soeur<<<\b\bu", "su.ur");
  assert_draft (game, "<<a>>>>>>>z", "a...z");
  assert_draft (game, "a>>z\b\b\b", "a");
  g_assert_false (recre_motus_draft_submit (&draft, game, NULL));
  g_assert_cmpstr (draft.letters, ==, "abcde");
}

static void
test_tv_rules (void)
{
  g_autoptr (RecreMotus) game = new_game ("cheval", RECRE_MOTUS_TV, TRUE);

  g_assert_null (new_game ("salon", RECRE_MOTUS_TV, FALSE));
  g_assert_null (new_game ("abcdefghij", RECRE_MOTUS_TV, FALSE));
  assert_refused (game, "maison", RECRE_MOTUS_ERROR_FIRST_LETTER, "begin with C");
  assert_draft (game, "chemin", "chemin");
  assert_draft (game, "hemin", "chemin");
  assert_draft (game, "cc", "cc");
  assert_draft (game, "he<<<<a", "cae");
  assert_draft (game, ">c", "c.c");
  assert_draft (game, "h\b\bch", "ch");

  g_assert_true (recre_motus_guess (game, "chemin", NULL));
  g_assert_cmpint (recre_motus_get_guide (game, 2), ==, 'e');
  g_assert_cmpint (recre_motus_get_guide (game, 3), ==, 0);
  assert_draft (game, "...al", "che.al");
  g_assert_true (recre_motus_guess (game, "camion", NULL));
  assert_draft (game, "c..val", "cheval");
}

static void
test_hints_and_time (void)
{
  g_autoptr (RecreMotus) game = new_game ("hand", RECRE_MOTUS_CLASSIC, FALSE);

  recre_motus_guess (game, "hint", NULL);
  g_assert_cmpuint (recre_game_count_hints (RECRE_GAME (game)), ==, 0);
  recre_game_play (RECRE_GAME (game), RECRE_MOTUS_MOVE_HINT, NULL);
  g_assert_cmpuint (recre_game_count_hints (RECRE_GAME (game)), ==, 1);
  g_assert_cmpuint (recre_motus_get_n_rows (game), ==, 1);
  recre_game_play (RECRE_GAME (game), RECRE_MOTUS_MOVE_TIME_UP, NULL);
  g_assert_cmpint (recre_game_get_outcome (RECRE_GAME (game)), ==, RECRE_OUTCOME_LOST);
}

static void
test_share (void)
{
  g_autoptr (RecreRecord) record = recre_motus_new_record ("salon", FRENCH, RECRE_MOTUS_HARD);

  record->daily_date = g_strdup ("2026-02-01");

  g_autoptr (RecreMotus) game = recre_motus_new (record, NULL, NULL);

  recre_motus_guess (game, "assis", NULL);
  recre_game_play (RECRE_GAME (game), RECRE_MOTUS_MOVE_HINT, NULL);
  recre_motus_guess (game, "salon", NULL);

  g_autofree char *emoji = recre_motus_share_result (game, RECRE_SHARE_EMOJI);
  g_autofree char *words = recre_motus_share_result (game, RECRE_SHARE_WORDS);
  g_autofree char *uri = recre_motus_share_definition_uri ("cœur/?#", FRENCH);

  g_assert_cmpstr (
      emoji, ==,
      "Récré · Motus no. 32 (fr) · 2/6 · hard mode · with hints\n🟣🟣⬛⬛⬛\n🟧🟧🟧🟧🟧");
  g_assert_cmpstr (strchr (words, '\n'), ==,
                   "\nTry 1: 0 well placed, 2 misplaced\nTry 2: 5 well placed, 0 misplaced");
  g_assert_cmpstr (uri, ==, "https://fr.wiktionary.org/wiki/c%C5%93ur%2F%3F%23");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/motus/worked-cases", test_worked_cases);
  g_test_add_func ("/motus/against-reference", test_against_reference);
  g_test_add_func ("/motus/refusals-and-end", test_refusals_and_end);
  g_test_add_func ("/motus/keys-never-go-down", test_keys_never_go_down);
  g_test_add_func ("/motus/hard-mode", test_hard_mode);
  g_test_add_func ("/motus/typing", test_typing);
  g_test_add_func ("/motus/tv-rules", test_tv_rules);
  g_test_add_func ("/motus/hints-and-time", test_hints_and_time);
  g_test_add_func ("/motus/share", test_share);
  return g_test_run ();
}
