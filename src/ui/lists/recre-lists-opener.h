/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/lists/recre-lists-dialog.h"

/* Gives a window one dialog of word lists at most. The action "win.lists" opens it, and so do files
 * and text that are dropped on the window. It lasts as long as the window. */
typedef struct
{
  GtkWidget *window;
  RecreContext *context;
  RecreListsDialog *dialog; /* weak */
} RecreListsOpener;

void recre_lists_opener_init (RecreListsOpener *self, GtkApplicationWindow *window,
                              RecreContext *context);
void recre_lists_opener_clear (RecreListsOpener *self);

RecreListsDialog *recre_lists_opener_open (RecreListsOpener *self);
