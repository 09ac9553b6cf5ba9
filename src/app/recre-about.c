/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/recre-about.h"

#include "config.h"
#include "ui/compat/recre-compat.h"

#include <glib/gi18n.h>

void
recre_about_present (GtkWidget *parent)
{
  GtkWidget *about = recre_compat_new_about ();
  g_autoptr (GBytes) notice = g_resources_lookup_data (APP_PATH "/NOTICE", 0, NULL);
  g_autofree char *markup = g_markup_escape_text (g_bytes_get_data (notice, NULL), -1);

  g_object_set (about, "application-name", g_get_application_name (), "application-icon", APP_ID,
                "version", PACKAGE_VERSION, "developer-name", _ ("Playground games"),
                "license-type", GTK_LICENSE_GPL_3_0, NULL);
  recre_compat_add_legal_section (about, _ ("Dictionaries"), markup);
  recre_compat_present (about, parent);
}
