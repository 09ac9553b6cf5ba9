/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/lists/recre-entry-form.h"

#include "ui/compat/recre-compat.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>
#include <string.h>

struct _RecreEntryForm
{
  GtkBox parent_instance;

  GtkWidget *word;
  GtkWidget *clue;
  GtkWidget *add;
  GtkWidget *apply;
  GtkWidget *cancel;
  GtkWidget *refusal;
};

G_DEFINE_FINAL_TYPE (RecreEntryForm, recre_entry_form, GTK_TYPE_BOX)

static void
hide_refusal (RecreEntryForm *self)
{
  gtk_widget_set_visible (self->refusal, FALSE);
  recre_widget_set_description (self->word, "");
}

static void
submit (GtkWidget *field)
{
  gtk_widget_activate_action (field, "editor.submit", NULL);
}

static void
divert_table (GtkWidget *field, const char *text, int length, int *position, gpointer data)
{
  g_autofree char *inserted = length < 0 ? g_strdup (text) : g_strndup (text, length);
  g_autofree char *stripped = g_strstrip (g_strdup (inserted));

  if (strpbrk (stripped, "\t\r\n") == NULL)
    return;

  g_signal_stop_emission_by_name (field, "insert-text");
  gtk_widget_activate_action (field, "lists.add-text", "s", inserted);
}

static GtkWidget *
new_field (RecreEntryForm *self, const char *label)
{
  GtkWidget *field =
      g_object_new (GTK_TYPE_ENTRY, "placeholder-text", label, "hexpand", TRUE, NULL);

  recre_widget_set_label (field, label);
  g_signal_connect (field, "activate", G_CALLBACK (submit), NULL);
  g_signal_connect_object (field, "changed", G_CALLBACK (hide_refusal), self, G_CONNECT_SWAPPED);
  return field;
}

static gboolean
recre_entry_form_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (RECRE_ENTRY_FORM (widget)->word);
}

static void
recre_entry_form_class_init (RecreEntryFormClass *klass)
{
  GTK_WIDGET_CLASS (klass)->grab_focus = recre_entry_form_grab_focus;
}

static void
recre_entry_form_init (RecreEntryForm *self)
{
  GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));

  self->word = new_field (self, _ ("Word"));
  self->clue = new_field (self, _ ("Clue (optional)"));
  self->add = recre_icon_button_new ("list-add-symbolic", _ ("Add the Word"), "editor.submit");
  self->apply =
      recre_icon_button_new ("object-select-symbolic", _ ("Change the Word"), "editor.submit");
  self->cancel =
      recre_icon_button_new ("edit-undo-symbolic", _ ("Leave the Word Unchanged"), "editor.cancel");
  self->refusal = recre_label_new ("", "error");
  g_signal_connect (gtk_editable_get_delegate (GTK_EDITABLE (self->word)), "insert-text",
                    G_CALLBACK (divert_table), NULL);

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  gtk_box_append (GTK_BOX (self), self->word);
  gtk_box_append (line, self->clue);
  gtk_box_append (line, self->add);
  gtk_box_append (line, self->apply);
  gtk_box_append (line, self->cancel);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (line));
  gtk_box_append (GTK_BOX (self), self->refusal);
  recre_entry_form_set_entry (self, NULL);
}

void
recre_entry_form_set_entry (RecreEntryForm *self, const RecreEntry *entry)
{
  gtk_editable_set_text (GTK_EDITABLE (self->word), entry != NULL ? entry->word : "");
  gtk_editable_set_text (GTK_EDITABLE (self->clue), entry != NULL ? entry->clue : "");
  gtk_widget_set_visible (self->add, entry == NULL);
  gtk_widget_set_visible (self->apply, entry != NULL);
  gtk_widget_set_visible (self->cancel, entry != NULL);
  hide_refusal (self);
}

RecreEntry
recre_entry_form_get_entry (RecreEntryForm *self)
{
  return (RecreEntry){ gtk_editable_get_text (GTK_EDITABLE (self->word)),
                       gtk_editable_get_text (GTK_EDITABLE (self->clue)) };
}

void
recre_entry_form_refuse (RecreEntryForm *self, const char *reason)
{
  gtk_label_set_text (GTK_LABEL (self->refusal), reason);
  gtk_widget_set_visible (self->refusal, TRUE);
  recre_widget_set_description (self->word, reason);
  recre_compat_announce (GTK_WIDGET (self), reason);
}

gboolean
recre_entry_form_is_refused (RecreEntryForm *self)
{
  return gtk_widget_get_visible (self->refusal);
}
