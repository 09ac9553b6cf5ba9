/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "words/lists/recre-list-glossary.h"

#include "words/lists/recre-list-cues.h"
#include "words/lists/recre-list-runs.h"

#include <string.h>

#define MAX_LEVEL 6
#define N_SAMPLED_LINES 200

static const char *
skip_line (const char *line)
{
  const char *end = strchrnul (line, '\n');

  return end + (*end != '\0');
}

/* 0 for a line that is no heading. */
static gsize
get_level (const char *line)
{
  gsize level = strspn (line, "#");

  return level <= MAX_LEVEL && line[level] == ' ' ? level : 0;
}

static gboolean
is_blank (const char *line)
{
  return strchr ("\n", *recre_cue_skip_blanks (line)) != NULL;
}

static gboolean
is_prose (const char *line)
{
  return !is_blank (line) && get_level (line) == 0 && !recre_cue_is_rule (line);
}

static const char *
skip_blank_lines (const char *line)
{
  while (*line != '\0' && is_blank (line))
    line = skip_line (line);
  return line;
}

static char *
dup_content (const char *line)
{
  char *content = g_strndup (line, strcspn (line, "\n"));

  return g_strstrip (g_strdelimit (content, get_level (line) > 0 ? "#\t" : "\t", ' '));
}

static gboolean
is_defined (const char *heading)
{
  const char *line = skip_blank_lines (skip_line (heading));
  g_autofree char *word = dup_content (heading);
  g_autofree char *definition = dup_content (line);

  if (!is_prose (line) || recre_cue_skip_marker (line) != line || strchr (definition, '|') != NULL
      || recre_cue_names_group (word) || recre_cue_is_title (word))
    return FALSE;

  guint n_words = recre_runs_count_words (line);

  /* Else the heading names a run of words, or words that have their own clues. */
  if (n_words > 2 || (strpbrk (definition, ":=") != NULL && !g_str_has_suffix (definition, ".")))
    return FALSE;
  if (!is_prose (skip_blank_lines (skip_line (line))))
    return n_words < 2 || !recre_cue_is_capitalized (word);
  return recre_cue_is_capitalized (definition) && strpbrk (definition, ":;=") == NULL
         && (g_str_has_suffix (definition, ".") || recre_cue_count_words (definition) > 3);
}

/* The level of the headings that are words, or 0. */
static gsize
find_level (const char *text)
{
  gsize deepest = 0;
  guint n_headings = 0;
  guint n_defined = 0;

  for (guint i = 0; *text != '\0' && i < N_SAMPLED_LINES; i++, text = skip_line (text))
    {
      gsize level = get_level (text);

      if (level > deepest)
        {
          deepest = level;
          n_headings = n_defined = 0;
        }
      if (level > 0 && level == deepest)
        {
          n_headings++;
          n_defined += is_defined (text);
        }
    }
  return n_defined > 1 && 3 * n_defined >= 2 * n_headings ? deepest : 0;
}

/* The first paragraph is the clue. Returns the next heading, or the end. */
static const char *
append_entry (GString *lines, const char *heading)
{
  g_autofree char *word = dup_content (heading);
  const char *line = skip_blank_lines (skip_line (heading));

  g_string_append (lines, word);
  for (char joint = '\t'; is_prose (line); line = skip_line (line), joint = ' ')
    {
      g_autofree char *part = dup_content (line);

      g_string_append (g_string_append_c (lines, joint), part);
    }
  while (*line != '\0' && get_level (line) == 0)
    line = skip_line (line);
  for (const char *passed = heading; passed < line; passed = skip_line (passed))
    g_string_append_c (lines, '\n');
  return line;
}

char *
recre_glossary_flatten (const char *text)
{
  gsize level = find_level (text);

  if (level == 0)
    return NULL;

  GString *lines = g_string_new (NULL);

  while (*text != '\0')
    if (get_level (text) == level)
      text = append_entry (lines, text);
    else
      {
        g_string_append_len (lines, text, skip_line (text) - text);
        text = skip_line (text);
      }
  return g_string_free (lines, FALSE);
}
