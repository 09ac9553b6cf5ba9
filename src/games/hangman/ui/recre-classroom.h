/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/recre-word-view.h"

/* What a class adds to the view of Pendu: the bar above the slate, words to write, the end of a
 * list, and the actions "class.exercise" (s), "class.next-pupil", "class.hand-to" (s),
 * "class.results", "class.revision" and "class.revise". The view owns it, and calls it where the
 * functions below say. */
#define RECRE_TYPE_CLASSROOM (recre_classroom_get_type ())
G_DECLARE_FINAL_TYPE (RecreClassroom, recre_classroom, RECRE, CLASSROOM, GObject)

/* @slate is the board of @view for a word to guess. */
RecreClassroom *recre_classroom_new (RecreWordView *view, GtkWidget *slate);

/* For each game that comes into sight. Both strings may be NULL. */
void recre_classroom_begin (RecreClassroom *self, const char *heading, const char *picture);

/* If @old was another player's, its list is handed on. */
void recre_classroom_take_over (RecreClassroom *self, RecreClassroom *old);

/* Each of these tells whether it did the job, which is otherwise the view's. */

/* Shows the position of a word to write. */
gboolean recre_classroom_update_board (RecreClassroom *self);
gboolean recre_classroom_press (RecreClassroom *self, gunichar key);

/* The player goes on from a word: after the last of a round comes its end. */
gboolean recre_classroom_go_on (RecreClassroom *self);

/* What is in sight, to be said, or NULL for a word to guess. */
char *recre_classroom_describe (RecreClassroom *self);
