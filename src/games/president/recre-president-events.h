/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-action.h"
#include "cards/recre-event.h"

/* The verbs and the kinds of event that belong to Président. */

typedef enum
{
  RECRE_PRESIDENT_TITLE_NONE,
  RECRE_PRESIDENT_TITLE_PRESIDENT,
  RECRE_PRESIDENT_TITLE_VICE_PRESIDENT,
  RECRE_PRESIDENT_TITLE_NEUTRAL,
  RECRE_PRESIDENT_TITLE_VICE_SWEEPER,
  RECRE_PRESIDENT_TITLE_SWEEPER,
} RecrePresidentTitle;

/* Translated: "Balayeur". Empty for none. */
const char *recre_president_title_get_name (RecrePresidentTitle title);

extern const RecreVerb recre_president_verb_give; /* "give 3H4C", in the exchange */

extern const RecreEventKind recre_president_event_redealt;      /* @seat leads after the exchange */
extern const RecreEventKind recre_president_event_gave;         /* @seat gave @cards to @other */
extern const RecreEventKind recre_president_event_must_match;   /* @seat is under "ou rien" */
extern const RecreEventKind recre_president_event_closed_trick; /* by @seat */
extern const RecreEventKind recre_president_event_revolution;   /* @detail: now reversed */
extern const RecreEventKind recre_president_event_finished_on_two; /* @seat, who goes last */
extern const RecreEventKind recre_president_event_finished; /* @seat, with the title @detail */
extern const RecreEventKind recre_president_event_elected;  /* the same, for the first place */
