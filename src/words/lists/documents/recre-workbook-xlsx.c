/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "words/lists/documents/recre-workbook-formats.h"

#include "core/recre-text.h"

#include <string.h>

#define N_LETTERS 26
#define MAX_COLUMN_LETTERS 3

typedef enum
{
  CELL_NUMBER,
  CELL_SHARED,
  CELL_BOOLEAN,
  CELL_ERROR,
  CELL_TEXT,
} CellType;

typedef struct
{
  RecreTranscript *transcript;
  GHashTable *relations;
  GPtrArray *sheets; /* the name of each, then its part */

  /* The texts that cells share, end to end, and where each ends. */
  GString *strings;
  GArray *ends;

  GString *value;
  gboolean is_in_value;
  CellType type;
  guint row; /* the last that began, from 1 */
  guint column;
} Reader;

static gboolean
start_sheet_name (gpointer data, const RecreElement *element)
{
  const Reader *self = data;
  const RecreRelation *relation =
      g_hash_table_lookup (self->relations, recre_element_get (element, "id"));
  const char *state = recre_element_get (element, "state");

  if (g_str_equal (element->name, "sheet") && relation != NULL
      && (*state == '\0' || g_str_equal (state, "visible")))
    {
      g_ptr_array_add (self->sheets, g_strdup (recre_element_get (element, "name")));
      g_ptr_array_add (self->sheets, g_strdup (relation->part));
    }
  return TRUE;
}

/* Excel writes a control character as _x000D_, and the underscore of such a text as _x005F_. */
static const char *
unescape (GString *text)
{
  char *out = text->str;

  for (const char *c = text->str; *c != '\0'; c++)
    if (*c == '_' && recre_text_begins_with (c, "_x00") && g_ascii_isxdigit (c[4])
        && g_ascii_isxdigit (c[5]) && c[6] == '_')
      {
        *out++ = c[4] == '5' && g_ascii_toupper (c[5]) == 'F' ? '_' : ' ';
        c += strlen ("x000D_");
      }
    else
      *out++ = *c;
  return g_string_truncate (text, out - text->str)->str;
}

/* The readings of East Asian text are no part of it. */
static gboolean
start_value (gpointer data, const RecreElement *element)
{
  Reader *self = data;

  self->is_in_value = g_str_equal (element->name, "t") || g_str_equal (element->name, "v");
  return !g_str_equal (element->name, "rPh") && !g_str_equal (element->name, "extLst");
}

static void
add_text (gpointer data, const char *text, gsize size)
{
  const Reader *self = data;

  if (self->is_in_value)
    g_string_append_len (self->value, text, (gssize) size);
}

static void
end_shared_string (gpointer data, const char *name)
{
  Reader *self = data;

  self->is_in_value = FALSE;
  if (!g_str_equal (name, "si"))
    return;

  guint end = g_string_append (self->strings, unescape (self->value))->len;

  g_array_append_val (self->ends, end);
  g_string_truncate (self->value, 0);
}

static CellType
read_type (const char *type)
{
  if (*type == '\0' || g_str_equal (type, "n"))
    return CELL_NUMBER;
  if (g_str_equal (type, "s"))
    return CELL_SHARED;
  if (g_str_equal (type, "b"))
    return CELL_BOOLEAN;
  return g_str_equal (type, "e") ? CELL_ERROR : CELL_TEXT;
}

/* Empty rows and cells are left out of the file, and the others may say where they stand. */
static void
start_row (Reader *self, const RecreElement *element)
{
  guint row = recre_element_get_number (element, "r", 0);

  if (row > self->row)
    recre_transcript_skip_rows (self->transcript, row - self->row - 1);
  recre_transcript_begin_row (self->transcript);
  self->row = MAX (row, self->row + 1);
  self->column = 0;
}

static void
start_cell (Reader *self, const RecreElement *element)
{
  const char *place = recre_element_get (element, "r");
  guint column = 0;

  for (guint i = 0; i < MAX_COLUMN_LETTERS && g_ascii_isupper (place[i]); i++)
    column = N_LETTERS * column + (place[i] - 'A' + 1);
  if (column > self->column)
    recre_transcript_skip_cells (self->transcript, column - self->column - 1);
  self->column = MAX (column, self->column + 1);
  self->type = read_type (recre_element_get (element, "t"));
  g_string_truncate (self->value, 0);
}

static gboolean
start_in_sheet (gpointer data, const RecreElement *element)
{
  if (g_str_equal (element->name, "c"))
    start_cell (data, element);
  else if (g_str_equal (element->name, "row"))
    start_row (data, element);
  return start_value (data, element);
}

static void
write_shared_string (const Reader *self, guint64 position)
{
  if (position >= self->ends->len)
    return;

  guint start = position > 0 ? g_array_index (self->ends, guint, position - 1) : 0;

  recre_transcript_add_text (self->transcript, self->strings->str + start,
                             g_array_index (self->ends, guint, position) - start);
}

static void
write_value (const Reader *self)
{
  /* cppcheck-suppress variableScope ; the text comes to point into it */
  char number[G_ASCII_DTOSTR_BUF_SIZE];
  const char *text = unescape (self->value);

  if (*text == '\0' || self->type == CELL_ERROR)
    return;
  if (self->type == CELL_SHARED)
    {
      write_shared_string (self, g_ascii_strtoull (text, NULL, 10));
      return;
    }

  /* A spreadsheet stores 17 digits and shows 15. */
  if (self->type == CELL_NUMBER)
    text = g_ascii_formatd (number, sizeof number, "%.15g", g_ascii_strtod (text, NULL));
  else if (self->type == CELL_BOOLEAN)
    text = *text == '0' ? "FALSE" : "TRUE";
  recre_transcript_add_text (self->transcript, text, strlen (text));
}

static void
end_in_sheet (gpointer data, const char *name)
{
  Reader *self = data;

  self->is_in_value = FALSE;
  if (g_str_equal (name, "c"))
    {
      write_value (self);
      recre_transcript_end_cell (self->transcript, 1);
    }
  else if (g_str_equal (name, "row"))
    recre_transcript_end_row (self->transcript, 1);
}

static gboolean
read_parts (Reader *self, RecrePackage *package, const char *part)
{
  static const RecreXmlFuncs name_funcs = { start_sheet_name };
  static const RecreXmlFuncs string_funcs = { start_value, end_shared_string, add_text };
  static const RecreXmlFuncs sheet_funcs = { start_in_sheet, end_in_sheet, add_text };
  const char *strings = recre_package_find_related (self->relations, "sharedStrings");

  if (!recre_package_parse (package, part, &name_funcs, self)
      || (strings != NULL && recre_package_has (package, strings)
          && !recre_package_parse (package, strings, &string_funcs, self)))
    return FALSE;

  for (guint i = 0; i < self->sheets->len; i += 2)
    {
      self->row = 0;
      recre_transcript_begin_tab (self->transcript, g_ptr_array_index (self->sheets, i));
      if (!recre_package_parse (package, g_ptr_array_index (self->sheets, i + 1), &sheet_funcs,
                                self))
        return FALSE;
      recre_transcript_end_tab (self->transcript);
    }
  return TRUE;
}

gboolean
recre_workbook_read_xlsx (RecreTranscript *transcript, RecrePackage *package, const char *part)
{
  g_autoptr (GHashTable) relations = recre_package_read_relations (package, part);
  g_autoptr (GPtrArray) sheets = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) strings = g_string_new (NULL);
  g_autoptr (GArray) ends = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GString) value = g_string_new (NULL);
  Reader self = { transcript, relations, sheets, strings, ends, value };

  return relations != NULL && read_parts (&self, package, part);
}
