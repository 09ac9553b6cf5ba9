/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paper/recre-riddle.h"

#include "core/recre-text.h"

#include <string.h>

#define N_TRIES 40

static const char *
skip_sign (const char *text)
{
  do
    text = g_utf8_next_char (text);
  while (*text != '\0' && recre_text_joins_previous (g_utf8_get_char (text)));
  return text;
}

static RecreRiddle *
new_in_order (const RecrePuzzleWord *word)
{
  RecreRiddle *self = g_new (RecreRiddle, 1);

  *self = (RecreRiddle){ word, g_array_new (FALSE, FALSE, sizeof (RecreRiddleSign)) };
  for (const char *c = word->bare; *c != '\0'; c = skip_sign (c))
    {
      RecreRiddleSign sign = { c, skip_sign (c) - c, g_unichar_isalpha (g_utf8_get_char (c)) };

      g_array_append_val (self->signs, sign);
    }
  return self;
}

void
recre_riddle_free (RecreRiddle *self)
{
  g_array_unref (self->signs);
  g_free (self);
}

static RecreRiddleSign *
get_sign (const RecreRiddle *self, guint index)
{
  return &g_array_index (self->signs, RecreRiddleSign, index);
}

char *
recre_riddle_to_text (const RecreRiddle *self)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->signs->len; i++)
    if (get_sign (self, i)->is_missing)
      g_string_append_c (text, '_');
    else
      g_string_append_len (text, get_sign (self, i)->text, (gssize) get_sign (self, i)->size);
  return g_string_free (text, FALSE);
}

/* Every letter moves, but stays within its own word of a phrase. */
static void
shuffle (RecreRiddle *self, RecreRandom *random)
{
  for (guint i = 0, first = 0; i < self->signs->len; i++)
    {
      RecreRiddleSign sign = *get_sign (self, i);

      if (!sign.is_letter)
        first = i + 1;
      if (i <= first)
        continue;

      RecreRiddleSign *other = get_sign (self, first + recre_random_below (random, i - first));

      *get_sign (self, i) = *other;
      *other = sign;
    }
}

static gboolean
is_well_scrambled (const RecreRiddle *self, const RecreAlphabet *alphabet, const char *const *crude)
{
  g_autofree char *text = recre_riddle_to_text (self);
  g_autofree char *folded = recre_alphabet_fold (alphabet, text);
  g_autofree char *answer = recre_alphabet_fold (alphabet, self->word->bare);
  g_autoptr (GString) packed = g_string_new (NULL);

  for (const char *c = folded; *c != '\0'; c = g_utf8_next_char (c))
    if (recre_alphabet_pack_letter (alphabet, g_utf8_get_char (c)) != 0)
      g_string_append_c (packed, recre_alphabet_pack_letter (alphabet, g_utf8_get_char (c)));

  for (; *crude != NULL; crude++)
    if (strstr (packed->str, *crude) != NULL)
      return FALSE;
  return !g_str_equal (folded, answer);
}

RecreRiddle *
recre_riddle_new_scrambled (const RecrePuzzleWord *word, const RecreAlphabet *alphabet,
                            const char *const *crude, RecreRandom *random)
{
  for (guint i = 0; i < N_TRIES; i++)
    {
      g_autoptr (RecreRiddle) self = new_in_order (word);

      shuffle (self, random);
      if (is_well_scrambled (self, alphabet, crude))
        return g_steal_pointer (&self);
    }
  return NULL;
}

/* Each of as many stretches of the word as there are gaps loses one letter, so that gaps are
 * spread over it. */
static void
make_gaps (const GPtrArray *letters, RecreRandom *random)
{
  guint n_gaps = (letters->len + 1) / 3, n_candidates = letters->len - 1;

  for (guint i = 0; i < letters->len; i++)
    ((RecreRiddleSign *) letters->pdata[i])->is_missing = FALSE;
  for (guint gap = 0; gap < n_gaps; gap++)
    {
      guint first = 1 + gap * n_candidates / n_gaps, end = 1 + (gap + 1) * n_candidates / n_gaps;
      RecreRiddleSign *letter = letters->pdata[first + recre_random_below (random, end - first)];

      letter->is_missing = TRUE;
    }
}

static gboolean
fits (const RecreRiddle *self, const char *text)
{
  for (guint i = 0; i < self->signs->len; i++, text = skip_sign (text))
    {
      const RecreRiddleSign *sign = get_sign (self, i);

      if (*text == '\0' || (!sign->is_missing && strncmp (text, sign->text, sign->size) != 0))
        return FALSE;
    }
  return *text == '\0';
}

static gboolean
fits_another (const RecreRiddle *self, const GPtrArray *words)
{
  for (guint i = 0; i < words->len; i++)
    if (words->pdata[i] != self->word
        && fits (self, ((const RecrePuzzleWord *) words->pdata[i])->bare))
      return TRUE;
  return FALSE;
}

RecreRiddle *
recre_riddle_new_with_gaps (const RecrePuzzleWord *word, const GPtrArray *words,
                            RecreRandom *random)
{
  g_autoptr (RecreRiddle) self = new_in_order (word);
  g_autoptr (GPtrArray) letters = g_ptr_array_new ();
  guint n_tries = 0;

  for (guint i = 0; i < self->signs->len; i++)
    if (get_sign (self, i)->is_letter)
      g_ptr_array_add (letters, get_sign (self, i));
  if (letters->len < 2)
    return NULL;

  do
    make_gaps (letters, random);
  while (++n_tries < N_TRIES && fits_another (self, words));
  return g_steal_pointer (&self);
}
