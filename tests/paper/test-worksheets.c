/* SPDX-License-Identifier: GPL-3.0-or-later */

/* recre-cli sheet, whose PDFs are read back with Poppler. */

#include "recre-test-cli.h"
#include "recre-test-folder.h"

#include <string.h>

#define FARM                                                                                       \
  "Mot;Indice\nle bœuf;Il rumine\nlapin;Le lapin saute < 3 m & %s\npoule;Elle pond\nchèvre;\n"

static void
write_list (const char *text)
{
  g_assert_true (g_file_set_contents ("ferme.csv", text, -1, NULL));
}

static char *
run_poppler (const char *command)
{
  char *out;
  int status;

  g_assert_true (g_spawn_command_line_sync (command, &out, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
  return out;
}

/* The text of each page. */
static GStrv
print (const char *kind, const char *options, const char *expected_error)
{
  g_autofree char *arguments =
      g_strdup_printf ("--lang=fr sheet %s ferme.csv --output=out.pdf %s", kind, options);
  g_autoptr (RecreRun) run = recre_run_cli (arguments, NULL);

  g_assert_cmpstr (run->err, ==, expected_error);
  g_assert_cmpstr (run->out, ==, "");
  g_assert_cmpint (run->status, ==, 0);

  g_autofree char *text = run_poppler ("pdftotext -raw out.pdf -");

  return g_strsplit (g_strchomp (text), "\f", -1);
}

static void
test_sheet_then_key (void)
{
  static const char *const kinds[] = { "copy", "search", "scramble", "gaps" };

  write_list (FARM);
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      g_auto (GStrv) pages = print (kinds[i], "--seed=1", "");

      g_assert_cmpuint (g_strv_length (pages), ==, 2);
      recre_assert_contains (pages[0], "Prénom");
      recre_assert_contains (pages[0], "ferme");
      g_assert_null (strstr (pages[0], "Corrigé"));
      recre_assert_contains (pages[1], "Corrigé");
      recre_assert_contains (pages[1], "chèvre");
    }
}

static void
test_crossword (void)
{
  write_list (FARM);

  g_auto (GStrv) pages =
      print ("crossword", "--seed=1", "Hors de la fiche, faute d’indice\u00a0: chèvre\n");

  recre_assert_contains (pages[0], "saute < 3 m & %s");
  g_assert_null (strstr (pages[0], "lapin"));
  recre_assert_contains (pages[1], "lapin");
  recre_assert_contains (pages[1], "chèvre");
}

static void
test_seed_and_paper (void)
{
  write_list (FARM);

  g_auto (GStrv) first = print ("search", "--seed=1", "");
  g_autofree char *a4 = run_poppler ("pdfinfo out.pdf");
  g_auto (GStrv) other = print ("search", "--seed=2", "");
  g_auto (GStrv) again = print ("search", "--seed=1", "");
  g_auto (GStrv) titled = print ("search", "--paper=letter --title=Mardi", "");
  g_autofree char *letter = run_poppler ("pdfinfo out.pdf");

  g_assert_cmpstrv (first, again);
  g_assert_cmpstr (first[0], !=, other[0]);
  recre_assert_contains (titled[0], "Mardi");
  recre_assert_contains (a4, "(A4)");
  recre_assert_contains (letter, "(letter)");
}

static GString *
new_long_list (guint n_words, guint clue_length)
{
  GString *text = g_string_new ("Mot;Indice\n");

  for (guint i = 0; i < n_words; i++)
    {
      g_string_append_printf (text, "mot%c%c%c;", 'a' + i % 26, 'a' + i / 26 % 26, 'a' + i / 676);
      for (guint length = 0; length < clue_length; length += strlen ("bla "))
        g_string_append (text, "bla ");
      g_string_append_printf (text, "fin%u.\n", i);
    }
  return text;
}

/* What ran off a page would not be read back. */
static void
test_long_list (void)
{
  static const char *const kinds[] = { "copy", "search", "crossword", "scramble" };
  const guint n_words = 40;
  g_autoptr (GString) list = new_long_list (n_words, 400);

  write_list (list->str);
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      g_auto (GStrv) pages = print (kinds[i], "--seed=1 --paper=letter", "");
      g_autofree char *text = g_strjoinv ("\n", pages);

      g_assert_cmpuint (g_strv_length (pages), >, 2);
      for (guint word = 0; word < n_words; word++)
        {
          g_autofree char *answer = g_strdup_printf ("mot%c%ca", 'a' + word % 26, 'a' + word / 26);
          g_autofree char *clue_end = g_strdup_printf ("fin%u.", word);

          recre_assert_contains (text, answer);
          if (g_str_equal (kinds[i], "crossword") || g_str_equal (kinds[i], "scramble"))
            recre_assert_contains (text, clue_end);
        }
    }
}

static void
test_refusals (void)
{
  g_autoptr (GString) too_long = new_long_list (1001, 0);

  write_list ("chat\nchien\n");
  recre_assert_cli_refuses ("sheet sudoku ferme.csv --output=no.pdf", "sudoku");
  recre_assert_cli_refuses ("sheet copy ferme.csv", "--output");
  recre_assert_cli_refuses ("sheet copy ferme.csv --output=no.pdf --paper=a3", "a3");
  recre_assert_cli_refuses ("sheet copy ferme.csv --output=no.pdf --seed=x", "--seed");
  recre_assert_cli_refuses ("sheet copy absent.csv --output=no.pdf", "absent.csv");
  recre_assert_cli_refuses ("sheet copy ferme.csv --output=absent/no.pdf", "absent/no.pdf");
  recre_assert_cli_refuses ("sheet copy ferme.csv --output=./ferme.csv", "would replace");
  recre_assert_cli_refuses ("sheet crossword ferme.csv --output=no.pdf", "a clue: chat, chien");
  write_list (too_long->str);
  recre_assert_cli_refuses ("sheet copy ferme.csv --output=no.pdf", "1000 words");
  g_assert_false (g_file_test ("no.pdf", G_FILE_TEST_EXISTS));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_autofree char *folder = g_dir_make_tmp ("recre-paper-XXXXXX", NULL);

  g_assert_no_errno (g_chdir (folder));
  g_test_add_func ("/worksheets/sheet-then-key", test_sheet_then_key);
  g_test_add_func ("/worksheets/crossword", test_crossword);
  g_test_add_func ("/worksheets/seed-and-paper", test_seed_and_paper);
  g_test_add_func ("/worksheets/long-list", test_long_list);
  g_test_add_func ("/worksheets/refusals", test_refusals);

  int status = g_test_run ();

  remove_tree (folder);
  return status;
}
