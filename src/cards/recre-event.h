/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-card-set.h"
#include "cards/recre-setup.h"

typedef struct _RecreEvent RecreEvent;

typedef enum
{
  /* Who sees the @cards and the @detail of an event. With none of these, nobody does. */
  RECRE_EVENT_PUBLIC = 1 << 0,
  RECRE_EVENT_SEEN_BY_SEAT = 1 << 1,
  RECRE_EVENT_SEEN_BY_OTHER = 1 << 2,

  RECRE_EVENT_LAYS_CARDS = 1 << 3, /* its cards go face up on the table */
  RECRE_EVENT_SHUFFLES = 1 << 4,
  RECRE_EVENT_LINGERS = 1 << 5, /* it takes a person longer to take in than a card played */
  RECRE_EVENT_QUIET = 1 << 6,   /* the story of a move leaves it out */
  RECRE_EVENT_DRAWS = 1 << 7,   /* its cards join the hand of @seat */
  RECRE_EVENT_GIVES = 1 << 8,   /* its cards go from @seat to @other */
  RECRE_EVENT_AWAITED = 1 << 9, /* play waits until the people who give or get its cards saw them */
} RecreEventTraits;

/* To whom an event is told. */
typedef struct
{
  const RecreSetup *setup;
  guint viewer;
  gboolean is_you; /* the viewer is the event's seat */
} RecreTelling;

/* A game defines each of its own kinds as a constant, which is known by its address. */
typedef struct
{
  RecreEventTraits traits;

  /* A sentence of its own, untranslated, for what is no seat's deed. A "%s" is the seat's name. */
  const char *sentence;

  /* In place of @sentence. It is given the event without its secrets, and the seat's name. */
  char *(*describe) (const RecreEvent *event, const char *name, const RecreSetup *setup);

  /* Untranslated, or NULL. A word or two that make it a big moment, such as "Battle!". */
  const char *cry;

  /* What the seat does, with no subject, so that a move makes one sentence: NC_ ("a player",
   * "passes") and NC_ ("you", "pass"). Or else tell () words it, from the event less its secrets.
   */
  const char *deed;
  const char *you_deed;
  char *(*tell) (const RecreEvent *event, const RecreTelling *telling);
} RecreEventKind;

/* Something that happened at the table. A move brings about one or several. */
struct _RecreEvent
{
  const RecreEventKind *kind;
  guint seat;
  RecreCardSet cards;
  guint count; /* the number of @cards, also when they are hidden, unless the kind says otherwise */
  guint other; /* a second seat */
  guint detail; /* such as a suit */
};

/* The kinds that games share. Each comment names the fields that the kind uses. */
extern const RecreEventKind recre_event_dealt;  /* @seat leads the new round */
extern const RecreEventKind recre_event_played; /* @seat laid @cards; @detail: suits do not count */
extern const RecreEventKind recre_event_passed; /* @seat */
extern const RecreEventKind recre_event_skipped;     /* @seat missed a turn */
extern const RecreEventKind recre_event_took_trick;  /* @seat won the @count @cards */
extern const RecreEventKind recre_event_round_ended; /* the side @detail won, or RECRE_NO_SIDE */
extern const RecreEventKind recre_event_match_ended; /* the same */

/* The seat whose hand its cards join, or RECRE_NO_SEAT. */
guint recre_event_get_receiver (const RecreEvent *self);

/* Whether play waits until @seat, if a person, has seen it. */
gboolean recre_event_awaits (const RecreEvent *self, guint seat);

/* The event without what is a secret from @viewer, who may be RECRE_NO_SEAT. */
RecreEvent recre_event_seen_by (const RecreEvent *self, guint viewer);
