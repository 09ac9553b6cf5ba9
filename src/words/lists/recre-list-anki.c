/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "words/lists/recre-list-anki.h"

#include <string.h>

#define MAX_DIRECTIVE_SIZE 4096

static const struct
{
  const char *name;
  const char *text;
} separators[] = {
  { "tab", "\t" }, { "comma", "," }, { "semicolon", ";" },
  { "pipe", "|" }, { "colon", ":" }, { "space", " " },
};

static const char *
find_separator (const char *value)
{
  for (gsize i = 0; i < G_N_ELEMENTS (separators); i++)
    if (g_ascii_strcasecmp (value, separators[i].name) == 0
        || g_str_equal (value, separators[i].text))
      return separators[i].text;
  return NULL;
}

static gboolean
read_anki_directive (RecrePreamble *self, const char *key, const char *value, const char *source)
{
  static const char *const hiding[] = { "#deck column", "#notetype column", "#tags column",
                                        "#guid column", NULL };
  static const char *const ignored[] = { "#deck", "#notetype", "#tags", "#if matches", NULL };
  guint64 column;

  if (g_str_equal (key, "#separator"))
    self->separator = find_separator (value);
  else if (g_str_equal (key, "#html"))
    self->is_plain = g_ascii_strcasecmp (value, "false") == 0;
  else if (g_str_equal (key, "#columns"))
    self->names = source + strlen ("#columns:");
  else if (!g_strv_contains (hiding, key))
    return g_strv_contains (ignored, key);
  else if (g_ascii_string_to_unsigned (value, 10, 1, RECRE_SHEET_MAX_COLUMNS, &column, NULL))
    self->is_hidden[column - 1] = TRUE;
  return TRUE;
}

static gboolean
read_directive (RecrePreamble *self, char *line, const char *source)
{
  if (g_ascii_strncasecmp (line, "sep=", 4) == 0 && find_separator (line + 4) != NULL)
    {
      self->separator = find_separator (line + 4);
      return TRUE;
    }

  /* The fence around a list that was copied from a chat or a Markdown page. */
  if (strncmp (line, "```", 3) == 0)
    return TRUE;

  char *value = line;
  const char *key = strsep (&value, ":");

  if (value == NULL)
    return *g_strstrip (line) == '\0';

  /* A spreadsheet pads these lines with empty cells. */
  if (*value != '\0')
    value[1 + strcspn (value + 1, ",;\t")] = '\0';
  if (!read_anki_directive (self, key, strlen (value) > 1 ? g_strstrip (value) : value, source))
    return FALSE;
  self->is_anki = TRUE;
  return TRUE;
}

/* The fields between two rules that open a Markdown page. */
static const char *
skip_front_matter (const char *text)
{
  const char *end =
      strncmp (text, "---\n", 4) == 0 ? g_strstr_len (text, MAX_DIRECTIVE_SIZE, "\n---\n") : NULL;

  return end != NULL
                 && (g_strstr_len (text, end - text, "\ntitle:") != NULL
                     || g_strstr_len (text, end - text, "\ntags:") != NULL)
             ? end + strlen ("\n---\n")
             : text;
}

RecrePreamble
recre_preamble_read (const char *text)
{
  RecrePreamble self = { .body = skip_front_matter (text) };
  gboolean follows_comment = FALSE;

  /* A comment belongs to the preamble only if a directive comes after it. */
  for (const char *start = self.body, *end; (end = strchr (start, '\n')) != NULL; start = end + 1)
    {
      g_autofree char *line = g_strndup (start, MIN (end - start, MAX_DIRECTIVE_SIZE));

      if (!read_directive (&self, line, start))
        {
          if (*start != '#')
            break;
          follows_comment = TRUE;
        }
      else if (*start == '#' || !follows_comment)
        self.body = end + 1;
    }
  for (const char *c = text; c < self.body; c++)
    self.n_lines += *c == '\n';

  /* There are several columns, so the file was saved again with another separator. */
  if (self.is_hidden[0] && self.separator != NULL && strstr (self.body, self.separator) == NULL)
    self.separator = NULL;
  return self;
}
