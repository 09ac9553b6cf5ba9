/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Gives 40 players a year of play in $XDG_DATA_HOME, then runs the real application and switches to
 * each in turn, on the home page and then in each word game. A switch lasts from the action to the
 * next frame. Fails if a median is over the target. */

#include "app/recre-application.h"
#include "app/recre-launch.h"
#include "games/motus/recre-motus.h"
#include "session/recre-context.h"
#include "store/recre-store-private.h"
#include "store/recre-store-sets.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define N_PLAYERS 40
#define N_DAYS 365
#define GAMES_A_DAY 3
#define REST_MILLISECONDS 100
#define TARGET_MILLISECONDS 200

static const char *const pages[] = { "home", "pendu", "motus" };

static char *ids[N_PLAYERS];
static guint page, turn;
static double elapsed[N_PLAYERS], processor[N_PLAYERS];
static gboolean is_too_slow;

static void switch_player (gpointer window);

/* The first game of a day is its daily word. */
static void
play_a_day (RecreStore *store, int age)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (GDateTime) then = g_date_time_add_days (now, -age);

  for (int i = 0; i < GAMES_A_DAY; i++)
    {
      g_autoptr (RecreRecord) record =
          recre_motus_new_record ("salon", recre_language_from_code ("fr"), RECRE_MOTUS_CLASSIC);

      recre_record_stamp (record, then);
      recre_record_set_mode (record, i == 0 ? "daily" : RECRE_MODE_FREE);
      record->daily_date = i == 0 ? g_strdup (record->date) : NULL;
      g_ptr_array_add (record->moves, g_strdup ("repas"));
      g_ptr_array_add (record->moves, g_strdup ("salon"));
      recre_store_save (store, record, RECRE_OUTCOME_WON, 2, then);
      recre_store_add_member (store, "drawn", record->uuid);
    }
}

static void
fill_store (void)
{
  g_autoptr (RecreContext) context = recre_context_new (RECRE_SYSTEM_CLOCK);
  RecreRoster *roster = recre_context_get_roster (context);

  for (int i = 1; i < N_PLAYERS; i++)
    {
      g_autofree char *name = g_strdup_printf ("Pupil %d", i);

      recre_roster_add (roster, name, NULL, NULL);
    }
  for (int i = 0; i < N_PLAYERS; i++)
    ids[i] = g_strdup (((const RecreProfile *) recre_roster_list (roster)->pdata[i])->id);
  recre_store_begin_batch (recre_context_get_store (context));
  for (int age = N_DAYS; age > 0; age--)
    for (int i = 0; i < N_PLAYERS; i++)
      play_a_day (recre_roster_get_store (roster, ids[i]), age);
  recre_store_end_batch (recre_context_get_store (context));
}

static double
read_clock (clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static int
compare_times (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
report (void)
{
  qsort (elapsed, N_PLAYERS, sizeof *elapsed, compare_times);
  qsort (processor, N_PLAYERS, sizeof *processor, compare_times);
  printf ("%-5s median %5.1f ms, worst %5.1f; main thread's processor time %5.1f, worst %5.1f\n",
          pages[page], elapsed[N_PLAYERS / 2], elapsed[N_PLAYERS - 1], processor[N_PLAYERS / 2],
          processor[N_PLAYERS - 1]);
  is_too_slow |= elapsed[N_PLAYERS / 2] > TARGET_MILLISECONDS;
}

static void
on_painted (GdkFrameClock *clock, gpointer window)
{
  elapsed[turn] = read_clock (CLOCK_MONOTONIC) - elapsed[turn];
  processor[turn] = read_clock (CLOCK_THREAD_CPUTIME_ID) - processor[turn];
  g_signal_handlers_disconnect_by_func (clock, on_painted, window);

  if (++turn == N_PLAYERS)
    {
      report ();
      turn = 0;
      if (++page == G_N_ELEMENTS (pages))
        {
          g_application_quit (g_application_get_default ());
          return;
        }
      g_action_group_activate_action (window, "play", g_variant_new_string (pages[page]));
    }
  g_timeout_add_once (REST_MILLISECONDS, switch_player, window);
}

static void
switch_player (gpointer window)
{
  elapsed[turn] = read_clock (CLOCK_MONOTONIC);
  processor[turn] = read_clock (CLOCK_THREAD_CPUTIME_ID);
  g_action_group_activate_action (window, "player",
                                  g_variant_new_string (ids[(turn + 1) % N_PLAYERS]));
  g_signal_connect_after (gtk_widget_get_frame_clock (window), "paint", G_CALLBACK (on_painted),
                          window);
}

static void
on_window_added (GtkApplication *application, GtkWindow *window)
{
  g_timeout_add_once (20 * REST_MILLISECONDS, switch_player, window);
}

int
main (int argc, char **argv)
{
  recre_language_init ();
  gtk_disable_setlocale ();
  if (!g_str_has_prefix (g_get_user_data_dir (), g_get_tmp_dir ()))
    {
      g_printerr ("XDG_DATA_HOME must be a temporary folder: run this with “afresh”\n");
      return 2;
    }
  fill_store ();

  g_autoptr (GVariant) launch =
      recre_launch_parse ((char *[]){ argv[0], (char *) "--lang=fr", NULL }, NULL);
  g_autoptr (RecreApplication) application = recre_application_new (launch);

  g_signal_connect (application, "window-added", G_CALLBACK (on_window_added), NULL);
  return g_application_run (G_APPLICATION (application), 1, argv) || is_too_slow;
}
