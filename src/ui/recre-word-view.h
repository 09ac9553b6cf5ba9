/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/recre-ending.h"
#include "ui/recre-keyboard.h"
#include "ui/recre-view.h"

/* What word games share: a board over a line of status and a keyboard, which always fit together.
 * Typed and drawn keys take one path, and the result takes the keyboard's place at the end. */
#define RECRE_TYPE_WORD_VIEW (recre_word_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (RecreWordView, recre_word_view, RECRE, WORD_VIEW, RecreView)

struct _RecreWordViewClass
{
  RecreViewClass parent_class;

  /* Whether the keyboard has keys to enter and to erase. */
  gboolean edits;

  /* A character, RECRE_KEY_ENTER or RECRE_KEY_ERASE, in a game that is not over. */
  void (*press) (RecreWordView *self, gunichar key);
};

/* @board holds the focus during a game. */
void recre_word_view_set_board (RecreWordView *self, GtkWidget *board);

/* Adds another board, out of sight until it is shown in place of the first. With @edits, the
 * keyboard then has keys to enter and to erase. */
void recre_word_view_add_board (RecreWordView *self, GtkWidget *board);
void recre_word_view_show_board (RecreWordView *self, GtkWidget *board, gboolean edits);

/* Puts @page in place of the board and the keyboard, or with NULL drops it. */
void recre_word_view_cover (RecreWordView *self, GtkWidget *page);

/* Adds a row of buttons between the board, which must be set, and the keyboard. */
void recre_word_view_set_helpers (RecreWordView *self, GtkWidget *helpers);

/* Adds a button at one end of the line of status. */
void recre_word_view_add_tool (RecreWordView *self, GtkWidget *button, GtkPackType side);

RecreKeyboard *recre_word_view_get_keyboard (RecreWordView *self);

/* It has no button until the subclass adds some. */
RecreEnding *recre_word_view_get_ending (RecreWordView *self);

void recre_word_view_show_keyboard (RecreWordView *self);
void recre_word_view_show_result (RecreWordView *self, const char *heading, const char *detail);

/* Sets the subtitle, and adds the language of the word where it is not the interface's. */
void recre_word_view_set_subtitle (RecreWordView *self, const char *subtitle);
