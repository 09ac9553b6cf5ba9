/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/recre-record.h"
#include "games/hangman/recre-list-round.h"
#include "session/recre-context.h"

/* Makes the records of new games from the player's settings, themes and lists. */

#define RECRE_HANGMAN_SETTINGS "Pendu"

/* In place of a theme: another one for each word. */
#define RECRE_ANY_THEME "any"

#define RECRE_MODE_LIST "list"
#define RECRE_MODE_CLASS "class"

/* Where the word of a record comes from. */
#define RECRE_OPTION_CHOICE "choice" /* what the player chose: the theme, or any theme */
#define RECRE_OPTION_THEME "theme"
#define RECRE_OPTION_THING "thing" /* what the word names, in the themes of every language */
#define RECRE_OPTION_LIST "list"
#define RECRE_OPTION_LIST_NAME "list-name"
#define RECRE_OPTION_POSITION "position"
#define RECRE_OPTION_ROUND_LENGTH "round-length"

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

/* From the words chosen last. A list that cannot be played gives way to the theme. */
RecreRecord *recre_hangman_dealer_deal_next (RecreContext *context, const char *avoided,
                                             GError **error);

/* Has the next words come from where that of @record does. */
void recre_hangman_dealer_remember (RecreContext *context, const RecreRecord *record);

/* Gives @record the rules that the settings now have. */
void recre_hangman_dealer_apply_rules (RecreContext *context, RecreRecord *record);
