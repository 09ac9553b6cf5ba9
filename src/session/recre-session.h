/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/recre-game.h"
#include "session/recre-context.h"

/* The owner of one game of the catalog, for the player who was current when it was made:
 * it knows which game is current, saves it at each change,
 * and is the only way for another to take its place. A game that the player has begun is replaced
 * only once they agree, be it the current one or one that is saved out of sight.
 *
 * Signals:
 *   "changed" (const char *move)   @move was played, or with NULL the game is new or rewound
 *   "said" (const char *text)      a sentence for the player
 *   "asked" ()                     a question was put or withdrawn */
#define RECRE_TYPE_SESSION (recre_session_get_type ())
G_DECLARE_DERIVABLE_TYPE (RecreSession, recre_session, RECRE, SESSION, GObject)

/* The mode of a game whose word was given on the command line. */
#define RECRE_MODE_GIVEN "given"

/* A game asked for from outside its page. At most one field is heeded, the first that is set. */
typedef struct
{
  const char *word;
  const char *list; /* the UUID of one of the player's word lists */
  const guint64 *seed;
} RecreRequest;

typedef gboolean (*RecreSessionFunc) (RecreSession *self, GError **error);
typedef RecreRecord *(*RecreDealFunc) (RecreSession *self, GError **error);

/* Its texts are translated. */
typedef struct
{
  const char *heading;
  char *body;
  const char *no;
  const char *yes;
  gboolean is_destructive;
  RecreSessionFunc on_yes;
} RecreQuestion;

/* Each mode and language has a slot, which holds one unfinished game. A new game thus meets up to
 * two others: the current one, and the one that is saved in its slot. */
typedef enum
{
  RECRE_MANNER_REPLACE, /* both must be given up */
  RECRE_MANNER_BESIDE,  /* only the one in its slot must: the current one stays saved in its own */
  RECRE_MANNER_RESUME,  /* the same, but a game under way in its slot is played instead */
} RecreManner;

typedef struct
{
  RecreManner manner;

  /* A new record, or a saved one to go on with. The session takes it. */
  RecreRecord *record;

  /* In its place, for a game that depends on those given up for it: called after each of them. */
  RecreDealFunc deal;

  /* Optional. Called once the game has started. */
  void (*taken) (RecreSession *self);
} RecreOffer;

/* What a game of several was for one of them. */
typedef struct
{
  const char *player; /* an id */
  guint seat;
  RecreOutcome outcome;
  guint score;
} RecreStake;

struct _RecreSessionClass
{
  GObjectClass parent_class;

  /* The record of the next game, as the settings and the current game have it. */
  RecreDealFunc deal;

  /* The rest is optional. */

  /* Offers the game that @request names. By default, the next game replaces the current one. */
  gboolean (*request) (RecreSession *self, const RecreRequest *request, GError **error);

  /* What recre_session_renew () does: by default, the same. */
  RecreSessionFunc renew;

  /* The puzzle of the day, if a player who arrives should find it rather than @game, or in it.
   * @game may be NULL. */
  RecreRecord *(*find_daily) (RecreSession *self, RecreGame *game);

  guint (*get_streak) (RecreSession *self);

  /* How many puzzles of the day are left to a player who has finished one. */
  guint (*count_dailies_left) (RecreSession *self);

  RecreGame *(*load) (RecreSession *self, const RecreRecord *record, GError **error);

  /* Whether the player has put anything into @game. By default, whether it has a move. */
  gboolean (*is_begun) (RecreSession *self, RecreGame *game);

  /* How many moves an undo would take back, or 0. Without it, the game has no undo. */
  guint (*count_undone) (RecreSession *self);

  /* The current game is given up. Returns what the player now has the right to know. */
  char *(*give_up) (RecreSession *self);

  /* The current game is over, or is being given up. Appends a RecreStake to @stakes for each player
   * who took part. With none, the result is the game's own, and goes to the session's player. */
  void (*list_stakes) (RecreSession *self, GArray *stakes);

  /* These come before the handlers of "changed", and after a change of setting or of language. */
  void (*changed) (RecreSession *self, const char *move);
  void (*setting_changed) (RecreSession *self, const char *key);
  void (*language_changed) (RecreSession *self);
};

/* @part names the game's settings, as in recre_context_get_settings (). */
RecreSession *recre_session_new (GType type, RecreContext *context, const char *id, GType game_type,
                                 const char *part);

RecreContext *recre_session_get_context (RecreSession *self);
RecreStore *recre_session_get_store (RecreSession *self);
GSettings *recre_session_get_settings (RecreSession *self);
const char *recre_session_get_id (RecreSession *self);
GType recre_session_get_game_type (RecreSession *self);

/* Both are NULL until a game is opened. */
RecreGame *recre_session_get_game (RecreSession *self);
const RecreRecord *recre_session_get_record (RecreSession *self);

/* Whether the current game is begun and not over. */
gboolean recre_session_is_under_way (RecreSession *self);

/* Whether the game ended so lately that a key pressed now was meant for it, not for its result. */
gboolean recre_session_has_just_ended (RecreSession *self);

/* What an empty request would open or lead to, translated, or NULL if it is nothing special. */
char *recre_session_describe (RecreSession *self);

/* The longest running streak among the game's puzzles of the day, in days. */
guint recre_session_get_streak (RecreSession *self);

/* Such as "Streak: 3 days", or NULL for none. */
char *recre_streak_describe (guint days);

/* Neither can be done once the game is over. A redo puts back all that an undo took, until any
 * other change comes between. Each emits "changed" once: with the move, if a single one is redone.
 */
gboolean recre_session_can_undo (RecreSession *self);
gboolean recre_session_can_redo (RecreSession *self);
void recre_session_undo (RecreSession *self);
void recre_session_redo (RecreSession *self);

/* Those below that take a GError return TRUE as well when all they did was to put a question. */

/* Starts the game that @request names. If it names none, goes on with the game in progress. */
gboolean recre_session_open (RecreSession *self, const RecreRequest *request, GError **error);

/* The player asks for a new game. */
gboolean recre_session_renew (RecreSession *self, GError **error);

/* An offer with neither a record nor a way to deal one fails and leaves @error as it is, so that
 * the dealer's can be passed. */
gboolean recre_session_offer (RecreSession *self, RecreOffer offer, GError **error);

/* NULL unless an answer is awaited. Saying no changes nothing. */
const RecreQuestion *recre_session_get_question (RecreSession *self);
gboolean recre_session_answer (RecreSession *self, gboolean yes, GError **error);

/* The rest is for subclasses. */

/* Takes the body of @question. */
void recre_session_ask (RecreSession *self, RecreQuestion question);
void recre_session_say (RecreSession *self, const char *text);

/* A count_undone () that takes back one move at a time. */
guint recre_session_count_last_move (RecreSession *self);

/* For a change that is no move. */
void recre_session_save (RecreSession *self);

/* The record of the game that is under way in a slot with no date, or NULL. */
RecreRecord *recre_session_find_under_way (RecreSession *self, const char *mode,
                                           RecreLanguage language);

/* A new record for the deal and the options of the current game. */
RecreRecord *recre_session_deal_again (RecreSession *self);
