/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Words that are written whole, and their correction. */

#include "games/hangman/recre-correction.h"
#include "games/hangman/recre-hangman.h"
#include "recre-test-languages.h"

static void
test_slips (void)
{
  static const struct
  {
    const char *word;
    const char *written;
    const char *slips; /* a sign for each column */
  } cases[] = {
    { "chat", "CHAT", "...." },
    { "école", "ecole", "^...." },
    { "élève", "èléve", "^.^.." },
    { "garçon", "garson", "...x.." },
    { "pomme", "pome", "...-." },
    { "chat", "schat", "+...." },
    { "l’eau", "l'eau", "....." },
    { "l’eau", "leau", ".-..." },
    { "arc-en-ciel", "arc en ciel", "...x..x...." },
    { "cœur", "coeur", "...." },
    { "Œuf", "OEUF", "..." },
    { "coeur", "cœur", "....." },
    { "cœur", "ceur", ".x.." },
    { "Straße", "strase", "....x." },
    { "bonjour !", "bonjour", "......." },
    { "le chat", "le  chat ", "......." },
    { "chat", "z", "x---" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GArray) correction = recre_correction_new (cases[i].word, cases[i].written);
      g_autoptr (GString) slips = g_string_new (NULL);

      for (guint j = 0; j < correction->len; j++)
        g_string_append_c (slips,
                           ".^x-+"[g_array_index (correction, RecreCorrectedLetter, j).slip]);
      g_assert_cmpstr (slips->str, ==, cases[i].slips);
    }
}

static void
test_description (void)
{
  g_autoptr (GArray) correction = recre_correction_new ("l’école", "lecolle");
  g_autofree char *text = recre_correction_describe (correction, TRUE);

  g_assert_cmpstr (text, ==, "Missing: apostrophe\ne instead of é\nNot needed: l");
}

static void
test_extra_keys (void)
{
  const RecreConventions *french = recre_conventions_get (FRENCH);
  g_autofree char *plain = recre_correction_list_extra_keys ("Cœur brisé", french);
  g_autofree char *foreign = recre_correction_list_extra_keys ("Cañon2", french);

  g_assert_cmpstr (plain, ==, "àâçéèêëîïôùûü'- ");
  g_assert_cmpstr (foreign, ==, "àâçéèêëîïôùûüñ2");
}

static RecreRecord *
new_record (const char *word, RecreExercise exercise, gboolean shows_article)
{
  RecreRecord *record = recre_record_new (RECRE_HANGMAN_ID, FRENCH, word);

  recre_hangman_record_set_rules (record, &(RecreHangmanRules){ 10, FALSE, shows_article });
  recre_hangman_record_set_exercise (record, exercise);
  return record;
}

static void
test_one_try (void)
{
  static const struct
  {
    gboolean shows_article;
    const char *written;
    RecreOutcome outcome;
  } cases[] = {
    { FALSE, "le garçon", RECRE_OUTCOME_WON },  { FALSE, "le garc\u0327on", RECRE_OUTCOME_WON },
    { FALSE, "le garcon", RECRE_OUTCOME_LOST }, { FALSE, "garçon", RECRE_OUTCOME_LOST },
    { TRUE, "garçon", RECRE_OUTCOME_WON },      { TRUE, "le garçon", RECRE_OUTCOME_WON },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RecreRecord) record =
          new_record ("le garçon", RECRE_EXERCISE_WRITE, cases[i].shows_article);
      g_autoptr (RecreHangman) game = recre_hangman_new (record, NULL);

      g_assert_false (recre_hangman_propose (game, "g", NULL));
      g_assert_false (recre_hangman_propose_word (game, " - ", NULL));
      g_assert_true (recre_hangman_propose_word (game, cases[i].written, NULL));

      g_autoptr (RecreHangman) loaded =
          recre_hangman_new (recre_game_get_record (RECRE_GAME (game)), NULL);

      g_assert_cmpint (recre_game_get_outcome (RECRE_GAME (loaded)), ==, cases[i].outcome);
    }
}

static void
test_article_letter_once_charged (void)
{
  g_autoptr (RecreRecord) record = new_record ("le chat", RECRE_EXERCISE_HANGMAN, TRUE);

  g_ptr_array_add (record->moves, g_strdup ("l"));

  g_autoptr (RecreHangman) game = recre_hangman_new (record, NULL);

  g_assert_cmpuint (recre_hangman_get_errors (game), ==, 1);
  g_assert_false (recre_hangman_propose (game, "e", NULL));
  g_assert_cmpuint (recre_hangman_get_errors (game), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/correction/slips", test_slips);
  g_test_add_func ("/correction/description", test_description);
  g_test_add_func ("/correction/extra-keys", test_extra_keys);
  g_test_add_func ("/correction/one-try", test_one_try);
  g_test_add_func ("/correction/article-letter-once-charged", test_article_letter_once_charged);
  return g_test_run ();
}
