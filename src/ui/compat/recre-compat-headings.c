/* SPDX-License-Identifier: GPL-3.0-or-later */

/* libadwaita 1.7 measures the heading of an alert for the alert's width, though that label cannot
 * wrap, and GTK warns when the heading is wider. */

#include "ui/compat/recre-compat-private.h"

void
recre_compat_wrap_heading (GtkWidget *alert)
{
#if ADW_CHECK_VERSION(1, 6, 0) && !ADW_CHECK_VERSION(1, 8, 0)
  GObject *heading = gtk_widget_get_template_child (alert, ADW_TYPE_ALERT_DIALOG, "heading_label");

  if (heading != NULL)
    g_object_set (heading, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
#endif
}
