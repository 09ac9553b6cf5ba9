/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/cards/recre-score-dialog.h"

#include "config.h"
#include "ui/cards/recre-narration.h"
#include "ui/cards/recre-seat-face.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

#define WIDTH 560
#define HEIGHT 480

static GtkWidget *
add_cell (GtkGrid *sheet, guint column, guint row, const char *text, const char *css_class)
{
  GtkWidget *cell = gtk_label_new (text);

  gtk_widget_add_css_class (cell, css_class);
  gtk_grid_attach (sheet, cell, column, row, 1, 1);
  return cell;
}

static GtkWidget *
new_head (RecreMatch *match, guint side, RecreRoster *roster)
{
  GtkBox *head =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
  GtkBox *faces = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, NULL);
  g_autofree char *name = recre_narrate_side_label (match, side);

  recre_seat_face_add_side (faces, recre_match_get_setup (match), side, roster);
  gtk_box_append (head, GTK_WIDGET (faces));
  gtk_box_append (head,
                  g_object_new (GTK_TYPE_LABEL, "label", name, "tooltip-text", name, "ellipsize",
                                PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL));
  gtk_widget_add_css_class (GTK_WIDGET (head), "head");
  return GTK_WIDGET (head);
}

/* A screen reader meets a cell without its headers, so it names them. */
static GtkWidget *
add_points (GtkGrid *sheet, guint side, guint row, guint points, const char *row_name,
            const char *name)
{
  g_autofree char *figure = g_strdup_printf ("%u", points);
  g_autofree char *words = recre_narrate_points (points);
  g_autofree char *label = g_strjoin (", ", row_name, name, words, NULL);
  GtkWidget *cell = add_cell (sheet, side + 1, row, figure, "numeric");

  recre_widget_set_label (cell, label);
  return cell;
}

static void
add_side (GtkGrid *sheet, RecreMatch *match, guint side, guint n_rounds)
{
  g_autofree char *name = recre_narrate_side_label (match, side);

  for (guint round = 0; round < n_rounds; round++)
    {
      g_autofree char *row_name = g_strdup_printf (_ ("Round %u"), round + 1);

      add_points (sheet, side, round + 1, recre_match_get_points (match, round, side), row_name,
                  name);
    }

  GtkWidget *total = add_points (sheet, side, n_rounds + 1, recre_match_get_total (match, side),
                                 C_ ("score", "Total"), name);

  gtk_widget_add_css_class (total, "total");
  recre_widget_set_class (total, "leading",
                          n_rounds > 0 && recre_match_get_place (match, side) == 1);
}

static void
fill_sheet (GtkGrid *sheet, RecreMatch *match, RecreRoster *roster)
{
  const RecreSetup *setup = recre_match_get_setup (match);
  guint n_rounds =
      recre_match_get_round (match) + (recre_match_get_phase (match) == RECRE_PHASE_ROUND_OVER);

  gtk_widget_set_valign (add_cell (sheet, 0, 0, C_ ("of a game", "Round"), "corner"),
                         GTK_ALIGN_END);
  for (guint round = 1; round <= n_rounds; round++)
    {
      g_autofree char *figure = g_strdup_printf ("%u", round);

      add_cell (sheet, 0, round, figure, "round");
    }
  add_cell (sheet, 0, n_rounds + 1, C_ ("score", "Total"), "total");
  for (guint side = 0; side < recre_setup_count_sides (setup); side++)
    {
      gtk_grid_attach (sheet, new_head (match, side, roster), side + 1, 0, 1, 1);
      add_side (sheet, match, side, n_rounds);
    }
}

void
recre_score_dialog_present (GtkWidget *parent, RecreMatch *match, RecreRoster *roster)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (APP_PATH "/ui/cards/recre-score-dialog.ui");
  GObject *page = gtk_builder_get_object (builder, "page");
  AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP (gtk_builder_get_object (builder, "group"));
  g_autofree char *deal = recre_narrate_deal (match);

  adw_preferences_group_set_title (group, deal);
  adw_preferences_group_set_description (group, RECRE_MATCH_GET_CLASS (match)->lowest_score_wins
                                                    ? _ ("The lowest total wins.")
                                                    : _ ("The highest total wins."));
  fill_sheet (GTK_GRID (gtk_builder_get_object (builder, "sheet")), match, roster);
  recre_compat_present_dialog (parent, _ ("Scores"), GTK_WIDGET (page), WIDTH, HEIGHT);
}
