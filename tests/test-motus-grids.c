/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/recre-motus-share.h"
#include "recre-test-cli.h"
#include "recre-test-languages.h"

#include <string.h>

#define FOUR_WORDS "salon, repas, pomme, cœur"
#define SERIES "cheval, voiture, éléphant, crocodile"

static RecreMotus *
try_game (const char *deal, RecreMotusForm form, RecreMotusRules rules, GError **error)
{
  g_autoptr (RecreRecord) record = recre_motus_new_record (deal, FRENCH, rules);

  recre_motus_set_form (record, form);
  recre_record_set_mode (record, form == RECRE_MOTUS_FORM_SERIES      ? "daily-series"
                                 : form == RECRE_MOTUS_FORM_TWO_GRIDS ? "two"
                                                                      : "four");
  return recre_motus_new (record, NULL, error);
}

static RecreMotus *
play (const char *deal, RecreMotusForm form, const char *guesses)
{
  RecreMotus *game = try_game (
      deal, form, form == RECRE_MOTUS_FORM_SERIES ? RECRE_MOTUS_TV : RECRE_MOTUS_CLASSIC, NULL);
  g_auto (GStrv) words = g_strsplit (guesses, " ", -1);

  for (GStrv word = words; *word != NULL; word++)
    g_assert_true (recre_motus_guess (game, *word, NULL));
  return game;
}

static void
assert_outcome (RecreMotus *game, RecreOutcome outcome, guint score)
{
  g_autoptr (RecreMotus) replayed =
      recre_motus_new (recre_game_get_record (RECRE_GAME (game)), NULL, NULL);

  g_assert_cmpint (recre_game_get_outcome (RECRE_GAME (replayed)), ==, outcome);
  g_assert_cmpuint (recre_game_get_score (RECRE_GAME (replayed)), ==, score);
}

static void
test_a_guess_goes_into_each_open_grid (void)
{
  g_autoptr (RecreMotus) game = play (FOUR_WORDS, RECRE_MOTUS_FORM_FOUR_GRIDS, "assis repas mulet");
  static const guint n_rows[] = { 3, 2, 3, 3 };
  static const RecreMark marks_of_s[] = { RECRE_MARK_MISPLACED, RECRE_MARK_PLACED,
                                          RECRE_MARK_ABSENT, RECRE_MARK_ABSENT };

  for (guint i = 0; i < 4; i++)
    {
      g_assert_cmpuint (recre_motus_get_target (game, i)->n_rows, ==, n_rows[i]);
      g_assert_cmpint (recre_motus_took_last_guess (game, i), ==, i != 1);
      g_assert_cmpint (recre_motus_get_grid_mark (game, i, 's'), ==, marks_of_s[i]);
      g_assert_cmpint (recre_motus_get_grid_mark (game, i, 'z'), ==, RECRE_MARK_NONE);
    }
  g_assert_cmpint (recre_motus_get_grid_mark (game, 1, 'm'), ==, RECRE_MARK_ABSENT);
  assert_outcome (game, RECRE_OUTCOME_PLAYING, 3);

  recre_game_rewind (RECRE_GAME (game), 1);
  g_assert_cmpuint (recre_motus_count_found (game), ==, 0);
}

static void
test_all_must_be_found_in_time (void)
{
  static const struct
  {
    const char *guesses;
    RecreMotusForm form;
    RecreOutcome outcome;
  } cases[] = {
    { "repas salon", RECRE_MOTUS_FORM_TWO_GRIDS, RECRE_OUTCOME_WON },
    { "salon aaaaa bbbbb ccccc ddddd eeeee", RECRE_MOTUS_FORM_TWO_GRIDS, RECRE_OUTCOME_PLAYING },
    { "salon aaaaa bbbbb ccccc ddddd eeeee repas", RECRE_MOTUS_FORM_TWO_GRIDS, RECRE_OUTCOME_WON },
    { "aaaaa bbbbb ccccc ddddd eeeee fffff salon", RECRE_MOTUS_FORM_TWO_GRIDS, RECRE_OUTCOME_LOST },
    { "aaaaa bbbbb ccccc ddddd eeeee fffff repas", RECRE_MOTUS_FORM_TWO_GRIDS, RECRE_OUTCOME_LOST },
    { "coeur pomme aaaaa bbbbb ccccc ddddd eeeee salon repas", RECRE_MOTUS_FORM_FOUR_GRIDS,
      RECRE_OUTCOME_WON },
    { "salon pomme aaaaa bbbbb ccccc ddddd eeeee fffff repas", RECRE_MOTUS_FORM_FOUR_GRIDS,
      RECRE_OUTCOME_LOST },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RecreMotus) game =
          play (cases[i].form == RECRE_MOTUS_FORM_TWO_GRIDS ? "salon, repas" : FOUR_WORDS,
                cases[i].form, cases[i].guesses);

      assert_outcome (game, cases[i].outcome, (strlen (cases[i].guesses) + 1) / 6);
    }
}

static void
test_a_series_takes_its_words_in_turn (void)
{
  g_autoptr (RecreMotus) game = play (SERIES, RECRE_MOTUS_FORM_SERIES, "chemin cheval");
  g_autoptr (RecreMotus) won =
      play (SERIES, RECRE_MOTUS_FORM_SERIES,
            "caaaaa cbbbbb cccccc cddddd ceeeee cheval voiture elephant crocodile");
  g_autoptr (RecreMotus) lost = play (SERIES, RECRE_MOTUS_FORM_SERIES,
                                      "cheval vaaaaaa vbbbbbb vcccccc vdddddd veeeeee vffffff");
  g_autofree char *answer = recre_motus_tell_answer (lost);

  g_assert_cmpuint (recre_motus_get_length (game), ==, 7);
  g_assert_cmpuint (recre_motus_get_n_rows (game), ==, 0);
  g_assert_cmpint (recre_motus_get_guide (game, 0), ==, 'v');
  g_assert_cmpint (recre_motus_get_guide (game, 1), ==, 0);
  g_assert_cmpint (recre_motus_get_letter_mark (game, 'e'), ==, RECRE_MARK_NONE);
  g_assert_true (recre_motus_took_last_guess (game, 0));
  g_assert_false (recre_motus_took_last_guess (game, 1));
  assert_outcome (won, RECRE_OUTCOME_WON, 9);
  assert_outcome (lost, RECRE_OUTCOME_LOST, 7);
  g_assert_cmpstr (answer, ==, "The words were: cheval, voiture.");
}

static void
test_bad_records (void)
{
  static const char *const deals[] = { "",
                                       ",",
                                       "salon",
                                       "salon,",
                                       "salon, repas, pomme",
                                       "salon, cheval",
                                       "élève, eleve",
                                       "salon, 12345",
                                       "\xff, salon" };

  for (gsize i = 0; i < G_N_ELEMENTS (deals); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (try_game (deals[i], RECRE_MOTUS_FORM_TWO_GRIDS, RECRE_MOTUS_CLASSIC, &error));
      g_assert_error (error, RECRE_MOTUS_ERROR, RECRE_MOTUS_ERROR_BAD_ANSWER);
    }
  g_assert_null (try_game ("salon, repas", RECRE_MOTUS_FORM_ONE_WORD, RECRE_MOTUS_CLASSIC, NULL));
  g_assert_null (try_game ("salon, repas", RECRE_MOTUS_FORM_TWO_GRIDS, RECRE_MOTUS_HARD, NULL));
}

static void
test_sharing (void)
{
  g_autoptr (RecreMotus) game = play ("salon, repas", RECRE_MOTUS_FORM_TWO_GRIDS, "salon repas");
  g_autofree char *emoji = recre_motus_share_result (game, RECRE_SHARE_EMOJI);
  g_autofree char *words = recre_motus_share_result (game, RECRE_SHARE_WORDS);

  g_assert_cmpstr (emoji, ==,
                   "Récré · Motus (fr) · Two Grids · 1/7 2/7\n"
                   "🟧🟧🟧🟧🟧 🟣🟣⬛⬛⬛\n"
                   "⬜⬜⬜⬜⬜ 🟧🟧🟧🟧🟧");
  recre_assert_contains (words,
                         "\nGrid 1\nTry 1: 5 well placed, 0 misplaced\n\nGrid 2\nTry 1: 0 well");
}

static void
test_command (void)
{
  g_autoptr (RecreRun) two = recre_run_cli ("motus --lang=fr --boards=2 --word=salon,repas",
                                            "zzzzz\nassis\nsalon\nrepas\n");
  g_autoptr (RecreRun) own =
      recre_run_cli ("motus --lang=en --boards=2 --word=slate,zzyzx", "zzyzx\n");
  g_autoptr (RecreRun) drawn =
      recre_run_cli ("motus --lang=en --boards=4 --length=6 --seed=1", "planet\n");
  g_autoptr (RecreRun) daily =
      recre_run_cli ("motus --lang=fr --boards=2 --daily=2026-01-01", "aussi\nenjeu\n");

  g_assert_cmpstr (two->out, ==,
                   "Trouvez 2 mots de 5 lettres en 7 essais.\n"
                   "ASSIS ++... +...=\n"
                   "SALON ===== ++...\n"
                   "REPAS       =====\n"
                   "Gagné\u202f! Les mots étaient\u00a0: salon, repas.\n");
  recre_assert_contains (own->out, "ZZYZX ..... =====\n");
  g_assert_true (g_regex_match_simple ("\nPLANET( [=+.]{6}){4}\n$", drawn->out, 0, 0));
  recre_assert_contains (daily->out, "Gagné");
}

static void
test_wrong_options (void)
{
  static const char *const cases[][2] = {
    { "--boards=3", "2 or 4" },
    { "--boards=2 --word=slate", "one word for each grid" },
    { "--boards=2 --word=slate,slate", "different" },
    { "--boards=2 --word=slate,planet", "same length" },
    { "--boards=2 --word=slate,chalk --length=6", "--length" },
    { "--boards=2 --tv", "--tv" },
    { "--boards=4 --hard", "--hard" },
    { "--boards=4 --strict", "--strict" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *arguments = g_strconcat ("motus --lang=en ", cases[i][0], NULL);
      g_autoptr (RecreRun) run = recre_run_cli (arguments, "");

      g_assert_cmpint (run->status, ==, 2);
      recre_assert_contains (run->err, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/motus-grids/a-guess-goes-into-each-open-grid",
                   test_a_guess_goes_into_each_open_grid);
  g_test_add_func ("/motus-grids/all-must-be-found-in-time", test_all_must_be_found_in_time);
  g_test_add_func ("/motus-grids/a-series-takes-its-words-in-turn",
                   test_a_series_takes_its_words_in_turn);
  g_test_add_func ("/motus-grids/bad-records", test_bad_records);
  g_test_add_func ("/motus-grids/sharing", test_sharing);
  g_test_add_func ("/motus-grids/command", test_command);
  g_test_add_func ("/motus-grids/wrong-options", test_wrong_options);
  return g_test_run ();
}
