/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/recre-spelling.h"
#include "games/hangman/recre-word-pool.h"
#include "recre-test-languages.h"
#include "words/recre-fold.h"

#include <string.h>

/* Folded words between spaces, with a space at each end. */
static char *
separate_words (const char *text)
{
  g_autofree char *folded = recre_fold (text);

  return g_strconcat (" ", g_strcanon (folded, "abcdefghijklmnopqrstuvwxyz", ' '), " ", NULL);
}

/* A short word may hide inside another, as "rat" does in "grattent", but may not begin one. */
static void
check_clue (const RecreRatedWord *word)
{
  g_autofree char *clue = separate_words (word->clue);
  g_autofree char *secret = separate_words (word->word);
  const char *start = strlen (g_strchomp (secret)) > 5 ? secret + 1 : secret;

  g_assert_cmpuint (strlen (word->clue), >, 8);
  if (strstr (clue, start) != NULL)
    g_test_fail_printf ("“%s” gives “%s” away", word->clue, word->word);
}

static void
test_words (gconstpointer data)
{
  RecreLanguage language = recre_language_from_code (data);
  gsize n_themes;
  const RecreTheme *themes = recre_theme_get_all (&n_themes);
  g_autoptr (GHashTable) all = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_assert_cmpuint (n_themes, >=, 16);
  for (gsize t = 0; t < n_themes; t++)
    {
      g_autoptr (GArray) words = recre_theme_load (&themes[t], language, NULL);
      g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

      g_assert_true (recre_theme_find (themes[t].id) == &themes[t]);
      g_assert_cmpuint (words->len, >=, 30);
      for (guint i = 0; i < words->len; i++)
        {
          const RecreRatedWord *word = &g_array_index (words, RecreRatedWord, i);

          g_assert_true (recre_spelling_check (word->word, NULL));
          g_assert_true (word->rarity >= 0 && word->rarity <= 1);
          g_assert_true (g_hash_table_add (seen, word->word));
          g_hash_table_add (all, recre_fold (word->word));
          check_clue (word);
        }
    }
  g_assert_cmpuint (g_hash_table_size (all), >=, language == FRENCH ? 1000 : 600);
}

static void
test_things (gconstpointer data)
{
  gsize n_themes;
  const RecreTheme *themes = recre_theme_get_all (&n_themes);
  guint n_things = 0, n_pictures = 0;

  for (gsize t = 0; t < n_themes; t++)
    {
      g_autoptr (GArray) french = recre_theme_load (&themes[t], FRENCH, NULL);
      g_autoptr (GArray) words =
          recre_theme_load (&themes[t], recre_language_from_code (data), NULL);

      for (guint i = 0; i < french->len; i++)
        {
          const char *thing = g_array_index (french, RecreRatedWord, i).thing;
          g_autofree char *picture = thing != NULL ? recre_theme_dup_picture (thing) : NULL;

          g_assert_true (thing == NULL || recre_rated_words_find (words, thing) != NULL);
          n_things += thing != NULL;
          n_pictures += picture != NULL;
        }
    }
  g_assert_cmpuint (n_things, >=, 600);
  g_assert_cmpuint (n_pictures, >=, 350);
}

static void
test_articles (void)
{
  static const char *const cases[][3] = {
    { "fr", "monkey", "le singe" },
    { "fr", "elephant", "l’éléphant (m.)" },
    { "de", "monkey", "der Affe" },
    { "en", "monkey", "monkey" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GArray) words = recre_theme_load (recre_theme_find ("animals"),
                                                   recre_language_from_code (cases[i][0]), NULL);

      g_assert_cmpstr (recre_rated_words_find (words, cases[i][1])->with_article, ==, cases[i][2]);
    }
}

static void
add_for_each_language (const char *path, GTestDataFunc test)
{
  g_autoptr (GArray) languages = recre_language_list (RECRE_LANGUAGE_FOR_WORDS);

  for (guint i = 0; i < languages->len; i++)
    {
      const char *code = recre_language_to_code (g_array_index (languages, RecreLanguage, i));
      g_autofree char *name = g_strconcat (path, "/", code, NULL);

      g_test_add_data_func (name, code, test);
    }
}

static gboolean
holds (const GPtrArray *selection, const char *word)
{
  for (guint i = 0; i < selection->len; i++)
    if (g_str_equal (((const RecreRatedWord *) selection->pdata[i])->word, word))
      return TRUE;
  return FALSE;
}

static void
test_animals (void)
{
  g_auto (GStrv) required = g_strsplit ("lapin lion éléphant âne tigre souris chat chien tortue "
                                        "poule cheval bœuf hippopotame singe rhinocéros",
                                        " ", -1);
  g_autoptr (GArray) words = recre_theme_load (recre_theme_find ("animals"), FRENCH, NULL);
  g_autoptr (GPtrArray) all = recre_word_pool_select (words, FRENCH, RECRE_POOL_MIXED);

  for (GStrv animal = required; *animal != NULL; animal++)
    g_assert_true (holds (all, *animal));
}

static void
test_misses (void)
{
  g_assert_cmpuint (recre_word_pool_count_misses ("aérer", FRENCH), ==, 1);
  g_assert_cmpuint (recre_word_pool_count_misses ("lynx", FRENCH), ==, 18);
  g_assert_cmpuint (recre_word_pool_count_misses ("tree", ENGLISH), ==, 1);
}

static void
test_levels_weigh_both (void)
{
  const RecreRatedWord samples[] = {
    { g_strdup ("lynx"), NULL, 0 },
    { g_strdup ("aérer"), NULL, 1 },
    { g_strdup ("arête"), NULL, 0 },
  };
  const char *const expected[] = { "arête", "aérer", "lynx" };
  g_autoptr (GArray) words = recre_rated_words_new ();

  g_array_append_vals (words, samples, G_N_ELEMENTS (samples));
  for (guint i = 0; i < G_N_ELEMENTS (expected); i++)
    {
      g_autoptr (GPtrArray) level = recre_word_pool_select (words, FRENCH, RECRE_POOL_EASY + i);

      g_assert_cmpuint (level->len, ==, 1);
      g_assert_true (holds (level, expected[i]));
    }
}

static void
test_long_words_are_not_easy (void)
{
  const RecreRatedWord samples[] = {
    { g_strdup ("ratatouille"), NULL, 0 },
    { g_strdup ("tomate"), NULL, 0 },
    { g_strdup ("kiwi"), NULL, 0 },
  };
  g_autoptr (GArray) words = recre_rated_words_new ();

  g_array_append_vals (words, samples, G_N_ELEMENTS (samples));

  g_autoptr (GPtrArray) easy = recre_word_pool_select (words, FRENCH, RECRE_POOL_EASY);

  g_assert_cmpuint (easy->len, ==, 1);
  g_assert_true (holds (easy, "tomate"));
}

static void
test_dictionary_levels (gconstpointer data)
{
  RecreLanguage language = recre_language_from_code (data);
  g_autoptr (RecreDictionary) dictionary = recre_dictionary_open (language, NULL);
  g_autoptr (GArray) words = recre_word_pool_from_dictionary (dictionary);
  double last_rarity = 0, last_misses = 0;

  for (RecrePoolLevel level = RECRE_POOL_EASY; level <= RECRE_POOL_HARD; level++)
    {
      g_autoptr (GPtrArray) third = recre_word_pool_select (words, language, level);
      double rarity = 0, misses = 0;

      g_assert_cmpfloat_with_epsilon (third->len, words->len / 3.0, 1);
      for (guint i = 0; i < third->len; i++)
        {
          const RecreRatedWord *word = third->pdata[i];

          rarity += word->rarity;
          misses += recre_word_pool_count_misses (word->word, language);
        }
      g_assert_cmpfloat (rarity, >, last_rarity);
      g_assert_cmpfloat (misses, >, last_misses);
      last_rarity = rarity;
      last_misses = misses;
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_for_each_language ("/themes/words", test_words);
  add_for_each_language ("/themes/things", test_things);
  g_test_add_func ("/themes/articles", test_articles);
  g_test_add_func ("/themes/animals", test_animals);
  g_test_add_func ("/themes/misses", test_misses);
  g_test_add_func ("/themes/long-words", test_long_words_are_not_easy);
  g_test_add_func ("/themes/levels-weigh-both", test_levels_weigh_both);
  add_for_each_language ("/themes/dictionary-levels", test_dictionary_levels);
  return g_test_run ();
}
