/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/recre-marks.h"

#include "words/recre-alphabet.h"

#include <glib/gi18n.h>

void
recre_marks_score (const char *answer, const char *guess, RecreMark *marks)
{
  guint unspent[RECRE_N_LETTERS] = { 0 };

  /* Exact places go first: a misplaced copy must not take the letter that they need. */
  for (gsize i = 0; answer[i] != '\0'; i++)
    {
      marks[i] = guess[i] == answer[i] ? RECRE_MARK_PLACED : RECRE_MARK_ABSENT;
      unspent[answer[i] - 'a'] += guess[i] != answer[i];
    }

  for (gsize i = 0; answer[i] != '\0'; i++)
    if (marks[i] == RECRE_MARK_ABSENT && unspent[guess[i] - 'a'] > 0)
      {
        unspent[guess[i] - 'a']--;
        marks[i] = RECRE_MARK_MISPLACED;
      }
}

char *
recre_marks_to_string (const RecreMark *marks, gsize length)
{
  static const char signs[] = {
    [RECRE_MARK_NONE] = ' ',
    [RECRE_MARK_ABSENT] = '.',
    [RECRE_MARK_MISPLACED] = '+',
    [RECRE_MARK_PLACED] = '=',
  };
  char *text = g_malloc0 (length + 1);

  for (gsize i = 0; i < length; i++)
    text[i] = signs[marks[i]];
  return text;
}

const char *
recre_mark_get_name (RecreMark mark)
{
  static const char *const names[] = {
    /* Translators: this and the next three are said of a letter. */
    [RECRE_MARK_NONE] = N_ ("not tried"),
    [RECRE_MARK_ABSENT] = N_ ("absent"),
    [RECRE_MARK_MISPLACED] = N_ ("misplaced"),
    [RECRE_MARK_PLACED] = N_ ("well placed"),
  };

  return _ (names[mark]);
}
