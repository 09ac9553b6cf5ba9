/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/recre-text.h"
#include "games/hangman/recre-duel.h"
#include "games/hangman/recre-hangman-text.h"
#include "games/hangman/recre-hangman.h"
#include "games/hangman/recre-spelling.h"
#include "recre-test-cli.h"
#include "recre-test-languages.h"
#include "words/lists/recre-entry.h"

static const RecreHangmanRules usual = { .max_errors = 10 };
static const RecreHangmanRules short_game = { .max_errors = 3 };
static const RecreHangmanRules accents = { .max_errors = 10, .accents_count = TRUE };
static const RecreHangmanRules article = { .max_errors = 10, .shows_article = TRUE };

static RecreHangman *
new_game (const char *word, const RecreHangmanRules *rules)
{
  g_autoptr (RecreRecord) record = recre_record_new (RECRE_HANGMAN_ID, FRENCH, word);

  recre_hangman_record_set_rules (record, rules);
  return recre_hangman_new (record, NULL);
}

static void
type (RecreHangman *game, const char *keys)
{
  g_auto (GStrv) typed = g_strsplit (keys, " ", -1);

  for (GStrv key = typed; *key != NULL; key++)
    recre_hangman_propose (game, *key, NULL);
}

/* The saved form must lead to the same place. */
static void
assert_position (RecreHangman *game, const char *shown, guint errors)
{
  g_autoptr (RecreHangman) loaded =
      recre_hangman_new (recre_game_get_record (RECRE_GAME (game)), NULL);
  g_autofree char *pattern = recre_hangman_dup_pattern (game);
  g_autofree char *loaded_pattern = recre_hangman_dup_pattern (loaded);

  g_assert_cmpstr (pattern, ==, shown);
  g_assert_cmpstr (loaded_pattern, ==, shown);
  g_assert_cmpuint (recre_hangman_get_errors (game), ==, errors);
  g_assert_cmpuint (recre_hangman_get_errors (loaded), ==, errors);
}

static void
assert_outcome (RecreHangman *game, RecreOutcome outcome)
{
  g_assert_cmpint (recre_game_get_outcome (RECRE_GAME (game)), ==, outcome);
}

static void
assert_refused (RecreHangman *game, const char *move, RecreHangmanError code)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (recre_game_play (RECRE_GAME (game), move, &error));
  g_assert_error (error, RECRE_HANGMAN_ERROR, (int) code);
}

static void
test_letters (void)
{
  static const struct
  {
    const RecreHangmanRules *rules;
    const char *word, *typed, *shown, *tried;
    guint errors;
  } cases[] = {
    { &usual, "cheval", "a", "----a-", "a", 0 },
    { &usual, "cheval", "a p", "----a-", "ap", 1 },
    { &usual, "cheval", "a p c", "c---a-", "apc", 1 },
    { &usual, "cheval", "9 = p P p", "------", "p", 1 },
    { &usual, "éléphant", "e", "é-é-----", "e", 0 },
    { &usual, "éléphant", "È", "é-é-----", "e", 0 },
    { &usual, "garçon", "c", "---ç--", "c", 0 },
    { &usual, "bœuf", "e", "--e--", "e", 0 },
    { &usual, "aujourd’hui", "u", "-u--u--’-u-", "u", 0 },
    { &usual, "e\u0301te\u0301", "e\u0300 é e", "é-é", "e", 0 },
    { &usual, "cœur", "œ Æ ab \xff", "-----", "", 0 },
    { &usual, "Œuf", "o", "O---", "o", 0 },
    { &usual, "cœur", "c o e u r", "cœur", "coeur", 0 },
    { &usual, "smørbrød 2", "o", "--ø---ø- 2", "o", 1 },
    { &usual, "le chat", "l", "l- ----", "l", 0 },
    { &accents, "élève", "e", "----e", "e", 0 },
    { &accents, "Élève", "É ê e\u0300 é", "É-è--", "éêè", 1 },
    { &accents, "garçon", "c ç", "---ç--", "cç", 1 },
    { &accents, "niño", "ñ", "n-ñ-", "n", 0 },
    { &article, "le chat", "l a", "le --a-", "a", 0 },
    { &article, "le lait", "e l z", "le l---", "lz", 1 },
    { &article, "L’école", "e", "L’é---e", "e", 0 },
    { &article, "de l'eau", "", "de l'---", "", 0 },
    { &article, "the cat", "t", "the --t", "t", 0 },
    { &article, "lent", "", "----", "", 0 },
    { &article, "le 14", "", "-- 14", "", 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RecreHangman) game = new_game (cases[i].word, cases[i].rules);

      type (game, cases[i].typed);
      assert_position (game, cases[i].shown, cases[i].errors);
      g_assert_cmpstr (recre_hangman_get_tried (game), ==, cases[i].tried);
    }
}

static void
test_ligature (void)
{
  g_autoptr (RecreHangman) game = new_game ("cœur", &usual);
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (recre_hangman_count_letters (game), ==, 5);
  g_assert_false (recre_hangman_propose (game, "œ", &error));
  recre_assert_contains (error->message, "O and E");
}

static void
test_limits (void)
{
  for (guint limit = 2; limit <= 16; limit++)
    {
      g_autoptr (RecreHangman) game = new_game ("zut", &(RecreHangmanRules){ .max_errors = limit });

      g_assert_cmpint (game != NULL, ==, limit >= 3 && limit <= 15);
      if (game == NULL)
        continue;

      type (game, "a b c d e f g h i j k l m n o p");
      assert_outcome (game, RECRE_OUTCOME_LOST);
      assert_position (game, "---", limit);
    }
}

static void
test_bad_words (void)
{
  g_autofree char *longest = g_strnfill (RECRE_HANGMAN_MAX_LETTERS, 'a');
  g_autofree char *too_long = g_strconcat (longest, "a", NULL);
  const char *const words[] = { "", " ", "123", "кот", "a\nb", "\xff", too_long };

  g_assert_true (recre_spelling_check (longest, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    g_assert_null (new_game (words[i], &usual));
}

/* Whatever a list may hold is won with the keys on offer, and with no error. */
static void
test_always_winnable (void)
{
  g_autofree char *keys = g_strconcat ("abcdefghijklmnopqrstuvwxyz", "àâçéèêëîïôùûü", NULL);

  for (gunichar character = '!'; character < 0x2200; character++)
    {
      g_autofree char *typed = recre_spelling_write (character, TRUE);
      g_autofree char *word = recre_text_tidy (typed);

      if (recre_entry_check (word, "") != RECRE_SKIP_NONE)
        continue;

      g_autoptr (RecreHangman) game = new_game (word, &accents);

      for (const char *c = keys; *c != '\0'; c = g_utf8_next_char (c))
        if (recre_hangman_has_letter (game, g_utf8_get_char (c)))
          {
            g_autofree char *key = recre_spelling_write (g_utf8_get_char (c), FALSE);

            type (game, key);
          }
      assert_outcome (game, RECRE_OUTCOME_WON);
    }
}

static void
test_reveal (void)
{
  g_autoptr (RecreHangman) game = new_game ("banane", &short_game);

  type (game, "b");
  g_assert_true (recre_game_play (RECRE_GAME (game), RECRE_HANGMAN_MOVE_REVEAL, NULL));
  assert_position (game, "ba-a--", 1);
  assert_refused (game, "a", RECRE_HANGMAN_ERROR_REPEATED);

  type (game, "z");
  assert_refused (game, RECRE_HANGMAN_MOVE_REVEAL, RECRE_HANGMAN_ERROR_NO_HINT);
  assert_position (game, "ba-a--", 2);
  g_assert_cmpuint (recre_game_count_hints (RECRE_GAME (game)), ==, 1);
}

static void
test_clue (void)
{
  g_autoptr (RecreHangman) bare = new_game ("chat", &usual);
  g_autoptr (RecreRecord) record = recre_hangman_new_record ("chat", FRENCH, 10);

  assert_refused (bare, RECRE_HANGMAN_MOVE_CLUE, RECRE_HANGMAN_ERROR_NO_HINT);
  recre_hangman_record_set_clue (record, "Il miaule");

  g_autoptr (RecreHangman) game = recre_hangman_new (record, NULL);

  g_assert_null (recre_hangman_get_shown_clue (game));
  g_assert_true (recre_game_play (RECRE_GAME (game), RECRE_HANGMAN_MOVE_CLUE, NULL));
  g_assert_cmpstr (recre_hangman_get_shown_clue (game), ==, "Il miaule");
  g_assert_cmpuint (recre_game_count_hints (RECRE_GAME (game)), ==, 1);
  assert_position (game, "----", 0);

  recre_game_rewind (RECRE_GAME (game), 0);
  g_assert_null (recre_hangman_get_shown_clue (game));
}

static void
test_picture (void)
{
  g_autoptr (RecreHangman) game = new_game ("chat", &usual);

  g_assert_false (recre_hangman_shows_picture (game));
  g_assert_true (recre_game_play (RECRE_GAME (game), RECRE_HANGMAN_MOVE_PICTURE, NULL));
  g_assert_true (recre_hangman_shows_picture (game));
  g_assert_cmpuint (recre_game_count_hints (RECRE_GAME (game)), ==, 1);
  assert_position (game, "----", 0);
  assert_refused (game, RECRE_HANGMAN_MOVE_PICTURE, RECRE_HANGMAN_ERROR_NO_HINT);

  recre_game_rewind (RECRE_GAME (game), 0);
  g_assert_false (recre_hangman_shows_picture (game));
  type (game, "c h a t");
  g_assert_true (recre_hangman_shows_picture (game));
}

static void
test_whole_word (void)
{
  static const struct
  {
    const RecreHangmanRules *rules;
    const char *word, *typed;
    gboolean right;
  } cases[] = {
    { &usual, "bœuf", " BOEUF ", TRUE },    { &usual, "arc-en-ciel", "arc en ciel", TRUE },
    { &usual, "élève", "eleve", TRUE },     { &usual, "chat", "chut", FALSE },
    { &accents, "élève", "éléve", FALSE },  { &accents, "élève", "ÉLE\u0300VE", TRUE },
    { &article, "l’école", "école", TRUE }, { &article, "l’école", "l'ecole", TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RecreHangman) game = new_game (cases[i].word, cases[i].rules);

      g_assert_true (recre_hangman_propose_word (game, cases[i].typed, NULL));
      assert_outcome (game, cases[i].right ? RECRE_OUTCOME_WON : RECRE_OUTCOME_PLAYING);
      g_assert_cmpuint (recre_hangman_get_errors (game), ==, !cases[i].right);
    }
}

static void
test_whole_word_refusals (void)
{
  g_autoptr (RecreHangman) game = new_game ("chat", &usual);

  g_assert_true (recre_hangman_propose_word (game, "chut", NULL));
  assert_refused (game, "word CHÛT", RECRE_HANGMAN_ERROR_REPEATED);
  assert_refused (game, "word chats", RECRE_HANGMAN_ERROR_WRONG_LENGTH);
  assert_refused (game, "word \xff", RECRE_HANGMAN_ERROR_BAD_WORD);
  assert_position (game, "----", 1);
  g_assert_true (recre_hangman_propose_word (game, "chat", NULL));
  assert_position (game, "chat", 1);
}

/* The game in tests/store/fixtures, which has no option but the limit. */
static void
test_first_format (void)
{
  g_autoptr (RecreRecord) record = recre_hangman_new_record ("élève", FRENCH, 3);

  record->rules_version = 1;
  for (const char *move = "eabc"; *move != '\0'; move++)
    g_ptr_array_add (record->moves, g_strndup (move, 1));

  g_autoptr (RecreHangman) game = recre_hangman_new (record, NULL);

  assert_position (game, "é-è-e", 3);
  assert_outcome (game, RECRE_OUTCOME_LOST);
}

static void
test_duel (void)
{
  static const struct
  {
    const char *typed;
    RecreDuel next;
  } turns[] = {
    { "o u i", { 1, { 0, 1 } } }, /* found */
    { "a b c", { 0, { 0, 2 } } }, /* lost */
    { "", { 0, { 0, 2 } } },      /* replaced */
    { "o", { 1, { 1, 2 } } },     /* given up */
  };
  RecreDuel duel = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (turns); i++)
    {
      g_autoptr (RecreRecord) record = recre_hangman_new_record ("oui", FRENCH, 3);

      recre_duel_write (&duel, record);
      g_assert_false (record->counted);

      g_autoptr (RecreHangman) game = recre_hangman_new (record, NULL);

      type (game, turns[i].typed);
      duel = recre_duel_get_next (RECRE_GAME (game));
      g_assert_cmpmem (&duel, sizeof duel, &turns[i].next, sizeof duel);
    }
}

static void
test_command (void)
{
  g_autoptr (RecreRun) run =
      recre_run_cli ("pendu --lang=fr --word=cheval --errors=3", "a\np\nc\nx\nz\n");

  g_assert_cmpint (run->status, ==, 0);
  recre_assert_contains (run->out, "c---a-");
  recre_assert_contains (run->out, "cheval");
  recre_assert_cli_refuses ("pendu --word=123", "no letter");
}

static void
test_spoken_state (void)
{
  g_autoptr (RecreHangman) game = new_game ("l’arc-en-ciel", &usual);

  type (game, "c z a");
  g_assert_true (recre_hangman_propose_word (game, "locomotive", NULL));

  g_autofree char *state = recre_hangman_text_state (game);

  g_assert_cmpstr (state, ==,
                   "Word to find: 1 blank, apostrophe, A, 1 blank, C, hyphen, 2 blanks, hyphen, "
                   "C, 3 blanks\n8 chances left\nTried in vain: Z, locomotive");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hangman/letters", test_letters);
  g_test_add_func ("/hangman/ligature", test_ligature);
  g_test_add_func ("/hangman/limits", test_limits);
  g_test_add_func ("/hangman/bad-words", test_bad_words);
  g_test_add_func ("/hangman/always-winnable", test_always_winnable);
  g_test_add_func ("/hangman/reveal", test_reveal);
  g_test_add_func ("/hangman/clue", test_clue);
  g_test_add_func ("/hangman/picture", test_picture);
  g_test_add_func ("/hangman/whole-word", test_whole_word);
  g_test_add_func ("/hangman/whole-word-refusals", test_whole_word_refusals);
  g_test_add_func ("/hangman/first-format", test_first_format);
  g_test_add_func ("/hangman/spoken-state", test_spoken_state);
  g_test_add_func ("/hangman/duel", test_duel);
  g_test_add_func ("/hangman/command", test_command);
  return g_test_run ();
}
