/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/recre-store-players.h"

/* The players of an export, and who each of them is here. docs/data.md gives the rules. */
typedef struct RecreArrivals RecreArrivals;

RecreArrivals *recre_arrivals_new (RecreStore *store);
void recre_arrivals_free (RecreArrivals *self);

/* Takes a player as the file has them. FALSE if they are not valid, or are one too many. */
gboolean recre_arrivals_add (RecreArrivals *self, const RecreProfile *profile,
                             const char *identities);

/* Finds or adds those who were taken since the last call. Returns how many were added. */
guint recre_arrivals_settle (RecreArrivals *self);

/* The id here of the settled player who has @id in the file. NULL if there is none, or if there was
 * no room for them. */
const char *recre_arrivals_look_up (const RecreArrivals *self, const char *id);
