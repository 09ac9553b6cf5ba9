/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/recre-game.h"
#include "games/motus/recre-motus-target.h"

#define RECRE_MOTUS_ID "motus"

#define RECRE_MOTUS_TRIES 6
#define RECRE_MOTUS_DEFAULT_LENGTH 5
#define RECRE_MOTUS_TV_MIN_LENGTH 6
#define RECRE_MOTUS_TV_MAX_LENGTH 9

/* The moves that are not guesses: a hint was given, and the time ran out. */
#define RECRE_MOTUS_MOVE_HINT "*hint"
#define RECRE_MOTUS_MOVE_TIME_UP "*time"

/* An option that the model ignores: a guess was a word that the player had added. */
#define RECRE_MOTUS_OPTION_ADDED "added"

#define RECRE_MOTUS_ERROR (recre_motus_error_quark ())

/* A refused guess costs no try. */
typedef enum
{
  RECRE_MOTUS_ERROR_BAD_ANSWER,
  RECRE_MOTUS_ERROR_NOT_LETTERS,
  RECRE_MOTUS_ERROR_LENGTH,
  RECRE_MOTUS_ERROR_UNKNOWN_WORD,
  RECRE_MOTUS_ERROR_FIRST_LETTER,
  RECRE_MOTUS_ERROR_MUST_STAY,
  RECRE_MOTUS_ERROR_MUST_APPEAR,
  RECRE_MOTUS_ERROR_RULED_OUT,
  RECRE_MOTUS_ERROR_ALREADY_TRIED,
} RecreMotusError;

typedef enum
{
  RECRE_MOTUS_CLASSIC = 0,
  RECRE_MOTUS_TV = 1 << 0,     /* the first letter is given and required */
  RECRE_MOTUS_HARD = 1 << 1,   /* what the marks revealed must be used */
  RECRE_MOTUS_STRICT = 1 << 2, /* hard, and each guess could still be the answer */
} RecreMotusRules;

/* How many words a game has, and whether they are sought together or in turn. */
typedef enum
{
  RECRE_MOTUS_FORM_ONE_WORD,
  RECRE_MOTUS_FORM_TWO_GRIDS,
  RECRE_MOTUS_FORM_FOUR_GRIDS,
  RECRE_MOTUS_FORM_SERIES, /* four words, each in its own six tries, until one is missed */
} RecreMotusForm;

/* Stands between the words of a deal. */
#define RECRE_MOTUS_SEPARATOR ", "

/* Motus. The deal is the word, the options "tv", "hard" and "strict" are the rules, and a move is a
 * folded guess. The score is the number of tries. With the option "form", the deal is several
 * words. */
#define RECRE_TYPE_MOTUS (recre_motus_get_type ())
G_DECLARE_FINAL_TYPE (RecreMotus, recre_motus, RECRE, MOTUS, RecreGame)

GQuark recre_motus_error_quark (void);

RecreRecord *recre_motus_new_record (const char *word, RecreLanguage language,
                                     RecreMotusRules rules);

void recre_motus_add_rules (RecreRecord *record, RecreMotusRules rules);

void recre_motus_set_form (RecreRecord *record, RecreMotusForm form);

guint recre_motus_form_count_words (RecreMotusForm form);

/* Whether each guess goes into several grids. */
gboolean recre_motus_form_has_grids (RecreMotusForm form);

/* The deal of @form, with different answers of @length letters. */
char *recre_motus_pick_words (RecreDictionary *dictionary, RecreMotusForm form, guint length,
                              RecreRandom *random);

/* New guesses are looked up in @dictionary. Without one, any letters will do. */
RecreMotus *recre_motus_new (const RecreRecord *record, RecreDictionary *dictionary,
                             GError **error);
RecreGame *recre_motus_new_default (RecreLanguage language, RecreRandom *random, GError **error);

gboolean recre_motus_move_is_guess (const char *move);

/* Lets the next guess be @folded, though the dictionary may not have it. */
void recre_motus_allow (RecreMotus *self, const char *folded);

/* Whether the rules would take @folded if it were allowed, and only then. */
gboolean recre_motus_needs_allowing (RecreMotus *self, const char *folded);

/* Whether @folded is already in the grid. The rules let it be played again. */
gboolean recre_motus_has_tried (RecreMotus *self, const char *folded);

/* "hard mode" or "strict mode", translated, or NULL. */
const char *recre_motus_name_difficulty (RecreMotus *self);

/* Plays a word as the player typed it, with any case and accents. */
gboolean recre_motus_guess (RecreMotus *self, const char *typed, GError **error);

RecreMotusForm recre_motus_get_form (RecreMotus *self);

/* The number of rows in each grid. */
guint recre_motus_get_n_tries (RecreMotus *self);

guint recre_motus_get_n_targets (RecreMotus *self);
const RecreMotusTarget *recre_motus_get_target (RecreMotus *self, guint index);

guint recre_motus_count_found (RecreMotus *self);

/* All the targets, but for those that a series has not come to. */
guint recre_motus_count_reached (RecreMotus *self);

/* Whether the last guess went into the grid of this target. */
gboolean recre_motus_took_last_guess (RecreMotus *self, guint index);

/* The index of the first word still to find, or else of the one found last. The word, the length,
 * the rows and the guide below are those of this target. */
guint recre_motus_get_current (RecreMotus *self);

/* The answer in its true spelling. */
const char *recre_motus_get_word (RecreMotus *self);
const RecreAlphabet *recre_motus_get_alphabet (RecreMotus *self);
guint recre_motus_get_length (RecreMotus *self);
RecreMotusRules recre_motus_get_rules (RecreMotus *self);

gboolean recre_motus_is_timed_out (RecreMotus *self);

guint recre_motus_get_n_rows (RecreMotus *self);
const RecreMotusRow *recre_motus_get_row (RecreMotus *self, guint index);

/* The best mark that a packed @letter has had. */
RecreMark recre_motus_get_letter_mark (RecreMotus *self, char letter);

/* The same in one of several grids. Once its word is found, a letter that is tried later is known
 * to be absent from it. */
RecreMark recre_motus_get_grid_mark (RecreMotus *self, guint index, char letter);

/* Under TV rules, the packed letter known to stand at @position. Otherwise 0. */
char recre_motus_get_guide (RecreMotus *self, guint position);
