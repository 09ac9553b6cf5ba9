/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "words/lists/recre-entry.h"

#define RECRE_SHEET_MAX_COLUMNS 64

/* Guesses look at no more rows than this. */
#define RECRE_SHEET_N_SAMPLED_ROWS 200

typedef struct
{
  guint line;
  const char *source;  /* where it starts in the text, or NULL if that would show markup */
  const char *heading; /* the name of the group that starts here, or NULL */
  guint first_cell;
  guint n_cells; /* up to the last that is not empty */
  guint n_filled;
  RecreSkipReason reason;
  gboolean follows_blank;
  gboolean is_quoted;
} RecreRow;

/* The tidy cells that every format is read into. It holds no blank row. */
typedef struct
{
  GArray *rows;
  GPtrArray *cells;
  GStringChunk *strings;
  char *text; /* what the rows point into, if the sheet has its own */
  RecreRow next_row;

  const char *title;
  const char *names[RECRE_SHEET_MAX_COLUMNS];
  gboolean has_header;
  gboolean has_group_header; /* each column is a group of words */
  gboolean is_exact;         /* Récré exported it, so no sign in it is markup */
  gboolean is_structured;    /* a program wrote it, so it has no title row and no bullets */
  gboolean is_vocabulary;    /* its first columns are a word, its comment and its translation */
  gboolean is_run_on;        /* its lines are runs of words */
} RecreSheet;

RecreSheet *recre_sheet_new (void);
void recre_sheet_free (RecreSheet *self);

/* A tidy copy of @text, which lasts as long as the sheet. */
const char *recre_sheet_keep (RecreSheet *self, const char *text);

/* Both build next_row. */
void recre_sheet_add_cell (RecreSheet *self, const char *text);
void recre_sheet_end_row (RecreSheet *self);

/* Whether it is so far past the limit on entries that reading can stop. */
gboolean recre_sheet_is_overfull (const RecreSheet *self);

RecreRow *recre_sheet_get_row (const RecreSheet *self, guint position);

/* "" past the end of the row. */
const char *recre_sheet_get_cell (const RecreSheet *self, const RecreRow *row, guint column);
const char *recre_sheet_get_first_filled (const RecreSheet *self, const RecreRow *row);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RecreSheet, recre_sheet_free)
