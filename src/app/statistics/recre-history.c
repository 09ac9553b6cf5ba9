/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/statistics/recre-history.h"

#include "app/statistics/recre-match-figures.h"
#include "app/statistics/recre-replay.h"
#include "config.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-dates.h"
#include "ui/recre-icon-button.h"
#include "ui/recre-paint.h"
#include "ui/recre-rows.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

#define GAMES_PER_PAGE 10
#define BADGE_SIZE 26

struct _RecreHistory
{
  AdwPreferencesGroup parent_instance;

  RecreContext *context;
  const RecrePage *page;
  char *mode;
  RecreLanguage language;
  guint n_games;

  guint offset;
  GPtrArray *results; /* those that are shown */
  GtkWidget *rows[GAMES_PER_PAGE];
  GtkWidget *pager;
  GtkWidget *newer;
  GtkWidget *older;
  GtkWidget *range;
};

G_DEFINE_FINAL_TYPE (RecreHistory, recre_history, ADW_TYPE_PREFERENCES_GROUP)

static void
draw_badge (cairo_t *cr, RecreColor ground, RecreColor ink, const char *sign)
{
  recre_paint_rounded (cr, 0, 0, BADGE_SIZE, BADGE_SIZE, 6);
  recre_paint_fill (cr, recre_palette_get (ground));
  recre_paint_outline (cr, sign);
  recre_paint_stroke (cr, recre_palette_get (ink), 2);
}

static void
draw_won (cairo_t *cr, GtkWidget *widget, double width, double height)
{
  draw_badge (cr, RECRE_COLOR_HIT, RECRE_COLOR_ON_HIT, "M 8 13.5 L 11.5 17 L 18 9");
}

/* The edge sets it off from a dark row. */
static void
draw_lost (cairo_t *cr, GtkWidget *widget, double width, double height)
{
  draw_badge (cr, RECRE_COLOR_MISS, RECRE_COLOR_ON_MISS, "M 9 9 L 17 17 M 17 9 L 9 17");
  recre_paint_rounded (cr, 0.5, 0.5, BADGE_SIZE - 1, BADGE_SIZE - 1, 5.5);
  recre_paint_stroke (cr, recre_palette_look_up (RECRE_COLOR_KEY, RECRE_SCHEME_DARK), 1);
}

static void
draw_drawn (cairo_t *cr, GtkWidget *widget, double width, double height)
{
  draw_badge (cr, RECRE_COLOR_NEAR, RECRE_COLOR_ON_NEAR, "M 8 10 L 18 10 M 8 16 L 18 16");
}

static GtkWidget *
new_badge (RecreOutcome outcome)
{
  GtkWidget *badge = recre_canvas_new (outcome == RECRE_OUTCOME_WON     ? draw_won
                                       : outcome == RECRE_OUTCOME_DRAWN ? draw_drawn
                                                                        : draw_lost,
                                       recre_outcome_get_name (outcome));

  gtk_widget_set_size_request (badge, BADGE_SIZE, BADGE_SIZE);
  gtk_widget_set_valign (badge, GTK_ALIGN_CENTER);
  return badge;
}

static void
on_row_activated (RecreHistory *self, GtkWidget *row)
{
  for (guint i = 0; i < self->results->len; i++)
    if (self->rows[i] == row)
      recre_replay_present (GTK_WIDGET (self), self->context, self->page,
                            adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row)),
                            g_ptr_array_index (self->results, i));
}

/* @date may be NULL. A match has a second line, for those who played. */
static char *
describe_result (const RecrePage *page, const RecreResult *result, const char *date)
{
  g_autoptr (RecreMatch) match = recre_result_load_match (result);
  const char *place = match != NULL ? recre_match_figures_name_place (match) : NULL;
  GString *details =
      g_string_new (place != NULL ? place : recre_outcome_get_name (result->outcome));

  if (result->outcome == RECRE_OUTCOME_WON && page->describe_score != NULL)
    {
      g_autofree char *score = page->describe_score (result->score);

      g_string_append_printf (details, " · %s", score);
    }
  if (result->with_hints)
    g_string_append_printf (details, " · %s", _ ("With hints"));
  if (date != NULL)
    g_string_append_printf (details, " · %s", date);
  if (match != NULL)
    {
      g_autofree char *sides = recre_match_figures_list_sides (match);

      g_string_append_printf (details, "\n%s", sides);
    }
  return g_string_free (details, FALSE);
}

/* A word game goes by its word, and any other by its date. */
static GtkWidget *
add_row (RecreHistory *self, const RecreResult *result)
{
  gboolean has_word = self->page->check_word != NULL;
  const RecreRecord *record = result->record;
  GDate day = recre_date_parse (record->daily_date != NULL ? record->daily_date : record->date);
  g_autofree char *date = recre_date_format (&day);
  g_autofree char *details = describe_result (self->page, result, has_word ? date : NULL);
  AdwActionRow *row =
      recre_rows_add (ADW_PREFERENCES_GROUP (self), has_word ? record->deal : date, details, NULL);

  adw_action_row_add_prefix (row, new_badge (result->outcome));
  if (self->page->new_replay != NULL)
    {
      GtkWidget *arrow = gtk_image_new_from_icon_name ("media-playback-start-symbolic");

      recre_widget_set_label (arrow, _ ("Replay"));
      adw_action_row_add_suffix (row, arrow);
      gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
      g_signal_connect_swapped (row, "activated", G_CALLBACK (on_row_activated), self);
    }
  return GTK_WIDGET (row);
}

static void
show_games (RecreHistory *self)
{
  guint end = MIN (self->offset + GAMES_PER_PAGE, self->n_games);
  g_autofree char *range =
      g_strdup_printf (_ ("%u–%u of %u"), self->offset + 1, end, self->n_games);

  for (guint i = 0; self->results != NULL && i < self->results->len; i++)
    adw_preferences_group_remove (ADW_PREFERENCES_GROUP (self), self->rows[i]);
  g_clear_pointer (&self->results, g_ptr_array_unref);

  self->results = recre_store_list_history (
      recre_context_get_store (self->context),
      &(RecreGroup){ self->page->id, self->mode, self->language }, self->offset, GAMES_PER_PAGE);
  for (guint i = 0; i < self->results->len; i++)
    self->rows[i] = add_row (self, g_ptr_array_index (self->results, i));

  gtk_label_set_text (GTK_LABEL (self->range), range);
  gtk_widget_set_sensitive (self->newer, self->offset > 0);
  gtk_widget_set_sensitive (self->older, end < self->n_games);
}

static void
on_turn_clicked (RecreHistory *self, GtkWidget *button)
{
  gboolean older = button == self->older;

  self->offset = older ? self->offset + GAMES_PER_PAGE : self->offset - GAMES_PER_PAGE;
  show_games (self);
  recre_compat_announce (button, gtk_label_get_text (GTK_LABEL (self->range)));
  gtk_widget_grab_focus (gtk_widget_get_sensitive (button) ? button
                         : older                           ? self->newer
                                                           : self->older);
}

static void
recre_history_finalize (GObject *object)
{
  RecreHistory *self = RECRE_HISTORY (object);

  g_clear_pointer (&self->results, g_ptr_array_unref);
  g_object_unref (self->context);
  g_free (self->mode);
  G_OBJECT_CLASS (recre_history_parent_class)->finalize (object);
}

static void
recre_history_class_init (RecreHistoryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = recre_history_finalize;
  g_type_ensure (RECRE_TYPE_ICON_BUTTON);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/app/statistics/recre-history.ui");
  gtk_widget_class_bind_template_child (widget_class, RecreHistory, pager);
  gtk_widget_class_bind_template_child (widget_class, RecreHistory, newer);
  gtk_widget_class_bind_template_child (widget_class, RecreHistory, older);
  gtk_widget_class_bind_template_child (widget_class, RecreHistory, range);
  gtk_widget_class_bind_template_callback (widget_class, on_turn_clicked);
}

static void
recre_history_init (RecreHistory *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static gboolean
show_first_games (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  if (gtk_widget_get_width (widget) == 0)
    return G_SOURCE_CONTINUE;

  show_games (RECRE_HISTORY (widget));
  return G_SOURCE_REMOVE;
}

AdwPreferencesGroup *
recre_history_new (RecreContext *context, const RecrePage *page, const RecreGroup *group,
                   guint n_games)
{
  RecreHistory *self = g_object_new (RECRE_TYPE_HISTORY, NULL);

  self->context = g_object_ref (context);
  self->page = page;
  self->mode = g_strdup (group->mode);
  self->language = group->language;
  self->n_games = n_games;
  gtk_widget_set_visible (self->pager, n_games > GAMES_PER_PAGE);

  /* The rows are out of sight at first, and can wait for the figures to be drawn. */
  gtk_widget_add_tick_callback (GTK_WIDGET (self), show_first_games, NULL, NULL);
  return ADW_PREFERENCES_GROUP (self);
}
