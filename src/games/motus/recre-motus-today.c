/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/recre-motus-today.h"

#include "store/recre-statistics.h"

static GDate
get_today (RecreContext *context)
{
  g_autoptr (GDateTime) now = recre_context_get_clock (context)->read ();

  return recre_date_of_time (now);
}

RecreMotus *
recre_motus_today_load (RecreContext *context, RecreMotusMode mode)
{
  GDate today = get_today (context);
  g_autoptr (RecreRecord) record = recre_motus_deal_daily (context, mode, &today, NULL);

  return record != NULL ? recre_motus_new (record, NULL, NULL) : NULL;
}

gboolean
recre_motus_today_find_next (RecreContext *context, RecreMotusMode mode, RecreMotusMode *next)
{
  for (guint i = 0; i < RECRE_DAILY_N_PUZZLES; i++)
    {
      *next = recre_motus_mode_from_puzzle ((recre_motus_mode_get_puzzle (mode) + i)
                                            % RECRE_DAILY_N_PUZZLES);

      g_autoptr (RecreMotus) game = recre_motus_today_load (context, *next);

      if (game != NULL && !recre_game_is_over (RECRE_GAME (game)))
        return TRUE;
    }
  return FALSE;
}

guint
recre_motus_today_count_left (RecreContext *context)
{
  guint n_left = 0, n_done = 0;

  for (RecreDailyPuzzle puzzle = 0; puzzle < RECRE_DAILY_N_PUZZLES; puzzle++)
    {
      g_autoptr (RecreMotus) game =
          recre_motus_today_load (context, recre_motus_mode_from_puzzle (puzzle));

      if (game != NULL && recre_game_is_over (RECRE_GAME (game)))
        n_done++;
      else if (game != NULL)
        n_left++;
    }
  return n_done > 0 ? n_left : 0;
}

static guint
get_streak (RecreContext *context, RecreGroup group)
{
  g_autoptr (GDateTime) now = recre_context_get_clock (context)->read ();
  g_autoptr (RecreStatistics) statistics =
      recre_store_compute_statistics (recre_context_get_store (context), &group, now);

  return statistics->current_streak;
}

guint
recre_motus_today_get_streak (RecreContext *context, RecreMotusMode mode)
{
  return get_streak (context, recre_motus_mode_get_group (mode, context));
}

guint
recre_motus_today_get_longest_streak (RecreContext *context)
{
  guint longest = 0;

  for (RecreDailyPuzzle puzzle = 0; puzzle < RECRE_DAILY_N_PUZZLES; puzzle++)
    {
      guint streak = recre_motus_today_get_streak (context, recre_motus_mode_from_puzzle (puzzle));

      longest = MAX (longest, streak);
    }
  return longest;
}

guint
recre_motus_today_get_streak_of (RecreContext *context, RecreMotus *game)
{
  const RecreRecord *record = recre_game_get_record (RECRE_GAME (game));
  GDate today = get_today (context);
  GDate date = recre_motus_today_get_other_date (context, record);

  if (record->daily_date == NULL || g_strcmp0 (record->daily_date, record->date) != 0
      || recre_game_get_outcome (RECRE_GAME (game)) != RECRE_OUTCOME_WON
      || (g_date_valid (&date) && g_date_days_between (&date, &today) > 1))
    return 0;
  return get_streak (context, recre_group_of_record (record));
}

GDate
recre_motus_today_get_other_date (RecreContext *context, const RecreRecord *record)
{
  GDate today = get_today (context);
  GDate date = recre_date_parse (record->daily_date != NULL ? record->daily_date : "");

  if (g_date_valid (&date) && g_date_compare (&date, &today) == 0)
    g_date_clear (&date, 1);
  return date;
}
