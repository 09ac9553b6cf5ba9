/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/statistics/recre-statistics-dialog.h"

#include "app/recre-pages.h"
#include "app/statistics/recre-figures.h"
#include "app/statistics/recre-history.h"
#include "app/statistics/recre-match-figures.h"
#include "app/statistics/recre-transfer-bar.h"
#include "config.h"
#include "core/recre-text.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-calendar.h"
#include "ui/recre-dates.h"
#include "ui/recre-paint.h"
#include "ui/recre-rows.h"
#include "ui/recre-widgets.h"
#include "ui/recre-wrap-box.h"

#include <glib/gi18n.h>
#include <math.h>

#define WIDTH 520
#define HEIGHT 680
#define SPACING 8

struct _RecreStatisticsDialog
{
  GtkBox parent_instance;

  RecreContext *context;
  RecreRecord *playing; /* or NULL */
  GPtrArray *pages;     /* the choices of the first list */
  GPtrArray *stored;    /* the groups that have a result */
  GPtrArray *groups;    /* those of them that the second list offers */

  AdwBin *choices;
  GtkDropDown *games;
  GtkStringList *game_names;
  GtkDropDown *modes;
  AdwBin *content;
  GtkWidget *empty_state;
  AdwBin *picture;
  AdwBin *transfers;
};

G_DEFINE_FINAL_TYPE (RecreStatisticsDialog, recre_statistics_dialog, GTK_TYPE_BOX)

static RecreStore *
get_store (const RecreStatisticsDialog *self)
{
  return recre_context_get_store (self->context);
}

static const RecrePage *
get_page (const RecreStatisticsDialog *self)
{
  return g_ptr_array_index (self->pages, gtk_drop_down_get_selected (self->games));
}

static GtkWidget *
get_empty_state (const RecreStatisticsDialog *self)
{
  const RecrePage *page = get_page (self);

  adw_bin_set_child (self->picture, recre_canvas_new (page->draw_picture, _ (page->picture_label)));
  return self->empty_state;
}

static void
add_calendar (const RecreStatisticsDialog *self, AdwPreferencesPage *content,
              const RecreGroup *group, GDateTime *now)
{
  GDate today = recre_date_of_time (now);
  GtkWidget *calendar = recre_calendar_new (get_store (self), group, NULL, &today);
  GtkWidget *card = g_object_new (ADW_TYPE_BIN, "child", calendar, NULL);

  g_object_set (calendar, "margin-start", 12, "margin-end", 12, "margin-top", 6, "margin-bottom",
                12, NULL);
  gtk_widget_add_css_class (card, "card");
  gtk_widget_add_css_class (card, "tray");
  adw_preferences_group_add (recre_rows_add_group (content, _ ("Calendar")), card);
}

static GtkWidget *
new_results (const RecreStatisticsDialog *self, const RecreGroup *group)
{
  const RecrePage *page = get_page (self);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (RecreStatistics) statistics =
      recre_store_compute_statistics (get_store (self), group, now);

  if (statistics->played == 0)
    return get_empty_state (self);

  AdwPreferencesPage *content = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());

  recre_figures_add_totals (recre_rows_add_group (content, ""), statistics);
  recre_match_figures_add (content, get_store (self), group, statistics->played);
  if (page->score_title != NULL && statistics->won > 0)
    recre_figures_add_scores (recre_rows_add_group (content, _ (page->score_title)), statistics,
                              page);
  add_calendar (self, content, group, now);
  adw_preferences_page_add (content,
                            recre_history_new (self->context, page, group, statistics->played));
  return GTK_WIDGET (content);
}

static char *
name_group (const RecrePage *page, const RecreGroup *group)
{
  const char *mode = page->name_mode != NULL ? page->name_mode (group->mode) : NULL;

  if (mode == NULL)
    mode = g_str_equal (group->mode, RECRE_MODE_FREE) ? _ ("Free Play") : group->mode;
  return g_strjoin (
      " · ", mode,
      group->language != RECRE_LANGUAGE_NONE ? recre_language_get_name (group->language) : NULL,
      NULL);
}

/* Of the groups of @game, or of all for NULL, the one that had a result last. It may be NULL. */
static const RecreGroup *
find_latest (const RecreStatisticsDialog *self, const char *game)
{
  const RecreGroup *latest = NULL;
  gint64 latest_time = G_MININT64;

  for (guint i = 0; i < self->stored->len; i++)
    {
      const RecreGroup *group = g_ptr_array_index (self->stored, i);

      if (game != NULL && !g_str_equal (group->game, game))
        continue;

      g_autoptr (GPtrArray) history = recre_store_list_history (get_store (self), group, 0, 1);
      const RecreResult *last = history->len > 0 ? g_ptr_array_index (history, 0) : NULL;

      if (last != NULL && last->finished >= latest_time)
        {
          latest = group;
          latest_time = last->finished;
        }
    }
  return latest;
}

static gboolean
is_being_played (const RecreStatisticsDialog *self, const RecreGroup *group)
{
  return self->playing != NULL && g_str_equal (self->playing->game, group->game)
         && g_str_equal (self->playing->mode, group->mode)
         && self->playing->language == group->language;
}

/* The mode that is being played if it has a result, or else the last that had one. */
static guint
choose_first_group (const RecreStatisticsDialog *self)
{
  guint position = 0;

  for (guint i = 0; i < self->groups->len; i++)
    if (is_being_played (self, g_ptr_array_index (self->groups, i)))
      return i;
  g_ptr_array_find (self->groups, find_latest (self, get_page (self)->id), &position);
  return position;
}

static void
label_choice (GtkDropDown *choice, const char *name)
{
  GtkStringObject *item = gtk_drop_down_get_selected_item (choice);
  g_autofree char *label =
      g_strdup_printf (C_ ("name and value", "%s: %s"), name,
                       item != NULL ? gtk_string_object_get_string (item) : "");

  recre_widget_set_label (choice, name);
  recre_compat_label_drop_down (choice, label);
}

static void
show_results (RecreStatisticsDialog *self)
{
  guint selected = gtk_drop_down_get_selected (self->modes);

  label_choice (self->games, _ ("Game"));
  label_choice (self->modes, _ ("Mode and language"));
  adw_bin_set_child (self->content, NULL);
  adw_bin_set_child (self->content, selected < self->groups->len ? new_results (
                                        self, g_ptr_array_index (self->groups, selected))
                                                                 : get_empty_state (self));
}

static void
list_modes (RecreStatisticsDialog *self)
{
  const RecrePage *page = get_page (self);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  g_ptr_array_set_size (self->groups, 0);
  for (guint i = 0; i < self->stored->len; i++)
    {
      RecreGroup *group = g_ptr_array_index (self->stored, i);

      if (g_str_equal (group->game, page->id))
        {
          g_ptr_array_add (self->groups, group);
          gtk_string_list_take (names, name_group (page, group));
        }
    }

  /* A new model passes through its first choice, whose results nobody asked for. */
  g_signal_handlers_block_by_func (self->modes, show_results, self);
  gtk_drop_down_set_model (self->modes, G_LIST_MODEL (names));
  gtk_drop_down_set_selected (self->modes, choose_first_group (self));
  g_signal_handlers_unblock_by_func (self->modes, show_results, self);
  gtk_widget_set_visible (GTK_WIDGET (self->modes),
                          self->groups->len > (page->name_mode != NULL ? 0 : 1));
  show_results (self);
}

static guint
choose_first_game (const RecreStatisticsDialog *self)
{
  guint position = 0;

  if (self->playing != NULL
      && g_ptr_array_find (self->pages, recre_pages_find (self->playing->game), &position))
    return position;

  const RecreGroup *latest = find_latest (self, NULL);

  if (latest != NULL)
    g_ptr_array_find (self->pages, recre_pages_find (latest->game), &position);
  return position;
}

static void
read_store (RecreStatisticsDialog *self)
{
  g_clear_pointer (&self->stored, g_ptr_array_unref);
  self->stored = recre_store_list_groups (get_store (self));

  g_signal_handlers_block_by_func (self->games, list_modes, self);
  gtk_drop_down_set_selected (self->games, choose_first_game (self));
  g_signal_handlers_unblock_by_func (self->games, list_modes, self);
  list_modes (self);
}

static void
recre_statistics_dialog_finalize (GObject *object)
{
  RecreStatisticsDialog *self = RECRE_STATISTICS_DIALOG (object);

  g_ptr_array_unref (self->groups);
  g_ptr_array_unref (self->stored);
  g_ptr_array_unref (self->pages);
  g_clear_pointer (&self->playing, recre_record_free);
  g_object_unref (self->context);
  G_OBJECT_CLASS (recre_statistics_dialog_parent_class)->finalize (object);
}

static void
recre_statistics_dialog_class_init (RecreStatisticsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = recre_statistics_dialog_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH
                                               "/app/statistics/recre-statistics-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, RecreStatisticsDialog, choices);
  gtk_widget_class_bind_template_child (widget_class, RecreStatisticsDialog, games);
  gtk_widget_class_bind_template_child (widget_class, RecreStatisticsDialog, game_names);
  gtk_widget_class_bind_template_child (widget_class, RecreStatisticsDialog, modes);
  gtk_widget_class_bind_template_child (widget_class, RecreStatisticsDialog, content);
  gtk_widget_class_bind_template_child (widget_class, RecreStatisticsDialog, empty_state);
  gtk_widget_class_bind_template_child (widget_class, RecreStatisticsDialog, picture);
  gtk_widget_class_bind_template_child (widget_class, RecreStatisticsDialog, transfers);
}

static void
recre_statistics_dialog_init (RecreStatisticsDialog *self)
{
  GtkWidget *box = recre_wrap_box_new (SPACING);

  gtk_widget_init_template (GTK_WIDGET (self));
  self->pages = g_ptr_array_new ();
  self->groups = g_ptr_array_new ();
  for (const RecrePage *const *page = recre_pages; *page != NULL; page++)
    if ((*page)->new_replay != NULL || (*page)->score_title != NULL)
      {
        g_ptr_array_add (self->pages, (gpointer) *page);
        gtk_string_list_append (self->game_names, recre_page_get_name (*page));
      }

  g_signal_connect_object (self->games, "notify::selected", G_CALLBACK (list_modes), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->modes, "notify::selected", G_CALLBACK (show_results), self,
                           G_CONNECT_SWAPPED);
  recre_wrap_box_append (RECRE_WRAP_BOX (box), GTK_WIDGET (self->games));
  recre_wrap_box_append (RECRE_WRAP_BOX (box), GTK_WIDGET (self->modes));
  adw_bin_set_child (self->choices, box);
}

static char *
dup_title (RecreRoster *roster)
{
  g_autofree char *name =
      recre_text_isolate (recre_profile_get_label (recre_roster_get_current (roster)));

  if (recre_roster_list (roster)->len == 1)
    return g_strdup (_ ("Statistics"));
  /* Translators: %s is a player's name. */
  return g_strdup_printf (_ ("Statistics: %s"), name);
}

static void
close_if_shown (GtkWidget *self)
{
  if (gtk_widget_get_mapped (self))
    recre_compat_close (self);
}

void
recre_statistics_dialog_present (GtkWidget *shown, RecreContext *context)
{
  RecreStatisticsDialog *self = g_object_new (RECRE_TYPE_STATISTICS_DIALOG, NULL);
  RecreRoster *roster = recre_context_get_roster (context);
  g_autofree char *title = dup_title (roster);
  GtkWidget *bar = recre_transfer_bar_new (recre_context_get_store (context), TRUE);
  RecreGame *game = RECRE_IS_VIEW (shown) ? recre_view_get_game (RECRE_VIEW (shown)) : NULL;

  self->context = g_object_ref (context);
  self->playing = game != NULL ? recre_record_copy (recre_game_get_record (game)) : NULL;
  g_signal_connect_object (bar, "imported", G_CALLBACK (read_store), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (bar, "imported", G_CALLBACK (recre_roster_refresh), roster,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (roster, "switched", G_CALLBACK (close_if_shown), self,
                           G_CONNECT_SWAPPED);
  adw_bin_set_child (self->transfers, bar);
  read_store (self);
  recre_compat_present_dialog (shown, title, GTK_WIDGET (self), WIDTH, HEIGHT);
  gtk_widget_grab_focus (GTK_WIDGET (self->games));
}

/* No icon theme is sure to have a chart. */
static void
draw_icon (cairo_t *cr, GtkWidget *widget, double width, double height)
{
  static const int heights[] = { 7, 14, 10 };
  GdkRGBA color = recre_compat_get_color (widget);

  cairo_translate (cr, floor (width / 2) - 7, floor (height / 2) + 7);
  for (guint i = 0; i < G_N_ELEMENTS (heights); i++)
    recre_paint_rounded (cr, 5 * i, -heights[i], 4, heights[i], 1);
  gdk_cairo_set_source_rgba (cr, &color);
  cairo_fill (cr);
}

GtkWidget *
recre_statistics_button_new (void)
{
  const char *label = _ ("Statistics");
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", recre_canvas_new (draw_icon, label),
                                    "tooltip-text", label, "action-name", "win.statistics", NULL);

  recre_widget_set_label (button, label);
  gtk_widget_add_css_class (button, "image-button");
  return button;
}
