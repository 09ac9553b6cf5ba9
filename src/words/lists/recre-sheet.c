/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "words/lists/recre-sheet.h"

#include "core/recre-text.h"

#define MAX_ROWS (RECRE_LIST_MAX_ENTRIES + RECRE_LIST_MAX_ENTRIES / 4)
#define MAX_CELLS (20 * RECRE_LIST_MAX_ENTRIES)

RecreSheet *
recre_sheet_new (void)
{
  RecreSheet *self = g_new0 (RecreSheet, 1);

  self->rows = g_array_new (FALSE, FALSE, sizeof (RecreRow));
  self->cells = g_ptr_array_new ();
  self->strings = g_string_chunk_new (4096);
  return self;
}

void
recre_sheet_free (RecreSheet *self)
{
  g_array_unref (self->rows);
  g_ptr_array_unref (self->cells);
  g_string_chunk_free (self->strings);
  g_free (self->text);
  g_free (self);
}

const char *
recre_sheet_keep (RecreSheet *self, const char *text)
{
  if (*text == '\0')
    return "";

  g_autofree char *tidy = recre_text_tidy (text);

  return g_string_chunk_insert (self->strings, tidy);
}

void
recre_sheet_add_cell (RecreSheet *self, const char *text)
{
  const char *cell = recre_sheet_keep (self, text);

  g_ptr_array_add (self->cells, (gpointer) cell);
  if (*cell != '\0')
    {
      self->next_row.n_cells = self->cells->len - self->next_row.first_cell;
      self->next_row.n_filled++;
    }
}

void
recre_sheet_end_row (RecreSheet *self)
{
  const RecreRow row = self->next_row;

  if (row.n_filled > 0)
    g_array_append_val (self->rows, row);
  g_ptr_array_set_size (self->cells, (int) (row.first_cell + row.n_cells));
  self->next_row = (RecreRow){ .first_cell = self->cells->len, .follows_blank = row.n_filled == 0 };
}

gboolean
recre_sheet_is_overfull (const RecreSheet *self)
{
  return self->rows->len > MAX_ROWS || self->cells->len > MAX_CELLS
         || self->next_row.n_filled > RECRE_LIST_MAX_ENTRIES;
}

RecreRow *
recre_sheet_get_row (const RecreSheet *self, guint position)
{
  return &g_array_index (self->rows, RecreRow, position);
}

const char *
recre_sheet_get_cell (const RecreSheet *self, const RecreRow *row, guint column)
{
  return column < row->n_cells ? g_ptr_array_index (self->cells, row->first_cell + column) : "";
}

const char *
recre_sheet_get_first_filled (const RecreSheet *self, const RecreRow *row)
{
  guint column = 0;

  while (*recre_sheet_get_cell (self, row, column) == '\0')
    column++;
  return recre_sheet_get_cell (self, row, column);
}
