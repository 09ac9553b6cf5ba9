/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "words/lists/recre-list-cues.h"
#include "words/lists/recre-list-formats.h"
#include "words/lists/recre-list-markup.h"

#include <string.h>

#define MAX_ROWS_ABOVE_HEADER 20
#define MAX_TITLE_ROWS 3
#define MAX_WORDS_IN_NAME 3U

static guint
count_sampled_rows (const RecreSheet *self)
{
  return MIN (self->rows->len, RECRE_SHEET_N_SAMPLED_ROWS);
}

/* How many filled cells of @column pass @test below the row at @position, in percent. It is -1 if
 * there are too few to tell. */
static int
get_share_below (const RecreSheet *self, guint position, guint column,
                 gboolean (*test) (const char *))
{
  int n_filled = 0;
  int n_passed = 0;

  for (guint i = position + 1; i < count_sampled_rows (self); i++)
    {
      const char *cell = recre_sheet_get_cell (self, recre_sheet_get_row (self, i), column);

      n_filled += *cell != '\0';
      n_passed += *cell != '\0' && test (cell);
    }
  return n_filled > 1 ? 100 * n_passed / n_filled : -1;
}

typedef struct
{
  guint n_known;
  guint n_sure; /* names that an entry hardly ever is, or that stand above numbers */
  guint n_doubtful;
  guint n_lone_capitals;
  gboolean names_word;
  gboolean tops_nothing;
} HeaderSigns;

/* In "mot;Suite de lettres", the second cell is a clue. */
static gboolean
could_be_name (const char *cell, const char *first)
{
  gboolean is_capitalized = recre_cue_is_capitalized (cell);

  return recre_cue_has_words (cell) && (!is_capitalized || !g_ascii_islower (*first))
         && recre_cue_count_words (cell) < MAX_WORDS_IN_NAME + is_capitalized;
}

static HeaderSigns
find_header_signs (const RecreSheet *self, guint position)
{
  const RecreRow *row = recre_sheet_get_row (self, position);
  HeaderSigns signs = { 0 };

  for (guint column = 0; column < MIN (row->n_cells, RECRE_SHEET_MAX_COLUMNS); column++)
    {
      const char *cell = recre_sheet_get_cell (self, row, column);
      RecreRole role = recre_cue_get_role (cell);

      gboolean tops_numbers = (recre_cue_has_words (cell) || role != RECRE_ROLE_UNKNOWN)
                              && get_share_below (self, position, column, recre_cue_has_words) == 0;

      signs.n_known += role != RECRE_ROLE_UNKNOWN;
      signs.n_sure += role == RECRE_ROLE_WORD || role == RECRE_ROLE_CLUE || tops_numbers;
      signs.n_doubtful += role == RECRE_ROLE_UNKNOWN && *cell != '\0'
                          && !could_be_name (cell, recre_sheet_get_first_filled (self, row));
      signs.n_lone_capitals +=
          recre_cue_is_capitalized (cell)
          && get_share_below (self, position, column, recre_cue_is_capitalized) == 0;
      signs.tops_nothing |=
          *cell != '\0' && get_share_below (self, position, column, recre_cue_has_words) < 0;
      signs.names_word |= role >= RECRE_ROLE_MAYBE_WORD;
    }
  return signs;
}

/* "Noms;Verbes" or "Semaine 1;Semaine 2", but not "Verbe;Verb". */
static gboolean
names_groups (const RecreSheet *self, guint position)
{
  const RecreRow *row = position < self->rows->len ? recre_sheet_get_row (self, position) : NULL;
  guint count = 0;
  guint n_others = 0;

  if (row == NULL || row->n_cells > RECRE_SHEET_MAX_COLUMNS)
    return FALSE;

  for (guint i = 0; i < row->n_cells && n_others < 2; i++)
    {
      const char *cell = recre_sheet_get_cell (self, row, i);

      if (recre_cue_names_group (cell))
        count++;
      else
        n_others += *cell != '\0';
    }

  const char *first = recre_sheet_get_first_filled (self, row);
  const char *last = recre_sheet_get_cell (self, row, row->n_cells - 1);

  if (count == 2 && strncmp (first, last, 3) == 0 && strpbrk (first, " 0123456789") == NULL)
    return FALSE;
  return count > 1 && n_others < 2;
}

/* Below rows that look like entries, only an unmistakable header counts. */
static gboolean
is_header (const RecreSheet *self, guint position, gboolean is_first_wide_row)
{
  const RecreRow *row = recre_sheet_get_row (self, position);
  HeaderSigns signs = find_header_signs (self, position);

  if (row->reason == RECRE_SKIP_HEADER
      || (signs.n_known > 1 && signs.names_word && signs.n_sure > 1))
    return TRUE;
  if (!is_first_wide_row || position + 1 == self->rows->len)
    return FALSE;
  if (names_groups (self, position))
    return !names_groups (self, position + 1);
  if (signs.n_known > 1 && 2 * signs.n_known >= row->n_filled
      && (signs.names_word || signs.n_sure > 0))
    return TRUE;
  return signs.n_doubtful == 0
         && (signs.n_sure > 0 || signs.n_lone_capitals == row->n_filled
             || (signs.n_known > 0 && signs.n_lone_capitals > 0 && !signs.tops_nothing));
}

static gboolean
is_comment (const RecreRow *row)
{
  const char *source = row->source;

  return source[0] == '#'
         && (source[1] == '#' || source[1] == ' '
             || (row->n_filled == 1 && g_unichar_isalpha (g_utf8_get_char (source + 1))));
}

static gboolean
find_header (const RecreSheet *self, guint *position)
{
  gboolean is_first_wide_row = TRUE;

  for (guint i = 0; i < MIN (self->rows->len, MAX_ROWS_ABOVE_HEADER); i++)
    {
      const RecreRow *row = recre_sheet_get_row (self, i);

      if (row->n_filled > 1 && is_header (self, i, is_first_wide_row && !is_comment (row)))
        {
          *position = i;
          return TRUE;
        }
      is_first_wide_row &= (row->n_filled == 1 && i < MAX_TITLE_ROWS) || is_comment (row);
    }
  return FALSE;
}

static gboolean
is_same_row (const RecreSheet *self, const RecreRow *row, const RecreRow *other)
{
  if (row->n_cells != other->n_cells || row->is_quoted != other->is_quoted)
    return FALSE;

  for (guint i = 0; i < row->n_cells; i++)
    if (!g_str_equal (recre_sheet_get_cell (self, row, i), recre_sheet_get_cell (self, other, i)))
      return FALSE;
  return TRUE;
}

static gboolean
has_marker (const RecreRow *row)
{
  const char *start = recre_cue_skip_blanks (row->source);

  return recre_cue_skip_marker (start) != start;
}

/* A document may have bullets above its table. A single one is rather a numbered title. */
static gboolean
is_in_bullets (const RecreSheet *self, guint position)
{
  return has_marker (recre_sheet_get_row (self, position))
         && (has_marker (recre_sheet_get_row (self, position + 1))
             || (position > 0 && has_marker (recre_sheet_get_row (self, position - 1))));
}

static void
take_header (RecreSheet *self, guint position)
{
  const RecreRow *header = recre_sheet_get_row (self, position);

  self->has_header = TRUE;
  self->has_group_header = names_groups (self, position);
  for (guint column = 0; column < RECRE_SHEET_MAX_COLUMNS; column++)
    if (*recre_sheet_get_cell (self, header, column) != '\0')
      self->names[column] = recre_sheet_get_cell (self, header, column);

  for (guint i = 0; i < self->rows->len; i++)
    {
      RecreRow *row = recre_sheet_get_row (self, i);

      if (is_same_row (self, row, header) || (self->has_group_header && names_groups (self, i)))
        row->reason = RECRE_SKIP_HEADER;
      else if (i < position && !is_in_bullets (self, i))
        row->reason = RECRE_SKIP_TITLE;
    }
}

static gboolean
ends_with_colon (const RecreRow *row)
{
  const char *end = strchrnul (row->source, '\n');

  while (end > row->source && strchr (" \t;,", end[-1]) != NULL)
    end--;
  return end > row->source && end[-1] == ':';
}

/* A link to another page, or to a part of this one. */
static gboolean
is_navigation (const RecreRow *row)
{
  const char *start = recre_cue_skip_marker (recre_cue_skip_blanks (row->source));
  const char *target = *start == '[' ? recre_cue_skip_brackets (start) : NULL;

  return target != NULL && *target == '(' && row->n_filled == 1
         && (target[1] == '#' || (!has_marker (row) && strncmp (target, "(http", 5) != 0));
}

static gboolean
stands_alone (const RecreSheet *self, const RecreRow *row)
{
  return row->n_filled == 1 && !(row->is_quoted && self->has_header) && !self->is_structured
         && !has_marker (row);
}

/* What tells a title anywhere in a list. Where colons divide cells, "chat :" only lacks a clue. */
static gboolean
is_section_title (const RecreSheet *self, const RecreRow *row, gboolean has_forms)
{
  const char *cell = recre_sheet_get_first_filled (self, row);
  gboolean is_numbered = recre_cue_is_capitalized (cell) && strpbrk (cell, "0123456789") != NULL;

  if (is_comment (row) || is_navigation (row) || (has_forms && recre_cue_is_form (row->source)))
    return TRUE;
  return stands_alone (self, row)
         && (g_str_has_suffix (cell, ":")
             || ((row->follows_blank || is_numbered) && recre_cue_is_title (cell)));
}

/* What tells a title only if it happens again: a capitalized line that is unlike the next, and that
 * names a group or starts a block. */
static gboolean
opens_section (const RecreSheet *self, guint position)
{
  if (position + 1 >= self->rows->len)
    return FALSE;

  const RecreRow *row = recre_sheet_get_row (self, position);
  const RecreRow *next = row + 1;
  const char *cell = recre_sheet_get_first_filled (self, row);
  const char *below = recre_sheet_get_first_filled (self, next);

  if (!recre_cue_is_capitalized (cell) || !stands_alone (self, row)
      || next->reason != RECRE_SKIP_NONE)
    return FALSE;

  gboolean starts_block = (position == 0 || row->follows_blank || row[-1].reason != RECRE_SKIP_NONE)
                          && !next->follows_blank;
  gboolean is_unlike = !recre_cue_is_capitalized (below) || next->n_filled > 1 || has_marker (next);

  /* A German noun may start a block too, but hardly one that has no other. */
  if (starts_block && is_unlike
      && (has_marker (next) || next->n_filled > 1
          || (position + 2 < self->rows->len && !next[1].follows_blank
              && !recre_cue_is_capitalized (recre_sheet_get_first_filled (self, next + 1)))))
    return !recre_cue_names_group (below);
  return (starts_block || is_unlike) && recre_cue_names_group (cell)
         && !recre_cue_names_group (below);
}

/* Markdown's ">" marks a quotation. */
static gboolean
has_bullet (const RecreRow *row)
{
  return has_marker (row) && *row->source != '>';
}

static void
find_sections (RecreSheet *self)
{
  /* Where the last line has a blank to fill too, such lines are words to copy. */
  gboolean has_forms =
      !self->is_structured
      && !recre_cue_is_form (recre_sheet_get_row (self, self->rows->len - 1)->source);
  guint n_rows = 0;
  guint n_sections = 0;
  guint n_marked = 0;

  for (guint i = 0; i < self->rows->len; i++)
    {
      RecreRow *row = recre_sheet_get_row (self, i);

      if (row->reason == RECRE_SKIP_NONE && is_section_title (self, row, has_forms))
        row->reason = RECRE_SKIP_TITLE;
    }
  for (guint i = 0; i < count_sampled_rows (self); i++)
    {
      n_rows += recre_sheet_get_row (self, i)->reason == RECRE_SKIP_NONE;
      n_sections += opens_section (self, i);
      n_marked += has_bullet (recre_sheet_get_row (self, i));
    }

  /* Among bullets, a capitalized line that has none and stands apart is prose or a title. */
  gboolean has_bullets = n_marked > 1 && 2 * n_marked >= n_rows && !self->is_structured;

  for (guint i = 0; i < self->rows->len; i++)
    {
      RecreRow *row = recre_sheet_get_row (self, i);
      gboolean is_prose =
          has_bullets && !has_bullet (row)
          && recre_cue_is_capitalized (recre_sheet_get_first_filled (self, row))
          && (row->follows_blank || opens_section (self, i) || (i > 0 && is_comment (row - 1)));

      if (row->reason == RECRE_SKIP_NONE
          && (is_prose || (n_sections > 1 && opens_section (self, i))))
        row->reason = RECRE_SKIP_TITLE;
    }
}

static gboolean
is_phrase (const char *cell)
{
  return strchr (cell, ' ') != NULL;
}

static gboolean
is_proper_name (const char *cell)
{
  const char *c = g_utf8_next_char (cell);

  while (*c != '\0' && !recre_cue_is_capitalized (c))
    c = g_utf8_next_char (c);
  return *c != '\0' && strpbrk (cell, "0123456789") == NULL;
}

/* Whether the row at @position, above every entry, differs enough from the rows below. */
static gboolean
is_top_title (const RecreSheet *self, guint position)
{
  const RecreRow *row = recre_sheet_get_row (self, position);
  const char *cell = recre_sheet_get_first_filled (self, row);
  guint n_below = count_sampled_rows (self) - position - 1;
  guint n_wide = 0;
  guint n_marked = 0;
  guint n_apart = 0;

  if (n_below == 0 || has_marker (row))
    return FALSE;

  for (guint i = position + 1; i < count_sampled_rows (self); i++)
    {
      n_wide += recre_sheet_get_row (self, i)->n_filled > 1;
      n_marked += has_marker (recre_sheet_get_row (self, i));
      n_apart += recre_sheet_get_row (self, i)->follows_blank;
    }
  if (row->n_filled > 1)
    return n_wide == 0 && n_below > 1 && (recre_cue_is_title (cell) || n_marked == n_below);
  if (recre_cue_is_title (cell) || ends_with_colon (row) || (n_marked == n_below && n_below > 1))
    return TRUE;

  gboolean is_apart = recre_sheet_get_row (self, position + 1)->follows_blank
                      && (2 * n_apart <= n_below || n_wide == n_below);

  int capitals = get_share_below (self, position, 0, recre_cue_is_capitalized);
  gboolean stands_out = recre_cue_is_capitalized (cell) && capitals < 50;

  if (stands_out && recre_cue_names_group (cell))
    return !recre_cue_names_group (recre_sheet_get_first_filled (self, row + 1));
  if (is_apart)
    return stands_out
           || (recre_cue_is_capitalized (cell) && (is_phrase (cell) || n_wide == n_below));

  /* "Les animaux" above single words in lower case, but not "Père Noël". */
  return stands_out
         && (n_wide == n_below
             || (capitals == 0 && is_phrase (cell) && !is_proper_name (cell)
                 && get_share_below (self, position, 0, is_phrase) <= 25));
}

static void
take_heading (RecreSheet *self, RecreRow *row)
{
  const char *start = row->n_filled == 1 ? recre_sheet_get_first_filled (self, row) : row->source;
  g_autofree char *title = g_strndup (start, strcspn (start, "\n"));

  for (gsize size = strlen (title); size > 0 && strchr (" \t:;,#", title[size - 1]) != NULL; size--)
    title[size - 1] = '\0';

  g_autofree char *shown = recre_markup_strip (title + strspn (title, "#"), FALSE);
  const char *kept = recre_sheet_keep (self, shown);

  row->heading = *kept != '\0' ? kept : NULL;
}

static void
find_top_rows (RecreSheet *self)
{
  for (guint i = 0; i < MIN (self->rows->len, MAX_ROWS_ABOVE_HEADER); i++)
    {
      RecreRow *row = recre_sheet_get_row (self, i);

      if (row->n_filled == 1 && i + 1 < self->rows->len && !has_marker (row)
          && !ends_with_colon (row) && !is_comment (row)
          && recre_cue_get_role (recre_sheet_get_first_filled (self, row)) == RECRE_ROLE_WORD)
        {
          take_header (self, i);
          return;
        }
      if (row->reason != RECRE_SKIP_TITLE && !is_comment (row) && !is_top_title (self, i))
        return;
      row->reason = RECRE_SKIP_TITLE;
    }
}

/* The few capitalized lines above the first label are the head of the page. */
static void
find_rows_above_label (RecreSheet *self)
{
  guint count = 0;

  while (count < self->rows->len && recre_sheet_get_row (self, count)->reason != RECRE_SKIP_TITLE)
    count++;
  for (guint i = 0; i < count && count <= MAX_TITLE_ROWS; i++)
    {
      RecreRow *row = recre_sheet_get_row (self, i);

      if (recre_cue_is_capitalized (recre_sheet_get_first_filled (self, row)))
        row->reason = RECRE_SKIP_TITLE;
    }
}

void
recre_sheet_find_headings (RecreSheet *self)
{
  guint position;

  if (self->rows->len == 0)
    return;

  if (self->is_run_on)
    find_rows_above_label (self);
  else if (!self->is_structured && find_header (self, &position))
    take_header (self, position);
  else if (!self->is_structured)
    find_top_rows (self);
  find_sections (self);

  for (guint i = 0; i < self->rows->len; i++)
    {
      RecreRow *row = recre_sheet_get_row (self, i);

      /* Prose below a Markdown heading does not rename its group. */
      if (row->reason == RECRE_SKIP_TITLE && !is_navigation (row)
          && !recre_cue_is_form (row->source)
          && (i == 0 || is_comment (row) || !is_comment (row - 1) || self->is_run_on))
        take_heading (self, row);
    }

  /* The name of the first group is not that of the whole. */
  const char *first = recre_sheet_get_row (self, 0)->heading;
  gboolean has_siblings = FALSE;

  for (guint i = 2; i < count_sampled_rows (self) && !has_siblings; i++)
    has_siblings = recre_sheet_get_row (self, i)->heading != NULL;
  if (!has_siblings || recre_sheet_get_row (self, 1)->reason != RECRE_SKIP_NONE
      || !(self->is_run_on || recre_cue_names_group (first)))
    self->title = first;
}
