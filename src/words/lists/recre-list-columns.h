/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "words/lists/recre-sheet.h"
#include "words/lists/recre-word-table.h"

/* The columns of a sheet that are not empty. */
typedef struct
{
  guint count;
  RecreColumn columns[RECRE_SHEET_MAX_COLUMNS];
  guint places[RECRE_SHEET_MAX_COLUMNS]; /* in the sheet */
  RecreColumnChoice guess;
  int group; /* the column that names each row's group, or RECRE_COLUMN_NONE */
} RecreColumns;

void recre_columns_init (RecreColumns *self, const RecreSheet *sheet);

RecreImport *recre_columns_import (const RecreColumns *columns, const RecreSheet *sheet,
                                   RecreColumnChoice choice);
