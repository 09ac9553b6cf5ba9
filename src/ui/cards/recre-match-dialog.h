/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-match.h"

#include <adwaita.h>

/* The dialog that sets up a match. It edits a game's settings, where "seats" lists who plays, and
 * writes nothing until the player deals. */
typedef struct
{
  const RecreMatchClass *rules;
  GSettings *settings;
  guint64 last_number; /* the deal that it offers to play again */
  gboolean has_levels;

  /* Adds the rows of the game's options, bound to @draft. */
  void (*add_options) (AdwPreferencesGroup *group, GSettings *draft);

  /* @number is NULL for any deal. */
  void (*deal) (GtkWidget *parent, const guint64 *number);
} RecreMatchForm;

void recre_match_dialog_present (GtkWidget *parent, const RecreMatchForm *form);
