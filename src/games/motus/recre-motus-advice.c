/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/recre-motus-advice.h"

#include <glib/gi18n.h>

char *
recre_motus_advice_spell (RecreDictionary *dictionary, const char *packed)
{
  g_autofree char *spelled = recre_dictionary_spell (dictionary, packed);

  if (spelled == NULL)
    return recre_alphabet_dup_capitals (recre_dictionary_get_alphabet (dictionary), packed);
  return g_utf8_strup (spelled, -1);
}

static char *
word_count (const RecreMotusHint *hint)
{
  guint count = hint->n_remaining;

  if (hint->suspects == RECRE_MOTUS_SUSPECTS_NONE)
    return g_strdup (_ ("No word that the coach knows fits these colours."));
  if (hint->suspects == RECRE_MOTUS_SUSPECTS_ACCEPTED)
    return g_strdup_printf (ngettext ("No usual answer fits, but %u other word does.",
                                      "No usual answer fits, but %u other words do.", count),
                            count);
  return g_strdup_printf (
      ngettext ("%u answer is still possible.", "%u answers are still possible.", count), count);
}

/* Said of the words left, not of the secret one, which may be none of them. */
static char *
word_letter (const RecreMotusHint *hint, const RecreAlphabet *alphabet)
{
  g_autofree char *letter = recre_alphabet_dup_capital (alphabet, hint->letter.letter);
  guint n_holders = hint->letter.n_holders;

  if (hint->letter.position >= 0)
    return g_strdup_printf (_ ("Try the letter %s in position %d."), letter,
                            hint->letter.position + 1);
  if (n_holders == hint->n_remaining)
    return g_strdup_printf (_ ("The letter %s is in every possible word."), letter);
  return g_strdup_printf (ngettext ("The letter %s is in %u possible word out of %u.",
                                    "The letter %s is in %u possible words out of %u.", n_holders),
                          letter, n_holders, hint->n_remaining);
}

GStrv
recre_motus_advice_word_hint (const RecreMotusHint *hint, RecreDictionary *dictionary)
{
  GPtrArray *steps = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  g_ptr_array_add (steps, word_count (hint));
  if (hint->letter.letter != 0)
    g_ptr_array_add (steps, word_letter (hint, recre_dictionary_get_alphabet (dictionary)));
  if (hint->guess[0] != '\0')
    {
      g_autofree char *guess = recre_motus_advice_spell (dictionary, hint->guess);

      g_ptr_array_add (steps, g_strdup_printf (_ ("The coach would play %s."), guess));
    }
  return (GStrv) g_ptr_array_free (steps, FALSE);
}
