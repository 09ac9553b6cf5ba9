/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/recre-game.h"

#include <glib/gi18n.h>

typedef struct
{
  RecreRecord *record;
} RecreGamePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (RecreGame, recre_game, G_TYPE_OBJECT)
G_DEFINE_QUARK (recre - game - error, recre_game_error)

static guint changed_signal;

static RecreRecord *
get_record (RecreGame *self)
{
  const RecreGamePrivate *priv = recre_game_get_instance_private (self);

  return priv->record;
}

static gboolean
check_playing (RecreGame *self, GError **error)
{
  if (!recre_game_is_over (self))
    return TRUE;

  g_set_error_literal (error, RECRE_GAME_ERROR, RECRE_GAME_ERROR_OVER, _ ("The game is over"));
  return FALSE;
}

static gboolean
replay (RecreGame *self, GError **error)
{
  const RecreGameClass *klass = RECRE_GAME_GET_CLASS (self);
  const RecreRecord *record = get_record (self);

  if (!klass->start (self, record, error))
    return FALSE;

  for (guint i = 0; i < record->moves->len; i++)
    if (!check_playing (self, error) || !klass->apply (self, record->moves->pdata[i], error))
      return FALSE;
  return TRUE;
}

/* Always returns FALSE. */
static gboolean
blame_older_rules (RecreGame *self, GError **error)
{
  if (get_record (self)->rules_version < RECRE_GAME_GET_CLASS (self)->rules_version)
    {
      g_clear_error (error);
      g_set_error_literal (error, RECRE_GAME_ERROR, RECRE_GAME_ERROR_OLDER_RULES,
                           _ ("This game was played under earlier rules"));
    }
  return FALSE;
}

static void
recre_game_finalize (GObject *object)
{
  RecreGamePrivate *priv = recre_game_get_instance_private (RECRE_GAME (object));

  g_clear_pointer (&priv->record, recre_record_free);
  G_OBJECT_CLASS (recre_game_parent_class)->finalize (object);
}

static void
recre_game_class_init (RecreGameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = recre_game_finalize;
  klass->rules_version = 1;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
recre_game_init (RecreGame *self)
{
}

RecreGame *
recre_game_new (GType type, const RecreRecord *record, GError **error)
{
  g_return_val_if_fail (g_type_is_a (type, RECRE_TYPE_GAME), NULL);

  g_autoptr (RecreGame) self = g_object_new (type, NULL);
  RecreGamePrivate *priv = recre_game_get_instance_private (self);
  guint rules_version = RECRE_GAME_GET_CLASS (self)->rules_version;

  if (record->rules_version > rules_version)
    {
      g_set_error_literal (error, RECRE_GAME_ERROR, RECRE_GAME_ERROR_NEWER_RULES,
                           _ ("This game was played with a newer version of Récré"));
      return NULL;
    }

  priv->record = recre_record_copy (record);
  if (record->rules_version == 0)
    priv->record->rules_version = rules_version;

  return replay (self, error) || blame_older_rules (self, error) ? g_steal_pointer (&self) : NULL;
}

gboolean
recre_game_check_outcome (RecreGame *self, RecreOutcome outcome, GError **error)
{
  gboolean is_of_a_seat =
      outcome != RECRE_OUTCOME_PLAYING
      && recre_record_get_option (get_record (self), RECRE_OPTION_OWN_SEAT) != NULL;

  if (recre_game_get_outcome (self) == outcome || (is_of_a_seat && recre_game_is_over (self))
      || (outcome == RECRE_OUTCOME_LOST && !recre_game_is_over (self)))
    return TRUE;

  g_set_error_literal (error, RECRE_GAME_ERROR, RECRE_GAME_ERROR_BAD_RECORD,
                       _ ("Its moves do not lead to its result"));
  return blame_older_rules (self, error);
}

gboolean
recre_game_play (RecreGame *self, const char *move, GError **error)
{
  g_return_val_if_fail (RECRE_IS_GAME (self), FALSE);
  g_return_val_if_fail (move != NULL, FALSE);

  const RecreGameClass *klass = RECRE_GAME_GET_CLASS (self);

  if (!check_playing (self, error) || (klass->vet != NULL && !klass->vet (self, move, error))
      || !klass->apply (self, move, error))
    return FALSE;

  g_ptr_array_add (get_record (self)->moves, g_strdup (move));
  g_signal_emit (self, changed_signal, 0, move);
  return TRUE;
}

void
recre_game_rewind (RecreGame *self, guint n_moves)
{
  g_return_if_fail (n_moves <= recre_game_get_n_moves (self));

  g_ptr_array_set_size (get_record (self)->moves, (int) n_moves);
  if (!replay (self, NULL))
    g_critical ("%s refuses moves that it once accepted", G_OBJECT_TYPE_NAME (self));
  g_signal_emit (self, changed_signal, 0, NULL);
}

void
recre_game_annotate (RecreGame *self, const char *name, const char *value)
{
  recre_record_set_option (get_record (self), name, value);
}

const RecreRecord *
recre_game_get_record (RecreGame *self)
{
  return get_record (self);
}

guint
recre_game_get_n_moves (RecreGame *self)
{
  return get_record (self)->moves->len;
}

RecreOutcome
recre_game_get_outcome (RecreGame *self)
{
  return RECRE_GAME_GET_CLASS (self)->get_outcome (self);
}

gboolean
recre_game_is_over (RecreGame *self)
{
  return recre_game_get_outcome (self) != RECRE_OUTCOME_PLAYING;
}

guint
recre_game_get_score (RecreGame *self)
{
  const RecreGameClass *klass = RECRE_GAME_GET_CLASS (self);

  return klass->get_score != NULL ? klass->get_score (self) : 0;
}

guint
recre_game_count_hints (RecreGame *self)
{
  const char *hint_move = RECRE_GAME_GET_CLASS (self)->hint_move;
  const GPtrArray *moves = get_record (self)->moves;
  guint count = 0;

  for (guint i = 0; hint_move != NULL && i < moves->len; i++)
    count += g_str_has_prefix (moves->pdata[i], hint_move);
  return count;
}

char *
recre_game_pick_move (RecreGame *self, RecreRandom *random)
{
  g_return_val_if_fail (!recre_game_is_over (self), NULL);

  return RECRE_GAME_GET_CLASS (self)->pick_move (self, random);
}

gboolean
recre_game_refuse_record (GError **error)
{
  g_set_error_literal (error, RECRE_GAME_ERROR, RECRE_GAME_ERROR_BAD_RECORD,
                       _ ("The deal or the options of this game are not valid"));
  return FALSE;
}

gboolean
recre_game_refuse_move (const char *move, GError **error)
{
  g_autofree char *shown = g_utf8_make_valid (move, -1);

  g_set_error (error, RECRE_GAME_ERROR, RECRE_GAME_ERROR_UNKNOWN_MOVE,
               _ ("“%s” is not a move of this game"), shown);
  return FALSE;
}
