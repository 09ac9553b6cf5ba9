/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-action.h"
#include "cards/recre-event.h"

/* "take H". The other verbs are recre_verb_pass and recre_verb_play. */
extern const RecreVerb recre_belote_verb_take;

/* Besides these, a deal has recre_event_passed, recre_event_played and recre_event_took_trick. */
extern const RecreEventKind recre_belote_event_dealt; /* @seat dealt, and turned @cards up */
extern const RecreEventKind recre_belote_event_second_round;
extern const RecreEventKind recre_belote_event_passed_out;
extern const RecreEventKind recre_belote_event_took; /* @seat took @cards, in the suit @detail */
extern const RecreEventKind recre_belote_event_received; /* @seat was dealt its last @cards */
extern const RecreEventKind recre_belote_event_belote;   /* @seat */
extern const RecreEventKind recre_belote_event_rebelote; /* @seat */

/* @seat has an annonce of the kind @detail, worth @count. Only the second gives its @cards. */
extern const RecreEventKind recre_belote_event_announced;
extern const RecreEventKind recre_belote_event_showed;
extern const RecreEventKind recre_belote_event_annonces_tied;

extern const RecreEventKind recre_belote_event_capot;   /* by the side @detail */
extern const RecreEventKind recre_belote_event_counted; /* @seat took; @detail is the verdict */
