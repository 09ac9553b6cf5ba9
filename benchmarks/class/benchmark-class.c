/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Gives 40 pupils a school year of lists, then times the real window as it hands a list on and as
 * it opens the results, each up to the next frame. It needs a display. */

#include "app/recre-window.h"
#include "config.h"
#include "games/hangman/recre-hangman-dealer.h"
#include "games/hangman/recre-marks.h"
#include "games/hangman/ui/recre-results-dialog.h"
#include "session/recre-lists.h"
#include "store/recre-store-private.h"
#include "ui/compat/recre-compat.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define N_PUPILS 40
#define N_WEEKS 36
#define N_WORDS 12
#define N_PASSES 3
#define N_RUNS 7
#define TARGET 200

static double
read_cpu (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static char *
name_word (guint week, guint rank)
{
  return g_strdup_printf ("école%c%c%c", 'a' + week / 26, 'a' + week % 26, 'a' + rank);
}

static char *
add_list (RecreStore *store, guint week)
{
  g_autoptr (GString) body = g_string_new (NULL);
  g_autofree char *name = g_strdup_printf ("Week %u", week + 1);

  for (guint rank = 0; rank < N_WORDS; rank++)
    {
      g_autofree char *word = name_word (week, rank);

      g_string_append_printf (body, "%s\n", word);
    }

  g_autoptr (RecreDocument) list = recre_document_new (
      RECRE_LIST_KIND, NULL, name, recre_language_from_code ("fr"), body->str, week);

  recre_store_put_document (store, list, NULL);
  return g_strdup (list->uuid);
}

/* One word in five is missed. */
static void
play (RecreStore *store, const char *list, guint week, GDateTime *day, RecreRandom *random)
{
  for (guint rank = 0; rank < N_WORDS; rank++)
    {
      g_autofree char *word = name_word (week, rank);
      g_autoptr (RecreRecord) record = recre_hangman_new_record (
          word, recre_language_from_code ("fr"), RECRE_HANGMAN_DEFAULT_ERRORS);

      recre_record_set_option (record, RECRE_OPTION_LIST, list);
      recre_hangman_dealer_set_exercise (record, RECRE_EXERCISE_WRITE);
      recre_record_stamp (record, day);

      g_autoptr (RecreHangman) game = recre_hangman_new (record, NULL);

      recre_hangman_propose_word (game, recre_random_below (random, 5) > 0 ? word : "zut", NULL);
      recre_store_save (store, recre_game_get_record (RECRE_GAME (game)),
                        recre_game_get_outcome (RECRE_GAME (game)), 0, day);
      recre_marks_add (store, game, day);
    }
}

/* Returns the last list. */
static char *
fill (void)
{
  g_autoptr (RecreContext) context = recre_context_new (RECRE_SYSTEM_CLOCK);
  RecreRoster *roster = recre_context_get_roster (context);
  RecreRandom random = recre_random_seeded (1);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  char *list = NULL;

  for (guint i = 0; i < N_PUPILS; i++)
    recre_roster_add (roster, (char[]){ (char) ('A' + i / 2), i % 2 ? 'o' : 'a', 'n', '\0' }, NULL,
                      NULL);
  recre_store_begin_batch (recre_context_get_store (context));
  for (guint week = 0; week < N_WEEKS; week++)
    {
      g_free (list);
      list = add_list (recre_context_get_store (context), week);
      for (guint pass = 0; pass < N_PASSES; pass++)
        {
          g_autoptr (GDateTime) day =
              g_date_time_add_days (now, 7 * ((int) week - N_WEEKS) + (int) pass);

          for (guint i = 1; i <= N_PUPILS; i++)
            {
              const RecreProfile *pupil = recre_roster_list (roster)->pdata[i];

              play (recre_roster_get_store (roster, pupil->id), list, week, day, &random);
            }
        }
    }
  recre_store_end_batch (recre_context_get_store (context));
  return list;
}

static void
wait_for_frame (GtkWidget *widget)
{
  while (!gtk_widget_get_mapped (widget))
    g_main_context_iteration (NULL, TRUE);

  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);
  gint64 frame = gdk_frame_clock_get_frame_counter (clock);

  gtk_widget_queue_draw (widget);
  while (gdk_frame_clock_get_frame_counter (clock) == frame)
    g_main_context_iteration (NULL, TRUE);
}

static int
compare_times (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static gboolean
report (const char *name, double *times)
{
  double first = times[0];

  qsort (times, N_RUNS, sizeof *times, compare_times);
  printf ("%s: %.0f ms of CPU, and %.0f the first time\n", name, times[N_RUNS / 2], first);
  return times[N_RUNS / 2] < TARGET;
}

static void
load_styles (void)
{
  g_auto (GStrv) names = g_resources_enumerate_children (APP_PATH "/styles", 0, NULL);

  for (GStrv name = names; *name != NULL; name++)
    {
      g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();
      g_autofree char *path = g_strconcat (APP_PATH "/styles/", *name, NULL);

      gtk_css_provider_load_from_resource (style, path);
      gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                                  GTK_STYLE_PROVIDER (style),
                                                  GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    }
}

int
main (void)
{
  adw_init ();
  load_styles ();

  g_autofree char *list = fill ();
  g_autoptr (RecreContext) context = recre_context_new (RECRE_SYSTEM_CLOCK);
  RecreWindow *window = recre_window_new (NULL, context);
  GtkWidget *widget = GTK_WIDGET (window);
  double turns[N_RUNS], results[N_RUNS];

  recre_window_open_game (window, RECRE_HANGMAN_ID, &(RecreRequest){ .list = list });
  gtk_window_present (GTK_WINDOW (window));
  wait_for_frame (widget);
  for (guint run = 0; run < N_RUNS; run++)
    {
      double start = read_cpu ();

      g_action_group_activate_action (
          G_ACTION_GROUP (window), "hand-over",
          g_variant_new ("(ss)", recre_roster_get_next (recre_context_get_roster (context))->id,
                         ""));
      wait_for_frame (widget);
      turns[run] = read_cpu () - start;

      start = read_cpu ();

      GtkWidget *dialog = recre_results_dialog_present (widget, context, list);

      wait_for_frame (dialog);
      results[run] = read_cpu () - start;
      recre_compat_close (dialog);
      wait_for_frame (widget);
    }

  gboolean turns_are_quick = report ("next pupil", turns);

  return report ("results", results) && turns_are_quick ? 0 : 1;
}
