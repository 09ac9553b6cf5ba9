/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/solver/recre-motus-board.h"

RecreMotusBoard
recre_motus_board_from_game (RecreMotus *game, RecreDictionary *dictionary)
{
  RecreMotusBoard self = {
    .dictionary = dictionary,
    .length = recre_motus_get_length (game),
    .hard = (recre_motus_get_rules (game) & RECRE_MOTUS_HARD) != 0,
    .first_letter = recre_motus_get_guide (game, 0),
    .n_rows = recre_motus_get_n_rows (game),
    .strict = (recre_motus_get_rules (game) & RECRE_MOTUS_STRICT) != 0,
  };

  for (guint i = 0; i < self.n_rows; i++)
    self.rows[i] = *recre_motus_get_row (game, i);
  return self;
}

static guint
count_letters (const char *packed)
{
  guint count = 0;

  while (recre_is_packed_letter (packed[count]))
    count++;
  return count;
}

gboolean
recre_motus_board_is_valid (const RecreMotusBoard *self)
{
  if (self->dictionary == NULL || self->length < RECRE_WORD_MIN_LENGTH
      || self->length > RECRE_WORD_MAX_LENGTH || self->n_rows > RECRE_MOTUS_TRIES
      || (self->first_letter != 0 && !recre_is_packed_letter (self->first_letter)))
    return FALSE;

  for (const RecreMotusRow *row = self->rows; row < self->rows + self->n_rows; row++)
    if (row->letters[self->length] != '\0' || count_letters (row->letters) != self->length)
      return FALSE;
  return TRUE;
}

RecreMotusPosition *
recre_motus_board_new_position (const RecreMotusBoard *self, const RecreMotusLexicon *lexicon,
                                guint n_rows)
{
  RecreMotusPosition *position = recre_motus_position_new (lexicon, self->hard, self->rows, n_rows);

  if (self->strict)
    recre_motus_position_make_strict (position);
  return position;
}

RecreMotusLexicon *
recre_motus_board_new_lexicon (const RecreMotusBoard *self)
{
  return recre_motus_lexicon_new_for_coach (self->dictionary, self->length, self->first_letter);
}
