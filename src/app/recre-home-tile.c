/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/recre-home-tile.h"

#include "app/recre-pages.h"
#include "config.h"
#include "session/recre-session.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

#define PICTURE_ASPECT 0.7

struct _RecreHomeTile
{
  GtkButton parent_instance;

  const RecrePage *page;
  GtkBox *box;
  GtkLabel *name;
  GtkLabel *state;
  GtkLabel *streak;
};

G_DEFINE_FINAL_TYPE (RecreHomeTile, recre_home_tile, GTK_TYPE_BUTTON)

static GtkSizeRequestMode
get_request_mode (GtkWidget *box)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure_box (GtkWidget *box, GtkOrientation orientation, int for_size, int *minimum, int *natural,
             int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_last_child (box), orientation, for_size, minimum, natural,
                      NULL, NULL);
  if (orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0)
    *natural += for_size * PICTURE_ASPECT;
}

/* Spare room goes to the caption, so that the pictures of a row line up however the words wrap. */
static void
allocate_box (GtkWidget *box, int width, int height, int baseline)
{
  int picture_height = width * PICTURE_ASPECT;

  recre_widget_place (gtk_widget_get_first_child (box), 0, 0, width, picture_height);
  recre_widget_place (gtk_widget_get_last_child (box), 0, picture_height, width,
                      height - picture_height);
}

static void
recre_home_tile_class_init (RecreHomeTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/app/recre-home-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, RecreHomeTile, box);
  gtk_widget_class_bind_template_child (widget_class, RecreHomeTile, name);
  gtk_widget_class_bind_template_child (widget_class, RecreHomeTile, state);
  gtk_widget_class_bind_template_child (widget_class, RecreHomeTile, streak);
}

static void
recre_home_tile_init (RecreHomeTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (
      GTK_WIDGET (self->box), gtk_custom_layout_new (get_request_mode, measure_box, allocate_box));
}

GtkWidget *
recre_home_tile_new (const RecrePage *page)
{
  RecreHomeTile *self = g_object_new (RECRE_TYPE_HOME_TILE, "action-name", "win.play",
                                      "action-target", g_variant_new_string (page->id), NULL);
  GtkWidget *picture = recre_canvas_new (page->draw_picture, _ (page->picture_label));

  self->page = page;
  gtk_box_prepend (self->box, picture);
  gtk_label_set_text (self->name, recre_page_get_name (page));
  recre_widget_set_label (self, recre_page_get_name (page));
  return GTK_WIDGET (self);
}

void
recre_home_tile_set_state (RecreHomeTile *self, const char *state, guint streak)
{
  const char *text = state != NULL ? state : _ (self->page->tagline);
  g_autofree char *days = recre_streak_describe (streak);
  g_autofree char *description = g_strjoin (". ", text, days, NULL);

  gtk_label_set_text (self->state, text);
  recre_widget_set_class (self->state, "pending", state != NULL);
  gtk_label_set_text (self->streak, days != NULL ? days : "");
  gtk_widget_set_visible (GTK_WIDGET (self->streak), days != NULL);
  recre_widget_set_description (self, description);
}
