/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/ui/recre-motus-legend.h"

#include "games/motus/ui/recre-tile.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

#define KEY_LEGEND "legend"
#define SAMPLE_SIDE 26

struct _RecreMotusLegend
{
  GtkBox parent_instance;

  RecreView *view;
  GtkWidget *samples[RECRE_MARK_PLACED + 1];
};

G_DEFINE_FINAL_TYPE (RecreMotusLegend, recre_motus_legend, GTK_TYPE_BOX)

static GSettings *
get_settings (const RecreMotusLegend *self)
{
  return recre_session_get_settings (recre_view_get_session (self->view));
}

static void
draw_sample (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const RecreMotusLegend *self = data;
  RecreTileState state = { .letter = 'a',
                           .mark = RECRE_MARK_ABSENT,
                           .look = recre_motus_look_read (get_settings (self)) };

  while (self->samples[state.mark] != GTK_WIDGET (area))
    state.mark++;
  recre_tile_draw (cr, GTK_WIDGET (area), state, width);
}

static void
add_sample (RecreMotusLegend *self, RecreMark mark)
{
  GtkWidget *name = recre_label_new (recre_mark_get_name (mark), "caption");
  GtkWidget *sample = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SAMPLE_SIDE,
                                    "content-height", SAMPLE_SIDE, "valign", GTK_ALIGN_CENTER,
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  self->samples[mark] = sample;
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (sample), draw_sample, self, NULL);
  recre_palette_watch (sample);
  recre_motus_look_watch (get_settings (self), G_CALLBACK (gtk_widget_queue_draw), sample);
  gtk_widget_set_margin_end (name, mark != RECRE_MARK_ABSENT ? 6 : 0);
  gtk_box_append (GTK_BOX (self), sample);
  gtk_box_append (GTK_BOX (self), name);
}

static void
take_place (RecreMotusLegend *self)
{
  GtkWidget *status = recre_view_get_status (self->view);
  gboolean shows = *gtk_label_get_text (GTK_LABEL (status)) == '\0'
                   && g_settings_get_boolean (get_settings (self), KEY_LEGEND);

  gtk_widget_set_visible (GTK_WIDGET (self), shows);
  gtk_widget_set_visible (status, !shows);
}

static void
follow_view (RecreMotusLegend *self)
{
  if (recre_game_is_over (recre_view_get_game (self->view))
      && g_settings_get_boolean (get_settings (self), KEY_LEGEND))
    g_settings_set_boolean (get_settings (self), KEY_LEGEND, FALSE);
  take_place (self);
}

static void
recre_motus_legend_class_init (RecreMotusLegendClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "legend");
}

static void
recre_motus_legend_init (RecreMotusLegend *self)
{
}

GtkWidget *
recre_motus_legend_new (RecreView *view)
{
  RecreMotusLegend *self =
      g_object_new (RECRE_TYPE_MOTUS_LEGEND, "spacing", 4, "hexpand", TRUE, "halign",
                    GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);

  self->view = view;
  recre_widget_set_label (self, _ ("What the colours mean"));
  for (RecreMark mark = RECRE_MARK_PLACED; mark > RECRE_MARK_NONE; mark--)
    add_sample (self, mark);
  g_signal_connect_object (view, "updated", G_CALLBACK (follow_view), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (recre_view_get_status (view), "notify::label", G_CALLBACK (take_place),
                           self, G_CONNECT_SWAPPED);
  take_place (self);
  return GTK_WIDGET (self);
}
