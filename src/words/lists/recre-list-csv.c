/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "words/lists/recre-list-csv.h"

#include "core/recre-text.h"
#include "words/recre-conventions.h"

#include <string.h>

/* A spreadsheet set to another separator than ours starts a cell after any comma or semicolon,
 * so those places are guarded like the start of the text. */
static gboolean
may_start_cell_after (char character, gboolean could_start)
{
  return character == ',' || character == ';' || (character == '"' && could_start);
}

/* Apostrophes that are already there get one more, so that the guard can be undone. */
static gboolean
needs_guard (const char *text)
{
  char first = text[strspn (text, "'")];

  return first != '\0' && strchr ("=+-@", first) != NULL;
}

void
recre_csv_append_cell (GString *csv, const char *text)
{
  gboolean at_start = TRUE;

  g_string_append_c (csv, '"');
  for (const char *c = text; *c != '\0'; c++)
    {
      if (at_start && needs_guard (c))
        g_string_append_c (csv, '\'');
      if (*c == '"')
        g_string_append_c (csv, '"');
      g_string_append_c (csv, *c);
      at_start = may_start_cell_after (*c, at_start);
    }
  g_string_append_c (csv, '"');
}

char *
recre_word_list_to_csv (const RecreWordList *self, RecreLanguage language)
{
  const RecreConventions *conventions = recre_conventions_get (language);

  /* Without a byte order mark, Excel reads the file as Windows-1252. */
  GString *csv = g_string_new ("\xef\xbb\xbf");

  g_string_append_printf (csv, "%s\r\n", conventions->csv_heading);
  for (guint i = 0; i < recre_word_list_get_length (self); i++)
    {
      const RecreEntry *entry = recre_word_list_get (self, i);

      recre_csv_append_cell (csv, entry->word);
      g_string_append_c (csv, conventions->csv_separator);
      recre_csv_append_cell (csv, entry->clue);
      g_string_append (csv, "\r\n");
    }
  return g_string_free (csv, FALSE);
}

void
recre_csv_unguard (char *cell)
{
  gboolean at_start = TRUE;
  char *kept = cell;

  for (const char *c = cell; *c != '\0'; c++)
    {
      if (!(at_start && *c == '\'' && needs_guard (c)))
        *kept++ = *c;
      at_start = may_start_cell_after (*c, at_start);
    }
  *kept = '\0';
}

gboolean
recre_csv_is_export (const char *text)
{
  g_autoptr (GArray) languages = recre_language_list (RECRE_LANGUAGE_FOR_WORDS);

  for (guint i = 0; i < languages->len; i++)
    {
      RecreLanguage language = g_array_index (languages, RecreLanguage, i);
      g_autofree char *start =
          g_strconcat (recre_conventions_get (language)->csv_heading, "\n\"", NULL);

      if (recre_text_begins_with (text, start))
        return TRUE;
    }
  return FALSE;
}
