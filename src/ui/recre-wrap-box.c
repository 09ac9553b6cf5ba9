/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/recre-wrap-box.h"

#include "ui/recre-widgets.h"

struct _RecreWrapBox
{
  GtkWidget parent_instance;

  int spacing;
};

G_DEFINE_FINAL_TYPE (RecreWrapBox, recre_wrap_box, GTK_TYPE_WIDGET)

typedef struct
{
  GtkWidget *end; /* the first child of the next line */
  int width;
  int height;
} Line;

static GtkWidget *
skip_hidden (GtkWidget *child)
{
  while (child != NULL && !gtk_widget_should_layout (child))
    child = gtk_widget_get_next_sibling (child);
  return child;
}

static GtkWidget *
get_next (GtkWidget *child)
{
  return skip_hidden (gtk_widget_get_next_sibling (child));
}

static int
measure_width (GtkWidget *child, int room)
{
  int minimum, natural;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, &natural, NULL, NULL);
  return MAX (minimum, MIN (natural, room));
}

static Line
fill_line (RecreWrapBox *self, GtkWidget *first, int room)
{
  Line line = { .end = first, .width = -self->spacing };

  for (; line.end != NULL; line.end = get_next (line.end))
    {
      int width = measure_width (line.end, room);
      int height;

      if (line.end != first && line.width + self->spacing + width > room)
        break;
      gtk_widget_measure (line.end, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
      line.width += self->spacing + width;
      line.height = MAX (line.height, height);
    }
  return line;
}

static void
recre_wrap_box_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  RecreWrapBox *self = RECRE_WRAP_BOX (widget);
  GtkWidget *first = skip_hidden (gtk_widget_get_first_child (widget));

  *minimum = 0;
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      for (GtkWidget *child = first; child != NULL; child = get_next (child))
        *minimum = MAX (*minimum, measure_width (child, 0));
      *natural = MAX (fill_line (self, first, G_MAXINT).width, 0);
      return;
    }

  for (GtkWidget *child = first; child != NULL;)
    {
      Line line = fill_line (self, child, for_size < 0 ? G_MAXINT : for_size);

      *minimum += line.height + (child != first ? self->spacing : 0);
      child = line.end;
    }
  *natural = *minimum;
}

static void
recre_wrap_box_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RecreWrapBox *self = RECRE_WRAP_BOX (widget);
  GtkWidget *child = skip_hidden (gtk_widget_get_first_child (widget));

  for (int y = 0; child != NULL;)
    {
      Line line = fill_line (self, child, width);

      for (int x = (width - line.width) / 2; child != line.end; child = get_next (child))
        {
          int child_width = measure_width (child, width);

          recre_widget_place (child, x, y, child_width, line.height);
          x += child_width + self->spacing;
        }
      y += line.height + self->spacing;
    }
}

static GtkSizeRequestMode
recre_wrap_box_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
recre_wrap_box_dispose (GObject *object)
{
  recre_widget_remove_children (object);
  G_OBJECT_CLASS (recre_wrap_box_parent_class)->dispose (object);
}

static void
recre_wrap_box_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RECRE_WRAP_BOX (object)->spacing = g_value_get_int (value);
}

static void
recre_wrap_box_class_init (RecreWrapBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = recre_wrap_box_dispose;
  G_OBJECT_CLASS (klass)->set_property = recre_wrap_box_set_property;
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1,
                                   g_param_spec_int ("spacing", NULL, NULL, 0, G_MAXINT, 0,
                                                     G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY));
  widget_class->measure = recre_wrap_box_measure;
  widget_class->size_allocate = recre_wrap_box_size_allocate;
  widget_class->get_request_mode = recre_wrap_box_get_request_mode;
}

static void
recre_wrap_box_init (RecreWrapBox *self)
{
}

GtkWidget *
recre_wrap_box_new (int spacing)
{
  return g_object_new (RECRE_TYPE_WRAP_BOX, "spacing", spacing, NULL);
}

void
recre_wrap_box_append (RecreWrapBox *self, GtkWidget *child)
{
  gtk_widget_set_parent (child, GTK_WIDGET (self));
}
