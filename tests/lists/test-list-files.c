/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "recre-test-cli.h"
#include "words/lists/recre-list-file.h"

#include <string.h>

static char *
get_sample_path (const char *name)
{
  return g_build_filename (g_getenv ("RECRE_LIST_SAMPLES"), name, NULL);
}

/* NAME.FORM.EXTENSION gives NAME.expected. */
static void
test_samples (void)
{
  g_autoptr (GDir) folder = g_dir_open (g_getenv ("RECRE_LIST_SAMPLES"), 0, NULL);
  guint count = 0;

  for (const char *name; (name = g_dir_read_name (folder)) != NULL; count++)
    {
      g_autofree char *path = get_sample_path (name);
      g_autofree char *quoted = g_shell_quote (path);
      g_autofree char *arguments = g_strconcat ("list ", quoted, NULL);
      g_autofree char *expected_name =
          g_strdup_printf ("%.*s.expected", (int) strcspn (name, "."), name);
      g_autofree char *expected_path = get_sample_path (expected_name);
      g_autofree char *expected = NULL;

      g_assert_true (g_file_get_contents (expected_path, &expected, NULL, NULL));
      recre_assert_cli_prints (arguments, expected);
    }
  g_assert_cmpuint (count, >, 0);
}

static void
assert_refused (const char *data, gsize size, RecreListError code)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (recre_word_table_new (data, size, &error));
  g_assert_error (error, RECRE_LIST_ERROR, (int) code);
}

#define ASSERT_REFUSED(literal, code) assert_refused (literal, sizeof (literal) - 1, code)

static void
test_refusals (void)
{
  ASSERT_REFUSED ("", RECRE_LIST_ERROR_EMPTY);
  ASSERT_REFUSED ("\ufeff \r\n;;\r\n", RECRE_LIST_ERROR_EMPTY);
  ASSERT_REFUSED ("<kvtml/>", RECRE_LIST_ERROR_EMPTY);
  ASSERT_REFUSED ("Mot;Indice\n", RECRE_LIST_ERROR_NO_ENTRY);
  ASSERT_REFUSED ("\177ELF\2\1\1\0\0\0", RECRE_LIST_ERROR_BINARY);
  ASSERT_REFUSED ("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", RECRE_LIST_ERROR_DOCUMENT);
  ASSERT_REFUSED ("\xd0\xcf\x11\xe0\xa1\xb1", RECRE_LIST_ERROR_DOCUMENT);
  ASSERT_REFUSED ("{\\rtf1 chat}", RECRE_LIST_ERROR_DOCUMENT);
  ASSERT_REFUSED ("<?xml version='1.0'?><office:document/>", RECRE_LIST_ERROR_DOCUMENT);
  ASSERT_REFUSED ("<?xml version='1.0'?><svg/>", RECRE_LIST_ERROR_OTHER_FORMAT);
  ASSERT_REFUSED ("\xff\xfex\0y", RECRE_LIST_ERROR_BROKEN_TEXT);
  ASSERT_REFUSED ("<kvtml><e><o>chat</o></e>", RECRE_LIST_ERROR_BROKEN_XML);
  ASSERT_REFUSED ("<!DOCTYPE kvtml [<!ENTITY a 'chat'>]><kvtml><e><o>&a;</o></e></kvtml>",
                  RECRE_LIST_ERROR_BROKEN_XML);
}

static void
test_entry_limit (void)
{
  g_autoptr (GString) text = g_string_new ("Mot\n");

  for (guint i = 0; i < RECRE_LIST_MAX_ENTRIES; i++)
    g_string_append_printf (text, "chat%u\n", i);

  g_autoptr (RecreWordTable) table = recre_word_table_new (text->str, text->len, NULL);
  g_autoptr (RecreImport) import =
      recre_word_table_import (table, recre_word_table_get_guess (table));

  g_assert_cmpuint (recre_word_list_get_length (import->list), ==, RECRE_LIST_MAX_ENTRIES);
  g_assert_cmpint (recre_word_list_add (import->list, "chien", NULL), ==, RECRE_SKIP_LIST_FULL);
  g_assert_cmpint (recre_word_list_change (import->list, 0, "loup", NULL), ==, RECRE_SKIP_NONE);

  g_string_append (text, "chien");
  assert_refused (text->str, text->len, RECRE_LIST_ERROR_TOO_MANY_ENTRIES);
  g_strdelimit (text->str, "\n", ',');
  assert_refused (text->str, text->len, RECRE_LIST_ERROR_TOO_MANY_ENTRIES);
}

static void
test_command_line (void)
{
  g_autoptr (RecreRun) list = recre_run_cli ("list /dev/stdin", "chat\n42\n");
  g_autoptr (RecreRun) numbers = recre_run_cli ("list /dev/stdin", "41\n42\n");
  g_autoptr (RecreRun) pendu =
      recre_run_cli ("pendu --list=/dev/stdin", "Mot;Indice\nbœuf;Il rumine\n");

  g_assert_cmpstr (list->out, ==, "chat\n");
  g_assert_cmpstr (list->err, ==,
                   "Line 2 skipped (“42”): The word has no letter of the alphabet to find\n");
  g_assert_cmpint (numbers->status, ==, 2);
  recre_assert_contains (numbers->err, "no word that can be played. Line 1");
  g_assert_cmpstr (pendu->out, ==, "The word has 5 letters.\nword to find: -----\n");

  recre_assert_cli_refuses ("list /dev/zero", "the limit is 16 MB");
  recre_assert_cli_refuses ("list /dev/null", "empty");
  recre_assert_cli_refuses ("list .", "folder");
  recre_assert_cli_refuses ("pendu --list=missing.txt", "“missing.txt”: The file cannot be read");
  recre_assert_cli_refuses ("pendu --list=a --word=b", "together");
}

static void
keep_result (GObject *file, GAsyncResult *result, gpointer kept)
{
  *(GAsyncResult **) kept = g_object_ref (result);
}

static RecreWordTable *
load_on_worker (const char *name, GCancellable *cancellable, GError **error)
{
  g_autofree char *path = get_sample_path (name);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GAsyncResult) result = NULL;

  recre_word_table_load_async (file, cancellable, keep_result, &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);
  return recre_word_table_load_finish (result, error);
}

static void
test_worker (void)
{
  g_autoptr (RecreWordTable) table = load_on_worker ("with-clues.title.csv", NULL, NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_assert_cmpstr (recre_word_table_get_title (table), ==, "Animaux CE2");
  g_assert_null (load_on_worker ("missing.txt", NULL, &error));
  g_assert_error (error, RECRE_LIST_ERROR, RECRE_LIST_ERROR_UNREADABLE);

  g_clear_error (&error);
  g_cancellable_cancel (cancellable);
  g_assert_null (load_on_worker ("with-clues.title.csv", cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/list-files/samples", test_samples);
  g_test_add_func ("/list-files/refusals", test_refusals);
  g_test_add_func ("/list-files/entry-limit", test_entry_limit);
  g_test_add_func ("/list-files/command-line", test_command_line);
  g_test_add_func ("/list-files/worker", test_worker);
  return g_test_run ();
}
