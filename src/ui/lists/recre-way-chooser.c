/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/lists/recre-way-chooser.h"

#include "config.h"
#include "ui/recre-wrap-box.h"

#include <glib/gi18n.h>

struct _RecreWayChooser
{
  GtkBox parent_instance;

  RecreWay way;
  GtkLabel *caption;
  GtkCheckButton *accents;
  GtkCheckButton *lower_case;
  GtkCheckButton *article;
  gboolean is_being_set;
};

G_DEFINE_FINAL_TYPE (RecreWayChooser, recre_way_chooser, GTK_TYPE_BOX)

static guint changed_signal;

static void
on_toggled (RecreWayChooser *self)
{
  if (self->is_being_set)
    return;

  recre_way_chooser_set_way (
      self, RECRE_WAY_OWN
                | (gtk_check_button_get_active (self->accents) ? RECRE_WAY_ACCENTS_COUNT : 0)
                | (gtk_check_button_get_active (self->lower_case) ? RECRE_WAY_LOWER_CASE : 0)
                | (gtk_check_button_get_active (self->article) ? RECRE_WAY_SHOWS_ARTICLE : 0));
  g_signal_emit (self, changed_signal, 0);
}

static void
recre_way_chooser_class_init (RecreWayChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = g_signal_new ("changed", RECRE_TYPE_WAY_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  g_type_ensure (RECRE_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/ui/lists/recre-way-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, RecreWayChooser, caption);
  gtk_widget_class_bind_template_child (widget_class, RecreWayChooser, accents);
  gtk_widget_class_bind_template_child (widget_class, RecreWayChooser, lower_case);
  gtk_widget_class_bind_template_child (widget_class, RecreWayChooser, article);
  gtk_widget_class_bind_template_callback (widget_class, on_toggled);
}

static void
recre_way_chooser_init (RecreWayChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  recre_way_chooser_set_way (self, RECRE_WAY_OF_THE_PLAYER);
}

RecreWay
recre_way_chooser_get_way (RecreWayChooser *self)
{
  return self->way;
}

void
recre_way_chooser_set_way (RecreWayChooser *self, RecreWay way)
{
  self->way = way;
  self->is_being_set = TRUE;
  gtk_check_button_set_active (self->accents, (way & RECRE_WAY_ACCENTS_COUNT) != 0);
  gtk_check_button_set_active (self->lower_case, (way & RECRE_WAY_LOWER_CASE) != 0);
  gtk_check_button_set_active (self->article, (way & RECRE_WAY_SHOWS_ARTICLE) != 0);
  self->is_being_set = FALSE;
  gtk_label_set_text (self->caption, way & RECRE_WAY_OWN
                                         ? _ ("Way of playing: the same for every player")
                                         : _ ("Way of playing: as in the preferences, or else…"));
}
