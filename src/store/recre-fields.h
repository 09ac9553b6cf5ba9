/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/recre-record.h"

/* Rows of text, as records and exports hold them: fields between tabs, with a backslash before t,
 * n, r or a backslash to stand for those characters. */

void recre_fields_append (GString *row, const char *field);
void recre_fields_append_number (GString *row, gint64 number);
void recre_fields_append_record (GString *row, const RecreRecord *record);

/* A row being read. A field that is missing or wrong reads as empty, and marks the row as bad. */
typedef struct
{
  char *rest; /* overwritten as fields are taken, and NULL after the last */
  gboolean bad;
} RecreFields;

const char *recre_fields_take (RecreFields *self);
gint64 recre_fields_take_number (RecreFields *self, gint64 min, gint64 max);
gint64 recre_fields_take_time (RecreFields *self);
RecreLanguage recre_fields_take_language (RecreFields *self);

/* Takes all the remaining fields. NULL if the row is bad. */
RecreRecord *recre_fields_take_record (RecreFields *self);

/* NULL unless @row is a record. */
RecreRecord *recre_fields_parse_record (const char *row);
