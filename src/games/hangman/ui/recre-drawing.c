/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/ui/recre-drawing.h"

#include "games/hangman/ui/recre-turtle.h"
#include "ui/recre-paint.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define SIDE 100
#define MARGIN 6 /* for the turtle, when it walks along an edge */
#define N_STROKES 15
#define WALK_MILLISECONDS 1300
#define PIROUETTE_MILLISECONDS 1100
#define TURTLE_SCALE 0.31
#define WINNER_GROWTH 2.4

/* With the chalk up the turtle hurries: such a way counts for this share of its length. */
#define HURRY 0.35

struct _RecreDrawing
{
  GtkWidget parent_instance;

  RecreSubject subject;
  double errors;
  guint max_errors;
  AdwAnimation *walk;
  double turn; /* of the winner's pirouette, from 0 to 1 */
  AdwAnimation *pirouette;
};

G_DEFINE_FINAL_TYPE (RecreDrawing, recre_drawing, GTK_TYPE_WIDGET)

/* An error ends with each stroke whose rank is within the error limit, so any limit from 3 to 15
 * shares the strokes out and ends on the last. */
typedef struct
{
  guint rank;
  const char *outline;
} Stroke;

static const Stroke gallows[N_STROKES] = {
  { 7, "M 6 93 C 28 92 52 94 74 92.5" },      /* ground */
  { 13, "M 22 92.5 C 22.8 65 21.2 35 22 8" }, /* post */
  { 5, "M 22 79 L 35 92.5" },
  { 11, "M 22 8 C 36 7.2 52 8.6 66 7.6" }, /* beam */
  { 2, "M 39 8 L 22 25" },
  { 6, "M 61 8 L 61 22" },                                   /* rope */
  { 12, "M 61 22 C 48 22 48 41 61 41 C 74 41 74 22 61 22" }, /* head */
  { 15, "M 57.3 29 L 57.3 29.8" },
  { 14, "M 64.7 29 L 64.7 29.8" },
  { 3, "M 58.5 35.5 L 63.5 35.5" },
  { 8, "M 61 41 C 61.6 49 60.6 56 61 64" }, /* body */
  { 9, "M 61 46 L 49 57" },
  { 4, "M 61 46 L 73 57" },
  { 10, "M 61 64 L 51 81" },
  { 1, "M 61 64 L 71 81" },
};

/* Nothing but the boat, whose great sail is closed by the very last stroke. */
static const Stroke boat[N_STROKES] = {
  { 7, "M 3 92 C 9 86 14 98 21 92 C 27 86 32 98 39 92" }, /* sea */
  { 13, "M 39 92 C 45 86 50 98 57 92 C 62 87 66 96 74 92" },
  { 5, "M 6 70 C 10 79 15 85 22 85 L 60 85" }, /* hull */
  { 11, "M 60 85 C 68 85 75 78 80 69" },
  { 2, "M 80 69 C 56 71 30 71 6 70" },
  { 15, "M 25 75.4 C 21.5 75.4 21.5 80.6 25 80.6 C 28.5 80.6 28.5 75.4 25 75.4" }, /* portholes */
  { 12, "M 42 75.4 C 38.5 75.4 38.5 80.6 42 80.6 C 45.5 80.6 45.5 75.4 42 75.4" },
  { 6, "M 59 75.4 C 55.5 75.4 55.5 80.6 59 80.6 C 62.5 80.6 62.5 75.4 59 75.4" },
  { 8, "M 39 70.5 C 39.6 48 38.4 28 39 4" },            /* mast */
  { 3, "M 39 4 C 34 4 31 8 24 7 C 30 11 35 13 39 13" }, /* flag */
  { 9, "M 34 22 C 23 33 14 48 9 64" },                  /* jib */
  { 14, "M 9 64 L 34 64" },
  { 4, "M 34 64 L 34 22" },
  { 10, "M 78 64 L 44 64" }, /* sail */
  { 1, "M 44 64 L 44 12 C 61 23 74 43 78 64" },
};

typedef struct
{
  double x, y;
  gboolean chalk; /* whether the way to this point is drawn */
} Waypoint;

static const Waypoint home = { 89, 85, FALSE };
static const Waypoint podium = { 52, 54, FALSE };

static void
add_stroke (GArray *route, cairo_t *cr, const char *outline)
{
  recre_paint_outline (cr, outline);

  cairo_path_t *path = cairo_copy_path_flat (cr);

  for (int i = 0; i < path->num_data; i += path->data[i].header.length)
    {
      Waypoint point = { path->data[i + 1].point.x, path->data[i + 1].point.y,
                         path->data[i].header.type == CAIRO_PATH_LINE_TO };

      g_array_append_val (route, point);
    }
  cairo_path_destroy (path);
  cairo_new_path (cr);
}

/* The turtle's way from home, along the strokes of one error, and back. */
static GArray *
plan_route (cairo_t *cr, const Stroke *strokes, guint error_index, guint max_errors)
{
  GArray *route = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (Waypoint)), &home, 1);
  guint index = 0;

  for (gsize i = 0; i < N_STROKES; i++)
    {
      if (index == error_index)
        add_stroke (route, cr, strokes[i].outline);
      index += strokes[i].rank <= max_errors;
    }
  return g_array_append_vals (route, &home, 1);
}

static double
measure_leg (const Waypoint *to)
{
  return hypot (to->x - to[-1].x, to->y - to[-1].y) * (to->chalk ? 1 : HURRY);
}

typedef struct
{
  double x, y, heading;
} Pose;

/* Adds the first @share of @route to the path, and tells where that leaves the turtle. */
static Pose
follow_route (cairo_t *cr, const GArray *route, double share)
{
  const Waypoint *points = &g_array_index (route, Waypoint, 0);
  Pose pose = { home.x, home.y, -0.7 * G_PI };
  double left = 0;

  for (guint i = 1; i < route->len; i++)
    left += share * measure_leg (&points[i]);

  for (guint i = 1; i < route->len && left > 0; i++)
    {
      double length = measure_leg (&points[i]);
      double part = left < length ? left / length : 1;

      pose = (Pose){ adw_lerp (points[i - 1].x, points[i].x, part),
                     adw_lerp (points[i - 1].y, points[i].y, part),
                     atan2 (points[i].y - points[i - 1].y, points[i].x - points[i - 1].x) };
      (points[i].chalk ? cairo_line_to : cairo_move_to) (cr, pose.x, pose.y);
      left -= length;
    }
  return pose;
}

/* A soft edge under a firm core reads as chalk. */
static void
stroke_with_chalk (cairo_t *cr)
{
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, 2.7);
  recre_paint_rgba (cr, recre_palette_get (RECRE_COLOR_CHALK), 0.22);
  cairo_stroke_preserve (cr);
  recre_paint_stroke (cr, recre_palette_get (RECRE_COLOR_CHALK), 1.7);
}

static const Stroke *
get_strokes (RecreSubject subject)
{
  return subject == RECRE_SUBJECT_BOAT ? boat : gallows;
}

/* The dots that the turtle follows, as on a handwriting sheet. */
static void
draw_guide (cairo_t *cr, const Stroke *strokes)
{
  cairo_save (cr);
  for (gsize i = 0; i < N_STROKES; i++)
    recre_paint_outline (cr, strokes[i].outline);
  cairo_set_dash (cr, (const double[]){ 0, 3.4 }, 2, 0);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (cr, 1.2);
  recre_paint_rgba (cr, recre_palette_get (RECRE_COLOR_CHALK), 0.3);
  cairo_stroke (cr);
  cairo_restore (cr);
}

/* Returns where that leaves the turtle. */
static Pose
draw_strokes (cairo_t *cr, const Stroke *strokes, double errors, guint max_errors)
{
  guint n_done = floor (errors);
  g_autoptr (GArray) route = plan_route (cr, strokes, n_done, max_errors);

  for (guint i = 0, index = 0; i < N_STROKES && index < n_done; i++)
    {
      recre_paint_outline (cr, strokes[i].outline);
      index += strokes[i].rank <= max_errors;
    }

  Pose pose = follow_route (cr, route, errors - n_done);

  stroke_with_chalk (cr);
  return pose;
}

static void
draw_turtle (cairo_t *cr, Pose pose, double errors, double turn)
{
  double scale = TURTLE_SCALE * (1 + turn * WINNER_GROWTH);

  cairo_save (cr);
  cairo_translate (cr, adw_lerp (pose.x, podium.x, turn), adw_lerp (pose.y, podium.y, turn));
  cairo_rotate (cr, pose.heading + turn * 4 * G_PI);
  cairo_scale (cr, scale, scale);
  recre_turtle_draw (cr, (errors + turn) * 12 * G_PI);
  cairo_restore (cr);
}

void
recre_drawing_draw (cairo_t *cr, RecreSubject subject, double errors, guint max_errors)
{
  draw_turtle (cr, draw_strokes (cr, get_strokes (subject), errors, max_errors), errors, 0);
}

static void
recre_drawing_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const RecreDrawing *self = RECRE_DRAWING (widget);
  const Stroke *strokes = get_strokes (self->subject);
  cairo_t *cr = recre_paint_begin (widget, snapshot);

  recre_paint_fit (cr, gtk_widget_get_width (widget), gtk_widget_get_height (widget),
                   SIDE + 2 * MARGIN, SIDE + 2 * MARGIN);
  cairo_translate (cr, MARGIN, MARGIN);
  cairo_push_group (cr);
  draw_guide (cr, strokes);

  Pose pose = draw_strokes (cr, strokes, self->errors, self->max_errors);

  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, 1 - self->turn);
  draw_turtle (cr, pose, self->errors, self->turn);
  cairo_destroy (cr);
}

static void
recre_drawing_dispose (GObject *object)
{
  g_clear_object (&RECRE_DRAWING (object)->walk);
  g_clear_object (&RECRE_DRAWING (object)->pirouette);
  G_OBJECT_CLASS (recre_drawing_parent_class)->dispose (object);
}

static void
recre_drawing_class_init (RecreDrawingClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = recre_drawing_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = recre_drawing_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
recre_drawing_init (RecreDrawing *self)
{
  self->max_errors = N_STROKES;
  self->walk =
      recre_widget_new_animation (GTK_WIDGET (self), &self->errors, WALK_MILLISECONDS, ADW_LINEAR);
  self->pirouette = recre_widget_new_animation (GTK_WIDGET (self), &self->turn,
                                                PIROUETTE_MILLISECONDS, ADW_EASE_IN_OUT_CUBIC);
}

GtkWidget *
recre_drawing_new (void)
{
  return g_object_new (RECRE_TYPE_DRAWING, NULL);
}

void
recre_drawing_set_subject (RecreDrawing *self, RecreSubject subject)
{
  self->subject = subject;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
recre_drawing_set_errors (RecreDrawing *self, guint errors, guint max_errors, gboolean animate)
{
  g_autofree char *label = g_strdup_printf (
      ngettext ("Drawing: %u error out of %u", "Drawing: %u errors out of %u", errors), errors,
      max_errors);

  recre_widget_set_label (self, label);
  if (animate && errors == adw_timed_animation_get_value_to (ADW_TIMED_ANIMATION (self->walk)))
    return;

  self->max_errors = max_errors;
  recre_animation_run (self->walk, self->errors, errors);
  if (!animate)
    adw_animation_skip (self->walk);
}

void
recre_drawing_set_won (RecreDrawing *self, gboolean won, gboolean animate)
{
  recre_animation_run (self->pirouette, 0, won);
  if (!won || !animate)
    adw_animation_skip (self->pirouette);
}
