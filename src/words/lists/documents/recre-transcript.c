/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "words/lists/documents/recre-transcript.h"

#include "core/recre-text.h"
#include "words/lists/documents/recre-workbook.h"
#include "words/lists/recre-sheet.h"

#include <string.h>

/* Up to this many blank lines in a row are kept, so that a line has the number of its row. */
#define MAX_BLANK_LINES 1000

/* A tab counts as this many bytes, so that there cannot be millions. */
#define TAB_COST 16384

/* A paragraph or a row that has not ended. */
typedef struct
{
  GString *text;  /* of the paragraph, or of the current cell */
  GString *cells; /* those that have ended, each after its tabs; NULL in a paragraph */
  guint n_owed_tabs;
  guint n_filled;
  gboolean is_stack; /* its cells are columns of words, one on each of their lines */
  RecreParagraphKind kind;
} Block;

struct _RecreTranscript
{
  GArray *tabs;
  GArray *blocks;
  guint64 size; /* of all that was added, copies included */

  /* The current tab. */
  char *name;
  GString *text;
  guint n_owed_lines;
  gboolean has_columns;
  gboolean has_body; /* a line that is no heading */
};

static void
clear_block (Block *block)
{
  g_string_free (block->text, TRUE);
  if (block->cells != NULL)
    g_string_free (block->cells, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Block, clear_block)

RecreTranscript *
recre_transcript_new (GArray *tabs)
{
  RecreTranscript *self = g_new0 (RecreTranscript, 1);

  self->tabs = tabs;
  self->blocks = g_array_new (FALSE, FALSE, sizeof (Block));
  self->text = g_string_new (NULL);
  return self;
}

void
recre_transcript_free (RecreTranscript *self)
{
  for (guint i = 0; i < self->blocks->len; i++)
    clear_block (&g_array_index (self->blocks, Block, i));
  g_array_unref (self->blocks);
  g_string_free (self->text, TRUE);
  g_free (self->name);
  g_free (self);
}

static gboolean
spend (RecreTranscript *self, guint64 size)
{
  if (self->size <= RECRE_LIST_MAX_BYTES)
    self->size += size;
  return self->size <= RECRE_LIST_MAX_BYTES;
}

gboolean
recre_transcript_check (const RecreTranscript *self, RecreListFault *fault)
{
  return self->size <= RECRE_LIST_MAX_BYTES
         || recre_list_fault_set (fault, RECRE_LIST_ERROR_TOO_LARGE);
}

void
recre_transcript_begin_tab (RecreTranscript *self, const char *name)
{
  g_free (self->name);
  self->name = name != NULL ? recre_text_tidy_name (name) : NULL;
  g_string_truncate (self->text, 0);
  self->n_owed_lines = 0;
  self->has_columns = self->has_body = FALSE;
}

/* Headings with nothing under them are words that someone wanted large. */
static char *
dup_without_heading_marks (const char *text)
{
  GString *plain = g_string_new (NULL);

  for (const char *c = text; *c != '\0'; c++)
    if (*c == '#' && (c == text || c[-1] == '\n'))
      c++;
    else
      g_string_append_c (plain, *c);
  return g_string_free (plain, FALSE);
}

void
recre_transcript_end_tab (RecreTranscript *self)
{
  if (!spend (self, TAB_COST))
    return;

  RecreWorkbookTab tab = {
    g_strdup (self->name != NULL ? self->name : ""),
    self->has_body ? g_strdup (self->text->str) : dup_without_heading_marks (self->text->str),
    self->name != NULL && self->has_columns ? RECRE_SPLIT_TAB : RECRE_SPLIT_GUESS,
  };

  g_array_append_val (self->tabs, tab);
}

static Block *
get_block (const RecreTranscript *self)
{
  return self->blocks->len > 0 ? &g_array_index (self->blocks, Block, self->blocks->len - 1) : NULL;
}

static Block *
get_row (const RecreTranscript *self)
{
  Block *block = get_block (self);

  return block != NULL && block->cells != NULL ? block : NULL;
}

static Block
pop_block (RecreTranscript *self)
{
  Block block = g_array_index (self->blocks, Block, self->blocks->len - 1);

  g_array_set_size (self->blocks, self->blocks->len - 1);
  return block;
}

void
recre_transcript_add_text (RecreTranscript *self, const char *text, gsize size)
{
  const Block *block = get_block (self);

  if (block == NULL || !spend (self, size))
    return;
  for (gsize i = 0; i < size; i++)
    g_string_append_c (block->text, g_ascii_iscntrl (text[i]) ? ' ' : text[i]);
}

/* Tabs that indent or align are one tab at most. */
void
recre_transcript_add_blank (RecreTranscript *self, char blank)
{
  const Block *block = get_block (self);

  if (block == NULL || !spend (self, 1))
    return;

  GString *text = block->text;

  while (text->len > 0 && strchr (" \t", text->str[text->len - 1]) != NULL)
    g_string_truncate (text, text->len - 1);
  if (blank == '\n' || (text->len > 0 && text->str[text->len - 1] != '\n'))
    g_string_append_c (text, blank);
}

void
recre_transcript_skip_rows (RecreTranscript *self, guint count)
{
  self->n_owed_lines = MIN (self->n_owed_lines + count, MAX_BLANK_LINES);
}

static void
pay (RecreTranscript *self, GString *text, char blank, guint *n_owed)
{
  if (spend (self, *n_owed))
    for (; *n_owed > 0; (*n_owed)--)
      g_string_append_c (text, blank);
}

void
recre_transcript_begin_paragraph (RecreTranscript *self, RecreParagraphKind kind)
{
  Block block = { g_string_new (NULL), .kind = kind };

  g_array_append_val (self->blocks, block);
}

void
recre_transcript_set_kind (RecreTranscript *self, RecreParagraphKind kind)
{
  Block *block = get_block (self);

  if (block != NULL)
    block->kind = kind;
}

static void
write_line (RecreTranscript *self, const char *line, RecreParagraphKind kind)
{
  static const char *const marks[] = {
    [RECRE_PARAGRAPH_PLAIN] = "", [RECRE_PARAGRAPH_HEADING] = "# ", [RECRE_PARAGRAPH_ITEM] = "- "
  };

  if (*line == '\0')
    recre_transcript_skip_rows (self, 1);
  else if (spend (self, strlen (marks[kind]) + 1))
    {
      pay (self, self->text, '\n', &self->n_owed_lines);
      g_string_append (self->text, marks[kind]);
      g_string_append (self->text, line);
      g_string_append_c (self->text, '\n');
      self->has_body |= kind != RECRE_PARAGRAPH_HEADING;
    }
}

static void
add_line_to_cell (GString *cell, char *line)
{
  if (*line != '\0' && cell->len > 0)
    g_string_append_c (cell, '\n');
  g_string_append (cell, g_strdelimit (line, "\t", ' '));
}

/* Word and Writer turn a typed "-->" or "==>" into a sign of the Wingdings font. */
static void
mend_arrows (char *text)
{
  static const char arrow[3] = { '\xe2', '\x86', '\x92' };

  for (char *c = strchr (text, 0xef); c != NULL; c = strchr (c + 1, 0xef))
    if (recre_text_begins_with (c, "\uf0e0") || recre_text_begins_with (c, "\uf0e8"))
      memcpy (c, arrow, sizeof arrow);
}

void
recre_transcript_end_paragraph (RecreTranscript *self)
{
  g_auto (Block) paragraph = pop_block (self);
  const Block *row = get_row (self);

  mend_arrows (paragraph.text->str);
  for (char *rest = paragraph.text->str; rest != NULL;)
    {
      char *line = strsep (&rest, "\n");

      if (row != NULL)
        add_line_to_cell (row->text, g_strstrip (line));
      else
        write_line (self, g_strstrip (line), paragraph.kind);
    }
}

void
recre_transcript_begin_row (RecreTranscript *self)
{
  Block block = { g_string_new (NULL), g_string_new (NULL) };

  g_array_append_val (self->blocks, block);
}

void
recre_transcript_skip_cells (RecreTranscript *self, guint count)
{
  Block *row = get_row (self);

  if (row != NULL)
    row->n_owed_tabs = MIN (row->n_owed_tabs + count, RECRE_SHEET_MAX_COLUMNS);
}

/* A clue may take two lines, but a word takes one. */
static gboolean
is_stack (const char *cell, gboolean is_first)
{
  const char *first_end = strchr (cell, '\n');

  return first_end != NULL && (is_first || strchr (first_end + 1, '\n') != NULL);
}

void
recre_transcript_end_cell (RecreTranscript *self, guint n_copies)
{
  Block *row = get_row (self);

  if (row == NULL)
    return;

  const char *cell = g_strdelimit (g_strstrip (row->text->str), "\t", ' ');

  row->is_stack |= self->name == NULL && is_stack (cell, row->n_filled == 0);
  if (*cell == '\0')
    recre_transcript_skip_cells (self, n_copies);
  else if (n_copies > 0 && spend (self, (n_copies - 1) * (guint64) (strlen (cell) + 1)))
    for (guint i = 0; i < n_copies; i++)
      {
        pay (self, row->cells, '\t', &row->n_owed_tabs);
        g_string_append (row->cells, cell);
        row->n_owed_tabs = 1;
        row->n_filled++;
      }
  g_string_truncate (row->text, 0);
}

/* Only what would pass for quoted, or for a comment, needs quotes. */
static void
append_cell (GString *line, const char *cell)
{
  if (*cell != '"' && (*cell != '#' || line->len > 0 || cell[1] == ' '))
    {
      g_string_append (line, cell);
      return;
    }

  g_string_append_c (line, '"');
  for (const char *c = cell; *c != '\0'; c++)
    g_string_append_len (line, *c == '"' ? "\"\"" : c, *c == '"' ? 2 : 1);
  g_string_append_c (line, '"');
}

static void
write_row (RecreTranscript *self, char *cells, guint n_copies)
{
  g_autoptr (GString) line = g_string_sized_new (strlen (cells));

  while (cells != NULL)
    {
      append_cell (line, strsep (&cells, "\t"));
      if (cells != NULL)
        g_string_append_c (line, '\t');
    }
  if (n_copies > 0 && spend (self, (n_copies - 1) * (guint64) line->len))
    for (guint i = 0; i < n_copies; i++)
      write_line (self, line->str, RECRE_PARAGRAPH_PLAIN);
}

/* The first line of each cell makes a row, then the second, and so on. */
static void
write_stack (RecreTranscript *self, char *cells)
{
  g_autoptr (GPtrArray) rests = g_ptr_array_new ();
  g_autoptr (GString) row = g_string_new (NULL);

  while (cells != NULL)
    g_ptr_array_add (rests, strsep (&cells, "\t"));

  while (spend (self, rests->len))
    {
      g_string_truncate (row, 0);
      for (guint i = 0; i < rests->len; i++)
        {
          const char *line = strsep ((char **) &rests->pdata[i], "\n");

          g_string_append_c (g_string_append (row, line != NULL ? line : ""), '\t');
        }
      if (*g_strchomp (row->str) == '\0')
        return;
      write_row (self, row->str, 1);
    }
}

void
recre_transcript_end_row (RecreTranscript *self, guint n_copies)
{
  g_auto (Block) row = pop_block (self);

  self->has_columns |= row.n_filled > 1;
  if (row.n_filled == 0)
    recre_transcript_skip_rows (self, n_copies);
  else if (row.is_stack)
    write_stack (self, row.cells->str);
  else
    write_row (self, g_strdelimit (row.cells->str, "\n", ' '), n_copies);
}
