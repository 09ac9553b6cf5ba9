/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/motus/recre-motus.h"

/* A challenge code, such as "K7Q-M2X-D9A", carries a word, its language and its rules, and so
 * needs no dictionary and no version in common. docs/motus.md gives the format, which is frozen. */

#define RECRE_CHALLENGE_ERROR (recre_challenge_error_quark ())

typedef enum
{
  RECRE_CHALLENGE_ERROR_BAD_CODE,
} RecreChallengeError;

GQuark recre_challenge_error_quark (void);

char *recre_challenge_encode (RecreMotus *game);

/* A message for a friend, which holds the code and says what to do with it. */
char *recre_challenge_invite (RecreMotus *game);

/* Takes a code with any case, spaces and dashes, or a message that holds one. The word gets its
 * accents back if the dictionary knows it. */
RecreRecord *recre_challenge_decode (const char *text, GError **error);
