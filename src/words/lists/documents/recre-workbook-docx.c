/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "words/lists/documents/recre-workbook-formats.h"

#include <string.h>

typedef struct
{
  RecreTranscript *transcript;
  GHashTable *kinds; /* from the id of a style, which is in the writer's language */
  char *style;       /* the one being defined */
  gboolean is_heading;
  gboolean is_hidden; /* the current run */
  gboolean is_in_text;
  guint n_columns; /* that the current cell spans */
} Reader;

static const char *
get_value (const RecreElement *element)
{
  return recre_element_get (element, "val");
}

static RecreParagraphKind
find_kind (const Reader *self, const char *style)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (self->kinds, style));
}

static gboolean
names_heading (const char *name)
{
  return g_ascii_strncasecmp (name, "heading ", strlen ("heading ")) == 0
         || g_ascii_strcasecmp (name, "title") == 0 || g_ascii_strcasecmp (name, "subtitle") == 0;
}

static void
define_style (const Reader *self, RecreParagraphKind kind)
{
  if (self->style != NULL && find_kind (self, self->style) == RECRE_PARAGRAPH_PLAIN)
    g_hash_table_insert (self->kinds, g_strdup (self->style), GUINT_TO_POINTER (kind));
}

static gboolean
start_style (gpointer data, const RecreElement *element)
{
  Reader *self = data;

  if (g_str_equal (element->name, "style"))
    {
      g_free (self->style);
      self->style = g_strdup (recre_element_get (element, "styleId"));
    }
  else if (g_str_equal (element->name, "name") && names_heading (get_value (element)))
    define_style (self, RECRE_PARAGRAPH_HEADING);
  else if (g_str_equal (element->name, "numId") && !g_str_equal (get_value (element), "0"))
    define_style (self, RECRE_PARAGRAPH_ITEM);
  return TRUE;
}

/* A paragraph's style comes before its numbering. */
static void
read_property (Reader *self, const RecreElement *element)
{
  static const char *const off[] = { "0", "false", "off", NULL };
  const char *name = element->name;

  if (g_str_equal (name, "pStyle"))
    {
      RecreParagraphKind kind = find_kind (self, get_value (element));

      self->is_heading = kind == RECRE_PARAGRAPH_HEADING;
      recre_transcript_set_kind (self->transcript, kind);
    }
  else if (g_str_equal (name, "numId") && !self->is_heading)
    recre_transcript_set_kind (self->transcript, g_str_equal (get_value (element), "0")
                                                     ? RECRE_PARAGRAPH_PLAIN
                                                     : RECRE_PARAGRAPH_ITEM);
  else if (g_str_equal (name, "vanish"))
    self->is_hidden = !g_strv_contains (off, get_value (element));
  else if (g_str_equal (name, "gridSpan"))
    self->n_columns = recre_element_get_number (element, "val", 1);
  else if (g_str_equal (name, "gridBefore"))
    recre_transcript_skip_cells (self->transcript, recre_element_get_number (element, "val", 0));
}

/* What an element stands for in a run, if anything. */
static void
read_sign (const Reader *self, const RecreElement *element)
{
  const char *name = element->name;

  if (g_str_equal (name, "tab") || g_str_equal (name, "ptab"))
    recre_transcript_add_blank (self->transcript, '\t');
  else if (g_str_equal (name, "br") || g_str_equal (name, "cr"))
    recre_transcript_add_blank (self->transcript, '\n');
  else if (g_str_equal (name, "noBreakHyphen"))
    recre_transcript_add_text (self->transcript, "-", 1);
  else if (g_str_equal (name, "sym")
           && (g_ascii_strcasecmp (recre_element_get (element, "char"), "F0E0") == 0
               || g_ascii_strcasecmp (recre_element_get (element, "char"), "F0E8") == 0))
    recre_transcript_add_text (self->transcript, "→", strlen ("→"));
}

static gboolean
start_element (gpointer data, const RecreElement *element)
{
  /* Deleted text, former formats, tab stops, ruby, and the second copy of a text box. */
  static const char *const asides[] = { "del",  "moveFrom", "pPrChange", "rPrChange", "tcPrChange",
                                        "tabs", "rt",       "Fallback",  NULL };
  Reader *self = data;
  const char *name = element->name;

  if (g_str_equal (name, "t"))
    self->is_in_text = !self->is_hidden;
  else if (g_str_equal (name, "r"))
    self->is_hidden = FALSE;
  else if (g_str_equal (name, "p"))
    {
      self->is_heading = FALSE;
      recre_transcript_begin_paragraph (self->transcript, RECRE_PARAGRAPH_PLAIN);
    }
  else if (g_str_equal (name, "tr"))
    recre_transcript_begin_row (self->transcript);
  else if (g_strv_contains (asides, name))
    return FALSE;
  else
    {
      read_property (self, element);
      read_sign (self, element);
    }
  return TRUE;
}

static void
end_element (gpointer data, const char *name)
{
  Reader *self = data;

  self->is_in_text = FALSE;
  if (g_str_equal (name, "p"))
    recre_transcript_end_paragraph (self->transcript);
  else if (g_str_equal (name, "tr"))
    recre_transcript_end_row (self->transcript, 1);
  else if (g_str_equal (name, "tc"))
    {
      recre_transcript_end_cell (self->transcript, 1);
      recre_transcript_skip_cells (self->transcript, MAX (self->n_columns, 1) - 1);
      self->n_columns = 1;
    }
}

static void
add_text (gpointer data, const char *text, gsize size)
{
  const Reader *self = data;

  if (self->is_in_text)
    recre_transcript_add_text (self->transcript, text, size);
}

gboolean
recre_workbook_read_docx (RecreTranscript *transcript, RecrePackage *package, const char *part)
{
  static const RecreXmlFuncs style_funcs = { start_style };
  static const RecreXmlFuncs funcs = { start_element, end_element, add_text };
  g_autoptr (GHashTable) relations = recre_package_read_relations (package, part);
  g_autoptr (GHashTable) kinds = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Reader self = { transcript, kinds };

  if (relations == NULL)
    return FALSE;

  const char *styles = recre_package_find_related (relations, "styles");
  gboolean is_read = (styles == NULL || recre_package_parse (package, styles, &style_funcs, &self))
                     && recre_package_parse (package, part, &funcs, &self);

  recre_transcript_end_tab (transcript);
  g_free (self.style);
  return is_read;
}
