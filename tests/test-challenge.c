/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/recre-challenge.h"
#include "recre-test-languages.h"

#include <string.h>

static char *
encode (const char *word, RecreLanguage language, RecreMotusRules rules)
{
  g_autoptr (RecreRecord) record = recre_motus_new_record (word, language, rules);
  g_autoptr (RecreMotus) game = recre_motus_new (record, NULL, NULL);

  return recre_challenge_encode (game);
}

static void
assert_decodes (const char *text, const char *word, RecreLanguage language, RecreMotusRules rules)
{
  g_autoptr (RecreRecord) record = recre_challenge_decode (text, NULL);
  g_autoptr (RecreMotus) game = recre_motus_new (record, NULL, NULL);

  g_assert_cmpstr (record->deal, ==, word);
  g_assert_cmpint (record->language, ==, language);
  g_assert_cmpint (recre_motus_get_rules (game), ==, rules);
}

/* Codes already sent must play the same word in every later version. */
static void
test_frozen (void)
{
  g_autofree char *code = encode ("cœur", FRENCH, RECRE_MOTUS_CLASSIC);

  g_assert_cmpstr (code, ==, "A3K-385-E9H");
  assert_decodes (code, "cœur", FRENCH, RECRE_MOTUS_CLASSIC);
}

static void
test_round_trip (void)
{
  RecreRandom random = recre_random_seeded (5);

  for (guint i = 0; i < 2000; i++)
    {
      char word[RECRE_WORD_MAX_LENGTH + 1] = "qz";
      guint length = RECRE_WORD_MIN_LENGTH + recre_random_below (&random, RECRE_WORD_N_LENGTHS);
      RecreLanguage language = i % 2 == 0 ? FRENCH : ENGLISH;
      RecreMotusRules rules =
          recre_random_below (&random, 4) & (length >= 6 && length <= 9 ? 3 : RECRE_MOTUS_HARD);

      for (guint j = 2; j < length; j++)
        word[j] = 'a' + recre_random_below (&random, 26);

      g_autofree char *code = encode (word, language, rules);

      assert_decodes (code, word, language, rules);
    }
}

static void
test_extremes (void)
{
  static const char *const words[] = { "aaaa", "aaaaaaaaaa", "zzzzzzzzzz" };

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    {
      g_autofree char *code = encode (words[i], ENGLISH, RECRE_MOTUS_HARD);

      g_assert_cmpuint (strlen (code), <=, 18);
      assert_decodes (code, words[i], ENGLISH, RECRE_MOTUS_HARD);
    }
}

static void
test_as_people_type_it (void)
{
  g_autofree char *code = encode ("cheval", FRENCH, RECRE_MOTUS_TV);
  g_autofree char *loose = g_strdelimit (
      g_strdelimit (g_strdelimit (g_ascii_strdown (code, -1), "-", ' '), "0", 'o'), "1", 'l');
  g_autofree char *message = g_strdup_printf ("Essaie celui-ci : « %s », à demain !\n", code);

  assert_decodes (loose, "cheval", FRENCH, RECRE_MOTUS_TV);
  assert_decodes (message, "cheval", FRENCH, RECRE_MOTUS_TV);
}

static void
test_typos (void)
{
  static const char *const nonsense[] = { "",      "---",      "ABC",
                                          "salon", "\xff\xfe", "ZZZZZZZZZZZZZZZZZZZZZZZZZZZZ" };
  g_autofree char *code = encode ("salon", FRENCH, RECRE_MOTUS_CLASSIC);

  for (gsize i = 0; code[i] != '\0'; i++)
    for (const char *sign = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"; *sign != '\0'; sign++)
      {
        g_autofree char *typo = g_strdup (code);

        typo[i] = *sign;
        if (*sign != code[i])
          g_assert_null (recre_challenge_decode (typo, NULL));
      }

  for (gsize i = 0; i < G_N_ELEMENTS (nonsense); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (recre_challenge_decode (nonsense[i], &error));
      g_assert_error (error, RECRE_CHALLENGE_ERROR, RECRE_CHALLENGE_ERROR_BAD_CODE);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/challenge/round-trip", test_round_trip);
  g_test_add_func ("/challenge/extremes", test_extremes);
  g_test_add_func ("/challenge/as-people-type-it", test_as_people_type_it);
  g_test_add_func ("/challenge/typos", test_typos);
  g_test_add_func ("/challenge/frozen", test_frozen);
  return g_test_run ();
}
