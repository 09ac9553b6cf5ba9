/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/motus/recre-motus-draft.h"
#include "games/motus/recre-motus-look.h"

#include <gtk/gtk.h>

/* The board of Motus: one grid, or several. It emits "revealed" once the tiles of a new row have
 * all flipped, and "rearranged" when its grids no longer stand as many abreast. */
#define RECRE_TYPE_MOTUS_GRID (recre_motus_grid_get_type ())
G_DECLARE_FINAL_TYPE (RecreMotusGrid, recre_motus_grid, RECRE, MOTUS_GRID, GtkWidget)

GtkWidget *recre_motus_grid_new (void);

/* Shows from the next update on. */
void recre_motus_grid_set_look (RecreMotusGrid *self, RecreMotusLook look);

/* @draft may be NULL, where nobody types. A word just found in a series stays until the next
 * update. */
void recre_motus_grid_update (RecreMotusGrid *self, RecreMotus *game, const RecreMotusDraft *draft,
                              gboolean animate);

/* How many grids stand abreast. */
guint recre_motus_grid_get_n_columns (RecreMotusGrid *self);

/* Shakes the row being typed. */
void recre_motus_grid_shake (RecreMotusGrid *self);

/* A row in words: "ASSIS: A misplaced, S misplaced, S absent…" */
char *recre_motus_row_describe (const RecreMotusRow *row, const RecreAlphabet *alphabet);

/* The same, after the number of its grid if @game has several. */
char *recre_motus_describe_row (RecreMotus *game, guint target, guint row);
