/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/patience/recre-patience.h"
#include "games/patience/solver/recre-patience-dealer.h"

/* The records of new games, each in the mode under which its statistics are kept. */

#define RECRE_PATIENCE_MODE_DAILY "daily"
#define RECRE_PATIENCE_MODE_NUMBERED "numbered"

/* Proven winnable. */
RecreRecord *recre_patience_deal_level (RecreTableauRules rules, RecrePatienceLevel level,
                                        RecreRandom *random);

/* Proven winnable, and the same for everyone on the local date of @now. Réussite turns one card. */
RecreRecord *recre_patience_deal_daily (const char *id, GDateTime *now);

/* As it is, be it winnable or not. */
RecreRecord *recre_patience_deal_number (RecreTableauRules rules, guint number);

/* Reads a number that the player typed. */
gboolean recre_patience_parse_number (const char *text, guint *number, GError **error);

/* Translated, or NULL for a mode that is none of these. */
const char *recre_patience_name_mode (const char *mode);
