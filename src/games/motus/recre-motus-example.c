/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/recre-motus-example.h"

#include <string.h>

static gboolean
mark (const RecreAlphabet *alphabet, const char *example, guint answer, guint guess,
      RecreMotusRow *row)
{
  g_auto (GStrv) words = g_strsplit (example, " ", -1);

  if (g_strv_length (words) <= MAX (answer, guess))
    return FALSE;

  g_autofree char *secret = recre_alphabet_pack_word (alphabet, words[answer]);
  g_autofree char *tried = recre_alphabet_pack_word (alphabet, words[guess]);

  if (secret == NULL || tried == NULL || strlen (secret) != strlen (tried)
      || strlen (tried) > RECRE_WORD_MAX_LENGTH)
    return FALSE;

  g_strlcpy (row->letters, tried, sizeof row->letters);
  recre_marks_score (secret, tried, row->marks);
  return TRUE;
}

RecreMotusRow
recre_motus_example_mark (const RecreAlphabet *alphabet, const char *msgid, const char *translation,
                          guint answer, guint guess)
{
  RecreMotusRow row = { 0 };

  if (!mark (alphabet, translation, answer, guess, &row))
    mark (alphabet, msgid, answer, guess, &row);
  return row;
}
