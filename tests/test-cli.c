/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "recre-test-cli.h"

#include <string.h>

static char *
play (const char *arguments, const char *input)
{
  g_autoptr (RecreRun) run = recre_run_cli (arguments, input);

  g_assert_cmpint (run->status, ==, 0);
  g_assert_null (strchr (run->out, '\033'));
  return g_steal_pointer (&run->out);
}

static void
test_pendu (void)
{
  g_autofree char *unfinished = play ("pendu --lang=fr --word=cheval", "a\r\n9\n\nP\np\nc");
  g_autofree char *won = play ("--lang=en pendu --word=bœuf", "b\no\nÉ\nu\nf\n");
  g_autofree char *lost = play ("pendu --word=cheval --errors=3", "x\ny\nz\n");

  recre_assert_contains (unfinished, "6 lettres");
  recre_assert_contains (unfinished,
                         "erreurs : 1/10\nlettres proposées : apc\nmot à découvrir : c---a-\n");
  g_assert_null (strstr (unfinished, "cheval"));
  g_assert_true (g_str_has_suffix (won, "You won! The word was: bœuf\n"));
  g_assert_true (g_str_has_suffix (lost, "You lost. The word was: cheval\n"));
}

static void
test_motus (void)
{
  g_autofree char *won = play ("motus --lang=fr --word=salon", "zzzzz\nchat\nassis\nSalon\n");
  g_autofree char *tv =
      play ("motus --lang=fr --word=cheval --tv --hard", "hemin\ncamion\n..val\n");
  g_autofree char *first = play ("motus --lang=en --length=6 --seed=8",
                                 "planet\nplanet\nplanet\nplanet\nplanet\nplanet\n");
  g_autofree char *second = play ("motus --lang=en --length=6 --seed=8",
                                  "planet\nplanet\nplanet\nplanet\nplanet\nplanet\n");

  recre_assert_contains (won, "lettres.\nASSIS ++...\nSALON =====\n");
  g_assert_true (g_str_has_suffix (won, "salon\n"));
  recre_assert_contains (tv, "CHEMIN ===...\nmot à découvrir : CHE---\nCHEVAL ======\n");
  recre_assert_contains (first, "The word was: ");
  g_assert_cmpstr (first, ==, second);
}

static void
test_daily_and_code (void)
{
  g_autofree char *word = play ("daily 2028-02-29 --tv --lang=fr", NULL);
  g_autofree char *daily = play ("motus --daily=2028-02-29 --tv --lang=fr", word);
  g_autofree char *today = play ("motus --daily", NULL);
  g_autofree char *code = play ("motus --lang=en --code=A3K-385-E9H", "soeur\ncoeur\n");

  recre_assert_contains (daily, "Gagné");
  g_assert_cmpstr (today, ==, "The word has 5 letters.\n");
  recre_assert_contains (code, "SOEUR .====\nCOEUR =====\nYou won! The word was: cœur\n");
}

static void
test_small_commands (void)
{
  g_autofree char *words = play ("words --lang=fr --length=5 --answers", NULL);
  g_autofree char *first = play ("deal --players=4 --cards=13 --seed=1", NULL);
  g_autofree char *second = play ("deal --players=4 --cards=13 --seed=2", NULL);
  g_autofree char *help = play ("--help --lang=fr", NULL);

  recre_assert_cli_prints ("score salon assis", "++...\n");
  recre_assert_cli_prints ("score cœur SŒUR", ".====\n");
  recre_assert_cli_prints ("score ab ba", "++\n");
  recre_assert_cli_prints ("card DAME PIQUE --lang=en", "<Carte DAME de PIQUE> 12\n");
  recre_assert_cli_prints ("card 10 trèfle", "<Carte 10 de TREFLE> 10\n");
  recre_assert_cli_prints (
      "deal --players=2 --cards=2 --ordered",
      "<Carte 1 de COEUR> <Carte 3 de COEUR>\n<Carte 2 de COEUR> <Carte 4 de COEUR>\n");
  recre_assert_cli_prints ("deal --players=4 --cards=13 --seed=1", first);
  g_assert_cmpstr (first, !=, second);
  recre_assert_contains (words, "\ncœur\n");
  recre_assert_contains (help, "Commandes");
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "", "command is missing" },
    { "poker", "poker" },
    { "--frobnicate", "--frobnicate" },
    { "words --frobnicate", "--frobnicate" },
    { "words --lang=xx", "“xx”" },
    { "words --length=3", "from 4 to 10" },
    { "words extra", "extra" },
    { "pendu --errors=16", "from 3 to 15" },
    { "pendu --word=123", "no letter" },
    { "pendu --word=", "no letter" },
    { "pendu --word='\xff'", "UTF-8" },
    { "pendu --seed=-1", "--seed" },
    { "motus --word=eau", "4 to 10" },
    { "motus --tv --length=5", "from 6 to 9" },
    { "motus --word=salon --length=6", "--length" },
    { "motus --daily --word=salon", "together" },
    { "motus --daily=2026-02-30", "2026-02-30" },
    { "motus --code=ABC-DEF-GHJ", "challenge code" },
    { "daily 2025-12-31", "1 January 2026" },
    { "score salon", "Missing argument" },
    { "score salon chat", "same length" },
    { "score 'a\nb' abc", "not a word" },
    { "card 11 COEUR", "“11”" },
    { "card -1 COEUR", "“-1”" },
    { "card 3 ATOUT", "ATOUT" },
    { "deal --players=4", "--cards" },
    { "deal --players=6 --cards=9", "54 cards" },
    { "deal --players=6 --cards=9 --lang=fr", "54 cartes" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    recre_assert_cli_refuses (cases[i][0], cases[i][1]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/pendu", test_pendu);
  g_test_add_func ("/cli/motus", test_motus);
  g_test_add_func ("/cli/daily-and-code", test_daily_and_code);
  g_test_add_func ("/cli/small-commands", test_small_commands);
  g_test_add_func ("/cli/refusals", test_refusals);
  return g_test_run ();
}
