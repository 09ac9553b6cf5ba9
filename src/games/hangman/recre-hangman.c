/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/recre-hangman.h"

#include "games/hangman/recre-correction.h"
#include "words/recre-clue.h"
#include "words/recre-dictionary.h"
#include "words/recre-fold.h"

#include <glib/gi18n.h>
#include <string.h>

#define OPTION_ERRORS "errors"
#define OPTION_ACCENTS "accents"
#define OPTION_ARTICLE "article"
#define OPTION_CLUE "clue"
#define OPTION_EXERCISE "exercise"

struct _RecreHangman
{
  RecreGame parent_instance;

  RecreHangmanRules rules;
  RecreSpelling spelling;
  char *word;
  char *masked_clue; /* or NULL */
  gsize article_size;
  char *letters; /* those to find, in order */

  GString *tried;
  GPtrArray *wrong_words;
  guint errors;
  gboolean clue_shown;
  gboolean picture_shown;
  gboolean word_guessed;
  GArray *places;
};

G_DEFINE_FINAL_TYPE (RecreHangman, recre_hangman, RECRE_TYPE_GAME)
G_DEFINE_QUARK (recre - hangman - error, recre_hangman_error)

static gboolean
refuse (GError **error, RecreHangmanError code, char *message)
{
  g_set_error_literal (error, RECRE_HANGMAN_ERROR, code, message);
  g_free (message);
  return FALSE;
}

static gboolean
is_found (RecreHangman *self, gunichar letter)
{
  return letter == 0 || self->word_guessed || recre_hangman_was_tried (self, letter);
}

/* The first of @letters that is still to find, or 0. */
static gunichar
find_missing (RecreHangman *self, const char *letters)
{
  for (const char *c = letters; *c != '\0'; c = g_utf8_next_char (c))
    if (!is_found (self, g_utf8_get_char (c)))
      return g_utf8_get_char (c);
  return 0;
}

static void
add_place (RecreHangman *self, gunichar character, gunichar letter)
{
  RecreHangmanPlace place = { character, letter, is_found (self, letter) };

  g_array_append_val (self->places, place);
}

/* A ligature left whole is found once all its letters are: it takes the first that is missing. */
static void
add_places (RecreHangman *self, gunichar character)
{
  g_autofree char *letters = recre_spelling_split (self->spelling, character);
  gunichar missing = find_missing (self, letters);

  if (g_utf8_strlen (letters, -1) < 2 || recre_game_is_over (RECRE_GAME (self)))
    add_place (self, character, missing != 0 ? missing : g_utf8_get_char (letters));
  else
    for (const char *letter = letters; *letter != '\0'; letter++)
      add_place (self, g_unichar_isupper (character) ? g_ascii_toupper (*letter) : *letter,
                 *letter);
}

static void
lay_out (RecreHangman *self)
{
  g_array_set_size (self->places, 0);
  for (const char *c = self->word; *c != '\0'; c = g_utf8_next_char (c))
    if (c < self->word + self->article_size)
      add_place (self, g_utf8_get_char (c), 0);
    else
      add_places (self, g_utf8_get_char (c));
}

static gsize
measure_article (const RecreHangman *self, const char *text)
{
  return self->rules.shows_article ? recre_spelling_measure_article (self->spelling, text) : 0;
}

static char *
dup_letters (const RecreHangman *self, const char *text)
{
  return recre_spelling_dup_letters (self->spelling, text + measure_article (self, text));
}

static gboolean
recre_hangman_start (RecreGame *game, const RecreRecord *record, GError **error)
{
  RecreHangman *self = RECRE_HANGMAN (game);
  const char *clue = recre_record_get_option (record, OPTION_CLUE);

  self->rules = (RecreHangmanRules){
    .max_errors = recre_record_get_number (record, OPTION_ERRORS, RECRE_HANGMAN_DEFAULT_ERRORS),
    .accents_count = recre_record_get_number (record, OPTION_ACCENTS, 0) != 0,
    .shows_article = recre_record_get_number (record, OPTION_ARTICLE, 0) != 0,
    .exercise = recre_record_get_number (record, OPTION_EXERCISE, RECRE_EXERCISE_HANGMAN),
  };
  if (self->rules.max_errors < RECRE_HANGMAN_MIN_ERRORS
      || self->rules.max_errors > RECRE_HANGMAN_MAX_ERRORS
      || self->rules.exercise >= RECRE_N_EXERCISES)
    return recre_game_refuse_record (error);

  self->spelling = (RecreSpelling){ recre_conventions_require (record->language, error),
                                    self->rules.accents_count };
  if (self->spelling.conventions == NULL || !recre_spelling_check (record->deal, error))
    return FALSE;

  g_free (self->word);
  g_free (self->masked_clue);
  g_free (self->letters);
  self->word = recre_tidy (record->deal);
  self->masked_clue = clue != NULL ? recre_clue_mask (clue, self->word) : NULL;
  self->article_size = measure_article (self, self->word);
  self->letters = dup_letters (self, self->word);

  g_string_truncate (self->tried, 0);
  g_ptr_array_set_size (self->wrong_words, 0);
  self->errors = 0;
  self->clue_shown = self->picture_shown = self->word_guessed = FALSE;
  lay_out (self);
  return TRUE;
}

static gboolean
is_in_article_alone (RecreHangman *self, gunichar letter)
{
  g_autofree char *article = g_strndup (self->word, self->article_size);
  g_autofree char *letters = recre_spelling_dup_letters (self->spelling, article);

  return g_utf8_strchr (letters, -1, letter) != NULL && !recre_hangman_has_letter (self, letter);
}

/* Saved games may hold such a letter as an error, and still replay. */
static gboolean
recre_hangman_vet (RecreGame *game, const char *move, GError **error)
{
  RecreHangman *self = RECRE_HANGMAN (game);

  if (!recre_spelling_is_letter (self->spelling, move)
      || !is_in_article_alone (self, g_utf8_get_char (move)))
    return TRUE;

  g_autofree char *capital = recre_spelling_write (g_utf8_get_char (move), FALSE);

  return refuse (error, RECRE_HANGMAN_ERROR_REPEATED,
                 g_strdup_printf (_ ("%s is already on the slate, in the article"), capital));
}

static gboolean
apply_letter (RecreHangman *self, gunichar letter, GError **error)
{
  g_autofree char *capital = recre_spelling_write (letter, FALSE);

  if (recre_hangman_was_tried (self, letter))
    return refuse (error, RECRE_HANGMAN_ERROR_REPEATED,
                   g_strdup_printf (_ ("You already tried %s"), capital));

  g_string_append_unichar (self->tried, letter);
  self->errors += !recre_hangman_has_letter (self, letter);
  return TRUE;
}

/* Help never loses the game: it is refused when a single chance is left. */
static gboolean
apply_reveal (RecreHangman *self, GError **error)
{
  if (self->errors + 1 >= self->rules.max_errors)
    return refuse (error, RECRE_HANGMAN_ERROR_NO_HINT,
                   g_strdup (_ ("A letter would cost your last chance")));

  g_string_append_unichar (self->tried, find_missing (self, self->letters));
  self->errors++;
  return TRUE;
}

static gboolean
apply_clue (RecreHangman *self, GError **error)
{
  if (!recre_hangman_has_clue (self) || self->clue_shown)
    return refuse (error, RECRE_HANGMAN_ERROR_NO_HINT, g_strdup (_ ("There is no clue to show")));

  self->clue_shown = TRUE;
  return TRUE;
}

static gboolean
apply_picture (RecreHangman *self, GError **error)
{
  if (self->picture_shown)
    return refuse (error, RECRE_HANGMAN_ERROR_NO_HINT, g_strdup (_ ("There is no clue to show")));

  self->picture_shown = TRUE;
  return TRUE;
}

static gboolean
was_word_tried (const RecreHangman *self, const char *letters)
{
  for (guint i = 0; i < self->wrong_words->len; i++)
    {
      g_autofree char *other = dup_letters (self, self->wrong_words->pdata[i]);

      if (g_str_equal (letters, other))
        return TRUE;
    }
  return FALSE;
}

/* A word of the wrong length is a slip of the fingers rather than a guess: it costs nothing. */
static gboolean
apply_word (RecreHangman *self, const char *typed, GError **error)
{
  if (!recre_spelling_check (typed, error))
    return FALSE;

  g_autofree char *word = recre_tidy (typed);
  g_autofree char *letters = dup_letters (self, word);
  guint length = recre_hangman_count_letters (self);

  if (g_utf8_strlen (letters, -1) != length)
    return refuse (error, RECRE_HANGMAN_ERROR_WRONG_LENGTH,
                   g_strdup_printf (ngettext ("The word to find has %u letter",
                                              "The word to find has %u letters", length),
                                    length));
  if (was_word_tried (self, letters))
    return refuse (error, RECRE_HANGMAN_ERROR_REPEATED,
                   g_strdup_printf (_ ("You already tried “%s”"), word));

  self->word_guessed = g_str_equal (letters, self->letters);
  if (!self->word_guessed)
    {
      g_ptr_array_add (self->wrong_words, g_steal_pointer (&word));
      self->errors++;
    }
  return TRUE;
}

/* The article that is given may be written as well. */
static GArray *
correct (RecreHangman *self, const char *written)
{
  return recre_correction_new (
      recre_hangman_get_bare_word (self),
      written + (self->article_size > 0 ? measure_article (self, written) : 0));
}

static gboolean
apply_writing (RecreHangman *self, const char *typed, GError **error)
{
  if (!recre_spelling_check (typed, error))
    return FALSE;

  g_autofree char *written = recre_tidy (typed);
  g_autoptr (GArray) correction = correct (self, written);

  self->word_guessed = recre_correction_count_slips (correction) == 0;
  if (!self->word_guessed)
    {
      g_ptr_array_add (self->wrong_words, g_steal_pointer (&written));
      self->errors = self->rules.max_errors;
    }
  return TRUE;
}

static gboolean
apply_move (RecreHangman *self, const char *move, GError **error)
{
  if (recre_hangman_is_written (self))
    return g_str_has_prefix (move, RECRE_HANGMAN_MOVE_WORD)
               ? apply_writing (self, move + strlen (RECRE_HANGMAN_MOVE_WORD), error)
               : recre_game_refuse_move (move, error);
  if (g_str_equal (move, RECRE_HANGMAN_MOVE_CLUE))
    return apply_clue (self, error);
  if (g_str_equal (move, RECRE_HANGMAN_MOVE_PICTURE))
    return apply_picture (self, error);
  if (g_str_equal (move, RECRE_HANGMAN_MOVE_REVEAL))
    return apply_reveal (self, error);
  if (g_str_has_prefix (move, RECRE_HANGMAN_MOVE_WORD))
    return apply_word (self, move + strlen (RECRE_HANGMAN_MOVE_WORD), error);
  if (recre_spelling_is_letter (self->spelling, move))
    return apply_letter (self, g_utf8_get_char (move), error);
  return recre_game_refuse_move (move, error);
}

static gboolean
recre_hangman_apply (RecreGame *game, const char *move, GError **error)
{
  if (!apply_move (RECRE_HANGMAN (game), move, error))
    return FALSE;

  lay_out (RECRE_HANGMAN (game));
  return TRUE;
}

static RecreOutcome
recre_hangman_get_outcome (RecreGame *game)
{
  RecreHangman *self = RECRE_HANGMAN (game);

  if (self->errors >= self->rules.max_errors)
    return RECRE_OUTCOME_LOST;
  return find_missing (self, self->letters) == 0 ? RECRE_OUTCOME_WON : RECRE_OUTCOME_PLAYING;
}

static guint
recre_hangman_get_score (RecreGame *game)
{
  return RECRE_HANGMAN (game)->errors;
}

static char *
recre_hangman_pick_move (RecreGame *game, RecreRandom *random)
{
  RecreHangman *self = RECRE_HANGMAN (game);
  const RecreAlphabet *alphabet = &self->spelling.conventions->alphabet;
  guint rank = recre_random_below (random, recre_alphabet_get_size (alphabet));
  gunichar letter = recre_alphabet_unpack_letter (alphabet, (char) ('a' + rank));

  if (recre_hangman_is_written (self))
    return g_strconcat (RECRE_HANGMAN_MOVE_WORD, self->word, NULL);
  if (recre_hangman_was_tried (self, letter) || is_in_article_alone (self, letter))
    letter = find_missing (self, self->letters);
  return recre_spelling_write (letter, TRUE);
}

static void
recre_hangman_finalize (GObject *object)
{
  RecreHangman *self = RECRE_HANGMAN (object);

  g_free (self->word);
  g_free (self->masked_clue);
  g_free (self->letters);
  g_string_free (self->tried, TRUE);
  g_ptr_array_unref (self->wrong_words);
  g_array_unref (self->places);
  G_OBJECT_CLASS (recre_hangman_parent_class)->finalize (object);
}

static void
recre_hangman_class_init (RecreHangmanClass *klass)
{
  RecreGameClass *game_class = RECRE_GAME_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = recre_hangman_finalize;
  game_class->hint_move = "hint ";
  game_class->start = recre_hangman_start;
  game_class->vet = recre_hangman_vet;
  game_class->apply = recre_hangman_apply;
  game_class->get_outcome = recre_hangman_get_outcome;
  game_class->get_score = recre_hangman_get_score;
  game_class->pick_move = recre_hangman_pick_move;
}

static void
recre_hangman_init (RecreHangman *self)
{
  self->tried = g_string_new (NULL);
  self->wrong_words = g_ptr_array_new_with_free_func (g_free);
  self->places = g_array_new (FALSE, FALSE, sizeof (RecreHangmanPlace));
}

RecreRecord *
recre_hangman_new_record (const char *word, RecreLanguage language, guint max_errors)
{
  RecreRecord *record = recre_record_new (RECRE_HANGMAN_ID, language, word);

  recre_record_set_number (record, OPTION_ERRORS, max_errors);
  return record;
}

void
recre_hangman_record_set_rules (RecreRecord *record, const RecreHangmanRules *rules)
{
  recre_record_set_number (record, OPTION_ERRORS, rules->max_errors);
  recre_record_set_number (record, OPTION_ACCENTS, rules->accents_count);
  recre_record_set_number (record, OPTION_ARTICLE, rules->shows_article);
}

void
recre_hangman_record_set_exercise (RecreRecord *record, RecreExercise exercise)
{
  if (exercise != RECRE_EXERCISE_HANGMAN)
    recre_record_set_number (record, OPTION_EXERCISE, exercise);
}

void
recre_hangman_record_set_clue (RecreRecord *record, const char *clue)
{
  if (*clue != '\0')
    recre_record_set_option (record, OPTION_CLUE, clue);
}

gboolean
recre_hangman_record_has_clue (const RecreRecord *record)
{
  return recre_record_get_option (record, OPTION_CLUE) != NULL;
}

RecreHangman *
recre_hangman_new (const RecreRecord *record, GError **error)
{
  return RECRE_HANGMAN (recre_game_new (RECRE_TYPE_HANGMAN, record, error));
}

RecreGame *
recre_hangman_new_default (RecreLanguage language, RecreRandom *random, GError **error)
{
  g_autoptr (RecreDictionary) dictionary = recre_dictionary_open (language, error);

  if (dictionary == NULL)
    return NULL;

  g_autofree char *word = recre_dictionary_pick_answer (dictionary, RECRE_WORD_ANY_LENGTH, random);
  g_autoptr (RecreRecord) record =
      recre_hangman_new_record (word, language, RECRE_HANGMAN_DEFAULT_ERRORS);

  return RECRE_GAME (recre_hangman_new (record, error));
}

gboolean
recre_hangman_propose (RecreHangman *self, const char *typed, GError **error)
{
  g_autofree char *tidy = recre_tidy (typed);
  g_autofree char *letters = tidy != NULL && g_utf8_strlen (tidy, -1) == 1
                                 ? recre_spelling_dup_letters (self->spelling, tidy)
                                 : g_strdup ("");

  if (g_utf8_strlen (letters, -1) == 1)
    return recre_game_play (RECRE_GAME (self), letters, error);
  if (*letters == '\0')
    return refuse (error, RECRE_HANGMAN_ERROR_NOT_A_LETTER, g_strdup (_ ("Type one letter")));
  return refuse (error, RECRE_HANGMAN_ERROR_LIGATURE,
                 g_strdup_printf (_ ("“%s” is two letters: try %c and %c one at a time"), tidy,
                                  g_ascii_toupper (letters[0]), g_ascii_toupper (letters[1])));
}

gboolean
recre_hangman_propose_word (RecreHangman *self, const char *typed, GError **error)
{
  g_autofree char *move = g_strconcat (RECRE_HANGMAN_MOVE_WORD, typed, NULL);

  return recre_game_play (RECRE_GAME (self), move, error);
}

const RecreHangmanPlace *
recre_hangman_get_places (RecreHangman *self, guint *n_places)
{
  *n_places = self->places->len;
  return &g_array_index (self->places, RecreHangmanPlace, 0);
}

char *
recre_hangman_dup_pattern (RecreHangman *self)
{
  GString *pattern = g_string_new (NULL);

  for (guint i = 0; i < self->places->len; i++)
    {
      const RecreHangmanPlace *place = &g_array_index (self->places, RecreHangmanPlace, i);

      g_string_append_unichar (pattern, place->found ? place->character : '-');
    }
  return g_string_free (pattern, FALSE);
}

const char *
recre_hangman_get_word (RecreHangman *self)
{
  return self->word;
}

guint
recre_hangman_count_letters (RecreHangman *self)
{
  return g_utf8_strlen (self->letters, -1);
}

gboolean
recre_hangman_has_letter (RecreHangman *self, gunichar letter)
{
  return g_utf8_strchr (self->letters, -1, letter) != NULL;
}

gboolean
recre_hangman_was_tried (RecreHangman *self, gunichar letter)
{
  return g_utf8_strchr (self->tried->str, -1, letter) != NULL;
}

const char *
recre_hangman_get_tried (RecreHangman *self)
{
  return self->tried->str;
}

const GPtrArray *
recre_hangman_get_wrong_words (RecreHangman *self)
{
  return self->wrong_words;
}

static const char *
get_clue (RecreHangman *self)
{
  return recre_record_get_option (recre_game_get_record (RECRE_GAME (self)), OPTION_CLUE);
}

gboolean
recre_hangman_has_clue (RecreHangman *self)
{
  return get_clue (self) != NULL;
}

const char *
recre_hangman_get_shown_clue (RecreHangman *self)
{
  if (recre_game_is_over (RECRE_GAME (self)))
    return get_clue (self);
  return self->clue_shown || recre_hangman_is_written (self) ? self->masked_clue : NULL;
}

gboolean
recre_hangman_shows_picture (RecreHangman *self)
{
  return self->picture_shown || recre_game_get_outcome (RECRE_GAME (self)) == RECRE_OUTCOME_WON;
}

guint
recre_hangman_get_errors (RecreHangman *self)
{
  return self->errors;
}

guint
recre_hangman_get_max_errors (RecreHangman *self)
{
  return self->rules.max_errors;
}

const RecreHangmanRules *
recre_hangman_get_rules (RecreHangman *self)
{
  return &self->rules;
}

RecreSpelling
recre_hangman_get_spelling (RecreHangman *self)
{
  return self->spelling;
}

gboolean
recre_hangman_is_written (RecreHangman *self)
{
  return self->rules.exercise != RECRE_EXERCISE_HANGMAN;
}

gboolean
recre_hangman_shows_word (RecreHangman *self)
{
  return self->rules.exercise != RECRE_EXERCISE_WRITE_FROM_CLUE || !recre_hangman_has_clue (self);
}

const char *
recre_hangman_get_bare_word (RecreHangman *self)
{
  return self->word + self->article_size;
}

GArray *
recre_hangman_correct (RecreHangman *self)
{
  return correct (self, self->wrong_words->len > 0 ? self->wrong_words->pdata[0] : self->word);
}
