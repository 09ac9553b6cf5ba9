/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "words/recre-noun.h"

#include "words/recre-dictionary.h"

#include <string.h>

static const char *
skip_article (const char *article, const char *text)
{
  const char *c = text;

  for (; *article != '\0'; article = g_utf8_next_char (article), c = g_utf8_next_char (c))
    {
      gunichar character = g_unichar_tolower (g_utf8_get_char (c));

      if ((character == U'’' ? '\'' : character) != g_utf8_get_char (article))
        return text;
    }
  return c;
}

const char *
recre_noun_find (const RecreConventions *conventions, const char *text)
{
  const char *noun = text;

  for (GStrv article = conventions->articles; *article != NULL; article++)
    {
      const char *rest = skip_article (*article, text);

      noun = MAX (noun, rest);
    }
  return noun == text ? text : noun + strspn (noun, " ");
}

RecreNounFit
recre_noun_fit (const RecreConventions *conventions, const char *text)
{
  const char *noun = recre_noun_find (conventions, text);
  guint n_plain_letters = 0;

  /* Folding is slow, and most words that do not fit show it without. */
  for (const char *c = noun; *c != '\0'; c++)
    if (g_ascii_isalpha (*c))
      n_plain_letters++;
    else if (g_ascii_isprint (*c))
      return RECRE_NOUN_NOT_ONE_WORD;
  if (n_plain_letters > RECRE_WORD_MAX_LENGTH)
    return RECRE_NOUN_TOO_LONG;

  g_autofree char *packed = recre_alphabet_pack_word (&conventions->alphabet, noun);

  if (packed == NULL)
    return RECRE_NOUN_NOT_ONE_WORD;
  if (strlen (packed) < RECRE_WORD_MIN_LENGTH)
    return RECRE_NOUN_TOO_SHORT;
  return strlen (packed) > RECRE_WORD_MAX_LENGTH ? RECRE_NOUN_TOO_LONG : RECRE_NOUN_FITS;
}
