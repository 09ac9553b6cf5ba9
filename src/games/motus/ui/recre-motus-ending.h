/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/recre-word-view.h"

/* The end of a Motus game: the word, what comes next, and ways to share. */

/* Adds the buttons and their "ending." actions. */
void recre_motus_ending_attach (RecreWordView *view);

/* May be called again, to bring the time to the next word up to date. */
void recre_motus_ending_show (RecreWordView *view);
