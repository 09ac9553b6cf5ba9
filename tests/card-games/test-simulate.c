/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "recre-test-cli.h"

static void
assert_prints_like (const char *arguments, const char *pattern)
{
  g_autoptr (RecreRun) run = recre_run_cli (arguments, NULL);

  g_assert_cmpint (run->status, ==, 0);
  if (!g_regex_match_simple (pattern, run->out, 0, 0))
    g_error ("“%s” prints “%s”", arguments, run->out);
}

static void
test_output (void)
{
  assert_prints_like ("simulate bataille --games=3", "\nwins=\\d,\\d turns=\\d+\\.\\d\n$");
  assert_prints_like ("simulate huit --games=3 --lang=fr", "\nwins=\\d,\\d turns=\\d+\\.\\d\n$");
  assert_prints_like ("simulate president --games=1", "\nwins=(1,0,0,0|0,1,0,0|0,0,1,0|0,0,0,1) ");
  assert_prints_like ("simulate huit --games=1 --seats=easy,normal,strong,easy,easy,easy",
                      "\nwins=(\\d,){5}\\d ");
}

static void
test_seed (void)
{
  recre_assert_cli_prints ("simulate huit --games=200 --seats=normal,easy --seed=7",
                           "games=200 ties=0\nwins=124,76 turns=29.6\n");
  recre_assert_cli_prints ("simulate president --games=200 --seats=normal,easy,easy --seed=7",
                           "games=200 ties=0\nwins=188,7,5 turns=58.0\n");
  recre_assert_cli_prints ("simulate bataille --games=50 --cards=32 --seed=7",
                           "games=50 ties=0\nwins=22,28 turns=68.5\n");
}

static void
test_errors (void)
{
  static const char *const cases[][2] = {
    { "simulate", "Missing argument" },
    { "simulate huit", "--games is required" },
    { "simulate huit --games=0", "--games" },
    { "simulate huit --games=1 --seed=x", "--seed" },
    { "simulate pendu --games=1", "Cannot simulate “pendu”" },
    { "simulate tarot --games=1", "Cannot simulate “tarot”" },
    { "simulate belote --games=1 --seats=easy,easy", "takes 4 players" },
    { "simulate belote --games=1 --cards=52", "takes 32 cards" },
    { "simulate huit --games=1 --seats=easy,person", "Unknown level “person”" },
    { "simulate huit --games=1 --seats=easy,", "Unknown level “”" },
    { "simulate huit --games=1 --seats=", "2 to 6 players" },
    { "simulate huit --games=1 --seats=easy,easy,easy,easy,easy,easy,easy", "2 to 6 players" },
    { "simulate president --games=1 --seats=easy,easy", "3 to 6 players" },
    { "simulate bataille --games=1 --seats=easy", "takes 2 players" },
    { "simulate huit --games=1 --cards=32", "--cards" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    recre_assert_cli_refuses (cases[i][0], cases[i][1]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/simulate/output", test_output);
  g_test_add_func ("/simulate/errors", test_errors);
  g_test_add_func ("/simulate/seed", test_seed);
  return g_test_run ();
}
