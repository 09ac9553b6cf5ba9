/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/recre-random.h"
#include "core/recre-record.h"

#include <glib-object.h>

typedef enum
{
  RECRE_OUTCOME_PLAYING,
  RECRE_OUTCOME_WON,
  RECRE_OUTCOME_LOST,
  RECRE_OUTCOME_DRAWN,
} RecreOutcome;

/* Refusals that every game shares. Each game has a domain of its own for its rules. */
#define RECRE_GAME_ERROR (recre_game_error_quark ())

typedef enum
{
  RECRE_GAME_ERROR_BAD_RECORD,
  RECRE_GAME_ERROR_NEWER_RULES,
  RECRE_GAME_ERROR_UNKNOWN_MOVE,
  RECRE_GAME_ERROR_OVER,
  RECRE_GAME_ERROR_OLDER_RULES, /* the record does not replay, and the rules have changed since */
} RecreGameError;

/* The contract of every model. A game is a record and the position that its moves lead to; it has
 * no clock, file, setting or random state. It emits "changed" with the move that was just played,
 * or with NULL after a rewind. */
#define RECRE_TYPE_GAME (recre_game_get_type ())
G_DECLARE_DERIVABLE_TYPE (RecreGame, recre_game, RECRE, GAME, GObject)

struct _RecreGameClass
{
  GObjectClass parent_class;

  /* Raised when old moves would lead somewhere else under the new rules. The results of older rules
   * then stay in the history and can be imported, even if they no longer replay. */
  guint rules_version;

  /* Optional. What the moves that record a hint begin with. */
  const char *hint_move;

  /* Sets up the position before the first move, whatever the present one. The deal and the
   * options may come from a file: trust neither. */
  gboolean (*start) (RecreGame *self, const RecreRecord *record, GError **error);

  /* Optional. Refusals that hold only for a new move and never on replay, such as a word missing
   * from today's dictionary. */
  gboolean (*vet) (RecreGame *self, const char *move, GError **error);

  /* Plays @move, or changes nothing. */
  gboolean (*apply) (RecreGame *self, const char *move, GError **error);

  RecreOutcome (*get_outcome) (RecreGame *self);

  /* Optional. The figure that statistics chart, such as the number of tries. */
  guint (*get_score) (RecreGame *self);

  /* Some legal move, for an unfinished game. NULL at a dead end of a patience. */
  char *(*pick_move) (RecreGame *self, RecreRandom *random);
};

GQuark recre_game_error_quark (void);

/* Makes a game of @type from a copy of @record, and plays the moves that it holds. */
RecreGame *recre_game_new (GType type, const RecreRecord *record, GError **error);

/* In the result of a game of several, the seat of the player whose result it is. Once the game is
 * over, it may have any outcome. */
#define RECRE_OPTION_OWN_SEAT "own-seat"

/* Whether the game ends in @outcome, as its saved result says. One that was given up is lost
 * although its moves do not end it. */
gboolean recre_game_check_outcome (RecreGame *self, RecreOutcome outcome, GError **error);

/* A refused move leaves the game as it was. */
gboolean recre_game_play (RecreGame *self, const char *move, GError **error);

/* Takes back all but the first @n_moves moves. */
void recre_game_rewind (RecreGame *self, guint n_moves);

/* Sets an option of the record that the rules never read, such as the time left on a timer. */
void recre_game_annotate (RecreGame *self, const char *name, const char *value);

const RecreRecord *recre_game_get_record (RecreGame *self);
guint recre_game_get_n_moves (RecreGame *self);
RecreOutcome recre_game_get_outcome (RecreGame *self);
gboolean recre_game_is_over (RecreGame *self);
guint recre_game_get_score (RecreGame *self);
guint recre_game_count_hints (RecreGame *self);
char *recre_game_pick_move (RecreGame *self, RecreRandom *random);

/* For subclasses. Both set @error and return FALSE. */
gboolean recre_game_refuse_record (GError **error);
gboolean recre_game_refuse_move (const char *move, GError **error);
