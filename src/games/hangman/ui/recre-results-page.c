/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/ui/recre-results-page.h"

#include "config.h"
#include "games/hangman/recre-results-report.h"
#include "games/hangman/recre-results-table.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-widgets.h"
#include "ui/recre-wrap-box.h"

#include <glib/gi18n.h>
#include <math.h>

#define ROW_HEIGHT 28
#define USUAL_WIDTH 720
#define GREATEST_WIDTH 2400

struct _RecreResultsPage
{
  GtkBox parent_instance;

  RecreResults *results;
  RecreResultsTable table;

  GtkBox *rows;
  GtkWidget *cut_short;
  RecreWrapBox *legend;
  GtkLabel *absent;
  GtkGrid *revisions;
  GtkWidget *no_revision;
  GtkWidget *most_missed_group;
  GtkGrid *most_missed;
};

G_DEFINE_FINAL_TYPE (RecreResultsPage, recre_results_page, GTK_TYPE_BOX)

static void
recre_results_page_finalize (GObject *object)
{
  recre_results_unref (RECRE_RESULTS_PAGE (object)->results);
  G_OBJECT_CLASS (recre_results_page_parent_class)->finalize (object);
}

static void
recre_results_page_class_init (RecreResultsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = recre_results_page_finalize;
  g_type_ensure (RECRE_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/games/hangman/ui/recre-results-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RecreResultsPage, rows);
  gtk_widget_class_bind_template_child (widget_class, RecreResultsPage, cut_short);
  gtk_widget_class_bind_template_child (widget_class, RecreResultsPage, legend);
  gtk_widget_class_bind_template_child (widget_class, RecreResultsPage, absent);
  gtk_widget_class_bind_template_child (widget_class, RecreResultsPage, revisions);
  gtk_widget_class_bind_template_child (widget_class, RecreResultsPage, no_revision);
  gtk_widget_class_bind_template_child (widget_class, RecreResultsPage, most_missed_group);
  gtk_widget_class_bind_template_child (widget_class, RecreResultsPage, most_missed);
}

static void
recre_results_page_init (RecreResultsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* Line 0 is the heading. */
static void
draw_line (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer line)
{
  const RecreResultsPage *self =
      RECRE_RESULTS_PAGE (gtk_widget_get_ancestor (GTK_WIDGET (area), RECRE_TYPE_RESULTS_PAGE));
  GdkRGBA ink = recre_compat_get_color (GTK_WIDGET (area));

  gdk_cairo_set_source_rgba (cr, &ink);
  if (line == NULL)
    recre_results_table_draw_heading (&self->table, cr, 0);
  else
    recre_results_table_draw_row (&self->table, cr, GPOINTER_TO_UINT (line) - 1, 0);
}

static void
draw_verdict (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer verdict)
{
  recre_verdict_draw (GPOINTER_TO_UINT (verdict), cr, width / 2.0, height / 2.0, height, TRUE);
}

static GtkWidget *
new_drawing (GtkDrawingAreaDrawFunc draw, guint data, double width, double height,
             const char *label)
{
  GtkWidget *area = g_object_new (
      GTK_TYPE_DRAWING_AREA, "content-width", (int) ceil (width), "content-height",
      (int) ceil (height), "accessible-role",
      label != NULL ? GTK_ACCESSIBLE_ROLE_IMG : GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, GUINT_TO_POINTER (data), NULL);
  if (label != NULL)
    recre_widget_set_label (area, label);
  return area;
}

static char *
describe_row (const RecreResultsPage *self, const RecrePupilResult *pupil)
{
  GString *text = g_string_new (pupil->name);

  for (guint i = 0; i < self->table.n_columns; i++)
    g_string_append_printf (text, "\n%s, %s",
                            ((const RecreWordResult *) self->results->words->pdata[i])->word,
                            recre_verdict_get_name (pupil->verdicts[i]));
  return g_string_free (text, FALSE);
}

static void
fill_table (RecreResultsPage *self)
{
  const RecreResults *results = self->results;

  self->table = recre_results_table_fit (results, 0, ROW_HEIGHT, USUAL_WIDTH);
  if (self->table.n_columns < results->words->len)
    self->table = recre_results_table_fit (results, 0, ROW_HEIGHT, GREATEST_WIDTH);
  self->table.in_colour = TRUE;
  gtk_widget_set_visible (self->cut_short, self->table.n_columns < results->words->len);

  double width = recre_results_table_get_width (&self->table);

  gtk_box_append (self->rows,
                  new_drawing (draw_line, 0, width,
                               recre_results_table_get_heading_height (&self->table), NULL));
  for (guint i = 0; i < results->pupils->len; i++)
    {
      g_autofree char *label = describe_row (self, results->pupils->pdata[i]);

      gtk_box_append (self->rows, new_drawing (draw_line, i + 1, width, ROW_HEIGHT, label));
    }
}

static void
fill_legend (RecreResultsPage *self)
{
  for (guint i = 1; i <= RECRE_N_VERDICTS; i++)
    {
      RecreVerdict verdict = i % RECRE_N_VERDICTS;
      GtkWidget *item = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2);

      gtk_box_append (GTK_BOX (item), new_drawing (draw_verdict, verdict, 24, 24, NULL));
      gtk_box_append (GTK_BOX (item), gtk_label_new (recre_verdict_get_name (verdict)));
      recre_wrap_box_append (self->legend, item);
    }
}

static void
attach_name (GtkGrid *grid, const char *name, guint row)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "yalign", 0.0, "ellipsize",
                    PANGO_ELLIPSIZE_END, "max-width-chars", 22, "width-chars", 10, NULL);

  gtk_widget_add_css_class (label, "heading");
  gtk_grid_attach (grid, label, 0, row, 1, 1);
}

static void
fill_revisions (RecreResultsPage *self)
{
  guint row = 0;

  for (guint i = 0; i < self->results->pupils->len; i++)
    {
      const RecrePupilResult *pupil = self->results->pupils->pdata[i];

      if (*pupil->to_revise == '\0')
        continue;

      GtkWidget *words = recre_label_new (pupil->to_revise, NULL);

      g_object_set (words, "xalign", 0.0, "justify", GTK_JUSTIFY_LEFT, "hexpand", TRUE, NULL);
      attach_name (self->revisions, pupil->name, row);
      gtk_grid_attach (self->revisions, words, 1, row++, 1, 1);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->revisions), row > 0);
  gtk_widget_set_visible (self->no_revision, row == 0);
}

static void
fill_most_missed (RecreResultsPage *self)
{
  const GPtrArray *words = self->results->most_missed;

  for (guint row = 0; row < MIN (words->len, RECRE_RESULTS_N_WORST); row++)
    {
      const RecreWordResult *word = words->pdata[row];
      g_autofree char *count = recre_word_result_describe (word);
      GtkWidget *bar =
          g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction", (double) word->n_missed / word->n_played,
                        "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);

      recre_widget_set_label (bar, word->word);
      attach_name (self->most_missed, word->word, row);
      gtk_grid_attach (self->most_missed, bar, 1, row, 1, 1);
      gtk_grid_attach (self->most_missed,
                       g_object_new (GTK_TYPE_LABEL, "label", count, "xalign", 1.0, NULL), 2, row,
                       1, 1);
    }
  gtk_widget_set_visible (self->most_missed_group, words->len > 0);
}

GtkWidget *
recre_results_page_new (RecreResults *results)
{
  RecreResultsPage *self = g_object_new (RECRE_TYPE_RESULTS_PAGE, NULL);
  g_autofree char *absent = recre_results_describe_absent (results);

  self->results = recre_results_ref (results);
  fill_table (self);
  fill_legend (self);
  fill_revisions (self);
  fill_most_missed (self);
  gtk_label_set_text (self->absent, absent != NULL ? absent : "");
  gtk_widget_set_visible (GTK_WIDGET (self->absent), absent != NULL);
  return GTK_WIDGET (self);
}
