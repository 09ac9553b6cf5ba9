/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/patience/recre-patience.h"
#include "recre-test-cli.h"
#include "recre-test-tableau.h"

#include <string.h>

#define FIRST_DEAL 11
#define N_DEALS 8

static void
test_verdicts (void)
{
  recre_assert_cli_prints ("patience freecell --deals=781947-781949",
                           "781947 won\n781948 lost\n781949 won\nwon=2 lost=1 unknown=0\n");
  recre_assert_cli_prints ("patience freecell --deals=781948 --moves",
                           "781948 lost\nwon=0 lost=1 unknown=0\n");
  recre_assert_cli_prints ("patience freecell --deals=2147483647-2147483647",
                           "2147483647 won\nwon=1 lost=0 unknown=0\n");
}

/* Returns whether @line is a win, whose moves the game must then accept. */
static gboolean
replay (RecreTableauRules rules, guint number, const char *line)
{
  g_auto (GStrv) words = g_strsplit (line, " ", -1);
  g_autoptr (RecreRecord) record = recre_patience_new_record (rules, number);
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (g_ascii_strtoull (words[0], NULL, 10), ==, number);
  for (GStrv word = words + 2; *word != NULL; word++)
    {
      g_assert_true (strlen (*word) == strlen ("7H:3") || g_str_equal (*word, "t"));
      g_ptr_array_add (record->moves, g_strdup (*word));
    }

  g_autoptr (RecreGame) game = recre_game_new (RECRE_TYPE_PATIENCE, record, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (words[1], ==, recre_game_is_over (game) ? "won" : "lost");
  return recre_game_is_over (game);
}

static void
test_moves (gconstpointer rules)
{
  static const char *const games[] = { "freecell", "klondike", "klondike --draw=3" };
  g_autofree char *arguments =
      g_strdup_printf ("patience %s --deals=%d-%d --moves", games[GPOINTER_TO_UINT (rules)],
                       FIRST_DEAL, FIRST_DEAL + N_DEALS - 1);
  g_autoptr (RecreRun) run = recre_run_cli (arguments, NULL);
  g_auto (GStrv) lines = g_strsplit (run->out, "\n", -1);
  guint n_won = 0;

  g_assert_cmpuint (g_strv_length (lines), ==, N_DEALS + 2);
  for (guint i = 0; i < N_DEALS; i++)
    n_won += replay (GPOINTER_TO_UINT (rules), FIRST_DEAL + i, lines[i]);

  g_autofree char *total = g_strdup_printf ("won=%u lost=%u unknown=0", n_won, N_DEALS - n_won);

  g_assert_cmpstr (lines[N_DEALS], ==, total);
  g_assert_cmpuint (n_won, >, 0);
}

static void
test_refusals (void)
{
  static const char *const ranges[] = { "", "0-5", "5-4", "1-", "-1", "1-2-3", "1-2147483648" };

  recre_assert_cli_refuses ("patience spider --deals=1-2", "spider");
  recre_assert_cli_refuses ("patience freecell", "--deals");
  recre_assert_cli_refuses ("patience freecell --deals=1-2 --draw=1", "--draw");
  recre_assert_cli_refuses ("patience klondike --deals=1-2 --draw=2", "1 or 3");
  for (gsize i = 0; i < G_N_ELEMENTS (ranges); i++)
    {
      g_autofree char *arguments = g_strconcat ("patience freecell --deals=", ranges[i], NULL);

      recre_assert_cli_refuses (arguments, "--deals");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/patience/verdicts", test_verdicts);
  g_test_add_func ("/patience/refusals", test_refusals);
  recre_test_add_for_all_rules ("moves", test_moves);
  return g_test_run ();
}
