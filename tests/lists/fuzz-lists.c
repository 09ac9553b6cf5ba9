/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/recre-hangman.h"
#include "tests/lists/documents/recre-test-archive.h"
#include "tests/recre-test-languages.h"
#include "words/lists/recre-list-csv.h"
#include "words/lists/recre-word-table.h"

#include <stdint.h>
#include <string.h>

#define N_PLAYED_ENTRIES 4

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

static void
assert_holds (const RecreWordList *list, const char *expected)
{
  g_autofree char *text = recre_word_list_to_text (list);

  g_assert_cmpstr (text, ==, expected);
}

static void
check_round_trips (const RecreWordList *list, RecreLanguage language)
{
  g_autofree char *text = recre_word_list_to_text (list);
  g_autoptr (RecreWordList) stored = recre_word_list_new_from_text (text);
  g_autofree char *csv = recre_word_list_to_csv (list, language);
  g_autoptr (RecreWordTable) table = recre_word_table_new (csv, strlen (csv), NULL);

  g_assert_true (g_utf8_validate (text, -1, NULL));
  assert_holds (stored, text);
  g_assert_nonnull (table);

  g_autoptr (RecreImport) import =
      recre_word_table_import (table, recre_word_table_get_guess (table));

  assert_holds (import->list, text);
}

static void
check_playable (const char *word)
{
  g_autoptr (RecreRecord) record =
      recre_hangman_new_record (word, FRENCH, RECRE_HANGMAN_DEFAULT_ERRORS);
  g_autoptr (RecreHangman) game = recre_hangman_new (record, NULL);

  g_assert_nonnull (game);
  g_assert_false (recre_game_is_over (RECRE_GAME (game)));
}

static void
check_import (const RecreWordTable *table, RecreColumnChoice choice, RecreLanguage language)
{
  g_autoptr (RecreImport) import = recre_word_table_import (table, choice);
  guint length = recre_word_list_get_length (import->list);

  for (guint i = 0; i < import->skipped->len; i++)
    g_assert_true (
        g_utf8_validate (g_array_index (import->skipped, RecreSkippedLine, i).text, -1, NULL));
  for (guint i = 0; i < MIN (length, N_PLAYED_ENTRIES); i++)
    check_playable (recre_word_list_get (import->list, i)->word);
  if (length > 0)
    check_round_trips (import->list, language);
}

/* A checksum would stop any change to an archive, so its parts are also fuzzed as plain text. */
static GBytes *
make_file (const char *data, gsize size)
{
  g_autofree char *parts = g_strndup (data, size);

  return size > 0 && g_str_has_prefix (parts, RECRE_TEST_PART) ? recre_test_zip (parts)
                                                               : g_bytes_new_static (data, size);
}

/* Whatever a file gives can be played, stored, exported and read back. */
int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) file = make_file ((const char *) data, size);
  g_autoptr (RecreWordTable) table =
      recre_word_table_new (g_bytes_get_data (file, NULL), g_bytes_get_size (file), &error);

  g_assert_true ((table == NULL) == (error != NULL));
  if (table == NULL)
    return 0;

  int last = (int) recre_word_table_get_n_columns (table) - 1;

  check_import (table, recre_word_table_get_guess (table), FRENCH);
  check_import (table, (RecreColumnChoice){ size % 2 == 0 ? last : RECRE_COLUMN_EVERY, 0 },
                ENGLISH);
  return 0;
}
