/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "recre-test-languages.h"
#include "words/recre-dictionary.h"
#include "words/recre-fold.h"

#include <string.h>

static void
test_fold (void)
{
  static const char *const cases[][2] = {
    { "Éléphant", "elephant" },
    { "e\u0301le\u0300ve", "eleve" },
    { "CŒUR", "coeur" },
    { "Lætitia", "laetitia" },
    { "ǽ", "ae" },
    { "garçon", "garcon" },
    { "aujourd’hui", "aujourd'hui" },
    { "Straße", "strasse" },
    { "İ", "i" },
    { "ø", "ø" },
    { "", "" },
    { "\xe9t\xe9", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *folded = recre_fold (cases[i][0]);

      g_assert_cmpstr (folded, ==, cases[i][1]);
    }
  g_assert_null (recre_fold_word ("chauve-souris"));
  g_assert_null (recre_fold_word (""));
}

static void
test_fold_properties (void)
{
  static const gunichar pool[] = U"aeiouycnAEZéèêëàâçîïôùûüÿñœæÉÈÀÇŒÆ’' -9";
  RecreRandom random = recre_random_seeded (3);

  for (guint i = 0; i < 5000; i++)
    {
      g_autoptr (GString) text = g_string_new (NULL);

      for (guint length = recre_random_below (&random, 12); length > 0; length--)
        g_string_append_unichar (text, pool[recre_random_below (&random, G_N_ELEMENTS (pool) - 1)]);

      g_autofree char *folded = recre_fold (text->str);
      g_autofree char *upper = g_utf8_strup (text->str, -1);
      g_autofree char *decomposed = g_utf8_normalize (text->str, -1, G_NORMALIZE_NFD);
      const char *const equals[] = { folded, upper, decomposed };

      g_assert_true (g_str_is_ascii (folded));
      for (gsize j = 0; j < G_N_ELEMENTS (equals); j++)
        {
          g_autofree char *again = recre_fold (equals[j]);

          g_assert_cmpstr (again, ==, folded);
        }
    }
}

static void
test_tidy (void)
{
  g_autofree char *tidy = recre_tidy ("\u00a0 e\u0301te\u0301 indien\t");

  g_assert_cmpstr (tidy, ==, "été indien");
  g_assert_null (recre_tidy ("\xff"));
}

static void
test_sizes (void)
{
  g_autoptr (RecreDictionary) french = recre_dictionary_open (FRENCH, NULL);
  g_autoptr (RecreDictionary) english = recre_dictionary_open (ENGLISH, NULL);

  g_assert_cmpuint (recre_dictionary_count (french, RECRE_WORDS_ACCEPTED, RECRE_WORD_ANY_LENGTH),
                    >=, 230000);
  g_assert_cmpuint (recre_dictionary_count (french, RECRE_WORDS_ANSWERS, RECRE_WORD_ANY_LENGTH), >=,
                    6000);
  g_assert_cmpuint (recre_dictionary_count (french, RECRE_WORDS_ANSWERS, 5), >=, 900);
  g_assert_cmpuint (recre_dictionary_count (english, RECRE_WORDS_ACCEPTED, RECRE_WORD_ANY_LENGTH),
                    >=, 170000);
  g_assert_cmpuint (recre_dictionary_count (english, RECRE_WORDS_ANSWERS, RECRE_WORD_ANY_LENGTH),
                    >=, 6000);
}

static GHashTable *
collect_answers (RecreDictionary *dictionary)
{
  GHashTable *answers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0;
       i < recre_dictionary_count (dictionary, RECRE_WORDS_ANSWERS, RECRE_WORD_ANY_LENGTH); i++)
    g_hash_table_add (answers, recre_dictionary_dup_word (dictionary, RECRE_WORDS_ANSWERS,
                                                          RECRE_WORD_ANY_LENGTH, i));
  return answers;
}

static void
test_french_choices (void)
{
  static const char *const fair[] = { "souris", "gifle",   "passé", "revue",
                                      "allée",  "actrice", "cœur" };
  static const char *const unfair[] = { "about", "black", "trust", "penny", "shoot", "merde" };
  static const char *const accepted[] = {
    "covid", "dispo", "muscu", "stats", "merde", "mangeaient"
  };
  static const char *const refused[] = { "", "eau", "zzzzz", "anticonstitutionnellement" };
  g_autoptr (RecreDictionary) french = recre_dictionary_open (FRENCH, NULL);
  g_autoptr (GHashTable) answers = collect_answers (french);

  for (gsize i = 0; i < G_N_ELEMENTS (fair); i++)
    g_assert_true (g_hash_table_contains (answers, fair[i]));
  for (gsize i = 0; i < G_N_ELEMENTS (unfair); i++)
    g_assert_false (g_hash_table_contains (answers, unfair[i]));
  for (gsize i = 0; i < G_N_ELEMENTS (accepted); i++)
    g_assert_true (recre_dictionary_contains (french, accepted[i]));
  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++)
    g_assert_false (recre_dictionary_contains (french, refused[i]));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fold/cases", test_fold);
  g_test_add_func ("/fold/properties", test_fold_properties);
  g_test_add_func ("/fold/tidy", test_tidy);
  g_test_add_func ("/dictionary/sizes", test_sizes);
  g_test_add_func ("/dictionary/fr/choices", test_french_choices);
  return g_test_run ();
}
