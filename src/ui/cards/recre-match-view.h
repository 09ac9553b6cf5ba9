/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/cards/recre-match-board.h"
#include "ui/recre-view.h"

/* The page of a card game. It sets up matches, lets the computers play while it is shown, tells
 * each move, has people pass the screen round, and offers undo, hints and the scores. A subclass
 * turns a person's gestures into actions, and binds an object "controls" of its template: the
 * game's own buttons, which are sensitive on a person's turn. */
#define RECRE_TYPE_MATCH_VIEW (recre_match_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (RecreMatchView, recre_match_view, RECRE, MATCH_VIEW, RecreView)

struct _RecreMatchViewClass
{
  RecreViewClass parent_class;

  GType board_type;

  /* Optional. Follows each change of position or of choice. */
  void (*update_controls) (RecreMatchView *self);

  /* A card of the hand was clicked, or @dropped on the table, on its holder's turn. */
  void (*use_card) (RecreMatchView *self, RecreCardId card, gboolean dropped);

  /* Optional. Asked at the same times, on a person's turn: a widget of the subclass to lay over the
   * middle of the table, where it takes the focus, or NULL. */
  GtkWidget *(*get_choice) (RecreMatchView *self);

  /* Optional. The same once the round is over. It leaves the focus to the result's buttons. */
  GtkWidget *(*get_report) (RecreMatchView *self);

  /* Optional. What the person to move is told: by default, that it is their turn. */
  char *(*dup_prompt) (RecreMatchView *self);

  /* Optional. What stands under the winner's name: by default, the totals. */
  char *(*dup_standings) (RecreMatchView *self);
};

RecreMatch *recre_match_view_get_match (RecreMatchView *self);

/* Shows the position again, for a subclass that has something else to lay on the table. */
void recre_match_view_refresh (RecreMatchView *self);

/* Whether the person at the screen may move. If not, tells them why. */
gboolean recre_match_view_check_turn (RecreMatchView *self);

/* Plays for the person at the screen, or tells them why not. */
void recre_match_view_act (RecreMatchView *self, const RecreAction *action);

/* The cards that are lifted out of the hand, until the position changes. */
RecreCardSet recre_match_view_get_chosen (RecreMatchView *self);
void recre_match_view_choose (RecreMatchView *self, RecreCardSet cards);

/* Has the computer move for people too, until the match ends. */
gboolean recre_match_view_get_autoplay (RecreMatchView *self);
void recre_match_view_set_autoplay (RecreMatchView *self, gboolean autoplay);
