/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cards/recre-match-player.h"

#include <glib/gi18n.h>

/* All that a thread is given. */
typedef struct
{
  const RecreMatchClass *klass;
  RecrePerspective *perspective;
  RecrePlayer player;
  RecreRandom random;
  guint revision;
} Question;

void
recre_perspective_free (RecrePerspective *self)
{
  g_array_unref (self->events);
  g_free (self);
}

RecrePerspective *
recre_match_dup_perspective (RecreMatch *self, guint seat)
{
  guint n_events;
  const RecreEvent *events = recre_match_get_round_events (self, &n_events);
  RecrePerspective common = {
    .seat = seat,
    .n_seats = recre_match_get_n_seats (self),
    .hand = recre_match_get_hand (self, seat),
    .events = g_array_sized_new (FALSE, FALSE, sizeof (RecreEvent), n_events),
  };

  for (guint other = 0; other < common.n_seats; other++)
    common.n_cards[other] = recre_match_count_cards (self, other);
  g_array_set_size (common.events, n_events);
  for (guint i = 0; i < n_events; i++)
    g_array_index (common.events, RecreEvent, i) = recre_event_seen_by (&events[i], seat);
  return RECRE_MATCH_GET_CLASS (self)->extend_perspective (self, &common);
}

static void
question_free (Question *self)
{
  recre_perspective_free (self->perspective);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Question, question_free)

static Question *
question_new (RecreMatch *match)
{
  const RecreSetup *setup = recre_match_get_setup (match);
  guint seat = recre_match_get_turn (match);
  Question *self = g_new (Question, 1);

  self->klass = RECRE_MATCH_GET_CLASS (match);
  self->perspective = recre_match_dup_perspective (match, seat);
  self->player = setup->seats[seat].player;
  /* Events are counted rather than moves, whose number depends on hints and on hidden cards. */
  self->random = recre_setup_get_random (setup, RECRE_CHANCE_CHOICE, recre_match_get_round (match),
                                         self->perspective->events->len);
  self->revision = recre_match_get_revision (match);
  return self;
}

static RecreMatchDecision
answer (Question *question)
{
  const RecreMatchClass *klass = question->klass;

  if (question->player != RECRE_PLAYER_PERSON)
    return klass->choose (question->perspective, question->player, &question->random);
  if (klass->advise != NULL)
    return klass->advise (question->perspective, &question->random);
  return klass->choose (question->perspective, RECRE_PLAYER_STRONG, &question->random);
}

RecreMatchDecision
recre_match_choose (RecreMatch *self)
{
  g_return_val_if_fail (recre_match_get_phase (self) == RECRE_PHASE_TURN,
                        (RecreMatchDecision){ 0 });

  g_autoptr (Question) question = question_new (self);

  return answer (question);
}

static void
answer_in_thread (GTask *task, gpointer match, gpointer question, GCancellable *cancellable)
{
  if (g_task_return_error_if_cancelled (task))
    return;

  RecreMatchDecision choice = answer (question);

  g_task_return_pointer (task, g_memdup2 (&choice, sizeof choice), g_free);
}

void
recre_match_choose_async (RecreMatch *self, GCancellable *cancellable, GAsyncReadyCallback callback,
                          gpointer data)
{
  g_return_if_fail (recre_match_get_phase (self) == RECRE_PHASE_TURN);

  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, data);

  g_task_set_source_tag (task, recre_match_choose_async);
  g_task_set_task_data (task, question_new (self), (GDestroyNotify) question_free);
  g_task_run_in_thread (task, answer_in_thread);
}

gboolean
recre_match_choose_finish (RecreMatch *self, GAsyncResult *result, RecreMatchDecision *choice,
                           GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  const Question *question = g_task_get_task_data (G_TASK (result));
  g_autofree RecreMatchDecision *found = g_task_propagate_pointer (G_TASK (result), error);

  if (found == NULL)
    return FALSE;
  if (question->revision != recre_match_get_revision (self))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED, _ ("The game has moved on."));
      return FALSE;
    }

  *choice = *found;
  return TRUE;
}

char *
recre_match_dup_hint (RecreMatch *self, const RecreMatchDecision *choice)
{
  return RECRE_MATCH_GET_CLASS (self)->explain (choice);
}

/* A forced move needs no perspective, which a long Bataille would copy thousands of times. */
static char *
dup_next_move (RecreMatch *self)
{
  g_autoptr (GArray) actions = recre_match_list_actions (self);

  if (actions->len == 0)
    return recre_match_dup_chance_move (self);

  RecreAction action = actions->len == 1 ? g_array_index (actions, RecreAction, 0)
                                         : recre_match_choose (self).action;

  return recre_action_to_move (&action);
}

void
recre_match_advance (RecreMatch *self)
{
  g_autofree char *move = dup_next_move (self);
  g_autoptr (GError) error = NULL;

  if (!recre_game_play (RECRE_GAME (self), move, &error))
    g_critical ("%s refuses its own move %s: %s", G_OBJECT_TYPE_NAME (self), move, error->message);
}
