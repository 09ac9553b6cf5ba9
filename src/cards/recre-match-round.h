/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-action.h"
#include "cards/recre-event.h"

typedef enum
{
  RECRE_PHASE_TURN,       /* a seat must act */
  RECRE_PHASE_SHUFFLE,    /* the discards must become the stock */
  RECRE_PHASE_ROUND_OVER, /* the next round must be dealt, unless the match is over */
} RecrePhase;

/* What the rounds of all games have in common. Each game's round begins with it, and is a plain
 * struct, so that a computer player tries out moves on a copy by the very rules of the game. */
typedef struct
{
  guint n_seats;
  guint turn;
  RecrePhase phase;
  RecreCardSet hands[RECRE_MAX_SEATS];
  guint points[RECRE_MAX_SEATS]; /* by side, once the round is over */
  guint n_turns;
  GArray *log; /* of RecreEvent, borrowed; NULL in an imagined round */
} RecreMatchRound;

/* All that one seat may know. Each game's perspective begins with it. */
typedef struct
{
  guint seat;
  guint n_seats;
  RecreCardSet hand; /* empty in a game where nobody sees their own cards */
  guint n_cards[RECRE_MAX_SEATS];
  GArray *events; /* of RecreEvent: the round so far, without the secrets of others */
} RecrePerspective;

/* A computer's move, and why, as one of its game's reasons. */
typedef struct
{
  RecreAction action;
  guint reason;
} RecreMatchDecision;

/* Takes the fields of a RecreEvent. A macro, so that an imagined round builds no event. */
#define recre_match_round_log(self, ...)                                                           \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if ((self)->log != NULL)                                                                       \
      g_array_append_vals ((self)->log, &(RecreEvent){ __VA_ARGS__ }, 1);                          \
  }                                                                                                \
  G_STMT_END

void recre_perspective_free (RecrePerspective *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RecrePerspective, recre_perspective_free)
