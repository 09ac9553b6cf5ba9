/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-action.h"
#include "cards/recre-event.h"

/* The verbs and the kinds of event that belong to Huit américain. */

extern const RecreVerb recre_eights_verb_play; /* "play 5D", "play 8H S", "play 5D call" */
extern const RecreVerb recre_eights_verb_draw;

extern const RecreEventKind recre_eights_event_turned_up; /* @seat plays first, on @cards */
extern const RecreEventKind recre_eights_event_drew;      /* @seat drew @cards rather than play */
extern const RecreEventKind recre_eights_event_drew_penalty; /* @seat had to draw @count @cards */
extern const RecreEventKind recre_eights_event_asked_suit;   /* @seat, for the suit @detail */
extern const RecreEventKind recre_eights_event_reversed;     /* by @seat */
extern const RecreEventKind recre_eights_event_threatened;   /* @seat: a 2, or @count cards */
extern const RecreEventKind recre_eights_event_called;       /* @seat called "Carte !" */
extern const RecreEventKind recre_eights_event_forgot_call;  /* @seat */
extern const RecreEventKind recre_eights_event_reshuffled; /* @seat made @count @cards the stock */
extern const RecreEventKind recre_eights_event_blocked;    /* all passed, @seat last */
