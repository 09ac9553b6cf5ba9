/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plays a game in the real window, then leaves it alone. It prints the processor time of all
 * threads for each frame of play. It fails if a card is drawn twice, if a frame is drawn at rest,
 * or if Cairo's renderer misses its target.
 *
 *   time-frames WIDTHxHEIGHT --game=GAME --seed=NUMBER */

#include "app/recre-application.h"
#include "app/recre-launch.h"
#include "app/recre-window.h"
#include "cards/recre-match-player.h"
#include "core/recre-language.h"
#include "ui/cards/recre-card-sheet.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define N_MOVES 30
#define MOVE_MILLISECONDS 900
#define REST_MILLISECONDS 2000
#define TARGET_MILLISECONDS 4.0

typedef struct
{
  const char *game;
  int width, height;
  gboolean uses_cairo;
  RecreView *view;
  RecreRandom random;
  guint n_moves;
  double frame_start;
  GArray *frames;
  guint n_frames_of_play;
  double main_start, main_total; /* of the main thread alone */
} Run;

static double
read_clock (clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static void
on_frame_begun (Run *run)
{
  run->main_start = read_clock (CLOCK_THREAD_CPUTIME_ID);
  run->frame_start = read_clock (CLOCK_PROCESS_CPUTIME_ID);
}

static void
on_frame_ended (Run *run)
{
  double spent = read_clock (CLOCK_PROCESS_CPUTIME_ID) - run->frame_start;

  if (run->n_moves == 0)
    return;

  g_array_append_val (run->frames, spent);
  run->main_total += read_clock (CLOCK_THREAD_CPUTIME_ID) - run->main_start;
}

static void
end_rest (gpointer data)
{
  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "quit", NULL);
}

static void
begin_rest (gpointer data)
{
  Run *run = data;

  run->n_frames_of_play = run->frames->len;
  g_timeout_add_once (REST_MILLISECONDS, end_rest, NULL);
}

static gboolean
is_waiting (RecreGame *game)
{
  return !RECRE_IS_MATCH (game) || recre_game_is_over (game)
         || recre_match_is_person (RECRE_MATCH (game), recre_match_get_turn (RECRE_MATCH (game)));
}

/* It moves for every seat, sooner than the computers would, and stops on the person's turn. */
static gboolean
play_move (gpointer data)
{
  Run *run = data;
  RecreGame *game = recre_view_get_game (run->view);

  if (run->n_moves >= N_MOVES && is_waiting (game))
    {
      g_timeout_add_once (REST_MILLISECONDS, begin_rest, run);
      return G_SOURCE_REMOVE;
    }

  run->n_moves++;
  if (recre_game_is_over (game))
    recre_session_renew (recre_view_get_session (run->view), NULL);
  else if (RECRE_IS_MATCH (game))
    recre_match_advance (RECRE_MATCH (game));
  else
    {
      g_autofree char *move = recre_game_pick_move (game, &run->random);

      recre_game_play (game, move, NULL);
    }
  return G_SOURCE_CONTINUE;
}

static void
on_mapped (GtkWidget *window, Run *run)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (window);

  run->uses_cairo = GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (GTK_NATIVE (window)));
  run->view = recre_window_open_game (RECRE_WINDOW (window), run->game, &(RecreRequest){ 0 });
  g_signal_connect_swapped (clock, "before-paint", G_CALLBACK (on_frame_begun), run);
  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (on_frame_ended), run);
  g_timeout_add (MOVE_MILLISECONDS, play_move, run);
}

static void
on_realized (GtkWindow *window, Run *run)
{
  gtk_window_set_default_size (window, run->width, run->height);
}

static void
on_window_added (GtkApplication *application, GtkWindow *window, Run *run)
{
  g_signal_connect (window, "realize", G_CALLBACK (on_realized), run);
  g_signal_connect_after (window, "map", G_CALLBACK (on_mapped), run);
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  double first = *(const double *) a, second = *(const double *) b;

  return (first > second) - (first < second);
}

static gboolean
report_drawings (void)
{
  guint n_drawn = 0, n_again = 0;

  for (RecreLayer layer = 0; layer <= RECRE_LAYER_BACK; layer++)
    {
      n_drawn += recre_card_sheet_count_drawings (layer) > 0;
      n_again += MAX (recre_card_sheet_count_drawings (layer), 1) - 1;
    }
  printf ("%u cards drawn, %u drawn again\n", n_drawn, n_again);
  return n_again == 0;
}

/* The target is for the 95th percentile where cards move, and otherwise for the mean. */
static gboolean
report (Run *run)
{
  guint n_frames = run->n_frames_of_play, n_at_rest = run->frames->len - n_frames;
  double mean = 0;

  g_array_sort (g_array_set_size (run->frames, n_frames), compare_times);
  for (guint i = 0; i < n_frames; i++)
    mean += g_array_index (run->frames, double, i) / n_frames;

  double slow = g_array_index (run->frames, double, n_frames * 95 / 100);
  double judged = recre_card_sheet_count_drawings (RECRE_LAYER_BACK) > 0 ? slow : mean;

  printf ("%s, %s at %d×%d: %u frames, mean %.1f ms (main thread %.1f), median %.1f, "
          "95th percentile %.1f; %u at rest; ",
          run->game, run->uses_cairo ? "Cairo" : "GL", run->width, run->height, n_frames, mean,
          run->main_total / n_frames, g_array_index (run->frames, double, n_frames / 2), slow,
          n_at_rest);
  return report_drawings () && n_at_rest == 0 && (!run->uses_cairo || judged < TARGET_MILLISECONDS);
}

int
main (int argc, char **argv)
{
  recre_language_init ();
  gtk_disable_setlocale ();

  g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (double));
  Run run = { .frames = frames, .random = recre_random_seeded (1) };

  if (argc < 2 || sscanf (argv[1], "%dx%d", &run.width, &run.height) != 2)
    return EXIT_FAILURE;

  g_autoptr (GVariant) launch = recre_launch_parse (argv + 1, NULL);

  if (launch == NULL || !g_variant_lookup (launch, "game", "&s", &run.game))
    return EXIT_FAILURE;

  g_autoptr (RecreApplication) application = recre_application_new (launch);

  g_signal_connect (application, "window-added", G_CALLBACK (on_window_added), &run);
  g_application_run (G_APPLICATION (application), 1, argv);
  return run.n_frames_of_play > 0 && report (&run) ? EXIT_SUCCESS : EXIT_FAILURE;
}
