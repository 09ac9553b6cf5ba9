/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/motus/recre-motus.h"

#define RECRE_MOTUS_GAP '.'

/* The row that the player is typing. It is no part of the game until it is submitted. */
typedef struct
{
  char letters[RECRE_WORD_MAX_LENGTH + 1]; /* packed, with RECRE_MOTUS_GAP in the gaps */
  gboolean past_first; /* under TV rules, whether the given letter can no longer be typed */
} RecreMotusDraft;

/* Empties the row, but for the first letter under TV rules. */
void recre_motus_draft_reset (RecreMotusDraft *self, RecreMotus *game);

/* Types each letter of @text and skips the rest. Returns FALSE if some did not fit. */
gboolean recre_motus_draft_type (RecreMotusDraft *self, RecreMotus *game, const char *text);

void recre_motus_draft_erase (RecreMotusDraft *self, RecreMotus *game);

/* The row, folded. */
char *recre_motus_draft_dup_word (const RecreMotusDraft *self, RecreMotus *game);

/* Plays the row and resets it. A refused row stays as it is. */
gboolean recre_motus_draft_submit (RecreMotusDraft *self, RecreMotus *game, GError **error);
