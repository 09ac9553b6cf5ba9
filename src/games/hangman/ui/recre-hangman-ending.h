/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/recre-word-view.h"

/* The end of a game of Pendu: how the word went, where the match stands, and the ways
 * on. These use the actions "view.new-game" and "pendu.choose". */
typedef struct
{
  GtkWidget *next;
} RecreHangmanEnding;

void recre_hangman_ending_init (RecreHangmanEnding *self, RecreWordView *view);

/* @translation may be NULL. The store must already know the result of a word from a list. */
void recre_hangman_ending_show (const RecreHangmanEnding *self, RecreWordView *view,
                                const char *translation);
