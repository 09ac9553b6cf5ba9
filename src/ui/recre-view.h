/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/recre-session.h"
#include "sound/recre-sound.h"

#include <adwaita.h>

/* The page of a game: a header bar over the content that a subclass sets. A view passes what the
 * player does to its session or to the model, and only ever shows what they then say. Its session
 * is there from constructed () on. It has the actions "view.new-game", "view.read-state",
 * "view.undo" and "view.redo", and emits "updated" once it shows a move or another game. */
#define RECRE_TYPE_VIEW (recre_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (RecreView, recre_view, RECRE, VIEW, GtkBox)

struct _RecreViewClass
{
  GtkBoxClass parent_class;

  /* Shows the position. @move is the one just played, or NULL for a new or rewound game. */
  void (*update) (RecreView *self, const char *move);

  /* The state of the game in a few sentences, with no secret, for "view.read-state" to read out. */
  char *(*describe) (RecreView *self);

  /* Optional. What "view.new-game" does: by default, it asks the session. */
  void (*new_game) (RecreView *self);

  /* Optional. Views are rebuilt when the language changes: takes from @old, whose game is already
   * shown, what the session does not hold. */
  void (*take_over) (RecreView *self, RecreView *old);
};

/* @session must have a game, which the view shows at once. @old is the view that it replaces, or
 * NULL. */
RecreView *recre_view_new (GType type, RecreSession *session, const char *title, RecreView *old);

RecreSession *recre_view_get_session (RecreView *self);
RecreContext *recre_view_get_context (RecreView *self);
RecreGame *recre_view_get_game (RecreView *self);

AdwHeaderBar *recre_view_get_header_bar (RecreView *self);

/* The rest is for subclasses. */

/* @focus takes the keyboard whenever the view does. */
void recre_view_set_content (RecreView *self, GtkWidget *content, GtkWidget *focus);
void recre_view_set_subtitle (RecreView *self, const char *subtitle);

/* The label in which recre_view_say () writes, for the subclass to place. */
GtkWidget *recre_view_get_status (RecreView *self);

/* Shows @text and has screen readers say it. "" clears it. */
void recre_view_say (RecreView *self, const char *text);

/* Plays @sound in @delay milliseconds, if the view is in sight and the player wants sounds. */
void recre_view_play_sound (RecreView *self, RecreSound sound, guint delay);

/* Says why a move is refused, with the sound of it. */
void recre_view_refuse (RecreView *self, const char *reason);

/* Follows a request to the session: gives the board the focus, and says @error unless it is NULL.
 */
void recre_view_report (RecreView *self, const GError *error);
