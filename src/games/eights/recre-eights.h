/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-match.h"
#include "games/eights/recre-eights-round.h"

#define RECRE_EIGHTS_ID "huit"

/* Le Huit américain. A seat plays one card, draws or passes. An 8 asks for a suit, unless it is
 * the last card. Where "Carte !" is the rule, the last card but one is legal with or without the
 * call: a front end sets it only if the person asked to. A drawn card that does not fit ends the
 * turn by itself, and so does a 2 unless 2s stack. The lowest total wins. */
#define RECRE_TYPE_EIGHTS (recre_eights_get_type ())
G_DECLARE_FINAL_TYPE (RecreEights, recre_eights, RECRE, EIGHTS, RecreMatch)

RecreGame *recre_eights_new_default (RecreLanguage language, RecreRandom *random, GError **error);

const RecreEightsTable *recre_eights_get_table (RecreEights *self);

/* The card that the seat to move has just drawn and may play or keep, or else none. */
RecreCardSet recre_eights_get_drawn (RecreEights *self);

/* Whether the seat to move should call "Carte !" with its next card. */
gboolean recre_eights_can_call (RecreEights *self);

/* Whether @card is an 8 that the seat to move may play, once it names a suit. */
gboolean recre_eights_needs_suit (RecreEights *self, RecreCardSet card);
