/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/recre-commands.h"
#include "games/motus/recre-marks.h"
#include "words/recre-dictionary.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>

static gboolean
run_score (const RecreInvocation *invocation, GError **error)
{
  const char *const *words = recre_invocation_get_operands (invocation);
  g_autofree char *answer = recre_command_read_word (words[0], error);
  g_autofree char *guess = answer != NULL ? recre_command_read_word (words[1], error) : NULL;

  if (guess == NULL)
    return FALSE;
  if (strlen (answer) != strlen (guess))
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   _ ("“%s” and “%s” do not have the same length"), words[0], words[1]);
      return FALSE;
    }

  g_autofree RecreMark *marks = g_new (RecreMark, strlen (answer));

  recre_marks_score (answer, guess, marks);

  g_autofree char *text = recre_marks_to_string (marks, strlen (answer));

  puts (text);
  return TRUE;
}

const RecreCommand recre_command_score = {
  .name = "score",
  .summary = N_ ("Print the marks that Motus gives to a guess"),
  .operands = N_ ("ANSWER GUESS"),
  .min_operands = 2,
  .max_operands = 2,
  .run = run_score,
};

static gboolean
run_words (const RecreInvocation *invocation, GError **error)
{
  RecreWordSet set =
      recre_invocation_has (invocation, "answers") ? RECRE_WORDS_ANSWERS : RECRE_WORDS_ACCEPTED;
  guint length = RECRE_WORD_ANY_LENGTH;
  g_autoptr (RecreDictionary) dictionary =
      recre_dictionary_open (recre_language_get_current_words (), error);

  if (dictionary == NULL
      || !recre_invocation_get_number (invocation, "length", RECRE_WORD_MIN_LENGTH,
                                       RECRE_WORD_MAX_LENGTH, &length, error))
    return FALSE;

  for (guint i = 0; i < recre_dictionary_count (dictionary, set, length); i++)
    {
      g_autofree char *word = recre_dictionary_dup_word (dictionary, set, length, i);

      puts (word);
    }
  return TRUE;
}

static const RecreOption words_options[] = {
  { "length", "N", N_ ("Number of letters, from 4 to 10") },
  { "answers", NULL, N_ ("Only the words that can be answers") },
  { NULL },
};

const RecreCommand recre_command_words = {
  .name = "words",
  .summary = N_ ("Print the words of the dictionary"),
  .options = words_options,
  .run = run_words,
};
