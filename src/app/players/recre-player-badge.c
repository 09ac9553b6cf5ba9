/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/players/recre-player-badge.h"

#include "core/recre-text.h"
#include "ui/recre-face.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

#define SIZE 28

static void
show_face (RecreFace *face, RecreRoster *roster)
{
  recre_face_set (face, recre_roster_get_current (roster)->face);
}

static GtkWidget *
new_face (RecreRoster *roster)
{
  GtkWidget *face = recre_face_new (recre_roster_get_current (roster)->face, SIZE);

  g_signal_connect_object (roster, "changed", G_CALLBACK (show_face), face, G_CONNECT_SWAPPED);
  g_signal_connect_object (roster, "switched", G_CALLBACK (show_face), face, G_CONNECT_SWAPPED);
  return face;
}

static void
update_badge (GtkWidget *badge, RecreRoster *roster)
{
  g_autofree char *name =
      recre_text_isolate (recre_profile_get_label (recre_roster_get_current (roster)));
  g_autofree char *text = g_strdup_printf (_ ("Playing: %s"), name);

  gtk_widget_set_visible (badge, recre_roster_list (roster)->len > 1);
  gtk_widget_set_tooltip_text (badge, text);
  recre_widget_set_label (badge, text);
}

GtkWidget *
recre_player_badge_new (RecreRoster *roster)
{
  GtkWidget *badge = g_object_new (ADW_TYPE_BIN, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                                   "valign", GTK_ALIGN_CENTER, "child", new_face (roster), NULL);

  g_signal_connect_object (roster, "changed", G_CALLBACK (update_badge), badge, G_CONNECT_SWAPPED);
  update_badge (badge, roster);
  return badge;
}

GtkWidget *
recre_player_badge_new_button (RecreRoster *roster)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "action-name", "win.players", "tooltip-text",
                                    _ ("Players"), "has-frame", FALSE, "focus-on-click", FALSE,
                                    "valign", GTK_ALIGN_CENTER, "child", new_face (roster), NULL);

  gtk_widget_add_css_class (button, "face-button");
  recre_widget_set_label (button, _ ("Players"));
  return button;
}
