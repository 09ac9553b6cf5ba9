/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "words/lists/documents/recre-workbook-formats.h"

#include <string.h>

/* Text documents and spreadsheets share their paragraphs and their tables. */

typedef enum
{
  STYLE_PLAIN,
  STYLE_HEADING,
  STYLE_HIDDEN,
} Style;

typedef struct
{
  RecreTranscript *transcript;
  GHashTable *styles; /* from the name of an automatic style, unless it is plain */
  char *style;        /* the one being defined */
  gboolean is_spreadsheet;
  guint n_open_paragraphs;
  guint n_open_items;
  guint n_rows;  /* the copies of the current row */
  guint n_cells; /* and cell */
} Reader;

static Style
find_style (const Reader *self, const char *name)
{
  if (g_str_has_prefix (name, "Heading") || g_str_equal (name, "Title")
      || g_str_equal (name, "Subtitle"))
    return STYLE_HEADING;
  return GPOINTER_TO_UINT (g_hash_table_lookup (self->styles, name));
}

static void
define_style (const Reader *self, Style style)
{
  if (self->style != NULL && style != STYLE_PLAIN)
    g_hash_table_insert (self->styles, g_strdup (self->style), GUINT_TO_POINTER (style));
}

static void
read_style (Reader *self, const RecreElement *element)
{
  if (g_str_equal (element->name, "style"))
    {
      g_free (self->style);
      self->style = g_strdup (recre_element_get (element, "name"));
      define_style (self, find_style (self, recre_element_get (element, "parent-style-name")));
    }
  else if (g_str_equal (recre_element_get (element, "display"), "false")
           || g_str_equal (recre_element_get (element, "display"), "none"))
    define_style (self, STYLE_HIDDEN);
}

static gboolean
is_paragraph (const char *name)
{
  return (*name == 'p' || *name == 'h') && name[1] == '\0';
}

static gboolean
is_cell (const char *name)
{
  return g_str_equal (name, "table-cell") || g_str_equal (name, "covered-table-cell");
}

/* Comments, notes, deleted text, and what describes a picture or repeats the headings. */
static gboolean
is_aside (const Reader *self, const RecreElement *element)
{
  static const char *const names[] = { "annotation",  "note",   "tracked-changes",
                                       "ruby-text",   "number", "table-of-content",
                                       "binary-data", "forms",  "content-validations",
                                       "dde-links",   NULL };

  return g_strv_contains (names, element->name) || g_str_has_prefix (element->full_name, "svg:")
         || (self->is_spreadsheet && g_str_has_prefix (element->full_name, "draw:"));
}

static void
start_paragraph (Reader *self, gboolean is_heading)
{
  RecreParagraphKind kind = self->n_open_items > 0 ? RECRE_PARAGRAPH_ITEM : RECRE_PARAGRAPH_PLAIN;

  self->n_open_paragraphs++;
  recre_transcript_begin_paragraph (self->transcript, is_heading ? RECRE_PARAGRAPH_HEADING : kind);
}

static guint
count_copies (const Reader *self, const RecreElement *element, const char *key)
{
  return self->is_spreadsheet ? recre_element_get_number (element, key, 1) : 1;
}

/* Calc says so in a second value-type, of its own. */
static gboolean
is_error (const RecreElement *cell)
{
  for (gsize i = 0; cell->keys[i] != NULL; i++)
    if (g_str_equal (cell->values[i], "error") && g_str_has_suffix (cell->keys[i], ":value-type"))
      return TRUE;
  return FALSE;
}

/* What a merged cell covers is not seen, and "#N/A" is no word. */
static gboolean
start_cell (Reader *self, const RecreElement *element)
{
  self->n_cells = count_copies (self, element, "number-columns-repeated");
  if (*element->name != 'c' && !is_error (element))
    return TRUE;

  recre_transcript_skip_cells (self->transcript, self->n_cells);
  return FALSE;
}

static gboolean
start_element (gpointer data, const RecreElement *element)
{
  Reader *self = data;
  const char *name = element->name;

  if (is_cell (name))
    return start_cell (self, element);

  Style style = find_style (self, recre_element_get (element, "style-name"));

  if (style == STYLE_HIDDEN)
    return FALSE;

  if (is_paragraph (name))
    start_paragraph (self, *name == 'h' || style == STYLE_HEADING);
  else if (g_str_equal (name, "table-row"))
    {
      self->n_rows = count_copies (self, element, "number-rows-repeated");
      recre_transcript_begin_row (self->transcript);
    }
  else if (g_str_equal (name, "list-item"))
    self->n_open_items++;
  else if (g_str_equal (name, "s"))
    recre_transcript_add_text (self->transcript, "  ",
                               recre_element_get_number (element, "c", 1) > 1 ? 2 : 1);
  else if (g_str_equal (name, "tab") || g_str_equal (name, "line-break"))
    recre_transcript_add_blank (self->transcript, *name == 't' ? '\t' : '\n');
  else if (g_str_equal (name, "spreadsheet"))
    self->is_spreadsheet = TRUE;
  else if (g_str_equal (name, "table") && self->is_spreadsheet)
    recre_transcript_begin_tab (self->transcript, recre_element_get (element, "name"));
  else if (g_str_has_prefix (element->full_name, "style:"))
    read_style (self, element);
  else
    return !is_aside (self, element);
  return TRUE;
}

static void
end_element (gpointer data, const char *name)
{
  Reader *self = data;

  if (is_paragraph (name))
    {
      self->n_open_paragraphs--;
      recre_transcript_end_paragraph (self->transcript);
    }
  else if (is_cell (name))
    recre_transcript_end_cell (self->transcript, self->n_cells);
  else if (g_str_equal (name, "table-row"))
    recre_transcript_end_row (self->transcript, self->n_rows);
  else if (g_str_equal (name, "list-item"))
    self->n_open_items--;
  else if (g_str_equal (name, self->is_spreadsheet ? "table" : "body"))
    recre_transcript_end_tab (self->transcript);
}

static void
add_text (gpointer data, const char *text, gsize size)
{
  const Reader *self = data;

  if (self->n_open_paragraphs > 0)
    recre_transcript_add_text (self->transcript, text, size);
}

gboolean
recre_workbook_read_odf (RecreTranscript *transcript, RecrePackage *package)
{
  static const RecreXmlFuncs funcs = { start_element, end_element, add_text };
  g_autoptr (GHashTable) styles = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Reader self = { transcript, styles };
  gboolean is_read = recre_package_parse (package, "content.xml", &funcs, &self);

  g_free (self.style);
  return is_read;
}
