/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/recre-home-tile.h"

#include "app/recre-pages.h"
#include "config.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

struct _RecreHomeTile
{
  GtkButton parent_instance;

  const RecrePage *page;
  GtkBox *box;
  GtkLabel *name;
  GtkLabel *state;
};

G_DEFINE_FINAL_TYPE (RecreHomeTile, recre_home_tile, GTK_TYPE_BUTTON)

static void
recre_home_tile_class_init (RecreHomeTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/app/recre-home-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, RecreHomeTile, box);
  gtk_widget_class_bind_template_child (widget_class, RecreHomeTile, name);
  gtk_widget_class_bind_template_child (widget_class, RecreHomeTile, state);
}

static void
recre_home_tile_init (RecreHomeTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
recre_home_tile_new (const RecrePage *page)
{
  RecreHomeTile *self = g_object_new (RECRE_TYPE_HOME_TILE, "action-name", "win.play",
                                      "action-target", g_variant_new_string (page->id), NULL);
  GtkWidget *picture = recre_canvas_new (page->draw_picture, _ (page->picture_label));

  self->page = page;
  gtk_widget_set_vexpand (picture, TRUE);
  gtk_box_prepend (self->box, picture);
  gtk_label_set_text (self->name, recre_page_get_name (page));
  recre_widget_set_label (self, recre_page_get_name (page));
  return GTK_WIDGET (self);
}

void
recre_home_tile_set_state (RecreHomeTile *self, const char *state)
{
  const char *text = state != NULL ? state : _ (self->page->tagline);

  gtk_label_set_text (self->state, text);
  recre_widget_set_class (self->state, "pending", state != NULL);
  recre_widget_set_description (self, text);
}
