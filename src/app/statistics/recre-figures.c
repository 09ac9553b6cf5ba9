/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/statistics/recre-figures.h"

#include "ui/recre-chart.h"
#include "ui/recre-rows.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

#define N_COLUMNS 3
#define MOST_BARS 12

typedef struct
{
  const char *name;
  const char *value;
} Total;

static void
add_card_of_totals (AdwPreferencesGroup *group, const Total *totals, int n_totals)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
  g_autoptr (GString) label = g_string_new (NULL);

  for (int i = 0; i < n_totals; i++)
    {
      GtkWidget *value = recre_label_new (totals[i].value, "title-2");
      GtkWidget *name = recre_label_new (totals[i].name, "caption");

      gtk_widget_set_margin_top (value, i < N_COLUMNS ? 0 : 12);
      gtk_widget_set_valign (name, GTK_ALIGN_START);
      gtk_grid_attach (grid, value, i % N_COLUMNS, i / N_COLUMNS * 2, 1, 1);
      gtk_grid_attach (grid, name, i % N_COLUMNS, i / N_COLUMNS * 2 + 1, 1, 1);
      g_string_append (label, i > 0 ? ", " : "");
      g_string_append_printf (label, C_ ("name and value", "%s: %s"), totals[i].name,
                              totals[i].value);
    }
  recre_rows_add_card (group, GTK_WIDGET (grid), label->str);
}

void
recre_figures_add_totals (AdwPreferencesGroup *group, const RecreStatistics *statistics)
{
  /* Rounded down, so that 100% means every game. */
  guint rate = (guint64) 100 * statistics->won / MAX (statistics->played, 1);
  g_autofree char *played = g_strdup_printf ("%u", statistics->played);
  g_autofree char *won = g_strdup_printf ("%u", statistics->won);
  g_autofree char *percentage = g_strdup_printf (_ ("%u%%"), rate);
  g_autofree char *current = g_strdup_printf ("%u", statistics->current_streak);
  g_autofree char *best = g_strdup_printf ("%u", statistics->best_streak);
  g_autofree char *with_hints = g_strdup_printf ("%u", statistics->with_hints);
  const Total totals[] = {
    { ngettext ("Game played", "Games played", statistics->played), played },
    { ngettext ("Game won", "Games won", statistics->won), won },
    { _ ("Win rate"), percentage },
    { _ ("Current streak"), current },
    { _ ("Best streak"), best },
    { _ ("With hints"), with_hints },
  };

  add_card_of_totals (group, totals, G_N_ELEMENTS (totals));
}

/* The first of 1, 2, 5, 10, 20… that needs no more bars than there is room for. */
static guint64
choose_range (guint least, guint greatest)
{
  guint64 range = 1;

  for (guint i = 0; greatest / range - least / range >= MOST_BARS; i++)
    range = i % 3 == 1 ? range * 5 / 2 : range * 2;
  return range;
}

/* A bar for the scores from @from to @to. */
static void
add_bar (RecreChart *chart, const RecrePage *page, guint from, guint to, guint count,
         guint greatest_count)
{
  g_autofree char *name =
      from == to ? g_strdup_printf ("%u", from) : g_strdup_printf ("%u–%u", from, to);
  g_autofree char *last = page->describe_score (to);
  /* Translators: as in “10 to 19 points”. */
  g_autofree char *scores =
      from == to ? g_strdup (last) : g_strdup_printf (_ ("%u to %s"), from, last);
  g_autofree char *label =
      g_strdup_printf (ngettext ("%s: %u game", "%s: %u games", count), scores, count);

  recre_chart_add (chart, &(RecreBar){ name, count, (double) count / greatest_count,
                                       count == greatest_count, label });
}

void
recre_figures_add_scores (AdwPreferencesGroup *group, const RecreStatistics *statistics,
                          const RecrePage *page)
{
  const RecreScoreCount *scores = (const RecreScoreCount *) statistics->scores->data;
  guint n_scores = statistics->scores->len;

  g_return_if_fail (n_scores > 0);

  guint least =
      page->greatest_score > 0 ? MIN (page->least_score, scores[0].score) : scores[0].score;
  guint greatest = MAX (page->greatest_score, scores[n_scores - 1].score);
  guint64 range = choose_range (least, greatest);
  guint64 first = least / range;
  guint counts[MOST_BARS] = { 0 };
  guint greatest_count = 1;
  RecreChart *chart = RECRE_CHART (recre_chart_new ());

  for (guint i = 0; i < n_scores; i++)
    {
      guint *count = &counts[scores[i].score / range - first];

      *count += scores[i].count;
      greatest_count = MAX (greatest_count, *count);
    }
  for (guint64 bar = first; bar <= greatest / range; bar++)
    add_bar (chart, page, bar * range, MIN ((bar + 1) * range - 1, G_MAXUINT), counts[bar - first],
             greatest_count);
  recre_rows_add_card (group, GTK_WIDGET (chart), recre_chart_describe (chart));
}
