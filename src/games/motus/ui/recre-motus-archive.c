/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/ui/recre-motus-archive.h"

#include "config.h"
#include "games/motus/recre-daily.h"
#include "games/motus/recre-motus-session.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-calendar.h"

#include <glib/gi18n.h>

struct _RecreMotusArchive
{
  AdwPreferencesPage parent_instance;

  GtkDropDown *puzzle;
  AdwBin *calendar_bin;
  RecreView *view;
};

G_DEFINE_FINAL_TYPE (RecreMotusArchive, recre_motus_archive, ADW_TYPE_PREFERENCES_PAGE)

static RecreMotusMode
get_mode (RecreMotusArchive *self)
{
  return recre_motus_mode_from_puzzle (gtk_drop_down_get_selected (self->puzzle));
}

static void
play_day (RecreMotusArchive *self, const char *day)
{
  RecreView *view = self->view;
  g_autoptr (GError) error = NULL;
  GDate date;

  if (recre_daily_parse_date (day, &date, &error))
    recre_motus_session_play_day (RECRE_MOTUS_SESSION (recre_view_get_session (view)),
                                  get_mode (self), &date, &error);
  recre_compat_close (GTK_WIDGET (self));
  recre_view_report (view, error);
}

static void
show_calendar (RecreMotusArchive *self)
{
  RecreContext *context = recre_view_get_context (self->view);
  RecreGroup group = recre_motus_mode_get_group (get_mode (self), context);
  g_autoptr (GDateTime) now = recre_context_get_clock (context)->read ();
  GDate first = recre_daily_get_first_date ();
  GDate today = recre_date_of_time (now);
  GtkWidget *calendar =
      recre_calendar_new (recre_context_get_store (context), &group, &first, &today);

  recre_calendar_set_playable (RECRE_CALENDAR (calendar), TRUE);
  g_signal_connect_swapped (calendar, "day-activated", G_CALLBACK (play_day), self);
  adw_bin_set_child (self->calendar_bin, calendar);
}

static void
recre_motus_archive_class_init (RecreMotusArchiveClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/games/motus/ui/recre-motus-archive.ui");
  gtk_widget_class_bind_template_child (widget_class, RecreMotusArchive, puzzle);
  gtk_widget_class_bind_template_child (widget_class, RecreMotusArchive, calendar_bin);
}

static void
recre_motus_archive_init (RecreMotusArchive *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (RecreDailyPuzzle puzzle = 0; puzzle < RECRE_DAILY_N_PUZZLES; puzzle++)
    gtk_string_list_append (names,
                            recre_motus_mode_get_name (recre_motus_mode_from_puzzle (puzzle)));
  gtk_drop_down_set_model (self->puzzle, G_LIST_MODEL (names));
  recre_compat_label_drop_down (self->puzzle, _ ("Game Mode"));
}

void
recre_motus_archive_present (RecreView *view)
{
  RecreMotusArchive *self = g_object_new (RECRE_TYPE_MOTUS_ARCHIVE, NULL);
  RecreMotusMode mode =
      recre_motus_session_get_mode (RECRE_MOTUS_SESSION (recre_view_get_session (view)));

  self->view = view;
  if (recre_motus_mode_is_daily (mode))
    gtk_drop_down_set_selected (self->puzzle, recre_motus_mode_get_puzzle (mode));
  g_signal_connect_object (self->puzzle, "notify::selected", G_CALLBACK (show_calendar), self,
                           G_CONNECT_SWAPPED);
  show_calendar (self);
  recre_compat_present_dialog (GTK_WIDGET (view), _ ("Past Words"), GTK_WIDGET (self), 440, 560);
}
