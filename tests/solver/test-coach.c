/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/solver/recre-motus-coach.h"
#include "recre-test-solver.h"
#include "tests/recre-test-languages.h"
#include "words/recre-crude-words.h"

static RecreDictionary *english;
static RecreDictionary *french;

/* @guesses are separated by spaces. */
static RecreMotusCoach *
new_coach (RecreDictionary *dictionary, const char *secret, RecreMotusRules rules,
           const char *guesses)
{
  g_autoptr (RecreMotus) game = recre_test_new_game (secret, rules);
  g_auto (GStrv) words = g_strsplit (guesses, " ", -1);

  for (GStrv word = words; *word != NULL; word++)
    g_assert_true (recre_motus_guess (game, *word, NULL));

  const RecreMotusBoard board = recre_motus_board_from_game (game, dictionary);

  return recre_motus_coach_new (&board);
}

static RecreMotusHint *
get_hint (RecreDictionary *dictionary, const char *secret, RecreMotusRules rules,
          const char *guesses)
{
  g_autoptr (RecreMotusCoach) coach = new_coach (dictionary, secret, rules, guesses);

  return recre_motus_coach_hint (coach, NULL);
}

static RecreMotusReview *
get_review (RecreDictionary *dictionary, const char *secret, const char *guesses)
{
  g_autoptr (RecreMotusCoach) coach = new_coach (dictionary, secret, RECRE_MOTUS_CLASSIC, guesses);

  return recre_motus_coach_review (coach, NULL);
}

static void
assert_letter_is_true_and_new (const RecreMotusHint *hint, RecreMotus *game, const char *secret)
{
  const RecreMotusLetterHint *tip = &hint->letter;
  guint n_rows = recre_motus_get_n_rows (game);

  if (tip->letter == 0)
    return;

  g_assert_true (tip->n_holders > 0 && tip->n_holders <= hint->n_remaining);
  g_assert_true (tip->n_holders < hint->n_remaining || strchr (secret, tip->letter) != NULL);
  if (tip->position < 0)
    {
      g_assert_cmpint (recre_motus_get_letter_mark (game, tip->letter), ==, RECRE_MARK_NONE);
      return;
    }

  g_assert_cmpint (secret[tip->position], ==, tip->letter);
  g_assert_cmpint (recre_motus_get_guide (game, tip->position), ==, 0);
  for (guint i = 0; i < n_rows; i++)
    g_assert_cmpint (recre_motus_get_row (game, i)->marks[tip->position], !=, RECRE_MARK_PLACED);
}

static void
assert_hints_win (RecreDictionary *dictionary, const char *secret, RecreMotusRules rules)
{
  g_autoptr (RecreMotus) game = recre_test_new_game (secret, rules);

  for (;;)
    {
      const RecreMotusBoard board = recre_motus_board_from_game (game, dictionary);
      g_autoptr (RecreMotusCoach) coach = recre_motus_coach_new (&board);
      g_autoptr (RecreMotusHint) hint = recre_motus_coach_hint (coach, NULL);

      assert_letter_is_true_and_new (hint, game, secret);
      g_assert_true (recre_dictionary_contains (dictionary, hint->guess));
      g_assert_true (recre_motus_guess (game, hint->guess, NULL));
      if (g_str_equal (hint->guess, secret))
        return;
    }
}

static void
test_hints_win (void)
{
  RecreRandom random = recre_random_seeded (7);

  for (guint length = RECRE_WORD_MIN_LENGTH; length <= RECRE_WORD_MAX_LENGTH; length++)
    {
      RecreDictionary *dictionary = length % 2 ? french : english;
      g_autofree char *word = recre_dictionary_pick_answer (dictionary, length, &random);
      g_autofree char *secret = recre_fold_word (word);

      assert_hints_win (dictionary, secret, RECRE_MOTUS_CLASSIC);
      if (length % 3 == 0)
        assert_hints_win (dictionary, secret, RECRE_MOTUS_STRICT);
      if (length >= RECRE_MOTUS_TV_MIN_LENGTH && length <= RECRE_MOTUS_TV_MAX_LENGTH)
        {
          assert_hints_win (dictionary, secret, RECRE_MOTUS_HARD);
          assert_hints_win (dictionary, secret, RECRE_MOTUS_TV);
          assert_hints_win (dictionary, secret, RECRE_MOTUS_TV | RECRE_MOTUS_HARD);
        }
    }
}

static void
test_tries_left (void)
{
  g_autoptr (RecreMotusHint) early = get_hint (english, "match", RECRE_MOTUS_CLASSIC, "zatch");
  g_autoptr (RecreMotusHint) hard = get_hint (english, "match", RECRE_MOTUS_HARD, "zatch");
  g_autoptr (RecreMotusHint) last =
      get_hint (english, "match", RECRE_MOTUS_CLASSIC, "zatch zatch zatch zatch zatch");
  g_autoptr (RecreMotusReview) review = get_review (english, "match", "zatch");

  g_assert_cmpuint (early->n_remaining, >, 4);
  g_assert_false (g_str_has_suffix (early->guess, "atch"));
  g_assert_true (g_str_has_suffix (hard->guess, "atch"));
  g_assert_cmpstr (last->guess, ==, review->steps[0].remaining[0]);
}

static void
test_commonest_first (void)
{
  g_autoptr (RecreMotusLexicon) lexicon = recre_motus_lexicon_new_from_dictionary (french, 5, 0);
  g_autofree guint *commonness = g_new0 (guint, lexicon->n_answers);

  for (guint i = 0; i < lexicon->n_answers; i++)
    {
      g_autofree char *word =
          g_strndup (recre_dictionary_peek_letters (french, RECRE_WORDS_ANSWERS, 5, i), 5);

      commonness[recre_motus_lexicon_find (lexicon, word)] =
          recre_dictionary_get_commonness (french, 5, i);
    }
  for (guint i = 1; i < lexicon->n_answers; i++)
    g_assert_cmpuint (commonness[i - 1], >=, commonness[i]);
}

static void
test_letter (void)
{
  g_autoptr (RecreMotusHint) certain = get_hint (english, "queen", RECRE_MOTUS_CLASSIC, "qzzzz");
  g_autoptr (RecreMotusHint) moved = get_hint (english, "below", RECRE_MOTUS_CLASSIC, "elbow");
  g_autoptr (RecreMotusHint) likely = get_hint (english, "match", RECRE_MOTUS_CLASSIC, "zatch");

  g_assert_cmpint (certain->letter.letter, ==, 'u');
  g_assert_cmpint (certain->letter.position, ==, 1);
  g_assert_cmpuint (certain->letter.n_holders, ==, certain->n_remaining);

  g_assert_cmpint (moved->letter.letter, ==, 'b');
  g_assert_cmpint (moved->letter.position, ==, 0);

  g_assert_null (strchr ("zatch", likely->letter.letter));
  g_assert_cmpint (likely->letter.position, ==, -1);
  g_assert_cmpuint (likely->letter.n_holders, ==, 1);
}

static void
test_review (void)
{
  g_autoptr (RecreMotusReview) review = get_review (french, "élève", "kayak kayak levée élève");
  g_autoptr (RecreMotusHint) hint = get_hint (french, "élève", RECRE_MOTUS_CLASSIC, "kayak");
  const RecreMotusReviewStep *steps = review->steps;

  g_assert_cmpuint (review->n_steps, ==, 4);
  g_assert_cmpuint (steps[0].n_before, ==, recre_dictionary_count (french, RECRE_WORDS_ANSWERS, 5));
  for (guint i = 0; i < review->n_steps; i++)
    {
      g_assert_true (steps[i].is_rated);
      g_assert_cmpuint (g_strv_length (steps[i].remaining), ==, steps[i].n_after);
      g_assert_true (g_strv_contains ((const char *const *) steps[i].remaining, "élève"));
      g_assert_true (i == 0 || steps[i].n_before == steps[i - 1].n_after);
    }

  g_assert_cmpuint (steps[0].skill, <, 60);
  g_assert_cmpuint (steps[0].luck, <, 50);

  g_assert_cmpstr (steps[1].coach_guess, ==, hint->guess);
  g_assert_cmpuint (steps[1].skill, ==, 0);
  g_assert_cmpuint (steps[1].luck, ==, 50);

  g_assert_cmpuint (steps[3].n_before, ==, 1);
  g_assert_cmpuint (steps[3].skill, ==, 100);
  g_assert_cmpuint (steps[3].luck, ==, 50);
}

/* After these, “match” and “watch” remain. */
#define TWO_LEFT "catch bzlpz hzzzz"

static void
assert_last_scores (const char *guesses, guint skill, guint luck)
{
  g_autoptr (RecreMotusReview) review = get_review (english, "match", guesses);
  const RecreMotusReviewStep *last = &review->steps[review->n_steps - 1];

  g_assert_cmpuint (last->n_before, ==, 2);
  g_assert_cmpuint (last->skill, ==, skill);
  g_assert_cmpuint (last->luck, ==, luck);
}

static void
test_scores (void)
{
  assert_last_scores (TWO_LEFT " match", 100, 75);
  assert_last_scores (TWO_LEFT " watch", 100, 25);

  /* It tells them apart but cannot win: two tries instead of one and a half. */
  assert_last_scores (TWO_LEFT " wrong", 50, 50);
  assert_last_scores (TWO_LEFT " zzzzz", 0, 50);
  assert_last_scores (TWO_LEFT " zzzzz zzzzz", 0, 50);
  assert_last_scores (TWO_LEFT " zzzzz zzzzz wrong", 0, 50);
  assert_last_scores (TWO_LEFT " zzzzz zzzzz watch", 100, 25);
}

static void
test_unusual_secret (void)
{
  g_autoptr (RecreMotusHint) hint = get_hint (french, "mangiez", RECRE_MOTUS_CLASSIC, "rangiez");
  g_autoptr (RecreMotusReview) review = get_review (french, "mangiez", "rangiez mangiez");
  g_autoptr (RecreMotusReview) at_once = get_review (french, "mangiez", "mangiez");

  g_assert_cmpint (hint->suspects, ==, RECRE_MOTUS_SUSPECTS_ACCEPTED);
  g_assert_cmpuint (hint->n_remaining, >, 0);
  g_assert_true (recre_dictionary_contains (french, hint->guess));

  g_assert_cmpint (review->steps[0].suspects_before, ==, RECRE_MOTUS_SUSPECTS_ANSWERS);
  g_assert_cmpint (review->steps[0].suspects_after, ==, RECRE_MOTUS_SUSPECTS_ACCEPTED);
  g_assert_true (g_strv_contains ((const char *const *) review->steps[0].remaining, "mangiez"));
  g_assert_true (review->steps[1].is_rated);
  g_assert_false (at_once->steps[0].is_rated);
}

static void
test_unknown_secret (void)
{
  g_autoptr (RecreMotusHint) hint = get_hint (french, "xqzwkj", RECRE_MOTUS_TV, "xqzwkk");
  g_autoptr (RecreMotusReview) review = get_review (french, "xqzwk", "xqzwa salon xqzwk");

  g_assert_cmpint (hint->suspects, ==, RECRE_MOTUS_SUSPECTS_NONE);
  g_assert_cmpuint (hint->n_remaining, ==, 0);
  g_assert_cmpint (hint->letter.letter, ==, 0);
  g_assert_cmpstr (hint->guess, ==, "");

  g_assert_true (review->steps[0].is_rated);
  g_assert_cmpuint (review->steps[0].n_after, ==, 0);
  g_assert_false (review->steps[1].is_rated);
  g_assert_cmpstr (review->steps[1].coach_guess, ==, "");
  g_assert_cmpuint (review->steps[2].n_after, ==, 1);
  g_assert_cmpstr (review->steps[2].remaining[0], ==, "xqzwk");
}

static void
test_crude_words (void)
{
  static const char *const cases[][2] = {
    { "fr", "sucon" },   { "fr", "verge" },  { "fr", "fions" },    { "fr", "emmerdait" },
    { "fr", "cul" },     { "en", "crap" },   { "en", "shitty" },   { "es", "coño" },
    { "es", "mierdas" }, { "de", "ärsche" }, { "de", "scheisse" }, { "it", "stronzi" },
    { "pt", "merdas" },  { "fr", "chibre" }, { "fr", "petait" },   { "en", "poufter" },
    { "de", "oralsex" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      RecreLanguage language = recre_language_from_code (cases[i][0]);
      g_autoptr (RecreDictionary) dictionary = recre_test_open_dictionary (language);
      g_autofree char *packed =
          recre_alphabet_pack (recre_dictionary_get_alphabet (dictionary), cases[i][1]);
      const RecreMotusBoard board = { dictionary, MAX (strlen (packed), RECRE_WORD_MIN_LENGTH) };
      g_autoptr (RecreMotusLexicon) lexicon = recre_motus_board_new_lexicon (&board);

      g_assert_true (g_strv_contains (recre_crude_words_get (language), cases[i][1]));
      g_assert_cmpuint (recre_motus_lexicon_find (lexicon, packed), ==, RECRE_MOTUS_NO_WORD);
      for (guint j = 0; j < lexicon->n_words; j++)
        g_assert_false (g_hash_table_contains (recre_crude_words_get_packed (language),
                                               lexicon->words[j].letters));
    }

  g_autoptr (RecreMotusReview) review = get_review (english, "chitty", "whitty");

  g_assert_false (g_strv_contains ((const char *const *) review->steps[0].remaining, "shitty"));
}

/* Against the exact choice, which it may trail by a twentieth of a try. */
static void
test_known_words (void)
{
  g_autoptr (RecreMotusLexicon) lexicon = recre_motus_lexicon_new_for_coach (french, 5, 0);
  RecreRandom random = recre_random_seeded (16);
  guint n_changed = 0;

  for (guint i = 0; i < 100 && n_changed == 0; i++)
    {
      RecreMotusRow row = { 0 };

      g_strlcpy (row.letters,
                 lexicon->words[recre_random_below (&random, lexicon->n_answers)].letters,
                 sizeof row.letters);
      recre_marks_score (lexicon->words[recre_random_below (&random, lexicon->n_answers)].letters,
                         row.letters, row.marks);

      g_autoptr (RecreMotusPosition) position = recre_motus_position_new (lexicon, FALSE, &row, 1);
      g_autoptr (RecreMotusSolver) solver = recre_motus_solver_new (lexicon, FALSE, NULL, NULL);
      RecreMotusChoice advice = recre_motus_position_advise (position, solver);
      RecreMotusChoice best = recre_motus_solver_choose (
          solver, &position->situation, recre_motus_position_get_effort (position));

      g_assert_cmpuint (20 * advice.cost, <=, 20 * best.cost + position->situation.answers.size);
      g_assert_true (advice.guess < lexicon->n_answers || best.guess >= lexicon->n_answers);
      n_changed += advice.guess < lexicon->n_answers && best.guess >= lexicon->n_answers;
    }
  g_assert_cmpuint (n_changed, >, 0);
}

static void
keep_result (GObject *coach, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **) place = g_object_ref (result);
}

static void
wait_for (GAsyncResult *const *result)
{
  while (*result == NULL)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_async (void)
{
  g_autoptr (RecreMotusCoach) coach = new_coach (french, "salon", RECRE_MOTUS_CLASSIC, "tarie");
  g_autoptr (GAsyncResult) hint_result = NULL;
  g_autoptr (GAsyncResult) review_result = NULL;

  recre_motus_coach_hint_async (coach, NULL, keep_result, &hint_result);
  recre_motus_coach_review_async (coach, NULL, keep_result, &review_result);
  wait_for (&hint_result);
  wait_for (&review_result);
  g_assert_cmpfloat (recre_motus_coach_get_progress (coach), ==, 1);

  g_autoptr (RecreMotusHint) hint = recre_motus_coach_hint_finish (coach, hint_result, NULL);
  g_autoptr (RecreMotusReview) review =
      recre_motus_coach_review_finish (coach, review_result, NULL);

  g_assert_cmpuint (hint->n_remaining, ==, review->steps[0].n_after);
}

static void
test_cancel (void)
{
  g_autoptr (RecreMotusCoach) coach = new_coach (french, "salon", RECRE_MOTUS_CLASSIC, "kayak");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;

  recre_motus_coach_review_async (coach, cancellable, keep_result, &result);
  g_cancellable_cancel (cancellable);
  wait_for (&result);
  g_assert_null (recre_motus_coach_review_finish (coach, result, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_null (recre_motus_coach_hint (coach, cancellable));
}

typedef struct
{
  double reached;
  double limit;
} Watch;

static gboolean
watch_progress (double fraction, gpointer data)
{
  Watch *watch = data;

  g_assert_true (fraction >= watch->reached && fraction <= 1);
  watch->reached = fraction;
  return fraction < watch->limit;
}

static void
test_cancel_midway (void)
{
  g_autoptr (RecreMotus) game = recre_test_new_game ("salon", RECRE_MOTUS_CLASSIC);

  g_assert_true (recre_motus_guess (game, "kayak", NULL));

  const RecreMotusBoard board = recre_motus_board_from_game (game, french);

  /* In the search for the coach's guess, then in that for the player's. */
  for (guint half = 0; half < 2; half++)
    {
      Watch watch = { 0, 0.05 + half * 0.5 };

      g_assert_null (recre_motus_review_new (&board, watch_progress, &watch));
      g_assert_cmpfloat (watch.reached, <, watch.limit + 0.2);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  english = recre_test_open_dictionary (ENGLISH);
  french = recre_test_open_dictionary (FRENCH);

  g_test_add_func ("/coach/hints-win", test_hints_win);
  g_test_add_func ("/coach/tries-left", test_tries_left);
  g_test_add_func ("/coach/commonest-first", test_commonest_first);
  g_test_add_func ("/coach/letter", test_letter);
  g_test_add_func ("/coach/review", test_review);
  g_test_add_func ("/coach/scores", test_scores);
  g_test_add_func ("/coach/unusual-secret", test_unusual_secret);
  g_test_add_func ("/coach/unknown-secret", test_unknown_secret);
  g_test_add_func ("/coach/crude-words", test_crude_words);
  g_test_add_func ("/coach/known-words", test_known_words);
  g_test_add_func ("/coach/async", test_async);
  g_test_add_func ("/coach/cancel", test_cancel);
  g_test_add_func ("/coach/cancel-midway", test_cancel_midway);
  return g_test_run ();
}
