/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-action.h"
#include "cards/recre-event.h"

/* The verbs and the kinds of event that belong to Bataille. */

extern const RecreVerb recre_war_verb_flip; /* for both players at once */
extern const RecreVerb recre_war_verb_turn; /* for the seat to move alone */

extern const RecreEventKind recre_war_event_laid_face_down; /* by @seat */
extern const RecreEventKind recre_war_event_battle;         /* @seat matched the other's card */
extern const RecreEventKind recre_war_event_ran_out;        /* @seat cannot finish the battle */
extern const RecreEventKind recre_war_event_repeated; /* with @seat's trick, a position came back */
