/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/recre-duel.h"

#include <glib/gi18n.h>

#define OPTION_HIDER "hider"

static const char *const point_options[] = { "points-1", "points-2" };
static const char *const player_options[] = { "player-1", "player-2" };
static const char *const name_options[] = { "name-1", "name-2" };

gboolean
recre_duel_is_played (RecreGame *game)
{
  return g_str_equal (recre_game_get_record (game)->mode, RECRE_MODE_DUEL);
}

void
recre_duel_seat (RecreDuel *self, guint seat, const char *player, const char *name)
{
  RecreDuelist *duelist = &self->duelists[seat];
  g_autofree char *tidy = recre_text_tidy_name (name != NULL ? name : "");

  g_strlcpy (duelist->player, player != NULL ? player : "", sizeof duelist->player);
  g_strlcpy (duelist->name, tidy, sizeof duelist->name);
}

char *
recre_duel_dup_name (const RecreDuel *self, guint seat)
{
  const char *name = self->duelists[seat].name;

  return *name != '\0' ? recre_text_isolate (name) : g_strdup_printf (_ ("Player %u"), seat + 1);
}

RecreOutcome
recre_duel_get_outcome (RecreGame *game, guint seat)
{
  gboolean is_found = recre_game_get_outcome (game) == RECRE_OUTCOME_WON;

  return is_found != (seat == recre_duel_read (game).hider) ? RECRE_OUTCOME_WON
                                                            : RECRE_OUTCOME_LOST;
}

static void
write_unless_empty (RecreRecord *record, const char *option, const char *value)
{
  if (*value != '\0')
    recre_record_set_option (record, option, value);
}

void
recre_duel_write (const RecreDuel *self, RecreRecord *record)
{
  recre_record_set_mode (record, RECRE_MODE_DUEL);
  record->counted = FALSE;
  recre_record_set_number (record, OPTION_HIDER, self->hider);
  for (gsize i = 0; i < G_N_ELEMENTS (point_options); i++)
    {
      recre_record_set_number (record, point_options[i], self->points[i]);
      write_unless_empty (record, player_options[i], self->duelists[i].player);
      write_unless_empty (record, name_options[i], self->duelists[i].name);
    }
}

RecreDuel
recre_duel_read (RecreGame *game)
{
  const RecreRecord *record = recre_game_get_record (game);
  RecreDuel duel = { .hider = recre_record_get_number (record, OPTION_HIDER, 0) != 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (point_options); i++)
    {
      duel.points[i] = recre_record_get_number (record, point_options[i], 0);
      recre_duel_seat (&duel, i, recre_record_get_option (record, player_options[i]),
                       recre_record_get_option (record, name_options[i]));
    }
  duel.points[duel.hider] += recre_game_get_outcome (game) == RECRE_OUTCOME_LOST;
  duel.points[!duel.hider] += recre_game_get_outcome (game) == RECRE_OUTCOME_WON;
  return duel;
}

RecreDuel
recre_duel_get_next (RecreGame *game)
{
  RecreDuel duel = recre_duel_read (game);

  if (recre_game_get_n_moves (game) > 0)
    {
      duel.points[duel.hider] += !recre_game_is_over (game);
      duel.hider = !duel.hider;
    }
  return duel;
}
