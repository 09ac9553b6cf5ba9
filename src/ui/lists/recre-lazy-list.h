/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* A scrolling list of any length, which asks its owner for the rows in sight. Tab stops in it once.
 */
#define RECRE_TYPE_LAZY_LIST (recre_lazy_list_get_type ())
G_DECLARE_FINAL_TYPE (RecreLazyList, recre_lazy_list, RECRE, LAZY_LIST, AdwBin)

typedef struct
{
  /* Gives two new plain texts. The detail may be "". */
  void (*describe) (gpointer owner, guint position, char **title, char **detail);

  /* Both or neither. A click or Enter calls the first; a row's button or Delete, the second. */
  void (*activate) (gpointer owner, guint position);
  void (*remove) (gpointer owner, guint position);

  /* Optional: a new text to show under the others, or NULL. */
  char *(*remark) (gpointer owner, guint position);
} RecreRowFuncs;

/* @funcs is not copied. @placeholder is shown while there is no row. */
void recre_lazy_list_set_up (RecreLazyList *self, const char *label, const char *placeholder,
                             const RecreRowFuncs *funcs, gpointer owner);

/* Both are called once the owner's rows have changed. */
void recre_lazy_list_splice (RecreLazyList *self, guint position, guint n_removed, guint n_added);
void recre_lazy_list_reset (RecreLazyList *self, guint n_rows);

void recre_lazy_list_scroll_to (RecreLazyList *self, guint position);
