/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/recre-motus-draft.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean
has_tv_rules (RecreMotus *game)
{
  return (recre_motus_get_rules (game) & RECRE_MOTUS_TV) != 0;
}

void
recre_motus_draft_reset (RecreMotusDraft *self, RecreMotus *game)
{
  *self = (RecreMotusDraft){ .letters = { recre_motus_get_guide (game, 0) } };
}

static gboolean
type_key (RecreMotusDraft *self, RecreMotus *game, char key)
{
  guint position = strlen (self->letters);
  gboolean is_given_letter = has_tv_rules (game) && !self->past_first && key == self->letters[0];

  self->past_first = TRUE;
  if (is_given_letter)
    return TRUE;
  if (position == recre_motus_get_length (game))
    return FALSE;

  if (key == RECRE_MOTUS_GAP && recre_motus_get_guide (game, position) != 0)
    key = recre_motus_get_guide (game, position);
  self->letters[position] = key;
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

      if (*c == RECRE_MOTUS_GAP && has_tv_rules (game))
        key = RECRE_MOTUS_GAP;
      if (key != 0 && !type_key (self, game, key))
        return FALSE;
    }
  return TRUE;
}

void
recre_motus_draft_erase (RecreMotusDraft *self, RecreMotus *game)
{
  gsize n_typed = strlen (self->letters);

  /* Back at the given letter, the player may again type the word with or without it. */
  if (n_typed <= (has_tv_rules (game) ? 2 : 1))
    recre_motus_draft_reset (self, game);
  else
    self->letters[n_typed - 1] = '\0';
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
