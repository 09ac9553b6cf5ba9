/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/hangman/recre-duel.h"
#include "session/recre-roster.h"
#include "ui/recre-keyboard.h"

/* The content of a dialog that asks for a word. It emits "submitted" and stays open: the handler
 * either closes it or refuses the word. */
#define RECRE_TYPE_WORD_PROMPT (recre_word_prompt_get_type ())
G_DECLARE_FINAL_TYPE (RecreWordPrompt, recre_word_prompt, RECRE, WORD_PROMPT, GtkBox)

/* Asks for the whole word, of which @pattern is known, and said as @spoken. It takes @keyboard, on
 * which the word can be spelt by mouse. */
RecreWordPrompt *recre_word_prompt_present_guess (GtkWidget *parent, const char *pattern,
                                                  const char *spoken, RecreKeyboard *keyboard);

/* Asks the hider of @duel for a word that is not shown, and for a clue. */
RecreWordPrompt *recre_word_prompt_present_secret (GtkWidget *parent, const RecreDuel *duel);

/* The same for a new match, whose two players are chosen in @roster unless it has only one. */
RecreWordPrompt *recre_word_prompt_present_first_secret (GtkWidget *parent, RecreRoster *roster);

const char *recre_word_prompt_get_word (RecreWordPrompt *self);

/* These two are for a secret. */
const char *recre_word_prompt_get_clue (RecreWordPrompt *self);
const RecreDuel *recre_word_prompt_get_duel (RecreWordPrompt *self);

void recre_word_prompt_refuse (RecreWordPrompt *self, const char *reason);
