/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-match.h"
#include "cards/recre-story.h"

/* Translated, plain text about a match. */

/* Appends @sentence, if there is one, after a space. */
void recre_narration_add (GString *text, const char *sentence);

/* The seat that is called "you" while @viewer looks, or RECRE_NO_SEAT: two people with nothing to
 * hide look together, and go by their names. */
guint recre_narration_find_you (RecreMatch *match, guint viewer);

/* The last move in one sentence, with no secret from @viewer, who may be RECRE_NO_SEAT. */
char *recre_narrate_move (RecreMatch *match, guint viewer);

/* What @seat is called while @viewer looks: "You", or its name. */
char *recre_narrate_seat (RecreMatch *match, guint seat, guint viewer);

/* What stands for a seat or a side on a plate, the podium and the score sheet: names, but "You" for
 * a person who has none and is alone with computers. */
char *recre_narrate_seat_label (RecreMatch *match, guint seat);
char *recre_narrate_side_label (RecreMatch *match, guint side);

/* Who won the round or the match that just ended, and what a side is called beside its score. All
 * see these together, so only a person who is alone with computers is "you". */
char *recre_narrate_result (RecreMatch *match);
char *recre_narrate_side (RecreMatch *match, guint side);

/* The sides, as guint, and the total of each. Both put the best first. */
GArray *recre_match_rank_sides (RecreMatch *match);
char *recre_narrate_totals (RecreMatch *match);

/* The cards of @viewer, the playable ones first. NULL for none, as for RECRE_NO_SEAT. */
char *recre_narrate_hand (RecreMatch *match, guint viewer);

/* The number of the deal, and the round from the second on. */
char *recre_narrate_deal (RecreMatch *match);

/* "12 points" */
char *recre_narrate_points (guint points);

/* Why the person at the screen cannot move. */
char *recre_narrate_wait (RecreMatch *match);
