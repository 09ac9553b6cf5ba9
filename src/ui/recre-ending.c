/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/recre-ending.h"

#include "ui/recre-widgets.h"
#include "ui/recre-wrap-box.h"

#include <glib/gi18n.h>

struct _RecreEnding
{
  GtkBox parent_instance;

  GtkWidget *heading;
  GtkWidget *detail;
  GtkWidget *buttons;
  GtkWidget *suggested;
};

G_DEFINE_FINAL_TYPE (RecreEnding, recre_ending, GTK_TYPE_BOX)

static gboolean
recre_ending_grab_focus (GtkWidget *widget)
{
  GtkWidget *suggested = RECRE_ENDING (widget)->suggested;

  return suggested != NULL && gtk_widget_grab_focus (suggested);
}

static void
recre_ending_class_init (RecreEndingClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = recre_ending_grab_focus;
  gtk_widget_class_set_css_name (widget_class, "result");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
recre_ending_init (RecreEnding *self)
{
  self->heading = recre_label_new ("", "title-2");
  self->detail = recre_label_new ("", NULL);
  self->buttons = recre_wrap_box_new (8);

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, "valign",
                GTK_ALIGN_CENTER, NULL);
  recre_widget_set_label (self, _ ("Result"));
  gtk_widget_set_margin_top (self->buttons, 8);
  gtk_box_append (GTK_BOX (self), self->heading);
  gtk_box_append (GTK_BOX (self), self->detail);
  gtk_box_append (GTK_BOX (self), self->buttons);
}

GtkWidget *
recre_ending_new (void)
{
  return g_object_new (RECRE_TYPE_ENDING, NULL);
}

void
recre_ending_set_text (RecreEnding *self, const char *heading, const char *detail)
{
  gtk_label_set_text (GTK_LABEL (self->heading), heading);
  gtk_label_set_text (GTK_LABEL (self->detail), detail);
}

GtkWidget *
recre_ending_add_button (RecreEnding *self, const char *label, const char *detailed_action)
{
  GtkWidget *button = recre_button_new (label, detailed_action);

  recre_ending_add (self, button);
  return button;
}

void
recre_ending_add (RecreEnding *self, GtkWidget *button)
{
  if (self->suggested == NULL)
    self->suggested = button;
  gtk_widget_add_css_class (self->suggested, "suggested-action");
  recre_wrap_box_append (RECRE_WRAP_BOX (self->buttons), button);
}
