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
  guint source;
};

G_DEFINE_FINAL_TYPE (RecreCountdown, recre_countdown, GTK_TYPE_BOX)

static guint paused_signal;
static guint expired_signal;

static void
show_seconds (RecreCountdown *self)
{
  g_autofree char *text = g_strdup_printf ("%u:%02u", self->seconds / 60, self->seconds % 60);
  g_autofree char *label = g_strdup_printf (
      ngettext ("%u second left", "%u seconds left", self->seconds), self->seconds);

  gtk_label_set_text (GTK_LABEL (self->label), text);
  recre_widget_set_label (self, label);
  recre_widget_set_class (self->label, "error", self->seconds <= WARNING_SECONDS);
  gtk_widget_set_visible (GTK_WIDGET (self), self->seconds > 0);
  if (self->seconds == WARNING_SECONDS && self->source != 0)
    recre_compat_announce (GTK_WIDGET (self), label);
}

static gboolean
tick (gpointer data)
{
  RecreCountdown *self = data;

  if (--self->seconds > 0)
    {
      show_seconds (self);
      return G_SOURCE_CONTINUE;
    }

  self->source = 0;
  show_seconds (self);
  g_signal_emit (self, expired_signal, 0);
  return G_SOURCE_REMOVE;
}

static void
recre_countdown_unmap (GtkWidget *widget)
{
  RecreCountdown *self = RECRE_COUNTDOWN (widget);

  if (self->source != 0)
    {
      g_clear_handle_id (&self->source, g_source_remove);
      g_signal_emit (self, paused_signal, 0);
    }
  GTK_WIDGET_CLASS (recre_countdown_parent_class)->unmap (widget);
}

static void
recre_countdown_class_init (RecreCountdownClass *klass)
{
  GTK_WIDGET_CLASS (klass)->unmap = recre_countdown_unmap;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_TIMER);

  paused_signal = g_signal_new ("paused", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
  expired_signal = g_signal_new ("expired", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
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
  g_clear_handle_id (&self->source, g_source_remove);
  self->seconds = seconds;
  show_seconds (self);
}

guint
recre_countdown_get_seconds (RecreCountdown *self)
{
  return self->seconds;
}

void
recre_countdown_run (RecreCountdown *self)
{
  if (self->source == 0 && self->seconds > 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->source = g_timeout_add (G_TIME_SPAN_SECOND / G_TIME_SPAN_MILLISECOND, tick, self);
}
