/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-card-set.h"
#include "cards/recre-setup.h"

/* Each comment names the fields that the kind uses. */
typedef enum
{
  RECRE_EVENT_DEALT,       /* @seat leads the round that was just dealt */
  RECRE_EVENT_PLAYED,      /* @seat laid @cards face up */
  RECRE_EVENT_PASSED,      /* @seat */
  RECRE_EVENT_SKIPPED,     /* @seat missed a turn */
  RECRE_EVENT_TOOK_TRICK,  /* @seat won the @count @cards on the table */
  RECRE_EVENT_ROUND_ENDED, /* @seat won it, or RECRE_NO_SEAT after a tie */
  RECRE_EVENT_MATCH_ENDED, /* the same */

  /* Bataille */
  RECRE_EVENT_LAID_FACE_DOWN, /* @seat laid @count card, that nobody sees */
  RECRE_EVENT_BATTLE,
  RECRE_EVENT_RAN_OUT,  /* @seat cannot finish the battle */
  RECRE_EVENT_REPEATED, /* the position came back */

  /* Huit américain */
  RECRE_EVENT_TURNED_UP,    /* @cards starts the discards */
  RECRE_EVENT_DREW,         /* @seat drew @cards rather than play. Secret. */
  RECRE_EVENT_DREW_PENALTY, /* @seat had to draw @count @cards. Secret. */
  RECRE_EVENT_ASKED_SUIT,   /* @seat asked for @suit */
  RECRE_EVENT_REVERSED,     /* by @seat */
  RECRE_EVENT_THREATENED,   /* @seat must play a 2 or draw @count cards */
  RECRE_EVENT_CALLED,       /* @seat called "Carte !" */
  RECRE_EVENT_FORGOT_CALL,  /* @seat */
  RECRE_EVENT_RESHUFFLED,   /* the @count discarded @cards became the stock */
  RECRE_EVENT_BLOCKED,      /* all passed */

  /* Président */
  RECRE_EVENT_GAVE,            /* @seat gave @count @cards to @other. Secret. */
  RECRE_EVENT_MUST_MATCH,      /* @seat must play the same value, "ou rien" */
  RECRE_EVENT_CLOSED_TRICK,    /* by @seat, with the top value or a fourth card */
  RECRE_EVENT_REVOLUTION,      /* by @seat; @count is 1 if the order is now reversed, else 0 */
  RECRE_EVENT_FINISHED_ON_TWO, /* @seat, who goes last */
  RECRE_EVENT_FINISHED,        /* @seat took the place @count, from 0, and its @title */
} RecreEventKind;

typedef enum
{
  RECRE_TITLE_NONE,
  RECRE_TITLE_PRESIDENT,
  RECRE_TITLE_VICE_PRESIDENT,
  RECRE_TITLE_NEUTRAL,
  RECRE_TITLE_VICE_SWEEPER,
  RECRE_TITLE_SWEEPER,
} RecreTitle;

/* Something that happened at the table. A move brings about one or several. */
typedef struct
{
  RecreEventKind kind;
  guint seat;
  RecreCardSet cards;
  guint count; /* the number of @cards, also when they are hidden, unless the kind says otherwise */
  guint other;
  RecreSuit suit;
  RecreTitle title;
} RecreEvent;

/* Translated: "Balayeur". Empty for RECRE_TITLE_NONE. */
const char *recre_title_get_name (RecreTitle title);

/* The event without its cards, if they are a secret from @viewer, who may be RECRE_NO_SEAT. */
RecreEvent recre_event_seen_by (const RecreEvent *self, guint viewer);

/* A translated sentence that tells @viewer what happened, and no secret. */
char *recre_event_describe (const RecreEvent *self, const RecreSetup *setup, guint viewer);
