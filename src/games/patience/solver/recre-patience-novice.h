/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/patience/recre-tableau.h"

/* Plays @tableau once as a casual player might: with an eye for a good move but no plan, no sight
 * of the cards that columns hide, and no move taken back. Returns whether that won. */
gboolean recre_patience_novice_wins (const RecreTableau *tableau, RecreRandom *random);
