/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Imports 100,000 entries in the real dialog, and scrolls through them. It needs a display. */

#include "config.h"
#include "ui/lists/recre-lazy-list.h"
#include "ui/lists/recre-list-editor.h"
#include "ui/lists/recre-list-preview.h"
#include "ui/lists/recre-lists-dialog.h"

#include <stdio.h>
#include <time.h>

#define N_ENTRIES 100000
#define N_SKIPPED 50000
#define N_FRAMES 120
#define PIXELS_A_FRAME 40

static double longest_stall;

static double
read_clock (clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static void
note_stall (double start)
{
  double stall = read_clock (CLOCK_THREAD_CPUTIME_ID) - start;

  longest_stall = MAX (longest_stall, stall);
}

static void
iterate (void)
{
  double start = read_clock (CLOCK_THREAD_CPUTIME_ID);

  g_main_context_iteration (NULL, TRUE);
  note_stall (start);
}

static gpointer
find_mapped (GtkWidget *root, GType type)
{
  GtkWidget *widget = root;

  while (widget != NULL
         && !(gtk_widget_get_mapped (widget) && G_TYPE_CHECK_INSTANCE_TYPE (widget, type)))
    {
      GtkWidget *next = gtk_widget_get_first_child (widget);

      for (; next == NULL && widget != root; widget = gtk_widget_get_parent (widget))
        next = gtk_widget_get_next_sibling (widget);
      widget = next;
    }
  return widget;
}

static gpointer
wait_for (GType type)
{
  for (;; iterate ())
    {
      g_autoptr (GList) windows = gtk_window_list_toplevels ();

      for (const GList *window = windows; window != NULL; window = window->next)
        if (find_mapped (window->data, type) != NULL)
          return find_mapped (window->data, type);
    }
}

static void
wait_for_frame (GtkWidget *widget)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);
  gint64 frame = gdk_frame_clock_get_frame_counter (clock);

  gtk_widget_queue_draw (widget);
  while (gdk_frame_clock_get_frame_counter (clock) == frame)
    iterate ();
}

static void
scroll (const char *name)
{
  GtkWidget *view = find_mapped (wait_for (RECRE_TYPE_LAZY_LIST), GTK_TYPE_LIST_VIEW);
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view));

  wait_for_frame (view);
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_upper (adjustment) / 2);
  wait_for_frame (view);

  double start = read_clock (CLOCK_THREAD_CPUTIME_ID);

  for (guint i = 0; i < N_FRAMES; i++)
    {
      gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment) + PIXELS_A_FRAME);
      wait_for_frame (view);
    }
  printf ("scroll %s: %.1f ms of CPU a frame\n", name,
          (read_clock (CLOCK_THREAD_CPUTIME_ID) - start) / N_FRAMES);
}

static GBytes *
new_file (void)
{
  GString *text = g_string_new ("Mot;Indice\n");

  for (guint i = 0; i < N_ENTRIES + N_SKIPPED; i++)
    {
      g_string_append (text, "é");
      for (guint rest = i % N_ENTRIES, n = 0; n < 5; n++, rest /= 26)
        g_string_append_c (text, (char) ('a' + rest % 26));
      g_string_append_printf (text, ";Un indice de longueur ordinaire, le %ue\n", i);
    }
  return g_string_free_to_bytes (text);
}

static double
report (const char *name, double start)
{
  double elapsed = read_clock (CLOCK_PROCESS_CPUTIME_ID) - start;

  printf ("%s: %.0f ms of CPU, longest stall %.0f ms\n", name, elapsed, longest_stall);
  return elapsed;
}

static double
time_preview (RecreListsDialog *dialog)
{
  g_autoptr (GBytes) file = new_file ();
  double start = read_clock (CLOCK_PROCESS_CPUTIME_ID);

  longest_stall = 0;
  recre_lists_dialog_import (dialog, file, "large.csv");

  RecreListPreview *preview = wait_for (RECRE_TYPE_LIST_PREVIEW);

  while (recre_list_preview_get_words (preview) == NULL)
    iterate ();
  wait_for_frame (GTK_WIDGET (preview));
  return report ("preview", start);
}

static double
time_saving (void)
{
  double start = read_clock (CLOCK_PROCESS_CPUTIME_ID);
  double thread_start = read_clock (CLOCK_THREAD_CPUTIME_ID);

  longest_stall = 0;
  gtk_widget_activate_action (wait_for (RECRE_TYPE_LISTS_DIALOG), "lists.accept", NULL);
  note_stall (thread_start);
  wait_for_frame (wait_for (RECRE_TYPE_LIST_EDITOR));
  return report ("save", start);
}

int
main (void)
{
  adw_init ();

  g_autoptr (RecreContext) context = recre_context_new (RECRE_SYSTEM_CLOCK);
  g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();
  GtkApplicationWindow *window =
      g_object_new (ADW_TYPE_APPLICATION_WINDOW, "default-width", 900, "default-height", 700, NULL);

  gtk_css_provider_load_from_resource (style, APP_PATH "/styles/lists.css");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (style),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  gtk_window_present (GTK_WINDOW (window));
  recre_lists_dialog_present (GTK_WIDGET (window), context);
  wait_for_frame (wait_for (RECRE_TYPE_LISTS_DIALOG));

  double total = time_preview (wait_for (RECRE_TYPE_LISTS_DIALOG));
  GtkWidget *words_tab = find_mapped (wait_for (RECRE_TYPE_LIST_PREVIEW), GTK_TYPE_TOGGLE_BUTTON);

  scroll ("the preview");
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (gtk_widget_get_next_sibling (words_tab)), TRUE);
  scroll ("the skipped lines");
  total += time_saving ();
  scroll ("the editor");
  return total < 1000 ? 0 : 1;
}
