/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/recre-game.h"
#include "games/hangman/recre-spelling.h"

#define RECRE_HANGMAN_ID "pendu"

#define RECRE_HANGMAN_MIN_ERRORS 3
#define RECRE_HANGMAN_DEFAULT_ERRORS 10
#define RECRE_HANGMAN_MAX_ERRORS 15
#define RECRE_HANGMAN_MAX_LETTERS 60

/* The moves that are no letter. The text of the guess follows the last. */
#define RECRE_HANGMAN_MOVE_CLUE "hint clue"
#define RECRE_HANGMAN_MOVE_PICTURE "hint picture"
#define RECRE_HANGMAN_MOVE_REVEAL "hint letter"
#define RECRE_HANGMAN_MOVE_WORD "word "

#define RECRE_HANGMAN_ERROR (recre_hangman_error_quark ())

/* No refusal counts as one of the player's errors. */
typedef enum
{
  RECRE_HANGMAN_ERROR_BAD_WORD,
  RECRE_HANGMAN_ERROR_NOT_A_LETTER,
  RECRE_HANGMAN_ERROR_LIGATURE,
  RECRE_HANGMAN_ERROR_REPEATED,
  RECRE_HANGMAN_ERROR_WRONG_LENGTH,
  RECRE_HANGMAN_ERROR_NO_HINT,
} RecreHangmanError;

/* The values are those of the "exercise" setting, and are stored. */
typedef enum
{
  RECRE_EXERCISE_HANGMAN,
  RECRE_EXERCISE_WRITE,           /* the word is shown, hidden, and written whole in one try */
  RECRE_EXERCISE_WRITE_FROM_CLUE, /* the same, but a word that has a clue is never shown */
  RECRE_N_EXERCISES,
} RecreExercise;

typedef struct
{
  guint max_errors;
  gboolean accents_count; /* é is then another letter than e */
  gboolean shows_article; /* the "le" of "le chat" is then no part of the word to find */
  RecreExercise exercise;
} RecreHangmanRules;

/* One place in the word. */
typedef struct
{
  gunichar character; /* as it is spelt */
  gunichar letter;    /* the letter that reveals it, or 0 for what is shown from the start */
  gboolean found;
} RecreHangmanPlace;

/* Le Pendu. The deal is the word, and most moves are a lower-case letter. A wrong letter, a wrong
 * word and a revealed letter each cost an error. The score is the number of errors. */
#define RECRE_TYPE_HANGMAN (recre_hangman_get_type ())
G_DECLARE_FINAL_TYPE (RecreHangman, recre_hangman, RECRE, HANGMAN, RecreGame)

GQuark recre_hangman_error_quark (void);

RecreRecord *recre_hangman_new_record (const char *word, RecreLanguage language, guint max_errors);

/* Leaves the exercise, which a record is given once. */
void recre_hangman_record_set_rules (RecreRecord *record, const RecreHangmanRules *rules);
void recre_hangman_record_set_exercise (RecreRecord *record, RecreExercise exercise);

/* "" is no clue. */
void recre_hangman_record_set_clue (RecreRecord *record, const char *clue);
gboolean recre_hangman_record_has_clue (const RecreRecord *record);

RecreHangman *recre_hangman_new (const RecreRecord *record, GError **error);
RecreGame *recre_hangman_new_default (RecreLanguage language, RecreRandom *random, GError **error);

/* Plays a letter as the player typed it, with any case and accent. */
gboolean recre_hangman_propose (RecreHangman *self, const char *typed, GError **error);

/* Plays the whole word. Only its letters are compared, not its spaces or its punctuation. */
gboolean recre_hangman_propose_word (RecreHangman *self, const char *typed, GError **error);

/* While the game lasts œ, æ and ß take two places; when it ends they take one. */
const RecreHangmanPlace *recre_hangman_get_places (RecreHangman *self, guint *n_places);

/* The word so far, such as "c---a-". */
char *recre_hangman_dup_pattern (RecreHangman *self);

const char *recre_hangman_get_word (RecreHangman *self);
guint recre_hangman_count_letters (RecreHangman *self);
gboolean recre_hangman_has_letter (RecreHangman *self, gunichar letter);
gboolean recre_hangman_was_tried (RecreHangman *self, gunichar letter);

/* The letters tried or revealed, in order, in UTF-8. */
const char *recre_hangman_get_tried (RecreHangman *self);

/* Of strings, oldest first. */
const GPtrArray *recre_hangman_get_wrong_words (RecreHangman *self);

gboolean recre_hangman_has_clue (RecreHangman *self);

/* NULL until the clue is asked for or the game ends, unless the word is to be written. Until the
 * end, the word is masked in it. */
const char *recre_hangman_get_shown_clue (RecreHangman *self);

/* Whether the picture was asked for, or the word found. Not every word has one: see RecreLesson. */
gboolean recre_hangman_shows_picture (RecreHangman *self);

guint recre_hangman_get_errors (RecreHangman *self);
guint recre_hangman_get_max_errors (RecreHangman *self);
const RecreHangmanRules *recre_hangman_get_rules (RecreHangman *self);
RecreSpelling recre_hangman_get_spelling (RecreHangman *self);

/* Whether the word is to be written, with recre_hangman_propose_word () alone. */
gboolean recre_hangman_is_written (RecreHangman *self);

/* Whether a word to write is shown first. */
gboolean recre_hangman_shows_word (RecreHangman *self);

/* The word without the article that is given. */
const char *recre_hangman_get_bare_word (RecreHangman *self);

/* For a word that has been written, as recre_correction_new (). */
GArray *recre_hangman_correct (RecreHangman *self);
