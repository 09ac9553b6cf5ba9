/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/hangman/recre-hangman-dealer.h"
#include "games/hangman/ui/recre-class-mode.h"
#include "games/hangman/ui/recre-hangman-ending.h"
#include "games/hangman/ui/recre-hangman-view.h"

struct _RecreHangmanView
{
  RecreWordView parent_instance;

  GtkWidget *slate;
  RecreHangmanEnding ending;
  RecreClassMode *class_mode;

  RecreRecord *offer; /* the game to play if the player gives up the present one */
  guint offer_source;
};

/* The view shows and plays one game. The flow is its other half: how one game gives way to the
 * next, with nothing lost unasked. */

/* Adds to the class all that starts a game. */
void recre_hangman_flow_install (RecreViewClass *view_class);

/* Passes the result of a game that is over to its list or its match. Doing so twice is harmless. */
void recre_hangman_flow_keep_result (RecreView *view);

void recre_hangman_flow_follow_setting (RecreView *view, const char *key);
void recre_hangman_flow_drop_offer (RecreHangmanView *self);
