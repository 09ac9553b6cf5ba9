/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/recre-icon-button.h"

#include "ui/recre-widgets.h"

struct _RecreIconButton
{
  GtkButton parent_instance;
};

G_DEFINE_FINAL_TYPE (RecreIconButton, recre_icon_button, GTK_TYPE_BUTTON)

static void
follow_tooltip (GtkWidget *self)
{
  recre_widget_set_label (self, gtk_widget_get_tooltip_text (self));
}

static void
recre_icon_button_class_init (RecreIconButtonClass *klass)
{
}

static void
recre_icon_button_init (RecreIconButton *self)
{
  gtk_widget_set_focus_on_click (GTK_WIDGET (self), FALSE);
  g_signal_connect (self, "notify::tooltip-text", G_CALLBACK (follow_tooltip), NULL);
}
