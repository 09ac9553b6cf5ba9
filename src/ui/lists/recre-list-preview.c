/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/lists/recre-list-preview.h"

#include "config.h"
#include "ui/compat/recre-compat.h"
#include "ui/lists/recre-lazy-list.h"
#include "ui/lists/recre-list-fields.h"
#include "ui/lists/recre-list-name.h"
#include "ui/recre-icon-button.h"
#include "ui/recre-language-row.h"
#include "ui/recre-rows.h"

#include <glib/gi18n.h>

#define MAX_COLUMN_LABEL_LENGTH 32

struct _RecreListPreview
{
  GtkBox parent_instance;

  RecreWordTable *table;
  RecreColumnChoice choice;
  RecreImport *import;
  GCancellable *importing; /* NULL once the import matches the choice */

  RecreListName *name;
  AdwPreferencesGroup *choices;
  AdwComboRow *word_column; /* its last choice is every column */
  AdwComboRow *clue_column; /* its last choice is none */
  AdwComboRow *language;    /* or NULL */
  GtkWidget *words_tab;
  GtkWidget *skipped_tab;
  RecreLazyList *words;
  RecreLazyList *skipped;
  GtkWidget *accept;
};

G_DEFINE_FINAL_TYPE (RecreListPreview, recre_list_preview, GTK_TYPE_BOX)

typedef struct
{
  RecreWordTable *table;
  RecreColumnChoice choice;
} Job;

static void
describe_word (gpointer owner, guint position, char **title, char **detail)
{
  const RecreListPreview *self = owner;

  recre_list_describe_entry (self->import->list, position, title, detail);
}

static void
describe_skipped (gpointer owner, guint position, char **title, char **detail)
{
  const RecreListPreview *self = owner;
  const RecreSkippedLine *skipped =
      &g_array_index (self->import->skipped, RecreSkippedLine, position);

  /* Translators: a line number, and the text of that line. */
  *title = g_strdup_printf (_ ("Line %u: %s"), skipped->line, skipped->text);
  *detail = recre_skip_reason_describe (skipped->reason);
}

/* Only the list in sight has rows, since making them takes longer than anything else here. */
static void
show_tab (RecreListPreview *self)
{
  gboolean shows_words = gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->words_tab));

  gtk_widget_set_visible (GTK_WIDGET (self->words), shows_words);
  gtk_widget_set_visible (GTK_WIDGET (self->skipped), !shows_words);
  if (self->import == NULL)
    return;

  recre_lazy_list_reset (self->words,
                         shows_words ? recre_word_list_get_length (self->import->list) : 0);
  recre_lazy_list_reset (self->skipped, shows_words ? 0 : self->import->skipped->len);
}

static void
show_import (RecreListPreview *self)
{
  guint n_words = recre_word_list_get_length (self->import->list);
  guint n_skipped = self->import->skipped->len;
  g_autofree char *words = recre_list_describe_length (n_words);
  g_autofree char *skipped =
      g_strdup_printf (ngettext ("%u skipped", "%u skipped", n_skipped), n_skipped);
  g_autofree char *summary = g_strjoin (", ", words, skipped, NULL);
  GtkToggleButton *tab = GTK_TOGGLE_BUTTON (n_words > 0 ? self->words_tab : self->skipped_tab);

  gtk_button_set_label (GTK_BUTTON (self->words_tab), words);
  gtk_button_set_label (GTK_BUTTON (self->skipped_tab), skipped);
  if (n_words == 0 && gtk_widget_is_focus (self->accept))
    gtk_widget_grab_focus (self->skipped_tab);
  gtk_widget_set_sensitive (self->accept, n_words > 0);
  if (gtk_toggle_button_get_active (tab))
    show_tab (self);
  else
    gtk_toggle_button_set_active (tab, TRUE);
  recre_compat_announce (GTK_WIDGET (self), summary);
}

static void
free_job (gpointer data)
{
  Job *job = data;

  recre_word_table_unref (job->table);
  g_free (job);
}

static void
import_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;

  g_task_return_pointer (task, recre_word_table_import (job->table, job->choice),
                         (GDestroyNotify) recre_import_free);
}

static void
on_imported (GObject *source, GAsyncResult *result, gpointer data)
{
  RecreImport *import = g_task_propagate_pointer (G_TASK (result), NULL);
  RecreListPreview *self = data;

  if (import == NULL) /* cancelled, so the page may be gone */
    return;

  g_clear_object (&self->importing);
  g_clear_pointer (&self->import, recre_import_free);
  self->import = import;
  show_import (self);
}

static void
start_import (RecreListPreview *self)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, on_imported, self);
  Job *job = g_new (Job, 1);

  g_cancellable_cancel (self->importing);
  g_set_object (&self->importing, cancellable);
  gtk_widget_set_sensitive (GTK_WIDGET (self->clue_column),
                            self->choice.word != RECRE_COLUMN_EVERY);
  *job = (Job){ recre_word_table_ref (self->table), self->choice };
  g_task_set_task_data (task, job, free_job);
  g_task_run_in_thread (task, import_in_thread);
}

static guint
column_to_position (const RecreListPreview *self, int column)
{
  return column >= 0 ? (guint) column : recre_word_table_get_n_columns (self->table);
}

static int
get_column (const RecreListPreview *self, AdwComboRow *row, int last_choice)
{
  guint position = adw_combo_row_get_selected (row);

  return position < recre_word_table_get_n_columns (self->table) ? (int) position : last_choice;
}

/* A word is never its own clue: choosing the other's column swaps the two. */
static void
on_column_chosen (RecreListPreview *self, GParamSpec *property, const AdwComboRow *row)
{
  RecreColumnChoice choice = { get_column (self, self->word_column, RECRE_COLUMN_EVERY),
                               get_column (self, self->clue_column, RECRE_COLUMN_NONE) };

  if (choice.word != choice.clue)
    {
      self->choice = choice;
      start_import (self);
    }
  else if (row == self->word_column)
    adw_combo_row_set_selected (self->clue_column, column_to_position (self, self->choice.word));
  else if (self->choice.clue != RECRE_COLUMN_NONE)
    adw_combo_row_set_selected (self->word_column, self->choice.clue);
  else
    adw_combo_row_set_selected (self->word_column, choice.clue == 0 ? 1 : 0);
}

static char *
name_column (const RecreColumn *column)
{
  g_autofree char *name =
      column->name != NULL ? g_strdup (column->name) : g_strjoinv (", ", (GStrv) column->samples);

  if (g_utf8_strlen (name, -1) <= MAX_COLUMN_LABEL_LENGTH)
    return g_steal_pointer (&name);

  *g_utf8_offset_to_pointer (name, MAX_COLUMN_LABEL_LENGTH) = '\0';
  return g_strconcat (name, "…", NULL);
}

static AdwComboRow *
add_column_row (RecreListPreview *self, const char *title, const char *last_choice, int column)
{
  guint n_columns = recre_word_table_get_n_columns (self->table);
  g_auto (GStrv) labels = g_new0 (char *, n_columns + 2);

  for (guint i = 0; i < n_columns; i++)
    labels[i] = name_column (recre_word_table_get_column (self->table, i));
  labels[n_columns] = g_strdup (last_choice);

  AdwComboRow *row = recre_rows_add_choice (self->choices, title, (const char *const *) labels,
                                            column_to_position (self, column));

  gtk_widget_set_visible (GTK_WIDGET (row), n_columns > 1);
  g_signal_connect_object (row, "notify::selected", G_CALLBACK (on_column_chosen), self,
                           G_CONNECT_SWAPPED);
  return row;
}

static void
add_choices (RecreListPreview *self, RecreLanguage language)
{
  self->word_column = add_column_row (self, _ ("Words"), _ ("Every column"), self->choice.word);
  self->clue_column = add_column_row (self, _ ("Clues"), _ ("No clues"), self->choice.clue);
  if (language != RECRE_LANGUAGE_NONE)
    self->language = recre_list_language_add (self->choices, language);
  gtk_widget_set_visible (GTK_WIDGET (self->choices),
                          self->language != NULL
                              || recre_word_table_get_n_columns (self->table) > 1);
}

static void
request_saving (GtkWidget *self)
{
  gtk_widget_activate_action (self, "lists.accept", NULL);
}

static gboolean
recre_list_preview_grab_focus (GtkWidget *widget)
{
  const RecreListPreview *self = RECRE_LIST_PREVIEW (widget);

  return gtk_widget_grab_focus (self->language != NULL ? GTK_WIDGET (self->name) : self->accept);
}

static void
recre_list_preview_finalize (GObject *object)
{
  RecreListPreview *self = RECRE_LIST_PREVIEW (object);

  g_clear_pointer (&self->import, recre_import_free);
  recre_word_table_unref (self->table);
  G_OBJECT_CLASS (recre_list_preview_parent_class)->finalize (object);
}

static void
recre_list_preview_dispose (GObject *object)
{
  RecreListPreview *self = RECRE_LIST_PREVIEW (object);

  g_cancellable_cancel (self->importing);
  g_clear_object (&self->importing);
  G_OBJECT_CLASS (recre_list_preview_parent_class)->dispose (object);
}

static void
recre_list_preview_class_init (RecreListPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = recre_list_preview_dispose;
  G_OBJECT_CLASS (klass)->finalize = recre_list_preview_finalize;
  widget_class->grab_focus = recre_list_preview_grab_focus;
  g_type_ensure (RECRE_TYPE_ICON_BUTTON);
  g_type_ensure (RECRE_TYPE_LAZY_LIST);
  g_type_ensure (RECRE_TYPE_LIST_NAME);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/ui/lists/recre-list-preview.ui");
  gtk_widget_class_bind_template_child (widget_class, RecreListPreview, name);
  gtk_widget_class_bind_template_child (widget_class, RecreListPreview, choices);
  gtk_widget_class_bind_template_child (widget_class, RecreListPreview, words_tab);
  gtk_widget_class_bind_template_child (widget_class, RecreListPreview, skipped_tab);
  gtk_widget_class_bind_template_child (widget_class, RecreListPreview, words);
  gtk_widget_class_bind_template_child (widget_class, RecreListPreview, skipped);
  gtk_widget_class_bind_template_child (widget_class, RecreListPreview, accept);
  gtk_widget_class_bind_template_callback (widget_class, show_tab);
  gtk_widget_class_bind_template_callback (widget_class, request_saving);
}

static void
recre_list_preview_init (RecreListPreview *self)
{
  static const RecreRowFuncs word_rows = { describe_word };
  static const RecreRowFuncs skipped_rows = { describe_skipped };

  gtk_widget_init_template (GTK_WIDGET (self));
  recre_lazy_list_set_up (self->words, _ ("Words"), _ ("No word to play"), &word_rows, self);
  recre_lazy_list_set_up (self->skipped, _ ("Skipped lines"), _ ("No line was skipped"),
                          &skipped_rows, self);
}

RecreListPreview *
recre_list_preview_new (RecreWordTable *table, const char *name, RecreLanguage language)
{
  RecreListPreview *self = g_object_new (RECRE_TYPE_LIST_PREVIEW, NULL);
  gboolean is_new = language != RECRE_LANGUAGE_NONE;

  self->table = recre_word_table_ref (table);
  self->choice = recre_word_table_get_guess (table);
  recre_list_name_set (self->name, name);
  gtk_editable_set_editable (GTK_EDITABLE (self->name), is_new);
  gtk_button_set_label (GTK_BUTTON (self->accept),
                        is_new ? _ ("Save the List") : _ ("Add to the List"));
  add_choices (self, language);
  start_import (self);
  return self;
}

const RecreWordList *
recre_list_preview_get_words (RecreListPreview *self)
{
  if (self->importing != NULL || self->import == NULL
      || recre_word_list_get_length (self->import->list) == 0)
    return NULL;
  return self->import->list;
}

RecreWordList *
recre_list_preview_steal_words (RecreListPreview *self)
{
  g_autoptr (RecreImport) import = g_steal_pointer (&self->import);

  recre_lazy_list_reset (self->words, 0);
  recre_lazy_list_reset (self->skipped, 0);
  return g_steal_pointer (&import->list);
}

char *
recre_list_preview_dup_name (RecreListPreview *self)
{
  return recre_list_name_dup (self->name);
}

RecreLanguage
recre_list_preview_get_language (RecreListPreview *self)
{
  return self->language != NULL ? recre_language_row_get (self->language) : RECRE_LANGUAGE_NONE;
}
