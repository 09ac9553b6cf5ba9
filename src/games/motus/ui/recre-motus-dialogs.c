/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/ui/recre-motus-dialogs.h"

#include "games/motus/recre-challenge.h"
#include "games/motus/recre-daily.h"
#include "games/motus/ui/recre-motus-modes.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-calendar.h"
#include "ui/recre-rows.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

#define MODE_KEY "recre-mode"
#define ANSWER_KEY "recre-answer"

static void
on_day_activated (GtkWidget *calendar, const char *day, RecreView *view)
{
  RecreMotusMode mode = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (calendar), MODE_KEY));
  g_autoptr (GError) error = NULL;
  RecreRecord *record = NULL;
  GDate date;

  if (recre_daily_parse_date (day, &date, &error))
    record = recre_motus_deal_daily (recre_view_get_context (view), mode, &date, &error);
  recre_compat_close (calendar);
  recre_motus_modes_offer (view, record, error);
}

static void
show_calendar (AdwBin *bin, RecreView *view, RecreMotusMode mode)
{
  RecreContext *context = recre_view_get_context (view);
  RecreGroup group = recre_motus_mode_get_group (mode, context);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  GDate first = recre_daily_get_first_date ();
  GDate today = recre_daily_date_of (now);
  GtkWidget *calendar =
      recre_calendar_new (recre_context_get_store (context), &group, &first, &today);

  recre_calendar_set_playable (RECRE_CALENDAR (calendar), TRUE);
  g_object_set_data (G_OBJECT (calendar), MODE_KEY, GUINT_TO_POINTER (mode));
  g_signal_connect_object (calendar, "day-activated", G_CALLBACK (on_day_activated), view, 0);
  adw_bin_set_child (bin, calendar);
}

static void
on_rules_toggled (GtkToggleButton *tv, RecreView *view)
{
  show_calendar (g_object_get_data (G_OBJECT (tv), ANSWER_KEY), view,
                 gtk_toggle_button_get_active (tv) ? RECRE_MOTUS_MODE_DAILY_TV
                                                   : RECRE_MOTUS_MODE_DAILY);
}

void
recre_motus_present_archive (RecreView *view)
{
  gboolean was_tv = recre_motus_modes_get_current (view) == RECRE_MOTUS_MODE_DAILY_TV;
  GtkWidget *page = adw_preferences_page_new ();
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);
  GtkWidget *rules = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
  GtkWidget *classic =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ ("Classic"), "active", !was_tv, NULL);
  GtkWidget *tv = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label",
                                recre_motus_mode_get_name (RECRE_MOTUS_MODE_TV), "group", classic,
                                "active", was_tv, NULL);
  GtkWidget *bin = adw_bin_new ();

  gtk_widget_add_css_class (rules, "linked");
  gtk_box_append (GTK_BOX (rules), classic);
  gtk_box_append (GTK_BOX (rules), tv);
  gtk_box_append (GTK_BOX (column), rules);
  gtk_box_append (GTK_BOX (column), bin);
  gtk_box_append (
      GTK_BOX (column),
      recre_label_new (_ ("Playing a past day does not change your streak."), "caption"));
  adw_preferences_group_add (recre_rows_add_group (ADW_PREFERENCES_PAGE (page), ""), column);

  g_object_set_data (G_OBJECT (tv), ANSWER_KEY, bin);
  g_signal_connect_object (tv, "toggled", G_CALLBACK (on_rules_toggled), view, 0);
  on_rules_toggled (GTK_TOGGLE_BUTTON (tv), view);
  recre_compat_present_dialog (GTK_WIDGET (view), _ ("Past Words"), page, 440, 560);
}

static void
answer (GtkWidget *entry, const char *text, gboolean is_error)
{
  GtkWidget *label = g_object_get_data (G_OBJECT (entry), ANSWER_KEY);

  gtk_label_set_text (GTK_LABEL (label), text);
  recre_widget_set_class (label, "error", is_error);
  recre_widget_set_description (entry, text);
  recre_compat_announce (entry, text);
}

static void
play_code (GtkWidget *entry, RecreView *view)
{
  g_autoptr (GError) error = NULL;
  RecreRecord *record = recre_motus_deal_challenge (
      recre_view_get_context (view), gtk_editable_get_text (GTK_EDITABLE (entry)), &error);

  if (record == NULL)
    {
      answer (entry, error->message, TRUE);
      return;
    }
  recre_compat_close (entry);
  recre_motus_modes_offer (view, record, NULL);
}

static void
make_code (GtkWidget *entry, RecreView *view)
{
  RecreLanguage language = recre_context_get_word_language (recre_view_get_context (view));
  g_autoptr (RecreRecord) record = recre_motus_new_record (
      gtk_editable_get_text (GTK_EDITABLE (entry)), language, RECRE_MOTUS_CLASSIC);
  g_autoptr (GError) error = NULL;
  g_autoptr (RecreMotus) game = recre_motus_new (record, NULL, &error);

  if (game == NULL)
    {
      answer (entry, error->message, TRUE);
      return;
    }

  g_autofree char *code = recre_challenge_encode (game);
  g_autofree char *text = g_strdup_printf (_ ("Code copied: %s"), code);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (entry), code);
  answer (entry, text, FALSE);
}

static void
submit_entry (GtkWidget *entry)
{
  g_signal_emit_by_name (entry, "activate");
}

/* Returns the entry, which the button activates. */
static GtkWidget *
add_form (AdwPreferencesPage *page, const char *title, const char *prompt, const char *verb)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "placeholder-text", prompt, "hexpand", TRUE, NULL);
  GtkWidget *button = gtk_button_new_with_label (verb);
  GtkWidget *label = recre_label_new ("", "heading");

  recre_widget_set_label (entry, prompt);
  g_object_set_data (G_OBJECT (entry), ANSWER_KEY, label);
  g_signal_connect_object (button, "clicked", G_CALLBACK (submit_entry), entry, G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (line), entry);
  gtk_box_append (GTK_BOX (line), button);
  gtk_box_append (GTK_BOX (column), line);
  gtk_box_append (GTK_BOX (column), label);
  adw_preferences_group_add (recre_rows_add_group (page, title), column);
  return entry;
}

void
recre_motus_present_challenge (RecreView *view)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  GtkWidget *code =
      add_form (page, _ ("Take Up a Challenge"), _ ("Your friend’s code"), _ ("Play"));
  GtkWidget *word =
      add_form (page, _ ("Set a Challenge"), _ ("The word to find"), _ ("Copy the Code"));

  g_signal_connect_object (code, "activate", G_CALLBACK (play_code), view, 0);
  g_signal_connect_object (word, "activate", G_CALLBACK (make_code), view, 0);
  recre_compat_present_dialog (GTK_WIDGET (view),
                               recre_motus_mode_get_name (RECRE_MOTUS_MODE_CHALLENGE),
                               GTK_WIDGET (page), 440, 380);
  gtk_widget_grab_focus (code);
}
