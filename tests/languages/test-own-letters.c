/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Ñ is a letter in Spanish, and Ä, Ö and Ü in German, from the alphabet to the command line. */

#include "games/hangman/recre-hangman.h"
#include "games/motus/recre-challenge.h"
#include "games/motus/recre-motus-advice.h"
#include "games/motus/recre-motus-draft.h"
#include "games/motus/recre-motus-share.h"
#include "tests/recre-test-cli.h"
#include "tests/recre-test-languages.h"

#include <string.h>

static void
test_fold (void)
{
  static const char *const cases[][3] = {
    { "es", "SOÑAR", "soñar" },  { "es", "son\u0303ar", "soñar" }, { "es", "pingüino", "pinguino" },
    { "es", "árbol", "arbol" },  { "de", "Ärger", "ärger" },       { "de", "U\u0308bung", "übung" },
    { "de", "Größe", "grösse" }, { "de", "GROẞ", "gross" },        { "de", "Señor", "senor" },
    { "fr", "cañon", "canon" },  { "en", "über", "uber" },         { "es", "a{o", NULL },
    { "de", "B\xe4r", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const RecreAlphabet *alphabet =
          recre_conventions_get_alphabet (recre_language_from_code (cases[i][0]));
      g_autofree char *folded = recre_alphabet_fold_word (alphabet, cases[i][1]);

      g_assert_cmpstr (folded, ==, cases[i][2]);
    }
}

static void
test_marks (void)
{
  recre_assert_cli_prints ("score --lang=es soñar sonar", "==.==\n");
  recre_assert_cli_prints ("score --lang=fr soñar sonar", "=====\n");
  recre_assert_cli_prints ("score --lang=de Käfig kafig", "=.===\n");
  recre_assert_cli_prints ("score --lang=de Spaß spass", "=====\n");
  recre_assert_cli_prints ("score --lang=de äöüü üäöü", "+++=\n");
  recre_assert_cli_prints ("score --lang=pt força forca", "=====\n");
  recre_assert_cli_prints ("score --lang=it città citta", "=====\n");
}

static RecreMotus *
new_motus (const char *word, RecreLanguage language, RecreMotusRules rules)
{
  g_autoptr (RecreRecord) record = recre_motus_new_record (word, language, rules);
  g_autoptr (RecreDictionary) dictionary = recre_dictionary_open (language, NULL);

  return recre_motus_new (record, dictionary, NULL);
}

static void
assert_refused (RecreMotus *game, const char *guess, const char *message)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (recre_motus_guess (game, guess, &error));
  g_assert_cmpstr (error->message, ==, message);
}

static void
test_motus (void)
{
  g_autoptr (RecreMotus) game = new_motus ("soñar", SPANISH, RECRE_MOTUS_HARD);
  const RecreRecord *record = recre_game_get_record (RECRE_GAME (game));

  assert_refused (game, "ñññññ", "ÑÑÑÑÑ is not in the dictionary");
  assert_refused (game, "so{ar", "A guess is made of letters alone");
  g_assert_false (recre_game_play (RECRE_GAME (game), "so{ar", NULL));

  recre_motus_allow (game, "ñññññ");
  g_assert_true (recre_motus_guess (game, "ÑÑÑÑÑ", NULL));
  assert_refused (game, "sonar", "Hard mode: Ñ must stay in position 3");
  g_assert_true (recre_motus_guess (game, "SON\u0303AR", NULL));
  g_assert_cmpstr (record->moves->pdata[1], ==, "soñar");

  g_autoptr (RecreMotus) replayed = recre_motus_new (record, NULL, NULL);
  g_autofree char *shared = recre_motus_share_result (replayed, RECRE_SHARE_EMOJI);
  g_autofree char *uri = recre_motus_share_definition_uri ("soñar", SPANISH);

  g_assert_cmpstr (
      shared, ==,
      "Récré · Motus (es) · 2/6 · hard mode\n⬛⬛🟧⬛⬛\n🟧🟧🟧🟧🟧");
  g_assert_cmpstr (uri, ==, "https://es.wiktionary.org/wiki/so%C3%B1ar");
}

static void
test_tv_rules (void)
{
  g_autoptr (RecreMotus) game = new_motus ("Übungen", GERMAN, RECRE_MOTUS_TV);
  g_autoptr (RecreRun) run = recre_run_cli ("motus --lang=de --tv --word=Übungen", "bungen\n");
  RecreMotusDraft draft;

  assert_refused (game, "ubungen", "The word must begin with Ü");
  recre_motus_draft_reset (&draft, game);
  g_assert_true (recre_motus_draft_type (&draft, game, "Üb{|}ungen"));
  g_assert_true (recre_motus_draft_submit (&draft, game, NULL));
  g_assert_cmpint (recre_game_get_outcome (RECRE_GAME (game)), ==, RECRE_OUTCOME_WON);

  recre_assert_contains (run->out, "Ü------\n");
  recre_assert_contains (run->out, "ÜBUNGEN =======\n");
}

/* Codes already sent must play the same word in every later version. */
static void
test_challenges (void)
{
  static const char *const cases[][3] = { { "es", "soñar", "RYJ-TWQ-695" },
                                          { "de", "Käfig", "874-TKT-JFA" } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RecreMotus) game =
          new_motus (cases[i][1], recre_language_from_code (cases[i][0]), RECRE_MOTUS_CLASSIC);
      g_autofree char *code = recre_challenge_encode (game);

      g_assert_cmpstr (code, ==, cases[i][2]);
    }
}

static void
test_coach (void)
{
  g_autoptr (RecreDictionary) dictionary = recre_dictionary_open (SPANISH, NULL);
  g_autoptr (RecreMotus) game = new_motus ("sueño", SPANISH, RECRE_MOTUS_CLASSIC);

  g_assert_true (recre_motus_guess (game, "suelo", NULL));
  g_assert_true (recre_motus_guess (game, "rocas", NULL));

  RecreMotusBoard board = recre_motus_board_from_game (game, dictionary);
  g_autoptr (RecreMotusHint) hint = recre_motus_hint_new (&board, NULL, NULL);
  g_auto (GStrv) steps = recre_motus_advice_word_hint (hint, dictionary);

  g_assert_cmpstr (steps[1], ==, "Try the letter Ñ in position 4.");
  g_assert_cmpstr (steps[2], ==, "The coach would play SUEÑO.");
  recre_assert_cli_prints ("hint --lang=es señal:=++.. dueño:.====", "sueño\n1\n");
}

static void
test_pendu (void)
{
  static const struct
  {
    const char *code, *word;
    RecreHangmanRules rules;
    const char *typed, *pattern;
    guint errors;
  } cases[] = {
    { "es", "niño", { 10 }, "n", "n---", 0 },
    { "es", "niño", { 10 }, "Ñ", "--ñ-", 0 },
    { "es", "nido", { 10 }, "ñ", "----", 1 },
    { "es", "cigüeña", { 10 }, "uñ", "---ü-ñ-", 0 },
    { "es", "cigüeña", { 10, TRUE }, "uüñ", "---ü-ñ-", 1 },
    { "es", "los años", { 10, FALSE, TRUE }, "ño", "los -ño-", 0 },
    { "de", "Tür", { 10 }, "u", "---", 1 },
    { "de", "Übung", { 10, TRUE }, "ü", "Ü----", 0 },
    { "de", "Fuß", { 10 }, "s", "--ss", 0 },
    { "de", "Fuß", { 10 }, "ß", "----", 0 },
    { "de", "Fuß", { 10 }, "fus", "Fuß", 0 },
    { "de", "Die Tür", { 10, FALSE, TRUE }, "t", "Die T--", 0 },
    { "en", "die hard", { 10, FALSE, TRUE }, "d", "d-- ---d", 0 },
    { "en", "le chat", { 10, FALSE, TRUE }, "c", "le c---", 0 },
    { "it", "l’età", { 10, TRUE, TRUE }, "aà", "l’--à", 1 },
    { "pt", "maçã", { 10, TRUE }, "aã", "-a-ã", 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RecreRecord) record =
          recre_hangman_new_record (cases[i].word, recre_language_from_code (cases[i].code), 10);

      recre_hangman_record_set_rules (record, &cases[i].rules);

      g_autoptr (RecreHangman) game = recre_hangman_new (record, NULL);

      for (const char *c = cases[i].typed; *c != '\0'; c = g_utf8_next_char (c))
        {
          g_autofree char *key = g_utf8_substring (c, 0, 1);

          recre_hangman_propose (game, key, NULL);
        }

      g_autofree char *pattern = recre_hangman_dup_pattern (game);

      g_assert_cmpstr (pattern, ==, cases[i].pattern);
      g_assert_cmpuint (recre_hangman_get_errors (game), ==, cases[i].errors);
    }
}

static void
test_alphabetical_keyboard (void)
{
  static const char *const cases[][1 + RECRE_KEYBOARD_N_ROWS] = {
    { "fr", "abcdefghij", "klmnopqrst", "uvwxyz" },
    { "es", "abcdefghij", "klmnñopqrs", "tuvwxyz" },
    { "de", "abcdefghijk", "lmnopqrstuv", "wxyzäöü" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (guint row = 0; row < RECRE_KEYBOARD_N_ROWS; row++)
      {
        g_autofree char *keys = recre_conventions_dup_key_row (
            recre_conventions_get (recre_language_from_code (cases[i][0])),
            RECRE_LAYOUT_ALPHABETICAL, row);

        g_assert_cmpstr (keys, ==, cases[i][1 + row]);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/own-letters/fold", test_fold);
  g_test_add_func ("/own-letters/marks", test_marks);
  g_test_add_func ("/own-letters/motus", test_motus);
  g_test_add_func ("/own-letters/tv-rules", test_tv_rules);
  g_test_add_func ("/own-letters/challenges", test_challenges);
  g_test_add_func ("/own-letters/coach", test_coach);
  g_test_add_func ("/own-letters/pendu", test_pendu);
  g_test_add_func ("/own-letters/alphabetical-keyboard", test_alphabetical_keyboard);
  return g_test_run ();
}
