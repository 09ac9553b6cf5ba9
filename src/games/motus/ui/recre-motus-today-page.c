/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/ui/recre-motus-today-page.h"

#include "config.h"
#include "games/motus/recre-motus-look.h"
#include "games/motus/recre-motus-session.h"
#include "games/motus/recre-motus-today.h"
#include "games/motus/ui/recre-motus-ending.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-dates.h"
#include "ui/recre-rows.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

#define THUMBNAIL_WIDTH 64
#define THUMBNAIL_HEIGHT 56

struct _RecreMotusTodayPage
{
  AdwPreferencesPage parent_instance;

  AdwPreferencesGroup *puzzles;
  GtkWidget *rows[RECRE_DAILY_N_PUZZLES]; /* NULL for those that the language lacks */
  RecreView *view;
  RecreMotusLook look;
};

G_DEFINE_FINAL_TYPE (RecreMotusTodayPage, recre_motus_today_page, ADW_TYPE_PREFERENCES_PAGE)

/* A tile is one unit wide. */
static void
draw_row (cairo_t *cr, RecreMotusLook look, const RecreMotusTarget *target, guint row, double x,
          double y)
{
  /* In the dark, a row of the list has the very colour of an absent tile. */
  static const struct
  {
    RecreColor colors[RECRE_MOTUS_N_LOOKS];
    double alpha;
  } paints[] = {
    [RECRE_MARK_NONE] = { { RECRE_COLOR_INK, RECRE_COLOR_INK, RECRE_COLOR_INK }, 0.14 },
    [RECRE_MARK_ABSENT] = { { RECRE_COLOR_INK, RECRE_COLOR_INK, RECRE_COLOR_INK }, 0.5 },
    [RECRE_MARK_MISPLACED] = { { RECRE_COLOR_NEAR, RECRE_COLOR_YELLOW_NEAR, RECRE_COLOR_TV_NEAR },
                               1 },
    [RECRE_MARK_PLACED] = { { RECRE_COLOR_HIT, RECRE_COLOR_GREEN_HIT, RECRE_COLOR_TV_HIT }, 1 },
  };

  for (guint i = 0; i < target->length; i++)
    {
      RecreMark mark = row < target->n_rows ? target->rows[row].marks[i] : RECRE_MARK_NONE;

      recre_paint_rounded (cr, x + i + 0.08, y + 0.08, 0.84, 0.84, 0.18);
      recre_paint_rgba (cr, recre_palette_get (paints[mark].colors[look]), paints[mark].alpha);
      cairo_fill (cr);
    }
}

/* A row for each word, with its last guess. */
static void
draw_series (cairo_t *cr, RecreMotusLook look, RecreMotus *game, int width, int height)
{
  guint n_targets = recre_motus_get_n_targets (game);

  recre_paint_fit (cr, width, height, RECRE_MOTUS_TV_MAX_LENGTH, n_targets * 1.5 - 0.5);
  for (guint i = 0; i < n_targets; i++)
    {
      const RecreMotusTarget *target = recre_motus_get_target (game, i);

      draw_row (cr, look, target, MAX (target->n_rows, 1) - 1, 0, i * 1.5);
    }
}

static void
draw_grids (cairo_t *cr, RecreMotusLook look, RecreMotus *game, int width, int height)
{
  guint n_targets = recre_motus_get_n_targets (game), n_tries = recre_motus_get_n_tries (game);
  guint n_columns = MIN (n_targets, 2), n_floors = n_targets / n_columns;
  double step_x = recre_motus_get_length (game) + 0.8, step_y = n_tries + 1.2;
  double squash = n_floors > 1 ? 0.5 : 1;

  recre_paint_fit (cr, width, height, n_columns * step_x - 0.8, squash * (n_floors * step_y - 1.2));
  cairo_scale (cr, 1, squash);
  for (guint i = 0; i < n_targets; i++)
    {
      guint column = i % n_columns, level = i / n_columns;

      for (guint row = 0; row < n_tries; row++)
        draw_row (cr, look, recre_motus_get_target (game, i), row, column * step_x,
                  level * step_y + row);
    }
}

static void
draw_thumbnail (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer game)
{
  const RecreMotusTodayPage *self = RECRE_MOTUS_TODAY_PAGE (
      gtk_widget_get_ancestor (GTK_WIDGET (area), RECRE_TYPE_MOTUS_TODAY_PAGE));

  if (recre_motus_get_form (game) == RECRE_MOTUS_FORM_SERIES)
    draw_series (cr, self->look, game, width, height);
  else
    draw_grids (cr, self->look, game, width, height);
}

/* It shows nothing that its row does not say. */
static GtkWidget *
new_thumbnail (RecreMotus *game)
{
  GtkWidget *area =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", THUMBNAIL_WIDTH, "content-height",
                    THUMBNAIL_HEIGHT, "margin-top", 8, "margin-bottom", 8, "valign",
                    GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_thumbnail, g_object_ref (game),
                                  g_object_unref);
  recre_palette_watch (area);
  return area;
}

static GtkWidget *
new_sign (RecreOutcome outcome)
{
  GtkWidget *sign = g_object_new (GTK_TYPE_IMAGE, "icon-name",
                                  outcome == RECRE_OUTCOME_PLAYING ? "media-playback-start-symbolic"
                                  : outcome == RECRE_OUTCOME_WON   ? "object-select-symbolic"
                                                                   : "window-close-symbolic",
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_add_css_class (sign, outcome == RECRE_OUTCOME_PLAYING ? "accent"
                                  : outcome == RECRE_OUTCOME_WON   ? "success"
                                                                   : "dim-label");
  return sign;
}

static char *
describe_progress (RecreMotus *game)
{
  if (recre_game_is_over (RECRE_GAME (game)))
    return recre_motus_describe_outcome (game);
  return g_strdup (recre_motus_is_begun (recre_game_get_record (RECRE_GAME (game)))
                       ? _ ("Game in progress")
                       : _ ("To play"));
}

static void
play (RecreMotusTodayPage *self, const GtkWidget *row)
{
  RecreView *view = self->view;
  g_autoptr (GError) error = NULL;

  for (RecreDailyPuzzle puzzle = 0; puzzle < RECRE_DAILY_N_PUZZLES; puzzle++)
    if (self->rows[puzzle] == row)
      recre_motus_session_enter (RECRE_MOTUS_SESSION (recre_view_get_session (view)),
                                 recre_motus_mode_from_puzzle (puzzle), &error);
  recre_compat_close (GTK_WIDGET (self));
  recre_view_report (view, error);
}

static GtkWidget *
add_row (RecreMotusTodayPage *self, RecreMotusMode mode, RecreMotus *game)
{
  g_autofree char *progress = describe_progress (game);
  g_autofree char *streak = recre_streak_describe (
      recre_motus_today_get_streak (recre_view_get_context (self->view), mode));
  g_autofree char *subtitle = g_strjoin ("\n", progress, streak, NULL);
  AdwActionRow *row = recre_rows_add (self->puzzles, recre_motus_mode_get_name (mode), subtitle,
                                      new_sign (recre_game_get_outcome (RECRE_GAME (game))));

  adw_action_row_add_prefix (row, new_thumbnail (game));
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  g_signal_connect_object (row, "activated", G_CALLBACK (play), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (row);
}

/* Returns the row of the first puzzle left, or NULL. */
static GtkWidget *
fill (RecreMotusTodayPage *self)
{
  RecreContext *context = recre_view_get_context (self->view);
  g_autoptr (GDateTime) now = recre_context_get_clock (context)->read ();
  GDate today = recre_date_of_time (now);
  g_autofree char *date = recre_date_format (&today);
  GtkWidget *first_left = NULL;
  guint n_left = 0;

  for (RecreDailyPuzzle puzzle = 0; puzzle < RECRE_DAILY_N_PUZZLES; puzzle++)
    {
      RecreMotusMode mode = recre_motus_mode_from_puzzle (puzzle);
      g_autoptr (RecreMotus) game = recre_motus_today_load (context, mode);

      if (game == NULL)
        continue;
      self->rows[puzzle] = add_row (self, mode, game);
      if (!recre_game_is_over (RECRE_GAME (game)) && n_left++ == 0)
        first_left = self->rows[puzzle];
    }

  g_autofree char *outlook =
      n_left > 0 ? g_strdup_printf (ngettext ("%u puzzle left", "%u puzzles left", n_left), n_left)
                 : recre_motus_describe_wait (now);

  adw_preferences_group_set_title (self->puzzles, date);
  adw_preferences_group_set_description (self->puzzles, outlook);
  return first_left;
}

static void
recre_motus_today_page_class_init (RecreMotusTodayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH
                                               "/games/motus/ui/recre-motus-today-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RecreMotusTodayPage, puzzles);
}

static void
recre_motus_today_page_init (RecreMotusTodayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
recre_motus_today_page_present (RecreView *view)
{
  RecreMotusTodayPage *self = g_object_new (RECRE_TYPE_MOTUS_TODAY_PAGE, NULL);

  self->view = view;
  self->look = recre_motus_look_read (recre_session_get_settings (recre_view_get_session (view)));

  GtkWidget *first_left = fill (self);

  recre_compat_present_dialog (GTK_WIDGET (view), _ ("Today"), GTK_WIDGET (self), 440, 560);
  if (first_left != NULL)
    gtk_widget_grab_focus (first_left);
}
