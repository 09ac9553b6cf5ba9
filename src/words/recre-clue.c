/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "words/recre-clue.h"

#include "words/recre-conventions.h"
#include "words/recre-fold.h"

#include <string.h>

/* "mère" is no form of "mer", though "mers" is. */
#define MIN_INFLECTED_SIZE 4

/* As in "se laver" and "to run". */
#define MAX_PARTICLE_SIZE 2

/* A run of letters or digits. */
typedef struct
{
  const char *start;
  const char *end;
  char *folded;
} Token;

static void
clear_token (gpointer token)
{
  g_free (((Token *) token)->folded);
}

static GArray *
split (const char *text)
{
  GArray *tokens = g_array_new (FALSE, FALSE, sizeof (Token));

  g_array_set_clear_func (tokens, clear_token);
  for (const char *start = text, *end; *start != '\0';)
    {
      for (end = start;
           g_unichar_isalnum (g_utf8_get_char (end)) || g_unichar_ismark (g_utf8_get_char (end));)
        end = g_utf8_next_char (end);
      if (end > start)
        {
          g_autofree char *letters = g_strndup (start, end - start);
          Token token = { start, end, recre_fold (letters) };

          g_array_append_val (tokens, token);
        }
      start = end > start ? end : g_utf8_next_char (start);
    }
  return tokens;
}

static void
drop_articles (GArray *word)
{
  guint count = 0;

  for (; count + 1 < word->len; count++)
    {
      const Token *token = &g_array_index (word, Token, count);

      if (*token->end == '-'
          || (strlen (token->folded) > MAX_PARTICLE_SIZE
              && !recre_conventions_have_cue (RECRE_CUE_ARTICLE, token->folded)))
        break;
    }
  g_array_remove_range (word, 0, count);
}

/* Whether @form is @base with another ending: "s" is added, and "al/aux" is exchanged. */
static gboolean
is_inflected (const char *form, const char *base)
{
  gsize size = strlen (base);

  for (gsize stem = 1; stem <= size && form[stem - 1] == base[stem - 1]; stem++)
    {
      g_autofree char *ending =
          g_strconcat (base + stem, stem < size ? "/" : "", form + stem, NULL);

      if (recre_conventions_have_cue (RECRE_CUE_ENDING, ending)
          && (size >= MIN_INFLECTED_SIZE || (size > 1 && strpbrk (ending, "aeiou") == NULL)))
        return TRUE;
    }
  return FALSE;
}

static gboolean
matches_at (const GArray *clue, guint position, const GArray *word)
{
  for (guint i = 0; i < word->len; i++)
    {
      const char *said = g_array_index (clue, Token, position + i).folded;
      const char *hidden = g_array_index (word, Token, i).folded;

      if (!g_str_equal (said, hidden) && !is_inflected (said, hidden)
          && !is_inflected (hidden, said))
        return FALSE;
    }
  return word->len > 0;
}

char *
recre_clue_mask (const char *clue, const char *word)
{
  if (!g_utf8_validate (clue, -1, NULL))
    return g_strdup (clue);

  g_autoptr (GArray) said = split (clue);
  g_autoptr (GArray) hidden = split (word);
  GString *masked = g_string_new (NULL);

  drop_articles (hidden);
  for (guint i = 0; i + hidden->len <= said->len; i++)
    if (matches_at (said, i, hidden))
      {
        g_string_append_len (masked, clue, g_array_index (said, Token, i).start - clue);
        g_string_append (masked, "…");
        i += hidden->len - 1;
        clue = g_array_index (said, Token, i).end;
      }
  return g_string_free (g_string_append (masked, clue), FALSE);
}

gboolean
recre_clue_gives_away (const char *clue, const char *word)
{
  g_autofree char *masked = recre_clue_mask (clue, word);

  return !g_str_equal (masked, clue);
}
