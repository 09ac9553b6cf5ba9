/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/lists/recre-column-chooser.h"

#include "ui/recre-rows.h"

#include <glib/gi18n.h>

#define MAX_LABEL_LENGTH 32

struct _RecreColumnChooser
{
  GObject parent_instance;

  RecreListDraft *draft;
  RecreColumnChoice choice;
  guint n_columns;
  gboolean is_filling;

  AdwComboRow *word_column; /* its last choice is every column */
  AdwComboRow *clue_column; /* its last choice is none */
};

G_DEFINE_FINAL_TYPE (RecreColumnChooser, recre_column_chooser, G_TYPE_OBJECT)

static guint
column_to_position (const RecreColumnChooser *self, int column)
{
  return column >= 0 ? (guint) column : self->n_columns;
}

static int
get_column (const RecreColumnChooser *self, AdwComboRow *row, int last_choice)
{
  guint position = adw_combo_row_get_selected (row);

  return position < self->n_columns ? (int) position : last_choice;
}

/* A word is never its own clue: choosing the other's column swaps the two. */
static void
on_column_chosen (RecreColumnChooser *self, GParamSpec *property, const AdwComboRow *row)
{
  if (self->is_filling || self->n_columns < 2)
    return;

  RecreColumnChoice choice = { get_column (self, self->word_column, RECRE_COLUMN_EVERY),
                               get_column (self, self->clue_column, RECRE_COLUMN_NONE) };

  if (choice.word != choice.clue)
    {
      self->choice = choice;
      recre_list_draft_set_choice (self->draft, choice);
    }
  else if (row == self->word_column)
    adw_combo_row_set_selected (self->clue_column, column_to_position (self, self->choice.word));
  else if (self->choice.clue != RECRE_COLUMN_NONE)
    adw_combo_row_set_selected (self->word_column, self->choice.clue);
  else
    adw_combo_row_set_selected (self->word_column, choice.clue == 0 ? 1 : 0);
}

static char *
shorten (const char *name)
{
  if (g_utf8_strlen (name, -1) <= MAX_LABEL_LENGTH)
    return g_strdup (name);

  g_autofree char *start = g_utf8_substring (name, 0, MAX_LABEL_LENGTH);

  return g_strconcat (start, "…", NULL);
}

static char *
name_column (const RecreColumn *column)
{
  g_autofree char *samples = g_strjoinv (", ", (GStrv) column->samples);

  return shorten (column->name != NULL ? column->name : samples);
}

static gboolean
has_labels (GtkStringList *model, GStrv labels)
{
  for (guint i = 0; labels[i] != NULL; i++)
    if (g_strcmp0 (gtk_string_list_get_string (model, i), labels[i]) != 0)
      return FALSE;
  return g_list_model_get_n_items (G_LIST_MODEL (model)) == g_strv_length (labels);
}

static void
fill_row (const RecreColumnChooser *self, AdwComboRow *row, const char *last_choice, int column)
{
  const RecreWordTable *table = recre_list_draft_get_table (self->draft);
  GtkStringList *model = GTK_STRING_LIST (adw_combo_row_get_model (row));
  g_auto (GStrv) labels = g_new0 (char *, self->n_columns + 2);

  for (guint i = 0; i < self->n_columns; i++)
    labels[i] = name_column (recre_word_table_get_column (table, i));
  labels[self->n_columns] = g_strdup (last_choice);

  /* Its menu may be open. */
  if (!has_labels (model, labels))
    gtk_string_list_splice (model, 0, g_list_model_get_n_items (G_LIST_MODEL (model)),
                            (const char *const *) labels);
  adw_combo_row_set_selected (row, MIN (column_to_position (self, column), self->n_columns));
}

static void
show_columns (RecreColumnChooser *self)
{
  const RecreWordTable *table = recre_list_draft_get_table (self->draft);

  self->n_columns = table != NULL ? recre_word_table_get_n_columns (table) : 0;
  self->choice = recre_list_draft_get_choice (self->draft);
  self->is_filling = TRUE;
  fill_row (self, self->word_column, _ ("Every column"), self->choice.word);
  fill_row (self, self->clue_column, _ ("No clues"), self->choice.clue);
  self->is_filling = FALSE;
  gtk_widget_set_visible (GTK_WIDGET (self->word_column), self->n_columns > 1);
  gtk_widget_set_visible (GTK_WIDGET (self->clue_column),
                          self->n_columns > 1 && self->choice.word != RECRE_COLUMN_EVERY);
}

static void
on_sheet_chosen (const RecreColumnChooser *self, GParamSpec *property, AdwComboRow *row)
{
  if (adw_combo_row_get_selected (row) != GTK_INVALID_LIST_POSITION)
    recre_list_draft_set_tab (self->draft, adw_combo_row_get_selected (row));
}

static AdwComboRow *
add_row (RecreColumnChooser *self, AdwPreferencesGroup *group, const char *title,
         const char *const *labels, guint selected, GCallback on_chosen)
{
  AdwComboRow *row = recre_rows_add_choice (group, title, labels, selected);

  g_signal_connect_object (row, "notify::selected", on_chosen, self, G_CONNECT_SWAPPED);
  return row;
}

static void
add_sheet_row (RecreColumnChooser *self, AdwPreferencesGroup *group)
{
  const RecreWorkbook *workbook = recre_list_draft_get_workbook (self->draft);
  guint n_tabs = recre_workbook_get_n_tabs (workbook);
  g_auto (GStrv) labels = g_new0 (char *, n_tabs + 1);

  for (guint i = 0; i < n_tabs; i++)
    labels[i] = shorten (recre_workbook_get_tab (workbook, i)->name);
  if (n_tabs > 1)
    add_row (self, group, C_ ("spreadsheet", "Sheet"), (const char *const *) labels,
             recre_list_draft_get_tab (self->draft), G_CALLBACK (on_sheet_chosen));
}

static void
recre_column_chooser_finalize (GObject *object)
{
  g_object_unref (RECRE_COLUMN_CHOOSER (object)->draft);
  G_OBJECT_CLASS (recre_column_chooser_parent_class)->finalize (object);
}

static void
recre_column_chooser_class_init (RecreColumnChooserClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = recre_column_chooser_finalize;
}

static void
recre_column_chooser_init (RecreColumnChooser *self)
{
}

RecreColumnChooser *
recre_column_chooser_new (AdwPreferencesGroup *group, RecreListDraft *draft)
{
  static const char *const none[] = { NULL };
  RecreColumnChooser *self = g_object_new (RECRE_TYPE_COLUMN_CHOOSER, NULL);

  self->draft = g_object_ref (draft);
  add_sheet_row (self, group);
  self->word_column = add_row (self, group, _ ("Words"), none, 0, G_CALLBACK (on_column_chosen));
  self->clue_column = add_row (self, group, _ ("Clues"), none, 0, G_CALLBACK (on_column_chosen));
  g_signal_connect_object (draft, "changed", G_CALLBACK (show_columns), self, G_CONNECT_SWAPPED);
  show_columns (self);
  return self;
}
