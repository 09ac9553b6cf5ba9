/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/recre-fields.h"

#include "core/recre-date.h"

#include <string.h>

/* The years 1 to 9999, which is what GDateTime can show. */
#define EARLIEST_TIME G_GINT64_CONSTANT (-62135596800)
#define LATEST_TIME G_GINT64_CONSTANT (253402300799)

static const char specials[] = "\t\n\r\\";
static const char escapes[] = "tnr\\";

void
recre_fields_append (GString *row, const char *field)
{
  if (row->len > 0)
    g_string_append_c (row, '\t');

  while (*field != '\0')
    {
      gsize n_plain = strcspn (field, specials);

      g_string_append_len (row, field, n_plain);
      field += n_plain;
      if (*field != '\0')
        {
          g_string_append_c (row, '\\');
          g_string_append_c (row, escapes[strchr (specials, *field) - specials]);
          field++;
        }
    }
}

void
recre_fields_append_number (GString *row, gint64 number)
{
  char text[sizeof "-9223372036854775808"];

  g_snprintf (text, sizeof text, "%" G_GINT64_FORMAT, number);
  recre_fields_append (row, text);
}

void
recre_fields_append_record (GString *row, const RecreRecord *record)
{
  g_autoptr (GList) names =
      g_list_sort (g_hash_table_get_keys (record->options), (GCompareFunc) strcmp);

  recre_fields_append (row, record->uuid);
  recre_fields_append (row, record->game);
  recre_fields_append (row, record->mode);
  recre_fields_append (row, recre_language_to_code (record->language));
  recre_fields_append (row, record->deal);
  recre_fields_append_number (row, record->rules_version);
  recre_fields_append_number (row, record->started);
  recre_fields_append (row, record->date);
  recre_fields_append (row, record->daily_date != NULL ? record->daily_date : "");
  recre_fields_append_number (row, record->counted != FALSE);

  recre_fields_append_number (row, g_hash_table_size (record->options));
  for (const GList *name = names; name != NULL; name = name->next)
    {
      recre_fields_append (row, name->data);
      recre_fields_append (row, recre_record_get_option (record, name->data));
    }
  for (guint i = 0; i < record->moves->len; i++)
    recre_fields_append (row, record->moves->pdata[i]);
}

static gboolean
unescape (char *field)
{
  char *to = field;

  for (const char *from = field; *from != '\0'; from++)
    if (*from != '\\')
      *to++ = *from;
    else if (from[1] != '\0' && strchr (escapes, from[1]) != NULL)
      *to++ = specials[strchr (escapes, *++from) - escapes];
    else
      return FALSE;
  *to = '\0';
  return TRUE;
}

const char *
recre_fields_take (RecreFields *self)
{
  char *field = strsep (&self->rest, "\t");

  if (field != NULL && unescape (field))
    return field;
  self->bad = TRUE;
  return "";
}

gint64
recre_fields_take_number (RecreFields *self, gint64 min, gint64 max)
{
  const char *field = recre_fields_take (self);
  char *end;
  gint64 number = g_ascii_strtoll (field, &end, 10);

  if (end != field && *end == '\0' && number >= min && number <= max)
    return number;
  self->bad = TRUE;
  return 0;
}

gint64
recre_fields_take_time (RecreFields *self)
{
  return recre_fields_take_number (self, EARLIEST_TIME, LATEST_TIME);
}

RecreLanguage
recre_fields_take_language (RecreFields *self)
{
  const char *code = recre_fields_take (self);
  RecreLanguage language = recre_language_from_code (code);

  self->bad |= !g_str_equal (code, recre_language_to_code (language));
  return language;
}

/* NULL for an empty field. */
static char *
take_date (RecreFields *self)
{
  const char *date = recre_fields_take (self);

  if (*date == '\0')
    return NULL;
  self->bad |= recre_date_parse_day (date) == 0;
  return g_strdup (date);
}

static void
take_options (RecreFields *self, RecreRecord *record)
{
  for (gint64 left = recre_fields_take_number (self, 0, G_MAXINT); left > 0 && !self->bad; left--)
    {
      const char *name = recre_fields_take (self);

      recre_record_set_option (record, name, recre_fields_take (self));
    }
}

RecreRecord *
recre_fields_take_record (RecreFields *self)
{
  const char *uuid = recre_fields_take (self);
  const char *game = recre_fields_take (self);
  const char *mode = recre_fields_take (self);
  RecreLanguage language = recre_fields_take_language (self);
  g_autoptr (RecreRecord) record = recre_record_new (game, language, recre_fields_take (self));

  recre_record_set_mode (record, mode);
  record->uuid = g_strdup (uuid);
  record->rules_version = recre_fields_take_number (self, 0, G_MAXUINT);
  record->started = recre_fields_take_time (self);
  record->date = take_date (self);
  record->daily_date = take_date (self);
  record->counted = recre_fields_take_number (self, FALSE, TRUE);
  take_options (self, record);
  while (self->rest != NULL)
    g_ptr_array_add (record->moves, g_strdup (recre_fields_take (self)));

  self->bad |= *uuid == '\0' || record->date == NULL;
  return self->bad ? NULL : g_steal_pointer (&record);
}

RecreRecord *
recre_fields_parse_record (const char *row)
{
  g_autofree char *copy = g_strdup (row);
  RecreFields fields = { .rest = copy };

  return recre_fields_take_record (&fields);
}
