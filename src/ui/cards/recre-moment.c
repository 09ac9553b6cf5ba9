/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/cards/recre-moment.h"

#include "ui/cards/recre-card-style.h"
#include "ui/recre-widgets.h"

#include <math.h>

#define ENTRANCE_MILLISECONDS 450
#define STAY_MILLISECONDS 2000
#define LEAST_STAY_MILLISECONDS 1200

#define TILT_DEGREES (-4)
#define N_CONFETTI 56
#define GOLDEN_ANGLE 2.39996

/* Shares of the widget. */
#define LEVEL 0.4
#define TEXT_HEIGHT 0.13
#define TEXT_WIDTH 0.86

struct _RecreMoment
{
  GtkWidget parent_instance;

  char *cry;
  AdwAnimation *entrance;
  double progress;
  guint exit;
};

G_DEFINE_FINAL_TYPE (RecreMoment, recre_moment, GTK_TYPE_WIDGET)

static const GdkRGBA red = { 0.72, 0.16, 0.16, 1 };
static const GdkRGBA gold = { 0.96, 0.77, 0.33, 1 };
static const GdkRGBA cream = { 1, 0.99, 0.95, 1 };
static const GdkRGBA sky = { 0.45, 0.75, 0.95, 1 };
static const GdkRGBA pink = { 0.96, 0.5, 0.6, 1 };

static PangoLayout *
new_layout (RecreMoment *self, double size)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), self->cry);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_size_new_absolute (MAX (size, 1) * PANGO_SCALE));
  pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_ULTRABOLD));
  pango_layout_set_attributes (layout, attributes);
  return layout;
}

static PangoLayout *
fit_layout (RecreMoment *self, int width, int height)
{
  g_autoptr (PangoLayout) largest = new_layout (self, TEXT_HEIGHT * height);
  int needed;

  pango_layout_get_pixel_size (largest, &needed, NULL);
  return new_layout (self, TEXT_HEIGHT * height * fmin (TEXT_WIDTH * width / MAX (needed, 1), 1));
}

/* Spread like the seeds of a sunflower, which looks like chance and leaves no gap. */
static void
snapshot_confetti (GtkSnapshot *snapshot, double x_reach, double y_reach)
{
  const GdkRGBA *const colors[] = { &gold, &cream, &sky, &pink };
  double size = 0.022 * (x_reach + y_reach);

  for (guint i = 0; i < N_CONFETTI; i++)
    {
      double distance = sqrt ((i + 1.0) / N_CONFETTI);

      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (snapshot,
                              &GRAPHENE_POINT_INIT (x_reach * distance * cos (i * GOLDEN_ANGLE),
                                                    y_reach * distance * sin (i * GOLDEN_ANGLE)));
      gtk_snapshot_rotate (snapshot, 47 * i);
      gtk_snapshot_append_color (snapshot, colors[i % G_N_ELEMENTS (colors)],
                                 &GRAPHENE_RECT_INIT (0, 0, size, size / 2));
      gtk_snapshot_restore (snapshot);
    }
}

static void
snapshot_band (GtkSnapshot *snapshot, const GdkRGBA *color, double width, double height)
{
  gtk_snapshot_append_color (snapshot, color,
                             &GRAPHENE_RECT_INIT (-width / 2, -height / 2, width, height));
}

static void
recre_moment_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RecreMoment *self = RECRE_MOMENT (widget);
  int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  g_autoptr (PangoLayout) layout = fit_layout (self, width, height);
  int text_width, text_height;

  pango_layout_get_pixel_size (layout, &text_width, &text_height);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (width / 2.0, LEVEL * height));
  snapshot_confetti (snapshot, self->progress * width / 2, self->progress * 0.33 * height);
  gtk_snapshot_rotate (snapshot, TILT_DEGREES);
  snapshot_band (snapshot, &gold, width + height, self->progress * 1.45 * text_height);
  snapshot_band (snapshot, &red, width + height, self->progress * 1.3 * text_height);
  gtk_snapshot_translate (
      snapshot,
      &GRAPHENE_POINT_INIT ((1 - self->progress) * width - text_width / 2.0, -text_height / 2.0));
  gtk_snapshot_append_layout (snapshot, layout, &cream);
}

static void
recre_moment_dispose (GObject *object)
{
  RecreMoment *self = RECRE_MOMENT (object);

  g_clear_handle_id (&self->exit, g_source_remove);
  g_clear_object (&self->entrance);
  g_clear_pointer (&self->cry, g_free);
  G_OBJECT_CLASS (recre_moment_parent_class)->dispose (object);
}

static void
recre_moment_class_init (RecreMomentClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = recre_moment_dispose;
  widget_class->snapshot = recre_moment_snapshot;
  gtk_widget_class_set_css_name (widget_class, "moment");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
recre_moment_init (RecreMoment *self)
{
  g_object_set (self, "visible", FALSE, "can-target", FALSE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  self->entrance = recre_widget_new_animation (GTK_WIDGET (self), &self->progress,
                                               ENTRANCE_MILLISECONDS, ADW_EASE_OUT_BACK);
}

static gboolean
on_stayed (gpointer data)
{
  RecreMoment *self = data;

  self->exit = 0;
  recre_moment_show (self, NULL);
  return G_SOURCE_REMOVE;
}

void
recre_moment_show (RecreMoment *self, const char *cry)
{
  g_clear_handle_id (&self->exit, g_source_remove);
  g_free (self->cry);
  self->cry = g_strdup (cry);
  gtk_widget_set_visible (GTK_WIDGET (self), cry != NULL);
  if (cry == NULL)
    return;

  guint stay = MAX (STAY_MILLISECONDS * recre_card_style_get_pace (), LEAST_STAY_MILLISECONDS);

  recre_widget_set_label (self, cry);
  recre_animation_run (self->entrance, 0, 1);
  self->exit = g_timeout_add (stay, on_stayed, self);
}
