/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/recre-record.h"
#include "games/hangman/recre-hangman.h"
#include "games/hangman/recre-list-round.h"
#include "session/recre-context.h"

/* Makes the records of new games from the player's settings, themes and lists. */

#define RECRE_HANGMAN_SETTINGS "Pendu"

/* In place of a theme: another one for each word. */
#define RECRE_ANY_THEME "any"

#define RECRE_MODE_LIST "list"
#define RECRE_MODE_CLASS "class"
#define RECRE_MODE_WRITE "write"
#define RECRE_MODE_REVISION "revision"

#define RECRE_SETTING_EXERCISE "exercise"

/* Where the word of a record comes from. */
#define RECRE_OPTION_CHOICE "choice" /* what the player chose: the theme, or any theme */
#define RECRE_OPTION_THEME "theme"
#define RECRE_OPTION_THING "thing" /* what the word names, in the themes of every language */
#define RECRE_OPTION_LIST "list"
#define RECRE_OPTION_LIST_NAME "list-name"
#define RECRE_OPTION_POSITION "position"
#define RECRE_OPTION_ROUND_LENGTH "round-length"
#define RECRE_OPTION_WAY "way" /* the RecreWay of the list, if it has its own */
#define RECRE_OPTION_REVISION "revision"

/* Lets a replay keep the drawing that the game was dealt with. */
#define RECRE_OPTION_DRAWING "drawing"

RecreRecord *recre_hangman_dealer_deal_word (RecreContext *context, const char *word,
                                             const char *clue);

/* The word that `recre-cli pendu` draws from the same generator. */
RecreRecord *recre_hangman_dealer_deal_seeded (RecreContext *context, GError **error);

/* @choice is the id of a theme or RECRE_ANY_THEME. Any other, such as "", is the dictionary. */
RecreRecord *recre_hangman_dealer_deal_theme (RecreContext *context, const char *choice,
                                              GError **error);

/* Fails if the list is gone or empty. @avoided is as in recre_list_round_pick (). */
RecreRecord *recre_hangman_dealer_deal_list (RecreContext *context, const char *uuid,
                                             const char *avoided, GError **error);

/* A word that is due today, in the exercise in which it was missed. Fails if there is none. */
RecreRecord *recre_hangman_dealer_deal_revision (RecreContext *context, const char *avoided,
                                                 GError **error);
gboolean recre_hangman_dealer_is_revision (const RecreRecord *record);

/* Has a word of a list or a theme, which is dealt for Pendu, played in @exercise instead. Returns
 * @record, which may be NULL. */
RecreRecord *recre_hangman_dealer_set_exercise (RecreRecord *record, RecreExercise exercise);

/* From the words chosen last. A list that cannot be played gives way to the theme. */
RecreRecord *recre_hangman_dealer_deal_next (RecreContext *context, const char *avoided,
                                             GError **error);

/* Has the next words come from where that of @record does. */
void recre_hangman_dealer_remember (RecreContext *context, const RecreRecord *record);

/* Gives @record the rules that the settings now have, unless its list has its own. */
void recre_hangman_dealer_apply_rules (RecreContext *context, RecreRecord *record);

gboolean recre_hangman_dealer_is_lower_case (RecreContext *context, const RecreRecord *record);
