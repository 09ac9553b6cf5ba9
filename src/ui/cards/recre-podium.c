/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/cards/recre-podium.h"

#include "ui/cards/recre-narration.h"
#include "ui/cards/recre-seat-face.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

typedef struct
{
  guint place;
  const char *css_class;
} Step;

/* From left to right. */
static const Step steps[] = { { 2, "silver" }, { 1, "gold" }, { 3, "bronze" } };

static GtkWidget *
new_line (const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "max-width-chars", 1, "wrap", TRUE, "lines", 2, "justify",
                                   GTK_JUSTIFY_CENTER, NULL);

  gtk_widget_add_css_class (label, css_class);
  return label;
}

/* Sides that tie share a step, which leaves the next one empty. */
static void
add_step (GtkBox *podium, const Step *step, RecreMatch *match, RecreRoster *roster)
{
  const RecreSetup *setup = recre_match_get_setup (match);
  GtkBox *column = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                 GTK_ALIGN_END, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  GtkBox *faces = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, NULL);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint side = 0; side < recre_setup_count_sides (setup); side++)
    if (recre_match_get_place (match, side) == step->place)
      {
        g_autofree char *name = recre_narrate_side_label (match, side);

        g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", name);
        recre_seat_face_add_side (faces, setup, side, roster);
      }

  g_autofree char *figure = g_strdup_printf ("%u", step->place);
  /* Translators: on the podium. A rank from 1 to 3, then the names of players. */
  g_autofree char *label = g_strdup_printf (_ ("Rank %u: %s"), step->place, names->str);

  recre_widget_set_class (faces, "crowd",
                          gtk_widget_get_first_child (GTK_WIDGET (faces))
                              != gtk_widget_get_last_child (GTK_WIDGET (faces)));
  gtk_box_append (column, GTK_WIDGET (faces));
  gtk_box_append (column, new_line (names->str, "name"));
  gtk_box_append (column, new_line (figure, "step"));
  gtk_widget_add_css_class (GTK_WIDGET (column), step->css_class);
  gtk_widget_set_visible (GTK_WIDGET (column), names->len > 0);
  recre_widget_set_label (column, label);
  gtk_box_append (podium, GTK_WIDGET (column));
}

GtkWidget *
recre_podium_new (RecreMatch *match, RecreRoster *roster)
{
  GtkBox *podium = g_object_new (GTK_TYPE_BOX, "css-name", "podium", "halign", GTK_ALIGN_CENTER,
                                 "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);

  recre_widget_set_label (podium, _ ("Podium"));
  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    add_step (podium, &steps[i], match, roster);
  return GTK_WIDGET (podium);
}
