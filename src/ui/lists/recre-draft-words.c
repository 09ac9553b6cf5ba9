/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/lists/recre-draft-words.h"

#include "ui/lists/recre-lazy-list.h"
#include "ui/lists/recre-list-fields.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>
#include <stdlib.h>

struct _RecreDraftWords
{
  GtkBox parent_instance;

  const RecreWordList *words; /* or NULL */
  const GArray *doubts;       /* NULL if there is none */

  RecreLazyList *rows;
  GtkCheckButton *only_doubts;
  GtkLabel *only_doubts_label;
};

G_DEFINE_FINAL_TYPE (RecreDraftWords, recre_draft_words, GTK_TYPE_BOX)

static gboolean
shows_only_doubts (const RecreDraftWords *self)
{
  return self->doubts != NULL && gtk_check_button_get_active (self->only_doubts);
}

static guint
find_position (const RecreDraftWords *self, guint row)
{
  return shows_only_doubts (self) ? g_array_index (self->doubts, RecreDoubt, row).position : row;
}

static void
describe_word (gpointer owner, guint row, char **title, char **detail)
{
  const RecreDraftWords *self = owner;

  recre_list_describe_entry (self->words, find_position (self, row), title, detail);
}

static int
compare_doubts (const void *a, const void *b)
{
  return (int) ((const RecreDoubt *) a)->position - (int) ((const RecreDoubt *) b)->position;
}

static char *
describe_doubt (gpointer owner, guint row)
{
  const RecreDraftWords *self = owner;
  const RecreDoubt sought = { find_position (self, row) };
  const RecreDoubt *doubt =
      self->doubts != NULL
          ? bsearch (&sought, self->doubts->data, self->doubts->len, sizeof sought, compare_doubts)
          : NULL;

  if (doubt == NULL)
    return NULL;
  if (doubt->spelling != NULL)
    return g_strdup_printf (_ ("Did you mean “%s”?"), doubt->spelling);
  return g_strdup_printf (_ ("Récré does not know “%s”"), doubt->word);
}

static void
show_rows (const RecreDraftWords *self)
{
  guint n_words = self->words != NULL ? recre_word_list_get_length (self->words) : 0;

  recre_lazy_list_reset (self->rows, shows_only_doubts (self) ? self->doubts->len : n_words);
}

static void
recre_draft_words_class_init (RecreDraftWordsClass *klass)
{
}

static void
recre_draft_words_init (RecreDraftWords *self)
{
  static const RecreRowFuncs funcs = { describe_word, .remark = describe_doubt };

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
  self->rows = g_object_new (RECRE_TYPE_LAZY_LIST, NULL);
  self->only_doubts_label =
      g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0, "margin-start", 4, NULL);
  self->only_doubts = g_object_new (GTK_TYPE_CHECK_BUTTON, "child", self->only_doubts_label,
                                    "visible", FALSE, NULL);
  recre_lazy_list_set_up (self->rows, _ ("Words"), _ ("No word to play"), &funcs, self);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->rows));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->only_doubts));
  g_signal_connect_swapped (self->only_doubts, "toggled", G_CALLBACK (show_rows), self);
}

void
recre_draft_words_show (RecreDraftWords *self, RecreListDraft *draft)
{
  const RecreImport *import = draft != NULL ? recre_list_draft_get_import (draft) : NULL;
  const GArray *doubts = draft != NULL ? recre_list_draft_get_doubts (draft) : NULL;
  guint n_doubts = doubts != NULL ? doubts->len : 0;
  g_autofree char *label = g_strdup_printf (
      ngettext ("Show only %u word to check", "Show only the %u words to check", n_doubts),
      n_doubts);

  self->words = import != NULL ? import->list : NULL;
  self->doubts = n_doubts > 0 ? doubts : NULL;
  gtk_label_set_text (self->only_doubts_label, label);
  recre_widget_set_label (self->only_doubts, label);
  gtk_widget_set_visible (GTK_WIDGET (self->only_doubts), n_doubts > 0);
  show_rows (self);
}
