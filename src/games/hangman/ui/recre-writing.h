/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/hangman/ui/recre-writing-slate.h"
#include "ui/recre-word-view.h"

/* "Write the word" in the view of Pendu: it has the word hidden, gathers what the pupil types, and
 * hands that to the game. Its slate and its two buttons belong to the view. */
typedef struct
{
  RecreWordView *view;
  GtkWidget *slate;
  GtkWidget *hide;
  GtkWidget *check;
  GString *draft;
  gboolean is_hidden;
  char *heading;
  char *picture;
} RecreWriting;

void recre_writing_init (RecreWriting *self, RecreWordView *view);
void recre_writing_clear (RecreWriting *self);

/* Starts on the game of the view, whatever its exercise. Both strings may be NULL. */
void recre_writing_begin (RecreWriting *self, const char *heading, const char *picture);

/* Keeps what was typed in @old, which shows the same game. */
void recre_writing_take_over (RecreWriting *self, const RecreWriting *old);

/* These two are for a word to write. */
void recre_writing_show (RecreWriting *self);
void recre_writing_press (RecreWriting *self, gunichar key);
