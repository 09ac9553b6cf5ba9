/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "words/lists/recre-list-dialect.h"

#include "words/lists/recre-list-cues.h"
#include "words/lists/recre-sheet.h"

#include <string.h>

#define ARROW ">"

/* The weight of a separator says how unlikely it is to be mere punctuation: when it touches the
 * next cell, and when a space follows. In its text, a space stands for any space, a hyphen for
 * any dash, and an arrow for any arrow. */
typedef struct
{
  const char *text;
  guint tight_weight;
  guint spaced_weight;
} Separator;

static const Separator separators[] = {
  { "\t", 20, 20 }, { ";", 9, 5 },   { "|", 9, 9 }, { ",", 8, 3 },   { "::", 6, 6 },
  { ":", 4, 5 },    { ARROW, 5, 5 }, { "=", 4, 5 }, { " - ", 5, 5 }, { " / ", 3, 3 },
  { " > ", 3, 3 },  { " ~ ", 3, 3 }, { "•", 3, 3 }, { "  ", 1, 2 },
};

#define N_SEPARATORS G_N_ELEMENTS (separators)
#define FIRST_PLACE_BONUS 2

/* The weight that a separator needs to count in a list where most lines lack it. */
#define SURE_WEIGHT 5

typedef struct
{
  guint n_lines;
  guint score;
  guint best_weight;
} Tally;

static gboolean
is_line_end (const char *text)
{
  return *text == '\n' || *text == '\0';
}

/* What follows @separator at the start of @text, or NULL. */
static const char *
match (const char *separator, const char *text)
{
  if (*separator == *ARROW)
    return recre_cue_skip_arrow (text);

  for (const char *s = separator; *s != '\0'; s++)
    if (*text == *s)
      text += 1 + (*s == '-' && text[1] == '-');
    else if (*s == '-' && (strncmp (text, "–", 3) == 0 || strncmp (text, "—", 3) == 0))
      text += 3;
    else if (*s == ' ' && *text == '\xc2' && text[1] == '\xa0')
      text += 2;
    else
      return NULL;
  return text;
}

/* The last byte of the brackets or the tag at @c, in which punctuation divides nothing; or @c. */
static const char *
pass_brackets (const char *c)
{
  gboolean opens = *c == '(' || *c == '[' || *c == '{' || (*c == '<' && g_ascii_isalpha (c[1]));
  const char *end = opens ? recre_cue_skip_brackets (c) : NULL;

  return end != NULL ? end - 1 : c;
}

/* The same for an entity, such as "&nbsp;", or for what Markdown ==highlights==. */
static const char *
pass_markup (const char *c)
{
  if (strncmp (c, "==", 2) == 0 && strchr (" =>", c[2]) == NULL)
    {
      const char *end = c + 2 + strcspn (c + 2, "=\n");

      return strncmp (end, "==", 2) == 0 ? end + 1 : c;
    }

  gsize size = *c == '&' ? strspn (c + 1, G_CSET_a_2_z G_CSET_DIGITS "#") : 0;

  return size > 1 && c[size + 1] == ';' ? c + size + 1 : c;
}

/* A run of spaces is one separator. */
static const char *
match_separator (const RecreDialect *self, const char *text)
{
  const char *next = self->separator != NULL ? match (self->separator, text) : NULL;

  return next != NULL && g_str_equal (self->separator, "  ") ? recre_cue_skip_spaces (next) : next;
}

/* The next quote that is not doubled, or the end of the text. */
static const char *
find_closing_quote (const char *opening)
{
  const char *c = strchrnul (opening + 1, *opening);

  while (
      *c != '\0'
      && (c[1] == *c || (c[-1] == '\\' && !is_line_end (c + 1) && strchr (",;\t|", c[1]) == NULL)))
    c = strchrnul (c + (c[1] == *c ? 2 : 1), *opening);
  return c;
}

static void
append_unquoted (GString *cell, const char *opening, const char *closing)
{
  for (const char *c = opening + 1; c < closing; c++)
    {
      gboolean is_escape = *c == '\\' && c + 1 < closing && c[1] == *opening && c[2] != *opening;

      c += is_escape || *c == *opening;
      g_string_append_c (cell, *c);
    }
}

/* Leaves @end->next NULL if the quotes are part of the text, as in: "Miaou" fait-il. */
static RecreCellEnd
read_quoted_cell (const RecreDialect *self, const char *opening, GString *cell)
{
  const char *closing = find_closing_quote (opening);

  if (*closing == '\0')
    return (RecreCellEnd){ .has_open_quote = *opening == '"' };

  const char *after = recre_cue_skip_spaces (closing + 1);
  const char *next = match_separator (self, closing + 1);

  if (next == NULL)
    next = match_separator (self, after);
  if (next == NULL && !is_line_end (after))
    return (RecreCellEnd){ .has_open_quote = *opening == '"'
                                             && memchr (opening, '\n', closing - opening) != NULL };

  append_unquoted (cell, opening, closing);
  return (RecreCellEnd){ .next = next != NULL ? next : after,
                         .is_last = next == NULL,
                         .is_quoted = TRUE };
}

gboolean
recre_dialect_is_csv (const RecreDialect *self)
{
  return self->separator != NULL && strchr (",;", *self->separator) != NULL;
}

RecreCellEnd
recre_dialect_read_cell (const RecreDialect *self, const char *start, gboolean takes_punctuation,
                         GString *cell)
{
  const char *c = recre_cue_skip_spaces (start);
  RecreCellEnd end = *c == self->quote ? read_quoted_cell (self, c, cell) : (RecreCellEnd){ 0 };

  if (end.next != NULL)
    return end;

  gboolean minds_brackets = recre_dialect_is_punctuation (self);

  for (start = c; !is_line_end (c); c++)
    {
      end.next = match_separator (self, c);
      if (end.next != NULL
          && !(takes_punctuation && (*end.next == ' ' || !recre_dialect_is_csv (self))))
        break;
      if (minds_brackets)
        c = pass_brackets (c);
    }

  g_string_append_len (cell, start, c - start);
  end.is_last = is_line_end (c);
  if (end.is_last)
    end.next = c;
  return end;
}

gboolean
recre_dialect_is_punctuation (const RecreDialect *self)
{
  return self->separator != NULL && !self->is_verbatim && strchr ("\t|", *self->separator) == NULL;
}

static const char *
skip_bare_number (const char *line)
{
  const char *end = line + strspn (line, "0123456789");

  return end != line && (*end == ' ' || *end == '-') ? end + 1 : line;
}

const char *
recre_dialect_start_line (const RecreDialect *self, const char *line)
{
  if (self->is_verbatim)
    return line;

  /* Where tabs divide cells, what comes before the first one is a column like any other. */
  const char *(*skip) (const char *) =
      g_strcmp0 (self->separator, "\t") == 0 ? recre_cue_skip_spaces : recre_cue_skip_blanks;
  const char *start = skip (line);
  const char *rest = recre_cue_skip_marker (start);

  if (rest == start && self->is_numbered)
    rest = skip_bare_number (start);
  return is_line_end (rest) ? start : skip (rest);
}

/* Notes the weight of each separator of the line, and returns its end. */
static const char *
weigh_line (const char *line, char quote, guint *weights)
{
  gboolean at_cell_start = TRUE;
  guint bonus = FIRST_PLACE_BONUS;
  const char *c = line;

  for (; !is_line_end (c); c++)
    {
      const char *closing = at_cell_start && *c == quote ? find_closing_quote (c) : "";

      if (*closing != '\0')
        c = closing;
      at_cell_start &= *c == ' ';

      const char *passed = pass_markup (pass_brackets (c));

      if (passed != c)
        {
          c = passed;
          continue;
        }
      for (gsize i = 0; i < N_SEPARATORS && !g_ascii_isalnum (*c); i++)
        {
          const char *next = match (separators[i].text, c);

          if (next == NULL)
            continue;

          gboolean in_number = c > line && g_ascii_isdigit (c[-1]) && g_ascii_isdigit (*next);
          gboolean is_spaced = *next == ' ' || is_line_end (next) || (in_number && *c != ';');
          guint weight = is_spaced ? separators[i].spaced_weight : separators[i].tight_weight;

          /* Blanks that end a line, or a colon that ends a title, divide nothing. */
          if (strchr (" \t:", *c) != NULL && (is_line_end (next) || (*c != ':' && *next == *c)))
            continue;
          weights[i] = MAX (weights[i], weight + bonus);
          bonus = g_str_equal (separators[i].text, "  ") ? bonus : 0;
          at_cell_start = TRUE;
        }
    }
  return c;
}

static const char *
next_line (const char *text)
{
  const char *end = strchrnul (text, '\n');

  return *end != '\0' ? end + 1 : end;
}

static const char *
choose_separator (const Tally *tallies, guint n_lines)
{
  const char *best = NULL;
  guint best_score = 0;

  for (gsize i = 0; i < N_SEPARATORS; i++)
    {
      gboolean is_common = 2 * tallies[i].n_lines >= n_lines;
      gboolean is_sure = tallies[i].best_weight >= SURE_WEIGHT + FIRST_PLACE_BONUS;

      if (g_str_equal (separators[i].text, "  "))
        is_common = tallies[i].n_lines > 1 && tallies[i].n_lines + 1 >= n_lines;
      if ((is_common || is_sure) && tallies[i].score > best_score)
        {
          best = separators[i].text;
          best_score = tallies[i].score;
        }
    }
  return best;
}

static const char *
guess_separator (const RecreDialect *self, const char *text)
{
  Tally tallies[N_SEPARATORS] = { 0 };
  guint n_lines = 0;

  /* Every line has a say, since a long list may have its first clue far down. */
  for (const char *line = text; *line != '\0' && n_lines <= RECRE_LIST_MAX_ENTRIES;
       line = next_line (line))
    {
      guint weights[N_SEPARATORS] = { 0 };
      const char *start = recre_dialect_start_line (self, line);

      if (is_line_end (start) || recre_cue_is_rule (line)
          || (*start == '#' && (start[1] == ' ' || start[1] == '#')))
        continue;

      line = weigh_line (start, self->quote, weights);
      n_lines++;
      for (gsize i = 0; i < N_SEPARATORS; i++)
        {
          tallies[i].n_lines += weights[i] > 0;
          tallies[i].score += weights[i];
          tallies[i].best_weight = MAX (tallies[i].best_weight, weights[i]);
        }
    }
  return choose_separator (tallies, n_lines);
}

/* "101 dalmatiens" is an entry, unless the lines around it count along. */
static void
guess_line_style (RecreDialect *self, const char *text)
{
  guint n_lines = 0;
  guint n_counting = 0;
  guint n_single_quoted = 0;
  guint64 expected = 1;

  for (const char *line = text; *line != '\0' && n_lines < RECRE_SHEET_N_SAMPLED_ROWS;
       line = next_line (line))
    {
      const char *start = recre_cue_skip_blanks (line);

      if (is_line_end (start))
        continue;

      n_lines++;
      n_single_quoted += *start == '\'' && strchrnul (start, '\n')[-1] == '\'';
      if (skip_bare_number (start) != start)
        {
          guint64 number = g_ascii_strtoull (start, NULL, 10);

          n_counting += number == expected;
          expected = number + 1;
        }
    }
  self->is_numbered = n_counting > 1 && 2 * n_counting >= n_lines;
  self->quote = 2 * n_single_quoted > n_lines ? '\'' : '"';
}

RecreDialect
recre_dialect_guess (const char *text, RecreSplit split)
{
  static const char *const chosen[RECRE_N_SPLITS] = {
    [RECRE_SPLIT_TAB] = "\t",  [RECRE_SPLIT_COMMA] = ",",  [RECRE_SPLIT_SEMICOLON] = ";",
    [RECRE_SPLIT_COLON] = ":", [RECRE_SPLIT_EQUALS] = "=", [RECRE_SPLIT_DASH] = " - ",
    [RECRE_SPLIT_BAR] = "|",   [RECRE_SPLIT_SPACE] = " ",
  };
  RecreDialect self = { 0 };

  guess_line_style (&self, text);
  self.separator = split == RECRE_SPLIT_GUESS ? guess_separator (&self, text) : chosen[split];
  return self;
}

RecreDialect
recre_dialect_guess_run (const char *run)
{
  RecreDialect self = { .quote = '"' };
  guint weights[N_SEPARATORS] = { 0 };
  guint best_weight = 0;

  weigh_line (run, self.quote, weights);
  for (gsize i = 0; i < N_SEPARATORS; i++)
    if (weights[i] > best_weight && strchr (":=" ARROW, *separators[i].text) == NULL)
      {
        self.separator = separators[i].text;
        best_weight = weights[i];
      }
  return self;
}
