/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/recre-motus-draft.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean
has_tv_rules (RecreMotus *game)
{
  return (recre_motus_get_rules (game) & RECRE_MOTUS_TV) != 0;
}

/* The first place that the player fills. */
static guint
get_start (RecreMotus *game)
{
  return has_tv_rules (game) ? 1 : 0;
}

void
recre_motus_draft_reset (RecreMotusDraft *self, RecreMotus *game)
{
  *self = (RecreMotusDraft){ .letters = { recre_motus_get_guide (game, 0) },
                             .cursor = get_start (game) };
}

static gboolean
type_key (RecreMotusDraft *self, RecreMotus *game, char key)
{
  guint position = self->cursor;
  gboolean is_given_letter = has_tv_rules (game) && !self->past_first && key == self->letters[0];

  self->past_first = TRUE;
  if (is_given_letter)
    return TRUE;
  if (position == recre_motus_get_length (game))
    return FALSE;

  if (key == RECRE_MOTUS_GAP && recre_motus_get_guide (game, position) != 0)
    key = recre_motus_get_guide (game, position);
  for (gsize i = strlen (self->letters); i < position; i++)
    self->letters[i] = RECRE_MOTUS_GAP;
  self->letters[self->cursor++] = key;
  return TRUE;
}

gboolean
recre_motus_draft_type (RecreMotusDraft *self, RecreMotus *game, const char *text)
{
  const RecreAlphabet *alphabet = recre_motus_get_alphabet (game);
  g_autofree char *keys = recre_alphabet_fold (alphabet, text);

  for (const char *c = keys; c != NULL && *c != '\0'; c = g_utf8_next_char (c))
    {
      char key = recre_alphabet_pack_letter (alphabet, g_utf8_get_char (c));

      if (*c == RECRE_MOTUS_GAP)
        key = RECRE_MOTUS_GAP;
      if (key != 0 && !type_key (self, game, key))
        return FALSE;
    }
  return TRUE;
}

char
recre_motus_draft_erase (RecreMotusDraft *self, RecreMotus *game)
{
  if (recre_motus_draft_get_letter (self, self->cursor) == 0 && self->cursor > get_start (game))
    self->cursor--;

  char erased = recre_motus_draft_get_letter (self, self->cursor);
  gsize end = strlen (self->letters);

  if (erased != 0)
    self->letters[self->cursor] = RECRE_MOTUS_GAP;
  while (end > self->cursor && self->letters[end - 1] == RECRE_MOTUS_GAP)
    self->letters[--end] = '\0';

  /* Back at the given letter, the player may again type the word with or without it. */
  if (end == get_start (game) && self->cursor == end)
    recre_motus_draft_reset (self, game);
  return erased;
}

void
recre_motus_draft_move (RecreMotusDraft *self, RecreMotus *game, int position)
{
  self->cursor = CLAMP (position, (int) get_start (game), (int) recre_motus_get_length (game) - 1);
  self->past_first = self->cursor > get_start (game) || self->letters[get_start (game)] != '\0';
}

char
recre_motus_draft_get_letter (const RecreMotusDraft *self, guint position)
{
  return self->letters[position] != RECRE_MOTUS_GAP ? self->letters[position] : 0;
}

char *
recre_motus_draft_dup_word (const RecreMotusDraft *self, RecreMotus *game)
{
  return recre_alphabet_unpack (recre_motus_get_alphabet (game), self->letters);
}

gboolean
recre_motus_draft_submit (RecreMotusDraft *self, RecreMotus *game, GError **error)
{
  RecreMotusDraft submitted = *self;
  g_autofree char *word = recre_motus_draft_dup_word (self, game);

  if (strchr (self->letters, RECRE_MOTUS_GAP) != NULL)
    {
      g_set_error_literal (error, RECRE_MOTUS_ERROR, RECRE_MOTUS_ERROR_LENGTH,
                           _ ("Fill the gaps first"));
      return FALSE;
    }

  /* Whoever hears of the move must already find the next row empty. */
  recre_motus_draft_reset (self, game);
  if (recre_motus_guess (game, word, error))
    return TRUE;

  *self = submitted;
  return FALSE;
}
