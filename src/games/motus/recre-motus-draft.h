/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/motus/recre-motus.h"

#define RECRE_MOTUS_GAP '.'

/* The row that the player is typing. It is no part of the game until it is submitted. */
typedef struct
{
  char letters[RECRE_WORD_MAX_LENGTH + 1]; /* packed, with RECRE_MOTUS_GAP in the gaps */
  gboolean past_first; /* under TV rules, whether the given letter can no longer be typed */
  guint cursor; /* where the next letter goes: the length of the word once the end is reached */
} RecreMotusDraft;

/* Empties the row, but for the first letter under TV rules. */
void recre_motus_draft_reset (RecreMotusDraft *self, RecreMotus *game);

/* Types each letter of @text from the cursor on, and skips the rest. A full stop takes the letter
 * of the guide, or leaves a gap. Returns FALSE if some did not fit. */
gboolean recre_motus_draft_type (RecreMotusDraft *self, RecreMotus *game, const char *text);

/* Erases the letter at the cursor, or else the one before it. Returns it, packed, or 0. */
char recre_motus_draft_erase (RecreMotusDraft *self, RecreMotus *game);

/* Puts the cursor on the nearest place to @position that can be typed in. */
void recre_motus_draft_move (RecreMotusDraft *self, RecreMotus *game, int position);

/* The packed letter at @position, or 0 for a gap. */
char recre_motus_draft_get_letter (const RecreMotusDraft *self, guint position);

/* The row, folded. */
char *recre_motus_draft_dup_word (const RecreMotusDraft *self, RecreMotus *game);

/* Plays the row and resets it. A refused row stays as it is. */
gboolean recre_motus_draft_submit (RecreMotusDraft *self, RecreMotus *game, GError **error);
