/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/ui/recre-motus-review-page.h"

#include "config.h"
#include "games/motus/recre-motus-advice.h"
#include "games/motus/ui/recre-motus-grid.h"
#include "games/motus/ui/recre-tile.h"
#include "ui/recre-chart.h"
#include "ui/recre-rows.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define ROW_WIDTH 300
#define WIDEST_TILE 40
#define TILE_GAP 3
#define MOST_WORDS_UNFOLDED 12

struct _RecreMotusReviewPage
{
  AdwPreferencesPage parent_instance;

  AdwPreferencesGroup *averages;
  AdwPreferencesGroup *counts;
  AdwPreferencesGroup *help;
};

G_DEFINE_FINAL_TYPE (RecreMotusReviewPage, recre_motus_review_page, ADW_TYPE_PREFERENCES_PAGE)

static gboolean
is_win (const RecreMotusRow *row)
{
  for (guint i = 0; row->letters[i] != '\0'; i++)
    if (row->marks[i] != RECRE_MARK_PLACED)
      return FALSE;
  return TRUE;
}

static GtkWidget *
new_paragraph (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "xalign", 0.0, NULL);
}

/* Each guess divides the count, so a plain scale would leave every bar but the first empty. */
static void
add_count_bar (RecreChart *chart, const char *name, guint count, guint greatest, gboolean won)
{
  g_autofree char *label = g_strdup_printf (
      ngettext ("%s: %u possible word", "%s: %u possible words", count), name, count);

  recre_chart_add (chart, &(RecreBar){ name, count, log1p (count) / log1p (greatest), won, label });
}

static void
add_chart (AdwPreferencesGroup *group, const RecreMotusReview *review, RecreDictionary *dictionary)
{
  RecreChart *chart = RECRE_CHART (recre_chart_new ());
  guint greatest = MAX (review->steps[0].n_before, 1);

  for (guint i = 0; i < review->n_steps; i++)
    greatest = MAX (greatest, review->steps[i].n_after);

  add_count_bar (chart, _ ("At the start"), review->steps[0].n_before, greatest, FALSE);
  for (const RecreMotusReviewStep *step = review->steps; step < review->steps + review->n_steps;
       step++)
    {
      g_autofree char *guess = recre_motus_advice_spell (dictionary, step->row.letters);

      add_count_bar (chart, guess, step->n_after, greatest, is_win (&step->row));
    }
  recre_rows_add_card (group, GTK_WIDGET (chart), recre_chart_describe (chart));
}

static GtkWidget *
new_tiles (const RecreMotusRow *row, const RecreAlphabet *alphabet, RecreMotusLook look)
{
  int side = MIN (WIDEST_TILE, ROW_WIDTH / (int) strlen (row->letters) - TILE_GAP);
  g_autofree char *label = recre_motus_row_describe (row, alphabet);
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "spacing", TILE_GAP, "halign", GTK_ALIGN_START,
                                 "accessible-role", GTK_ACCESSIBLE_ROLE_ROW, NULL);

  recre_widget_set_label (box, label);
  gtk_widget_add_css_class (box, "tray");
  for (guint i = 0; row->letters[i] != '\0'; i++)
    {
      GtkWidget *tile = recre_tile_new (i);
      RecreTileState state = recre_tile_state_of_row (row, alphabet, i);

      state.look = look;
      gtk_widget_set_size_request (tile, side, side);
      recre_tile_set_state (RECRE_TILE (tile), state, FALSE);
      gtk_box_append (GTK_BOX (box), tile);
    }
  return box;
}

static char *
describe_counts (const RecreMotusReviewStep *step)
{
  if (step->suspects_before == RECRE_MOTUS_SUSPECTS_NONE)
    return g_strdup (_ ("No word that the coach knows fitted, so this guess has no scores."));
  if (!step->is_rated)
    return g_strdup (
        _ ("You found a word that the coach did not expect, so this guess has no scores."));
  if (is_win (&step->row))
    return g_strdup_printf (ngettext ("Found: it was the only possible word.",
                                      "Found, among %u possible words.", step->n_before),
                            step->n_before);
  if (step->suspects_after == RECRE_MOTUS_SUSPECTS_NONE)
    return g_strdup_printf (_ ("Possible words: %u before, and none that the coach knows after."),
                            step->n_before);
  if (step->suspects_after != step->suspects_before)
    return g_strdup_printf (
        _ ("Usual answers: %u before, none after. Other words of the dictionary that fit: %u."),
        step->n_before, step->n_after);
  return g_strdup_printf (_ ("Possible words: %u before, %u after."), step->n_before,
                          step->n_after);
}

static char *
describe_coach_guess (const RecreMotusReviewStep *step, RecreDictionary *dictionary)
{
  if (g_str_equal (step->coach_guess, step->row.letters))
    return g_strdup (_ ("The coach would have played the same."));

  g_autofree char *guess = recre_motus_advice_spell (dictionary, step->coach_guess);

  return g_strdup_printf (_ ("The coach would have played %s."), guess);
}

static void
add_score_bar (RecreChart *chart, const char *name, guint score, gboolean stands_out)
{
  g_autofree char *label = g_strdup_printf (_ ("%s: %u out of 100"), name, score);

  recre_chart_add (chart, &(RecreBar){ name, score, (double) score / RECRE_MOTUS_REVIEW_MAX_SCORE,
                                       stands_out, label });
}

static RecreChart *
new_scores (guint skill, guint luck)
{
  RecreChart *chart = RECRE_CHART (recre_chart_new ());

  add_score_bar (chart, _ ("Skill"), skill, FALSE);
  add_score_bar (chart, _ ("Luck"), luck, TRUE);
  return chart;
}

static void
add_averages (AdwPreferencesGroup *group, const RecreMotusReview *review)
{
  guint n_rated = 0, skill = 0, luck = 0;

  for (const RecreMotusReviewStep *step = review->steps; step < review->steps + review->n_steps;
       step++)
    if (step->is_rated)
      {
        n_rated++;
        skill += step->skill;
        luck += step->luck;
      }
  if (n_rated < 2)
    return;

  RecreChart *chart = new_scores ((skill + n_rated / 2) / n_rated, (luck + n_rated / 2) / n_rated);

  gtk_widget_set_visible (GTK_WIDGET (group), TRUE);
  recre_rows_add_card (group, GTK_WIDGET (chart), recre_chart_describe (chart));
}

static void
add_sentence (GtkWidget *box, GString *label, const char *sentence)
{
  gtk_box_append (GTK_BOX (box), new_paragraph (sentence));
  g_string_append_printf (label, " %s", sentence);
}

static void
add_verdict (AdwPreferencesGroup *group, const RecreMotusReviewStep *step,
             RecreDictionary *dictionary, RecreMotusLook look)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 10);
  g_autofree char *guess = recre_motus_advice_spell (dictionary, step->row.letters);
  g_autofree char *counts = describe_counts (step);
  g_autoptr (GString) label = g_string_append_c (g_string_new (guess), '.');

  gtk_box_append (GTK_BOX (box),
                  new_tiles (&step->row, recre_dictionary_get_alphabet (dictionary), look));
  add_sentence (box, label, counts);
  if (step->is_rated)
    {
      RecreChart *scores = new_scores (step->skill, step->luck);

      gtk_box_append (GTK_BOX (box), GTK_WIDGET (scores));
      g_string_append_printf (label, " %s.", recre_chart_describe (scores));
    }
  if (step->coach_guess[0] != '\0')
    {
      g_autofree char *advice = describe_coach_guess (step, dictionary);

      add_sentence (box, label, advice);
    }
  recre_rows_add_card (group, box, label->str);
}

/* There can be thousands of words, which are laid out only if the player asks. */
static void
unfold_words (AdwExpanderRow *row, GParamSpec *pspec, const char *words)
{
  adw_expander_row_add_row (row, recre_rows_new_card (new_paragraph (words), words));
  g_signal_handlers_disconnect_by_func (row, unfold_words, (gpointer) words);
}

static void
free_words (gpointer words, GClosure *closure)
{
  g_free (words);
}

static void
add_remaining (AdwPreferencesGroup *group, const RecreMotusReviewStep *step)
{
  g_autofree char *words = g_strjoinv (", ", step->remaining);
  g_autofree char *title =
      g_strdup_printf (ngettext ("%u word left", "%u words left", step->n_after), step->n_after);

  if (step->n_after <= MOST_WORDS_UNFOLDED)
    {
      recre_rows_add (group, title, words, NULL);
      return;
    }

  GtkWidget *row = g_object_new (ADW_TYPE_EXPANDER_ROW, "title", title, NULL);

  g_signal_connect_data (row, "notify::expanded", G_CALLBACK (unfold_words),
                         g_steal_pointer (&words), free_words, 0);
  adw_preferences_group_add (group, row);
}

static void
recre_motus_review_page_class_init (RecreMotusReviewPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH
                                               "/games/motus/ui/recre-motus-review-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RecreMotusReviewPage, averages);
  gtk_widget_class_bind_template_child (widget_class, RecreMotusReviewPage, counts);
  gtk_widget_class_bind_template_child (widget_class, RecreMotusReviewPage, help);
}

static void
recre_motus_review_page_init (RecreMotusReviewPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
recre_motus_review_page_new (const RecreMotusReview *review, RecreDictionary *dictionary,
                             RecreMotusLook look)
{
  RecreMotusReviewPage *self = g_object_new (RECRE_TYPE_MOTUS_REVIEW_PAGE, NULL);
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (self);

  add_averages (self->averages, review);
  add_chart (self->counts, review, dictionary);
  for (guint i = 0; i < review->n_steps; i++)
    {
      const RecreMotusReviewStep *step = &review->steps[i];
      g_autofree char *title = g_strdup_printf (_ ("Try %u"), i + 1);
      AdwPreferencesGroup *group = recre_rows_add_group (page, title);

      add_verdict (group, step, dictionary, look);
      if (step->n_after > 0 && !is_win (&step->row))
        add_remaining (group, step);
    }
  adw_preferences_page_add (page, self->help);
  return GTK_WIDGET (page);
}
