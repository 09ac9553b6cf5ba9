/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/recre-motus-target.h"

void
recre_motus_target_add_row (RecreMotusTarget *self, const char *guess)
{
  g_return_if_fail (self->n_rows < RECRE_MOTUS_MAX_TRIES);

  RecreMotusRow *row = &self->rows[self->n_rows++];

  g_strlcpy (row->letters, guess, sizeof row->letters);
  recre_marks_score (self->answer, guess, row->marks);
}

gboolean
recre_motus_target_is_found (const RecreMotusTarget *self)
{
  return self->n_rows > 0 && g_str_equal (self->rows[self->n_rows - 1].letters, self->answer);
}

RecreMark
recre_motus_target_get_letter_mark (const RecreMotusTarget *self, char letter)
{
  RecreMark best = RECRE_MARK_NONE;

  for (const RecreMotusRow *row = self->rows; row < self->rows + self->n_rows; row++)
    for (guint i = 0; i < self->length; i++)
      if (row->letters[i] == letter)
        best = MAX (best, row->marks[i]);
  return best;
}

gboolean
recre_motus_target_is_placed (const RecreMotusTarget *self, guint position)
{
  for (guint i = 0; i < self->n_rows; i++)
    if (self->rows[i].marks[position] == RECRE_MARK_PLACED)
      return TRUE;
  return FALSE;
}
