/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/paper/recre-print-panes.h"

#include "ui/recre-widgets.h"

#define SIDE_WIDTH 340
#define SIDE_SHARE_OF_HEIGHT 0.49

struct _RecrePrintPanes
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (RecrePrintPanes, recre_print_panes, GTK_TYPE_WIDGET)

static int
measure_least (GtkWidget *child, GtkOrientation orientation)
{
  int minimum;

  gtk_widget_measure (child, orientation, -1, &minimum, NULL, NULL, NULL);
  return minimum;
}

static void
recre_print_panes_measure (GtkWidget *widget, GtkOrientation orientation, int for_size,
                           int *minimum, int *natural, int *minimum_baseline, int *natural_baseline)
{
  int side = measure_least (gtk_widget_get_first_child (widget), orientation);
  int content = measure_least (gtk_widget_get_last_child (widget), orientation);

  *minimum = *natural =
      orientation == GTK_ORIENTATION_HORIZONTAL ? MAX (side, content) : side + content;
}

static void
recre_print_panes_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *side = gtk_widget_get_first_child (widget);
  GtkWidget *content = gtk_widget_get_last_child (widget);
  int side_width = MAX (SIDE_WIDTH, measure_least (side, GTK_ORIENTATION_HORIZONTAL));
  int side_height =
      MAX ((int) (SIDE_SHARE_OF_HEIGHT * height), measure_least (side, GTK_ORIENTATION_VERTICAL));

  if (width >= 2 * side_width)
    {
      recre_widget_place (side, 0, 0, side_width, height);
      recre_widget_place (content, side_width, 0, width - side_width, height);
    }
  else
    {
      recre_widget_place (side, 0, 0, width, side_height);
      recre_widget_place (content, 0, side_height, width, height - side_height);
    }
}

static void
recre_print_panes_dispose (GObject *object)
{
  recre_widget_remove_children (object);
  G_OBJECT_CLASS (recre_print_panes_parent_class)->dispose (object);
}

static void
recre_print_panes_class_init (RecrePrintPanesClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = recre_print_panes_dispose;
  GTK_WIDGET_CLASS (klass)->measure = recre_print_panes_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = recre_print_panes_size_allocate;
}

static void
recre_print_panes_init (RecrePrintPanes *self)
{
}
