/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/recre-game.h"
#include "session/recre-context.h"
#include "sound/recre-sound.h"

#include <adwaita.h>

/* The page of a game: a header bar over the content that a subclass sets. A view passes the
 * player's moves to its model, only ever shows what the model then says, and saves each move. Its
 * context is there from constructed () on. It has the actions "view.new-game" and
 * "view.read-state", and emits "updated" once it shows a move or another game. */
#define RECRE_TYPE_VIEW (recre_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (RecreView, recre_view, RECRE, VIEW, GtkBox)

/* The mode of a game whose word was given on the command line. */
#define RECRE_MODE_GIVEN "given"

/* A game asked for from outside the view. With no field set, the settings decide. */
typedef struct
{
  const char *word;
  const guint64 *seed;
  const char *list; /* the UUID of one of the player's word lists */
} RecreRequest;

struct _RecreViewClass
{
  GtkBoxClass parent_class;

  /* The record of a new game. The context's generator already starts from the request's seed. */
  RecreRecord *(*deal) (RecreView *self, const RecreRequest *request, GError **error);

  RecreGame *(*load) (RecreView *self, const RecreRecord *record, GError **error);

  /* Shows the position. @move is the one just played, or NULL for a new or rewound game. */
  void (*update) (RecreView *self, const char *move);

  /* The state of the game in a few sentences, with no secret, for "view.read-state" to read out. */
  char *(*describe) (RecreView *self);

  /* Optional. What "view.new-game" does: by default it starts over, once the player agrees. */
  void (*new_game) (RecreView *self);

  /* Optional. The player comes back to the game shown, maybe days later. */
  void (*resume) (RecreView *self);

  /* Optional. Views are rebuilt when the language changes: takes from @old, whose game is already
   * shown, what the game does not hold. */
  void (*take_over) (RecreView *self, RecreView *old);
};

RecreView *recre_view_new (GType type, RecreContext *context, const char *id, const char *title);

/* Starts the game that @request names. If it names none, goes on with the game in progress,
 * shown or saved. */
gboolean recre_view_open (RecreView *self, const RecreRequest *request, GError **error);
void recre_view_take_over (RecreView *self, RecreView *old);

RecreContext *recre_view_get_context (RecreView *self);

/* NULL until the view is opened. */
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

/* Plays @record, which is stamped first if it is new. */
gboolean recre_view_start (RecreView *self, const RecreRecord *record, GError **error);

/* Starts a new game, with no question asked. */
void recre_view_start_over (RecreView *self);

/* Whether a move was made in a game that is not over. */
gboolean recre_view_is_under_way (RecreView *self);

/* Calls @proceed, which must start another game, once the player agrees to give up the game under
 * way if there is one. A game given up is a loss. */
void recre_view_confirm_giving_up (RecreView *self, void (*proceed) (RecreView *self));
