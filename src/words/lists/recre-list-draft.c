/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "words/lists/recre-list-draft.h"

typedef struct
{
  char *text; /* a GRefString, or NULL while it is the workbook's */
  RecreSplit split;
} Correction;

/* What a worker is given, and what it makes of it. */
typedef struct
{
  RecreWorkbook *workbook;
  guint tab;
  Correction correction;
  RecreDictionary *dictionary;
  RecreColumnChoice choice;
  guint n_chosen_among; /* the columns that the player chose from, or 0 to guess */

  RecreWordTable *table; /* given if it still holds */
  RecreListFault fault;
  RecreImport *import;
  GArray *doubts;
} Reading;

struct _RecreListDraft
{
  GObject parent_instance;

  RecreWorkbook *workbook;
  guint tab;
  Correction *corrections; /* one for each tab */
  RecreDictionary *dictionary;
  RecreColumnChoice choice;
  guint n_chosen_among;
  RecreWordTable *table; /* NULL if the text has to be parsed again */

  Reading *last;
  gboolean is_reading;
  gboolean is_outdated; /* what is being read */
};

G_DEFINE_FINAL_TYPE (RecreListDraft, recre_list_draft, G_TYPE_OBJECT)

static guint changed_signal;

static void
free_reading (gpointer data)
{
  Reading *reading = data;

  g_clear_pointer (&reading->workbook, recre_workbook_unref);
  g_clear_pointer (&reading->correction.text, g_ref_string_release);
  g_clear_object (&reading->dictionary);
  g_clear_pointer (&reading->table, recre_word_table_unref);
  g_clear_pointer (&reading->import, recre_import_free);
  g_clear_pointer (&reading->doubts, g_array_unref);
  g_free (reading);
}

static RecreWordTable *
parse (Reading *reading)
{
  const Correction *correction = &reading->correction;
  const RecreWorkbookTab *tab = recre_workbook_get_tab (reading->workbook, reading->tab);

  return recre_word_table_parse_text (correction->text != NULL ? correction->text : tab->text,
                                      correction->split, &reading->fault);
}

static void
read_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Reading *reading = data;

  if (reading->table == NULL)
    reading->table = parse (reading);
  if (reading->table != NULL)
    {
      if (reading->n_chosen_among != recre_word_table_get_n_columns (reading->table))
        reading->choice = recre_word_table_get_guess (reading->table);
      reading->import = recre_word_table_import (reading->table, reading->choice);
      if (reading->dictionary != NULL)
        reading->doubts = recre_doubt_find_all (reading->import->list, reading->dictionary);
    }
  g_task_return_pointer (task, reading, free_reading);
}

static void start_reading (RecreListDraft *self);

static void
on_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (RecreListDraft) self = data;
  Reading *reading = g_task_propagate_pointer (G_TASK (result), NULL);

  self->is_reading = FALSE;
  if (self->is_outdated)
    {
      free_reading (reading);
      start_reading (self);
      return;
    }

  free_reading (self->last);
  self->last = reading;
  if (self->table == NULL && reading->table != NULL)
    self->table = recre_word_table_ref (reading->table);
  g_signal_emit (self, changed_signal, 0);
}

/* One at a time, however fast the player types. */
static void
start_reading (RecreListDraft *self)
{
  self->is_outdated = self->is_reading;
  if (self->is_reading)
    return;

  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_read, g_object_ref (self));
  const Correction *correction = &self->corrections[self->tab];
  Reading *reading = g_new (Reading, 1);

  *reading = (Reading){
    recre_workbook_ref (self->workbook),
    self->tab,
    { correction->text != NULL ? g_ref_string_acquire (correction->text) : NULL,
      correction->split },
    self->dictionary != NULL ? g_object_ref (self->dictionary) : NULL,
    self->choice,
    self->n_chosen_among,
    self->table != NULL ? recre_word_table_ref (self->table) : NULL,
  };
  self->is_reading = TRUE;
  g_task_set_task_data (task, reading, NULL);
  g_task_run_in_thread (task, read_in_thread);
}

static void
parse_again (RecreListDraft *self)
{
  g_clear_pointer (&self->table, recre_word_table_unref);
  start_reading (self);
}

static void
recre_list_draft_finalize (GObject *object)
{
  RecreListDraft *self = RECRE_LIST_DRAFT (object);

  for (guint i = 0; i < recre_workbook_get_n_tabs (self->workbook); i++)
    g_clear_pointer (&self->corrections[i].text, g_ref_string_release);
  g_free (self->corrections);
  recre_workbook_unref (self->workbook);
  g_clear_object (&self->dictionary);
  g_clear_pointer (&self->table, recre_word_table_unref);
  free_reading (self->last);
  G_OBJECT_CLASS (recre_list_draft_parent_class)->finalize (object);
}

static void
recre_list_draft_class_init (RecreListDraftClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = recre_list_draft_finalize;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
recre_list_draft_init (RecreListDraft *self)
{
  self->last = g_new0 (Reading, 1);
}

RecreListDraft *
recre_list_draft_new (RecreWordTable *table, RecreDictionary *dictionary)
{
  RecreListDraft *self = g_object_new (RECRE_TYPE_LIST_DRAFT, NULL);

  self->table = recre_word_table_ref (table);
  self->workbook = recre_workbook_ref (recre_word_table_get_workbook (table));
  self->tab = recre_word_table_get_tab (table);
  self->corrections = g_new0 (Correction, recre_workbook_get_n_tabs (self->workbook));
  for (guint i = 0; i < recre_workbook_get_n_tabs (self->workbook); i++)
    self->corrections[i].split = recre_workbook_get_tab (self->workbook, i)->split;
  recre_list_draft_set_dictionary (self, dictionary);
  return self;
}

void
recre_list_draft_set_dictionary (RecreListDraft *self, RecreDictionary *dictionary)
{
  g_set_object (&self->dictionary, dictionary);
  start_reading (self);
}

const RecreWorkbook *
recre_list_draft_get_workbook (RecreListDraft *self)
{
  return self->workbook;
}

guint
recre_list_draft_get_tab (RecreListDraft *self)
{
  return self->tab;
}

void
recre_list_draft_set_tab (RecreListDraft *self, guint tab)
{
  g_return_if_fail (tab < recre_workbook_get_n_tabs (self->workbook));

  self->tab = tab;
  self->n_chosen_among = 0;
  parse_again (self);
}

const char *
recre_list_draft_get_text (RecreListDraft *self)
{
  const char *text = self->corrections[self->tab].text;

  return text != NULL ? text : recre_workbook_get_tab (self->workbook, self->tab)->text;
}

void
recre_list_draft_set_text (RecreListDraft *self, const char *text)
{
  Correction *correction = &self->corrections[self->tab];

  g_clear_pointer (&correction->text, g_ref_string_release);
  correction->text = g_ref_string_new (text);
  parse_again (self);
}

RecreSplit
recre_list_draft_get_split (RecreListDraft *self)
{
  return self->corrections[self->tab].split;
}

void
recre_list_draft_set_split (RecreListDraft *self, RecreSplit split)
{
  self->corrections[self->tab].split = split;
  self->n_chosen_among = 0;
  parse_again (self);
}

RecreColumnChoice
recre_list_draft_get_choice (RecreListDraft *self)
{
  return self->last->choice;
}

void
recre_list_draft_set_choice (RecreListDraft *self, RecreColumnChoice choice)
{
  g_return_if_fail (self->last->table != NULL);

  self->choice = choice;
  self->n_chosen_among = recre_word_table_get_n_columns (self->last->table);
  start_reading (self);
}

gboolean
recre_list_draft_is_ready (RecreListDraft *self)
{
  return !self->is_reading;
}

const RecreWordTable *
recre_list_draft_get_table (RecreListDraft *self)
{
  return self->last->table;
}

RecreImport *
recre_list_draft_get_import (RecreListDraft *self)
{
  return self->last->import;
}

const GArray *
recre_list_draft_get_doubts (RecreListDraft *self)
{
  return self->last->doubts;
}

char *
recre_list_draft_describe_refusal (RecreListDraft *self)
{
  g_autoptr (GError) error = NULL;

  recre_list_fault_to_error (&self->last->fault, &error);
  return g_strdup (error->message);
}
