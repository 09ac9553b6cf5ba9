/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/lists/recre-entry-form.h"

#include "config.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-icon-button.h"
#include "ui/recre-widgets.h"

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
submit (GtkWidget *self)
{
  gtk_widget_activate_action (self, "editor.submit", NULL);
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

static gboolean
recre_entry_form_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (RECRE_ENTRY_FORM (widget)->word);
}

static void
recre_entry_form_class_init (RecreEntryFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = recre_entry_form_grab_focus;
  g_type_ensure (RECRE_TYPE_ICON_BUTTON);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/ui/lists/recre-entry-form.ui");
  gtk_widget_class_bind_template_child (widget_class, RecreEntryForm, word);
  gtk_widget_class_bind_template_child (widget_class, RecreEntryForm, clue);
  gtk_widget_class_bind_template_child (widget_class, RecreEntryForm, add);
  gtk_widget_class_bind_template_child (widget_class, RecreEntryForm, apply);
  gtk_widget_class_bind_template_child (widget_class, RecreEntryForm, cancel);
  gtk_widget_class_bind_template_child (widget_class, RecreEntryForm, refusal);
  gtk_widget_class_bind_template_callback (widget_class, submit);
  gtk_widget_class_bind_template_callback (widget_class, hide_refusal);
}

static void
recre_entry_form_init (RecreEntryForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (gtk_editable_get_delegate (GTK_EDITABLE (self->word)), "insert-text",
                    G_CALLBACK (divert_table), NULL);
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

const char *
recre_entry_form_get_refusal (RecreEntryForm *self)
{
  return gtk_widget_get_visible (self->refusal) ? gtk_label_get_text (GTK_LABEL (self->refusal))
                                                : NULL;
}
