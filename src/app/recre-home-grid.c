/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/recre-home-grid.h"

#include "ui/recre-widgets.h"

struct _RecreHomeGrid
{
  GtkWidget parent_instance;

  int least_columns;
  int gap;
  int n_children;
};

G_DEFINE_FINAL_TYPE (RecreHomeGrid, recre_home_grid, GTK_TYPE_WIDGET)

static int
measure_least_column (RecreHomeGrid *self)
{
  int width = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      int needed;

      gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &needed, NULL, NULL, NULL);
      width = MAX (width, needed);
    }
  return width;
}

/* The rows are evened out: five children make three and two, rather than four and one. */
static int
count_columns (const RecreHomeGrid *self, int width, int least_column)
{
  int most = MAX (self->least_columns, (width + self->gap) / (least_column + self->gap));
  int n_rows = MAX (1, (self->n_children + most - 1) / most);

  return MAX (self->least_columns, (self->n_children + n_rows - 1) / n_rows);
}

/* A row is as tall as its tallest child. */
static int
measure_row (GtkWidget *child, int n_columns, int column_width)
{
  int height = 0;

  for (int i = 0; i < n_columns && child != NULL; i++, child = gtk_widget_get_next_sibling (child))
    {
      int needed;

      gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, column_width, NULL, &needed, NULL, NULL);
      height = MAX (height, needed);
    }
  return height;
}

/* Measures the children, and with @allocate places them. Returns their height. */
static int
arrange (RecreHomeGrid *self, int width, gboolean allocate)
{
  int least_column = measure_least_column (self);
  int n_columns = count_columns (self, width, least_column);
  int column_width = MAX (least_column, (width + self->gap) / n_columns - self->gap);
  int step = column_width + self->gap;
  int row_height = 0;
  int bottom = -self->gap;
  int left = 0;
  int i = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self)); child != NULL;
       child = gtk_widget_get_next_sibling (child), i++, left += step)
    {
      if (i % n_columns == 0)
        {
          row_height = measure_row (child, n_columns, column_width);
          bottom += self->gap + row_height;
          left = MAX (0, n_columns - (self->n_children - i)) * step / 2;
        }
      if (allocate)
        recre_widget_place (child, left, bottom - row_height, column_width, row_height);
    }
  return MAX (0, bottom);
}

static GtkSizeRequestMode
recre_home_grid_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* Tiles grow taller as they grow wider, which GTK allows of a natural size but not of a minimum. */
static void
recre_home_grid_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  RecreHomeGrid *self = RECRE_HOME_GRID (widget);

  *minimum = *natural = 0;
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = *natural =
        self->least_columns * (measure_least_column (self) + self->gap) - self->gap;
  else if (for_size >= 0)
    *natural = arrange (self, for_size, FALSE);
}

static void
recre_home_grid_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  arrange (RECRE_HOME_GRID (widget), width, TRUE);
}

static void
recre_home_grid_dispose (GObject *object)
{
  recre_widget_remove_children (object);
  G_OBJECT_CLASS (recre_home_grid_parent_class)->dispose (object);
}

static void
recre_home_grid_class_init (RecreHomeGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = recre_home_grid_dispose;
  widget_class->get_request_mode = recre_home_grid_get_request_mode;
  widget_class->measure = recre_home_grid_measure;
  widget_class->size_allocate = recre_home_grid_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
recre_home_grid_init (RecreHomeGrid *self)
{
}

RecreHomeGrid *
recre_home_grid_new (int least_columns, int gap)
{
  RecreHomeGrid *self = g_object_new (RECRE_TYPE_HOME_GRID, NULL);

  self->least_columns = least_columns;
  self->gap = gap;
  return self;
}

void
recre_home_grid_append (RecreHomeGrid *self, GtkWidget *child)
{
  self->n_children++;
  gtk_widget_set_parent (child, GTK_WIDGET (self));
}
