/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/motus/recre-motus-dealer.h"
#include "ui/recre-view.h"

/* The way between the modes of a Motus view: its "motus." actions and their menu. Each mode keeps
 * its own game in progress, so leaving one loses nothing. */

/* Returns the button of the menu. */
GtkWidget *recre_motus_modes_attach (RecreView *view);

/* Brings the menu in line with the game shown. */
void recre_motus_modes_update (RecreView *view);

RecreMotusMode recre_motus_modes_get_current (RecreView *view);

/* Goes on with the game in progress in @mode, or starts one. A daily mode opens on today. */
void recre_motus_modes_enter (RecreView *view, RecreMotusMode mode);

/* Takes @record, or says @error if it is NULL. A game under way in the same mode is shown first,
 * and replaced only if the player gives it up. */
void recre_motus_modes_offer (RecreView *view, RecreRecord *record, const GError *error);

/* What Space does. */
void recre_motus_modes_draw_new_word (RecreView *view);
