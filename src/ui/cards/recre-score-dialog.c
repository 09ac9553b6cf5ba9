/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/cards/recre-score-dialog.h"

#include "config.h"
#include "ui/cards/recre-narration.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-rows.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

#define WIDTH 420
#define HEIGHT 520

/* The sum behind a total, which is empty until there is something to add up. */
static char *
list_rounds (RecreMatch *match, guint side)
{
  guint n_rounds =
      recre_match_get_round (match) + (recre_match_get_phase (match) == RECRE_PHASE_ROUND_OVER);
  GString *text = g_string_new (NULL);

  for (guint round = 0; n_rounds > 1 && round < n_rounds; round++)
    g_string_append_printf (text, "%s%u", round > 0 ? " + " : "",
                            recre_match_get_points (match, round, side));
  return g_string_free (text, FALSE);
}

void
recre_score_dialog_present (GtkWidget *parent, RecreMatch *match)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (APP_PATH "/ui/cards/recre-score-dialog.ui");
  GObject *page = gtk_builder_get_object (builder, "page");
  AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP (gtk_builder_get_object (builder, "group"));
  g_autoptr (GArray) sides = recre_match_rank_sides (match);
  g_autofree char *deal = recre_narrate_deal (match);

  adw_preferences_group_set_title (group, deal);
  adw_preferences_group_set_description (group, RECRE_MATCH_GET_CLASS (match)->lowest_score_wins
                                                    ? _ ("The lowest total wins.")
                                                    : _ ("The highest total wins."));
  for (guint i = 0; i < sides->len; i++)
    {
      guint side = g_array_index (sides, guint, i);
      g_autofree char *name = recre_setup_dup_side_name (recre_match_get_setup (match), side);
      g_autofree char *rounds = list_rounds (match, side);
      g_autofree char *total = recre_narrate_points (recre_match_get_total (match, side));
      GtkWidget *label = gtk_label_new (total);

      gtk_widget_add_css_class (label, "heading");
      recre_widget_set_description (recre_rows_add (group, name, rounds, label), total);
    }
  recre_compat_present_dialog (parent, _ ("Scores"), GTK_WIDGET (page), WIDTH, HEIGHT);
}
