/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plays 1,000 games at random in the real window, each game in turn, and fails if the memory in use
 * goes on growing once the caches are full. */

#include "app/recre-application.h"
#include "app/recre-launch.h"
#include "app/recre-pages.h"
#include "app/recre-window.h"

#include <malloc.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>

#define WARM_UP_GAMES 500
#define N_GAMES 1000
#define MOST_MOVES 60 /* a longer game is given up */
#define MOVES_A_FRAME 15
#define REPORT_EVERY 250
#define TOLERANCE_KIB 512

typedef struct
{
  RecreWindow *window;
  RecreView *view;
  const RecrePage *const *page;
  RecreRandom random;
  guint n_games;
  gssize first_kib;
  gssize last_kib;
  gssize least_kib; /* since the last report */
} Run;

/* But for SQLite, whose cache follows the database until it reaches its limit. */
static gssize
count_allocated_kib (void)
{
  struct mallinfo2 heap = mallinfo2 ();

  return (heap.uordblks + heap.hblkhd - sqlite3_memory_used ()) / 1024;
}

/* What is in use depends on the cards in sight. Only a leak raises its lowest point. */
static void
report (Run *run)
{
  run->last_kib = run->least_kib;
  run->least_kib = G_MAXSSIZE;
  if (run->n_games == WARM_UP_GAMES)
    run->first_kib = run->last_kib;
  printf ("%4u games: %" G_GSSIZE_FORMAT " KiB, and %lld in SQLite\n", run->n_games - WARM_UP_GAMES,
          run->last_kib, sqlite3_memory_used () / 1024);
}

static void
start_game (Run *run)
{
  guint64 seed = run->n_games;

  if (run->page == NULL || *++run->page == NULL)
    run->page = recre_pages;
  run->view =
      recre_window_open_game (run->window, (*run->page)->id, &(RecreRequest){ .seed = &seed });
  recre_session_answer (recre_view_get_session (run->view), TRUE, NULL);
}

/* Returns FALSE once the game has ended. */
static gboolean
play_moves (Run *run)
{
  RecreGame *game = recre_view_get_game (run->view);

  for (guint i = 0; i < MOVES_A_FRAME; i++)
    {
      if (recre_game_is_over (game) || recre_game_get_n_moves (game) >= MOST_MOVES)
        return i > 0;

      g_autofree char *move = recre_game_pick_move (game, &run->random);

      if (!recre_game_play (game, move, NULL))
        return FALSE;
    }
  return TRUE;
}

static gboolean
on_frame (GtkWidget *window, GdkFrameClock *clock, gpointer data)
{
  Run *run = data;

  if (run->view != NULL && play_moves (run))
    return G_SOURCE_CONTINUE;

  if (run->n_games > WARM_UP_GAMES - REPORT_EVERY)
    run->least_kib = MIN (run->least_kib, count_allocated_kib ());
  if (run->n_games >= WARM_UP_GAMES && run->n_games % REPORT_EVERY == 0)
    report (run);
  if (run->n_games++ == WARM_UP_GAMES + N_GAMES)
    {
      g_application_quit (g_application_get_default ());
      return G_SOURCE_REMOVE;
    }
  start_game (run);
  return G_SOURCE_CONTINUE;
}

static void
on_window_added (GtkApplication *application, GtkWidget *window, Run *run)
{
  run->window = RECRE_WINDOW (window);
  gtk_widget_add_tick_callback (window, on_frame, run, NULL);
}

int
main (int argc, char **argv)
{
  recre_language_init ();
  gtk_disable_setlocale ();

  g_autoptr (GVariant) launch = recre_launch_parse (argv, NULL);
  g_autoptr (RecreApplication) application = recre_application_new (launch);
  Run run = { .random = recre_random_seeded (1), .least_kib = G_MAXSSIZE };

  g_signal_connect (application, "window-added", G_CALLBACK (on_window_added), &run);
  g_application_run (G_APPLICATION (application), 1, argv);
  return run.first_kib > 0 && run.last_kib - run.first_kib <= TOLERANCE_KIB ? EXIT_SUCCESS
                                                                            : EXIT_FAILURE;
}
