/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/motus/recre-motus.h"
#include "games/motus/solver/recre-motus-solver.h"

/* The words among which the secret one is looked for. */
typedef enum
{
  RECRE_MOTUS_SUSPECTS_ANSWERS,  /* the usual answers that fit the marks */
  RECRE_MOTUS_SUSPECTS_ACCEPTED, /* none does, so the other accepted words that fit */
  RECRE_MOTUS_SUSPECTS_NONE,     /* no known word fits */
} RecreMotusSuspects;

/* What follows from the rows of a game, and from nothing else. */
typedef struct
{
  const RecreMotusLexicon *lexicon;
  RecreMotusSuspects suspects;
  RecreMotusSituation situation; /* its answers are the suspects */

  /*< private >*/
  guint32 *words;
  RecreMotusPool pool;
} RecreMotusPosition;

/* The guesses of @rows need not be in @lexicon, which must outlive the position. Once the tries of
 * a game are spent, there is no limit to them. */
RecreMotusPosition *recre_motus_position_new (const RecreMotusLexicon *lexicon, gboolean hard,
                                              const RecreMotusRow *rows, guint n_rows);
void recre_motus_position_free (RecreMotusPosition *self);

/* From now on, each guess must be a suspect. */
void recre_motus_position_make_strict (RecreMotusPosition *self);

/* The best guess among the usual answers, which people know, unless another word saves more than
 * a twentieth of a try. There must be a suspect. */
RecreMotusChoice recre_motus_position_advise (const RecreMotusPosition *self,
                                              RecreMotusSolver *solver);

/* The effort that makes advice feel instant. It shrinks with the tries left, so that a whole game
 * is quick to review even if its guesses ruled nothing out. */
RecreMotusEffort recre_motus_position_get_effort (const RecreMotusPosition *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RecreMotusPosition, recre_motus_position_free)
