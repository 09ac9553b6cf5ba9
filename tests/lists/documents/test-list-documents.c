/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "recre-test-cli.h"
#include "tests/lists/documents/recre-test-archive.h"
#include "words/lists/recre-word-table.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define ODS_ROW(repeats, cells)                                                                    \
  RECRE_TEST_ODS "<table:table><table:table-row table:number-rows-repeated='" repeats "'>" cells   \
                 "</table:table-row></table:table>" RECRE_TEST_ODS_END

static GBytes *
make_file (const char *text)
{
  return g_str_has_prefix (text, RECRE_TEST_PART) ? recre_test_zip (text)
                                                  : g_bytes_new (text, strlen (text));
}

static char *
get_folder (void)
{
  return g_build_filename (g_getenv ("RECRE_LIST_SAMPLES"), "..", "documents", "samples", NULL);
}

static GBytes *
load_sample (const char *name)
{
  g_autofree char *folder = get_folder ();
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *data = NULL;
  gsize size;

  g_assert_true (g_file_get_contents (path, &data, &size, NULL));
  return g_str_has_suffix (name, ".parts") ? recre_test_zip (data)
                                           : g_bytes_new_take (g_steal_pointer (&data), size);
}

/* Its words and clues, or why it is refused. */
static char *
read_file (GBytes *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RecreWordTable) table =
      recre_word_table_new (g_bytes_get_data (file, NULL), g_bytes_get_size (file), &error);

  if (table == NULL)
    return g_strdup (error->message);

  g_autoptr (RecreImport) import =
      recre_word_table_import (table, recre_word_table_get_guess (table));

  return recre_word_list_to_text (import->list);
}

static void
assert_gives (const char *text, const char *expected)
{
  g_autoptr (GBytes) file = make_file (text);
  g_autofree char *result = read_file (file);

  g_assert_cmpstr (result, ==, expected);
}

static void
assert_file_refused (GBytes *file, const char *cause)
{
  g_autofree char *result = read_file (file);

  recre_assert_contains (result, cause);
}

static void
assert_refused (const char *text, const char *cause)
{
  g_autoptr (GBytes) file = make_file (text);

  assert_file_refused (file, cause);
}

static void
assert_run_refused (const char *head, const char *unit, guint count, const char *tail,
                    const char *cause)
{
  g_autoptr (GString) text = g_string_new (head);

  for (guint i = 0; i < count; i++)
    g_string_append (text, unit);
  assert_refused (g_string_append (text, tail)->str, cause);
}

static void
test_samples (void)
{
  g_autofree char *path = get_folder ();
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  const char *name;
  guint count = 0;

  while ((name = g_dir_read_name (folder)) != NULL)
    if (!g_str_has_suffix (name, ".expected"))
      {
        g_autofree char *expected_name =
            g_strdup_printf ("%.*s.expected", (int) strcspn (name, "."), name);
        g_autoptr (GBytes) expected = load_sample (expected_name);
        g_autoptr (GBytes) file = load_sample (name);
        g_autofree char *result = read_file (file);

        g_assert_cmpstr (result, ==, g_bytes_get_data (expected, NULL));
        count++;
      }
  g_assert_cmpuint (count, >, 0);
}

static void
test_pages (void)
{
  assert_gives (RECRE_TEST_ODT "<text:h>chat</text:h><text:h>loup</text:h>" RECRE_TEST_ODT_END,
                "chat\nloup\n");
  assert_gives (
      RECRE_TEST_DOCX
      "<w:p><w:r><w:t>chat </w:t><w:sym w:char='F0E0'/><w:t> Il miaule</w:t></w:r></w:p>" RECRE_TEST_DOCX_END,
      "chat\tIl miaule\n");
  assert_gives (RECRE_TEST_ODT "<text:p>chat \uf0e0 Il miaule</text:p>" RECRE_TEST_ODT_END,
                "chat\tIl miaule\n");
  assert_gives (
      RECRE_TEST_ODT
      "<table:table-row><table:table-cell><text:p>chat</text:p><text:p>loup</text:p></table:table-cell>"
      "<table:table-cell><text:p>Il miaule</text:p><text:p>Il hurle</text:p></table:table-cell></table:table-row>" RECRE_TEST_ODT_END,
      "chat\tIl miaule\nloup\tIl hurle\n");
  assert_gives (
      RECRE_TEST_ODT
      "<text:list-item><text:p>oie</text:p><text:p>coq</text:p></text:list-item><text:p>Mot<text:tab/>Indice</text:p><text:p>chat<text:tab/>Il miaule</text:p>" RECRE_TEST_ODT_END,
      "oie\ncoq\nchat\tIl miaule\n");
  assert_refused (RECRE_TEST_DOCX "<w:p/>" RECRE_TEST_DOCX_END, "empty");
}

static void
test_json (void)
{
  assert_gives ("[\"Mot\", \"oui, merci\", \"\\\"loup\\\" gris\"]",
                "Mot\noui, merci\n\"loup\" gris\n");
  assert_gives ("[{\"fr\": \"chat\", \"en\": \"cat\"}, {\"en\": \"wolf\", \"fr\": \"loup\"}]",
                "chat\tcat\nloup\twolf\n");
  assert_gives ("[[\"chat\", \"Il miaule\"], [\"loup\", \"Il hurle\"]]",
                "chat\tIl miaule\nloup\tIl hurle\n");
  assert_gives ("{\"chat\": \"Il miaule\", \"loup\": \"Il hurle\"}",
                "chat\tIl miaule\nloup\tIl hurle\n");
  assert_gives ("{\"chat\": {\"level\": 1, \"clue\": \"Il miaule\"}}", "chat\tIl miaule\n");
  assert_gives ("{\"data\": {\"words\": [\"chat\"]}}", "chat\n");
  assert_gives ("{\"title\": \"Ferme\", \"words\": [\"chat\", \"loup\"]}", "chat\nloup\n");
  assert_gives ("{\"bêtes\": [\"chat\"], \"fruits\": [\"poire\"]}", "chat\npoire\n");
  assert_gives (
      "[{\"theme\": \"Ferme\", \"mots\": [\"chat\"]}, {\"theme\": \"Mer\", \"mots\": [\"crabe\"]}]",
      "chat\ncrabe\n");

  assert_gives ("```json\n// CE1\n[\"chat\"]\n```\n", "chat\n");

  assert_refused ("[\"\"]", "empty");
  assert_refused ("[\"chat\",\n\"loup\"", "line 2");
  assert_refused ("[\"chat\",\n\n\"loup\" \"âne\"]", "line 3");
  assert_refused ("[\"chat\"]\n[\"loup\"]", "line 2");
  assert_refused ("[\"\\ud83d\\u0041\"]", "badly formed");
  assert_refused ("[\"chat\", '\"', [[[\"]", "badly formed");
}

static void
test_other_formats (void)
{
  static const char word[] = "\xd0\xcf\x11\xe0W\0o\0r\0d\0D\0o\0c\0u\0m\0e\0n\0t";
  g_autoptr (GBytes) old_word = g_bytes_new_static (word, sizeof word);

  assert_file_refused (old_word, "Word 97–2003 (.doc) format: save it as .odt or .docx");
  assert_refused ("%PDF-1.7", "PDF format: open it, then copy and paste");
  assert_refused ("<!DOCTYPE html><p>chat", "HTML");
  assert_refused ("{\"doc_id\": \"1\"}", "Google Drive");
  assert_refused (
      "@@ mimetype\napplication/vnd.oasis.opendocument.presentation\n@@ content.xml\n<a/>", ".odp");
  assert_refused ("@@ ppt/presentation.xml\n<a/>", "PowerPoint");
  assert_refused ("@@ Index/Document.iwa\n", "Pages");
  assert_refused ("@@ collection.anki21b\n", "Anki");
  assert_refused ("@@ mots.txt\nchat", "archive (ZIP): extract it");
  assert_refused ("@@ content.xml\n?\n@@ META-INF/manifest.xml\n<manifest:encryption-data/>",
                  "password");
}

static void
test_damage (void)
{
  g_autoptr (GBytes) whole = load_sample ("page.docx");
  g_autoptr (GBytes) half = g_bytes_new_from_bytes (whole, 0, g_bytes_get_size (whole) / 2);

  assert_file_refused (half, "damaged");
  assert_refused ("PK\3\4\24", "damaged");
  assert_refused (RECRE_TEST_ODT "<text:p>chat</text:p>", "damaged");
  assert_refused (RECRE_TEST_ODT "<text:p>&chat;</text:p>" RECRE_TEST_ODT_END, "damaged");
}

/* The directory of the archive says that its only part is large. */
static void
test_unpacked_limit (void)
{
  static const char content[] = "<a>only to be found by its size</a>";
  g_autoptr (GByteArray) zip = g_bytes_unref_to_array (
      recre_test_zip ("@@ content.xml\n<a>only to be found by its size</a>"));
  const guint32 size = GUINT32_TO_LE (strlen (content));
  const guint32 large = GUINT32_TO_LE ((RECRE_WORKBOOK_MAX_UNPACKED_MEGABYTES << 20) + 1);
  const guint8 *directory = memmem (zip->data, zip->len, "PK\1\2", 4);
  guint8 *place = zip->data + (directory - zip->data) + 24;

  g_assert_cmpmem (place, sizeof size, &size, sizeof size);
  memcpy (place, &large, sizeof large);

  g_autoptr (GBytes) file = g_bytes_new (zip->data, zip->len);

  assert_file_refused (file, "more than 64 MB");
}

static void
test_limits (void)
{
  assert_refused (
      ODS_ROW ("4000000000", "<table:table-cell table:number-columns-repeated='4000000000'/>"),
      "empty");
  assert_refused (
      ODS_ROW (
          "4000000000",
          "<table:table-cell table:number-columns-repeated='4000000000'><text:p>chat</text:p></table:table-cell>"),
      "16 MB");
  assert_refused (
      ODS_ROW ("4000000000", "<table:table-cell><text:p>chat</text:p></table:table-cell>"),
      "16 MB");
  assert_run_refused (RECRE_TEST_ODT, "<text:span>", 100000, "", "nested too deeply");
  assert_run_refused (RECRE_TEST_ODT "<!--", "0123456789", 500000, "", "too large");
  assert_run_refused (RECRE_TEST_ODT "<text:p", " a=''", 700000, "/>", "damaged");
  assert_run_refused ("", "[", 100000, "\"chat\"", "nested too deeply");
  assert_run_refused ("[\"chat\"", ",0", 2000000, "]", "too long");
}

static void
test_sheets (void)
{
  g_autoptr (GBytes) file = load_sample ("excel.parts");
  g_autofree char *path = NULL;

  close (g_file_open_tmp (NULL, &path, NULL));
  g_assert_true (g_file_set_contents (path, g_bytes_get_data (file, NULL),
                                      (gssize) g_bytes_get_size (file), NULL));

  g_autofree char *quoted = g_shell_quote (path);
  g_autofree char *any = g_strconcat ("list ", quoted, NULL);
  g_autofree char *first = g_strconcat (any, " --sheet=1", NULL);
  g_autofree char *third = g_strconcat (any, " --sheet=3", NULL);
  g_autofree char *fourth = g_strconcat (any, " --sheet=4", NULL);
  g_autoptr (RecreRun) run = recre_run_cli (any, "");

  recre_assert_contains (run->err, "Sheet 3 (“Mer”) is not read\n");
  recre_assert_cli_prints (third, "crabe\nalgue\n");
  recre_assert_cli_refuses (first, "empty");
  recre_assert_cli_refuses (fourth, "no sheet 4: the file has only 3");
  g_unlink (path);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/documents/samples", test_samples);
  g_test_add_func ("/documents/pages", test_pages);
  g_test_add_func ("/documents/other-formats", test_other_formats);
  g_test_add_func ("/documents/damage", test_damage);
  g_test_add_func ("/documents/limits", test_limits);
  g_test_add_func ("/documents/sheets", test_sheets);
  g_test_add_func ("/documents/unpacked-limit", test_unpacked_limit);
  g_test_add_func ("/documents/json", test_json);
  return g_test_run ();
}
