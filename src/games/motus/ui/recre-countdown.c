/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/ui/recre-countdown.h"

#include "ui/compat/recre-compat.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

#define WARNING_SECONDS 10

struct _RecreCountdown
{
  GtkBox parent_instance;

  GtkWidget *label;
  guint seconds;
};

G_DEFINE_FINAL_TYPE (RecreCountdown, recre_countdown, GTK_TYPE_BOX)

static void
recre_countdown_class_init (RecreCountdownClass *klass)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_TIMER);
}

static void
recre_countdown_init (RecreCountdown *self)
{
  self->label = gtk_label_new (NULL);
  gtk_widget_add_css_class (self->label, "numeric");
  gtk_widget_add_css_class (self->label, "title-3");
  gtk_box_append (GTK_BOX (self), self->label);
}

RecreCountdown *
recre_countdown_new (void)
{
  return g_object_new (RECRE_TYPE_COUNTDOWN, NULL);
}

void
recre_countdown_set_seconds (RecreCountdown *self, guint seconds)
{
  g_autofree char *text = g_strdup_printf ("%u:%02u", seconds / 60, seconds % 60);
  g_autofree char *label =
      g_strdup_printf (ngettext ("%u second left", "%u seconds left", seconds), seconds);

  gtk_label_set_text (GTK_LABEL (self->label), text);
  recre_widget_set_label (self, label);
  recre_widget_set_class (self->label, "error", seconds <= WARNING_SECONDS);
  gtk_widget_set_visible (GTK_WIDGET (self), seconds > 0);
  if (seconds == WARNING_SECONDS && self->seconds == seconds + 1)
    recre_compat_announce (GTK_WIDGET (self), label);
  self->seconds = seconds;
}
