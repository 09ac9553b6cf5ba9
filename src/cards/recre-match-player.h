/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-match.h"

#include <gio/gio.h>

/* The computer players and the hints of a match. They read nothing but a perspective. */

/* It is the game's own kind, such as a RecreEightsPerspective. RECRE_NO_SEAT is an onlooker. */
RecrePerspective *recre_match_dup_perspective (RecreMatch *self, guint seat);

/* What the seat to move would do: a computer at its level, a person on the game's
 * advice. It depends on the number of the deal and on the seat's perspective alone. Nothing is
 * played: give the action to recre_match_act (), or for a hint play RECRE_MOVE_HINT. */
RecreMatchDecision recre_match_choose (RecreMatch *self);

/* The same in a thread. It fails with G_IO_ERROR_CANCELLED, also if the position has changed. */
void recre_match_choose_async (RecreMatch *self, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer data);
gboolean recre_match_choose_finish (RecreMatch *self, GAsyncResult *result,
                                    RecreMatchDecision *choice, GError **error);

/* Translated: what to do, then why, in two sentences. */
char *recre_match_dup_hint (RecreMatch *self, const RecreMatchDecision *choice);

/* Plays the chance move, or else the choice for the seat to move, in an unfinished match. */
void recre_match_advance (RecreMatch *self);
