/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/belote/ui/recre-belote-count-view.h"

#include "config.h"
#include "games/belote/ui/recre-belote-narration.h"
#include "ui/cards/recre-narration.h"
#include "ui/cards/recre-suit-token.h"
#include "ui/recre-widgets.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define NAME_CHARS 12

struct _RecreBeloteCountView
{
  GtkBox parent_instance;

  AdwBin *trumps;
  GtkLabel *verdict;
  GtkLabel *reason;
  GtkGrid *sum;
};

G_DEFINE_FINAL_TYPE (RecreBeloteCountView, recre_belote_count_view, GTK_TYPE_BOX)

static void
recre_belote_count_view_class_init (RecreBeloteCountViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "count");
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH
                                               "/games/belote/ui/recre-belote-count-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RecreBeloteCountView, trumps);
  gtk_widget_class_bind_template_child (widget_class, RecreBeloteCountView, verdict);
  gtk_widget_class_bind_template_child (widget_class, RecreBeloteCountView, reason);
  gtk_widget_class_bind_template_child (widget_class, RecreBeloteCountView, sum);
}

static void
recre_belote_count_view_init (RecreBeloteCountView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
add_cell (GtkGrid *sum, int column, int row, const char *text, const char *css_class)
{
  GtkWidget *cell = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", column > 0 ? 1.0 : 0.0,
                                  "hexpand", column == 0, NULL);

  gtk_widget_add_css_class (cell, css_class);
  gtk_grid_attach (sum, cell, column, row, 1, 1);
}

/* The takers come first, as they do in the sentence that gives the reason. */
static void
add_heads (GtkGrid *sum, RecreMatch *match, guint takers)
{
  for (int column = 1; column <= RECRE_BELOTE_SIDES; column++)
    {
      g_autofree char *name = recre_narrate_side (match, column == 1 ? takers : !takers);

      add_cell (sum, column, 0, column == 1 ? _ ("Takers") : _ ("Defense"), "role");
      add_cell (sum, column, 1, name, "side");
      g_object_set (gtk_grid_get_child_at (sum, column, 1), "ellipsize", PANGO_ELLIPSIZE_END,
                    "max-width-chars", NAME_CHARS, NULL);
    }
}

static char *
format_points (int points, gboolean is_added)
{
  if (points == 0 && is_added)
    return g_strdup ("");
  return g_strdup_printf ("%s%d", points < 0 ? "−\u00a0" : is_added ? "+\u00a0" : "", ABS (points));
}

static void
add_line (GtkGrid *sum, guint index, const RecreBeloteCountLine *line, guint takers,
          const char *css_class)
{
  int row = 2 + (int) index;

  add_cell (sum, 0, row, line->label, css_class);
  for (int column = 1; column <= RECRE_BELOTE_SIDES; column++)
    {
      g_autofree char *points =
          format_points (line->points[column == 1 ? takers : !takers], index > 0 && !line->is_sum);

      add_cell (sum, column, row, points, css_class);
    }
}

static void
show_trumps (RecreBeloteCountView *self, const RecreBeloteTable *table)
{
  g_autofree char *label = recre_belote_narrate_trumps (table);
  GtkWidget *token = recre_suit_token_new (table->trump, -1);

  gtk_widget_add_css_class (token, "token");
  gtk_widget_set_tooltip_text (token, label);
  adw_bin_set_child (self->trumps, token);
}

void
recre_belote_count_view_show (RecreBeloteCountView *self, RecreBelote *belote)
{
  const RecreBeloteCount *count = recre_belote_get_count (belote);
  RecreBeloteCountLine lines[RECRE_BELOTE_COUNT_MAX_LINES];
  guint n_lines = recre_belote_count_list_lines (count, lines);
  g_autofree char *reason = recre_belote_count_explain (count);
  g_autofree char *narration = recre_belote_narrate_count (count);

  show_trumps (self, recre_belote_get_table (belote));
  gtk_label_set_text (self->verdict, recre_belote_count_get_title (count));
  gtk_label_set_text (self->reason, reason);
  recre_widget_set_label (self->sum, narration);
  while (gtk_widget_get_first_child (GTK_WIDGET (self->sum)) != NULL)
    gtk_grid_remove (self->sum, gtk_widget_get_first_child (GTK_WIDGET (self->sum)));
  add_heads (self->sum, RECRE_MATCH (belote), count->takers);
  for (guint i = 0; i < n_lines; i++)
    add_line (self->sum, i, &lines[i], count->takers,
              i == n_lines - 1  ? "score"
              : lines[i].is_sum ? "sum"
                                : "term");
}
