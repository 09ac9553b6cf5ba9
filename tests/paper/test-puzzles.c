/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What every puzzle promises, checked on seeded lists by reading the puzzle as a pupil would. */

#include "paper/recre-crossword.h"
#include "paper/recre-handout.h"
#include "paper/recre-riddle.h"
#include "paper/recre-word-search.h"
#include "paper/recre-worksheet.h"
#include "recre-test-cli.h"
#include "recre-test-languages.h"
#include "words/recre-conventions.h"
#include "words/recre-crude-words.h"

#include <string.h>

typedef void (*CheckFunc) (const RecreWorksheet *sheet, gconstpointer puzzle, GPtrArray *used);

static RecreWorksheet *
make (RecreWorksheetKind kind, const char *text, RecreLanguage language, guint64 seed)
{
  g_autoptr (RecreWordList) list = recre_word_list_new_from_text (text);
  g_autoptr (GError) error = NULL;
  RecreRandom random = recre_random_seeded (seed);
  RecreWorksheet *sheet = recre_worksheet_new (kind, "Test", list, language, &random, &error);

  g_assert_no_error (error);
  return sheet;
}

/* Word searches */

static gboolean
reads (const RecreWordSearch *grid, const RecrePlacement *place, const char *letters)
{
  for (int i = 0; letters[i] != '\0'; i++)
    {
      RecreSquare at = recre_placement_get_square (place, i);

      if (MIN (at.x, at.y) < 0 || MAX (at.x, at.y) >= grid->side
          || grid->letters[at.y][at.x] != letters[i])
        return FALSE;
    }
  return TRUE;
}

static gboolean
covers (const RecrePlacement *place, RecreSquare square)
{
  for (int i = 0; i < place->length; i++)
    if (recre_placement_get_square (place, i).x == square.x
        && recre_placement_get_square (place, i).y == square.y)
      return TRUE;
  return FALSE;
}

static gboolean
is_in_a_word (const RecreWordSearch *grid, const RecrePlacement *found)
{
  for (guint i = 0; i < grid->placements->len; i++)
    {
      const RecrePlacement *place = &g_array_index (grid->placements, RecrePlacement, i);

      if (covers (place, found->start)
          && covers (place, recre_placement_get_square (found, found->length - 1)))
        return TRUE;
    }
  return FALSE;
}

/* Counts in all eight directions, so a palindrome counts twice. */
static guint
count_readings (const RecreWordSearch *grid, const char *letters)
{
  guint count = 0;

  for (int square = 0; square < grid->side * grid->side; square++)
    for (int way = 0;
         way < 9 && grid->letters[square / grid->side][square % grid->side] == *letters; way++)
      {
        RecrePlacement found = { .start = { square % grid->side, square / grid->side },
                                 .step = { way % 3 - 1, way / 3 - 1 },
                                 .length = (int) strlen (letters) };

        if (way != 4 && reads (grid, &found, letters))
          {
            g_assert_true (is_in_a_word (grid, &found));
            count++;
          }
      }
  return count;
}

static void
check_search (const RecreWorksheet *sheet, gconstpointer puzzle, GPtrArray *used)
{
  const RecreAlphabet *alphabet = recre_conventions_get_alphabet (sheet->language);
  const RecreWordSearch *grid = puzzle;

  for (int y = 0; y < grid->side; y++)
    for (int x = 0; x < grid->side; x++)
      g_assert_cmpuint (grid->letters[y][x] - 'a', <, recre_alphabet_get_size (alphabet));

  for (guint i = 0; i < grid->placements->len; i++)
    {
      const RecrePlacement *place = &g_array_index (grid->placements, RecrePlacement, i);
      g_autofree char *backwards = g_strreverse (g_strdup (place->word->letters));

      g_assert_true (reads (grid, place, place->word->letters));
      g_assert_cmpuint (count_readings (grid, place->word->letters), ==,
                        g_str_equal (backwards, place->word->letters) ? 2 : 1);
      g_ptr_array_add (used, (gpointer) place->word);
    }

  g_assert_nonnull (*recre_crude_words_get (sheet->language));
  for (const char *const *crude = recre_crude_words_get (sheet->language); *crude != NULL; crude++)
    {
      g_autofree char *letters = recre_alphabet_pack (alphabet, *crude);

      count_readings (grid, letters);
    }
}

/* Crosswords */

typedef char Board[RECRE_GRID_MAX_SIDE + 2][RECRE_GRID_MAX_SIDE + 2];

static guint
count_runs (Board board)
{
  guint count = 0;

  for (int y = 1; y <= RECRE_GRID_MAX_SIDE; y++)
    for (int x = 1; x <= RECRE_GRID_MAX_SIDE; x++)
      if (board[y][x] != 0)
        count += (board[y][x - 1] == 0 && board[y][x + 1] != 0)
                 + (board[y - 1][x] == 0 && board[y + 1][x] != 0);
  return count;
}

static void
check_crossword (const RecreWorksheet *sheet, gconstpointer puzzle, GPtrArray *used)
{
  const RecreCrossword *grid = puzzle;
  const RecrePlacement *first = &g_array_index (grid->placements, RecrePlacement, 0);
  const RecrePlacement *end = first + grid->placements->len;
  Board board = { 0 };

  g_assert_cmpint (MAX (grid->width, grid->height), <=, RECRE_GRID_MAX_SIDE);
  for (const RecrePlacement *place = first; place < end; place++)
    for (int i = 0; i < place->length; i++)
      {
        RecreSquare at = recre_placement_get_square (place, i);

        g_assert_true (MIN (at.x, at.y) >= 0 && at.x < grid->width && at.y < grid->height);

        char *square = &board[at.y + 1][at.x + 1];

        g_assert_true (*square == 0 || *square == place->word->letters[i]);
        *square = place->word->letters[i];
      }

  g_assert_cmpuint (count_runs (board), ==, grid->placements->len);
  g_assert_cmpuint (first->number, ==, 1);
  for (const RecrePlacement *place = first; place < end; place++)
    {
      RecreSquare before = recre_placement_get_square (place, -1);
      RecreSquare after = recre_placement_get_square (place, place->length);

      g_assert_cmpint (board[before.y + 1][before.x + 1] + board[after.y + 1][after.x + 1], ==, 0);
      if (place > first)
        g_assert_cmpuint (place->number - place[-1].number, ==,
                          place->start.x != place[-1].start.x
                              || place->start.y != place[-1].start.y);
      g_ptr_array_add (used, (gpointer) place->word);
    }
}

/* Riddles */

static void
check_scrambled (const RecreWorksheet *sheet, gconstpointer puzzle, GPtrArray *used)
{
  const RecreRiddle *riddle = puzzle;
  g_autofree char *text = recre_riddle_to_text (riddle);
  g_autofree char *folded =
      recre_alphabet_fold (recre_conventions_get_alphabet (sheet->language), text);
  int balance[256] = { 0 };

  g_assert_cmpstr (text, !=, riddle->word->bare);
  g_assert_cmpuint (strlen (text), ==, strlen (riddle->word->bare));
  for (gsize i = 0; text[i] != '\0'; i++)
    {
      balance[(guchar) text[i]]++;
      balance[(guchar) riddle->word->bare[i]]--;
    }
  for (gsize i = 0; i < G_N_ELEMENTS (balance); i++)
    g_assert_cmpint (balance[i], ==, 0);
  for (const char *const *crude = recre_crude_words_get (sheet->language); *crude != NULL; crude++)
    g_assert_null (strstr (folded, *crude));
  g_ptr_array_add (used, (gpointer) riddle->word);
}

static void
check_gaps (const RecreWorksheet *sheet, gconstpointer puzzle, GPtrArray *used)
{
  const RecreRiddle *riddle = puzzle;
  g_autofree char *text = recre_riddle_to_text (riddle);
  const char *answer = riddle->word->bare;
  guint n_gaps = 0;

  g_assert_cmpint (g_utf8_strlen (text, -1), ==, g_utf8_strlen (answer, -1));
  for (const char *c = text; *c != '\0';
       c = g_utf8_next_char (c), answer = g_utf8_next_char (answer))
    {
      n_gaps += *c == '_';
      g_assert_true (*c == '_' ? c > text && g_unichar_isalpha (g_utf8_get_char (answer))
                               : g_utf8_get_char (c) == g_utf8_get_char (answer));
    }
  g_assert_cmpuint (n_gaps, >, 0);
  g_assert_cmpint (2L * n_gaps, <=, g_utf8_strlen (text, -1));
  g_ptr_array_add (used, (gpointer) riddle->word);
}

/* Each word is used once, or else named. Returns how many are named. */
static guint
check (const RecreWorksheet *sheet)
{
  static const CheckFunc checks[RECRE_N_WORKSHEET_KINDS] = {
    [RECRE_WORKSHEET_SEARCH] = check_search,
    [RECRE_WORKSHEET_CROSSWORD] = check_crossword,
    [RECRE_WORKSHEET_SCRAMBLE] = check_scrambled,
    [RECRE_WORKSHEET_GAPS] = check_gaps,
  };
  g_autoptr (GPtrArray) used = g_ptr_array_new ();
  g_auto (GStrv) sentences = recre_worksheet_describe_omissions (sheet);
  g_autofree char *omissions = g_strjoinv ("\n", sentences);
  guint n_named = 0;

  for (guint i = 0; i < sheet->puzzles->len; i++)
    checks[sheet->kind](sheet, sheet->puzzles->pdata[i], used);
  for (RecreOmission why = 0; why < RECRE_N_OMISSIONS; why++)
    for (guint i = 0; i < sheet->left_out[why]->len; i++, n_named++)
      {
        RecrePuzzleWord *word = sheet->left_out[why]->pdata[i];

        recre_assert_contains (omissions, word->text);
        g_ptr_array_add (used, word);
      }

  g_assert_cmpuint (used->len, ==, sheet->words->len);
  for (guint i = 0; i < sheet->words->len; i++)
    g_assert_true (g_ptr_array_find (used, sheet->words->pdata[i], NULL));
  return n_named;
}

static void
test_themes (void)
{
  g_autoptr (GArray) languages = recre_language_list (RECRE_LANGUAGE_FOR_WORDS);
  gsize n_themes;
  const RecreTheme *themes = recre_theme_get_all (&n_themes);

  for (guint seed = 0; seed < 2 * n_themes; seed++)
    {
      RecreLanguage language = g_array_index (languages, RecreLanguage, seed % languages->len);
      RecreRandom random = recre_random_seeded (seed);
      g_autoptr (RecreWordList) all =
          recre_handout_load_theme (&themes[seed % n_themes], language, NULL);
      g_autoptr (RecreWordList) words = recre_handout_pick (all, seed + 1, &random);
      g_autofree char *text = recre_word_list_to_text (words);

      g_assert_cmpuint (recre_word_list_get_length (words), ==, seed + 1);
      for (RecreWorksheetKind kind = RECRE_WORKSHEET_SEARCH; kind < RECRE_N_WORKSHEET_KINDS; kind++)
        {
          g_autoptr (RecreWorksheet) sheet = make (kind, text, language, seed);

          g_assert_cmpuint (check (sheet), ==, 0);
        }
    }
}

/* With so few letters, words hold each other, read backwards, and meet in crude ones. */
static void
test_crowded_alphabet (void)
{
  for (guint seed = 0; seed < 60; seed++)
    {
      RecreRandom random = recre_random_seeded (seed);
      g_autoptr (GString) text = g_string_new ("maison\tclue\n");

      for (guint n_words = recre_random_below (&random, 25); n_words > 0; n_words--)
        {
          for (guint length = 1 + recre_random_below (&random, 7); length > 0; length--)
            g_string_append_c (text, "conul"[recre_random_below (&random, 2 + seed % 4)]);
          g_string_append (text, "\tclue\n");
        }
      for (RecreWorksheetKind kind = RECRE_WORKSHEET_SEARCH; kind < RECRE_N_WORKSHEET_KINDS; kind++)
        {
          g_autoptr (RecreWorksheet) sheet = make (kind, text->str, FRENCH, seed);

          check (sheet);
        }
    }
}

static void
test_words_inside_words (void)
{
  static const struct
  {
    const char *words;
    guint n_grids;
  } cases[] = {
    { "kayak\nressasser\nété\n", 1 },
    { "chat\nle chaton\n", 1 },
    { "mer\ncrème\n", 1 },
    { "côte\ncôté\nla cote\n", 1 },
    { "nos\nson\n", 1 },
    { "concombre\nlucarne\n", 1 },
    { "anticonstitutionnellement\net\n", 1 },
    { "bon\nbonbon\n", 2 },
    { "chat\nchaton\nachat\n", 2 },
    { "maison\ngarçon\nécole\ntache\nlourd\naujourd’hui\noù\n", 2 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RecreWorksheet) sheet = make (RECRE_WORKSHEET_SEARCH, cases[i].words, FRENCH, i);

      g_assert_cmpuint (check (sheet), ==, 0);
      g_assert_cmpuint (sheet->puzzles->len, ==, cases[i].n_grids);
    }
}

static void
test_letters (void)
{
  static const char *const cases[][4] = {
    { "fr", "l’arc-en-ciel", "l’", "arcenciel" },
    { "fr", "le Cœur", "le ", "coeur" },
    { "es", "el pingüino ñu", "el ", "pinguinoñu" },
    { "de", "die Größe", "die ", "grösse" },
    { "it", "perché", "", "perche" },
    { "pt", "maçã", "", "maca" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      RecreLanguage language = recre_language_from_code (cases[i][0]);
      RecrePuzzleWord *word = recre_puzzle_word_new (&(RecreEntry){ cases[i][1], "" }, language);
      g_autofree char *letters =
          recre_alphabet_unpack (recre_conventions_get_alphabet (language), word->letters);

      g_assert_cmpstr (word->article, ==, cases[i][2]);
      g_assert_cmpstr (letters, ==, cases[i][3]);
      recre_puzzle_word_free (word);
    }
}

static void
test_omissions (void)
{
  g_autoptr (RecreWorksheet) sheet =
      make (RECRE_WORKSHEET_CROSSWORD,
            "chat\tLe chat miaule\nbus\tIl roule\nlapin\nà\tVers\nR2D2\tUn robot\n"
            "abcdefghijklmnopqrstuvwxyza\tTrop\n",
            FRENCH, 1);
  g_auto (GStrv) omissions = recre_worksheet_describe_omissions (sheet);
  const char *const expected[] = {
    "Left out for lack of a clue: lapin",
    "Left out for having too few letters: à",
    "Left out for having more than 26 letters: abcdefghijklmnopqrstuvwxyza",
    "Left out for a digit or a letter of another alphabet: R2D2",
    NULL,
  };

  g_assert_cmpstrv (omissions, expected);
  g_assert_cmpuint (check (sheet), ==, 4);
  g_assert_cmpuint (sheet->puzzles->len, ==, 1);
  g_assert_cmpstr (((RecrePuzzleWord *) sheet->words->pdata[0])->clue, ==, "Le … miaule");
}

static void
test_gaps_tell_words_apart (void)
{
  for (guint seed = 0; seed < 20; seed++)
    {
      g_autoptr (RecreWorksheet) sheet = make (RECRE_WORKSHEET_GAPS, "main\nmais\n", FRENCH, seed);

      for (guint i = 0; i < sheet->puzzles->len; i++)
        {
          g_autofree char *text = recre_riddle_to_text (sheet->puzzles->pdata[i]);

          g_assert_cmpstr (text, !=, "mai_");
        }
    }
}

int
main (int argc, char **argv)
{
  recre_language_init ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/puzzles/themes", test_themes);
  g_test_add_func ("/puzzles/crowded-alphabet", test_crowded_alphabet);
  g_test_add_func ("/puzzles/words-inside-words", test_words_inside_words);
  g_test_add_func ("/puzzles/letters", test_letters);
  g_test_add_func ("/puzzles/omissions", test_omissions);
  g_test_add_func ("/puzzles/gaps-tell-words-apart", test_gaps_tell_words_apart);
  return g_test_run ();
}
