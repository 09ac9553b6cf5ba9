/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "words/recre-alphabet.h"

#include "words/recre-fold.h"

#include <string.h>

#define FIRST_OWN_LETTER ('a' + RECRE_N_PLAIN_LETTERS)

G_STATIC_ASSERT ('a' + RECRE_N_LETTERS <= G_MAXINT8);

guint
recre_alphabet_get_size (const RecreAlphabet *self)
{
  guint n_own = 0;

  while (self->own[n_own] != 0)
    n_own++;
  return RECRE_N_PLAIN_LETTERS + n_own;
}

char *
recre_alphabet_dup_letters (const RecreAlphabet *self)
{
  g_autofree char *own = g_ucs4_to_utf8 (self->own, -1, NULL, NULL, NULL);

  return g_strconcat (RECRE_PLAIN_LETTERS, own, NULL);
}

char *
recre_alphabet_fold (const RecreAlphabet *self, const char *text)
{
  return recre_fold_keeping (text, self->own);
}

char *
recre_alphabet_fold_word (const RecreAlphabet *self, const char *text)
{
  g_autofree char *packed = recre_alphabet_pack_word (self, text);

  return packed != NULL ? recre_alphabet_unpack (self, packed) : NULL;
}

char *
recre_alphabet_pack_word (const RecreAlphabet *self, const char *text)
{
  g_autofree char *folded = recre_alphabet_fold (self, text);

  return folded != NULL && *folded != '\0' ? recre_alphabet_pack (self, folded) : NULL;
}

char *
recre_alphabet_pack (const RecreAlphabet *self, const char *folded)
{
  g_autofree char *packed = g_malloc0 (strlen (folded) + 1);
  gsize length = 0;

  for (const char *c = folded; *c != '\0'; c = g_utf8_next_char (c))
    {
      packed[length] = recre_alphabet_pack_letter (self, g_utf8_get_char_validated (c, -1));
      if (packed[length++] == 0)
        return NULL;
    }
  return g_steal_pointer (&packed);
}

char
recre_alphabet_pack_letter (const RecreAlphabet *self, gunichar letter)
{
  if (letter >= 'a' && letter <= 'z')
    return (char) letter;

  for (guint i = 0; self->own[i] != 0; i++)
    if (self->own[i] == letter)
      return (char) (FIRST_OWN_LETTER + i);
  return 0;
}

gunichar
recre_alphabet_unpack_letter (const RecreAlphabet *self, char packed)
{
  if (packed >= FIRST_OWN_LETTER && packed < 'a' + (int) recre_alphabet_get_size (self))
    return self->own[packed - FIRST_OWN_LETTER];
  return (guchar) packed;
}

static char *
unpack (const RecreAlphabet *self, const char *packed, gboolean capitals)
{
  GString *text = g_string_new (NULL);

  for (; *packed != '\0'; packed++)
    {
      gunichar letter = recre_alphabet_unpack_letter (self, *packed);

      g_string_append_unichar (text, capitals ? g_unichar_toupper (letter) : letter);
    }
  return g_string_free (text, FALSE);
}

char *
recre_alphabet_unpack (const RecreAlphabet *self, const char *packed)
{
  return unpack (self, packed, FALSE);
}

char *
recre_alphabet_dup_capital (const RecreAlphabet *self, char packed)
{
  return unpack (self, (const char[]){ packed, '\0' }, TRUE);
}

char *
recre_alphabet_dup_capitals (const RecreAlphabet *self, const char *packed)
{
  return unpack (self, packed, TRUE);
}
