/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-event.h"

/* What happened, translated, as a person would tell it to @viewer: who is "you", and hears no
 * secret. For RECRE_NO_SEAT, everyone goes by their name. */

/* The events of one move in one sentence, less the quiet ones: "Pixel plays the 2 of hearts, you
 * draw 2 cards and miss a turn." Empty if there is nothing to tell. */
char *recre_story_tell (const RecreEvent *events, guint n_events, const RecreSetup *setup,
                        guint viewer);

/* One event, quiet or not. */
char *recre_event_describe (const RecreEvent *self, const RecreSetup *setup, guint viewer);

/* For the middle of a sentence: "a card", "2 cards". */
char *recre_story_count_cards (guint n_cards);
