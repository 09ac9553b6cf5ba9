/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/motus/recre-motus.h"

/* What leaves the app after a game. A result never holds a letter of the word or of a guess. */

typedef enum
{
  RECRE_SHARE_EMOJI,
  RECRE_SHARE_GREEN_EMOJI,
  RECRE_SHARE_TV_EMOJI,
  RECRE_SHARE_WORDS, /* for screen readers, which spell emoji out one by one */
} RecreShareStyle;

char *recre_motus_share_result (RecreMotus *game, RecreShareStyle style);

/* "The word was “slate”.", for a game that is over or given up. A series that stops short keeps the
 * words that were not reached. */
char *recre_motus_tell_answer (RecreMotus *game);

/* The page of @word in the online dictionary of its language. */
char *recre_motus_share_definition_uri (const char *word, RecreLanguage language);
