/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/lists/recre-list-editor.h"

#include "config.h"
#include "session/recre-lists.h"
#include "ui/compat/recre-compat.h"
#include "ui/lists/recre-entry-form.h"
#include "ui/lists/recre-lazy-list.h"
#include "ui/lists/recre-list-fields.h"
#include "ui/lists/recre-list-name.h"
#include "ui/lists/recre-lists-transfer.h"
#include "ui/lists/recre-way-chooser.h"
#include "ui/paper/recre-worksheet-form.h"
#include "ui/recre-icon-button.h"
#include "ui/recre-language-row.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

#define NEW_WORD G_MAXUINT

struct _RecreListEditor
{
  GtkBox parent_instance;

  RecreStore *store;
  RecreDocument *list; /* as it was last read or stored */
  RecreWordList *words;
  guint edited; /* the position of the word in the form, or NEW_WORD */

  RecreListName *name;
  AdwPreferencesGroup *choices;
  RecreWayChooser *way;
  AdwComboRow *language;
  RecreEntryForm *form;
  RecreLazyList *rows;
  GtkWidget *games;
  GtkWidget *play_hangman;
  GtkWidget *play_motus;
};

G_DEFINE_FINAL_TYPE (RecreListEditor, recre_list_editor, GTK_TYPE_BOX)

typedef struct
{
  RecreListEditor *editor;
  guint position;
  char *word;
  char *clue;
} Removal;

static void
offer_games (RecreListEditor *self)
{
  RecreLanguage language = recre_language_serves (self->list->language, RECRE_LANGUAGE_FOR_WORDS)
                               ? self->list->language
                               : recre_language_get_current_words ();
  gboolean has_words = recre_word_list_get_length (self->words) > 0;

  gtk_widget_set_sensitive (self->games, has_words);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "editor.copy", has_words);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "editor.print", has_words);
  gtk_widget_set_visible (self->play_motus, recre_word_list_suits_motus (self->words, language));
}

static gboolean
save_as (RecreListEditor *self, const char *name)
{
  g_autoptr (GError) error = NULL;
  RecreListSaving saving = recre_lists_save (
      self->store, &self->list, name, recre_language_row_get (self->language), self->words, &error);

  if (saving == RECRE_LIST_NOT_SAVED)
    {
      recre_entry_form_refuse (self->form, error->message);
      return FALSE;
    }
  if (saving == RECRE_LIST_SAVED_APART)
    {
      recre_list_name_set (self->name, self->list->name);
      recre_list_tell_saved_apart (self, self->list->name);
    }
  offer_games (self);
  return TRUE;
}

static gboolean
save (RecreListEditor *self)
{
  return save_as (self, self->list->name);
}

static void
save_name (RecreListEditor *self)
{
  g_autofree char *name = recre_list_name_dup (self->name);

  if (recre_list_name_is_edited (self->name) && save_as (self, name))
    recre_list_name_set (self->name, self->list->name);
}

static void
save_way (RecreListEditor *self)
{
  recre_word_list_set_way (self->words, recre_way_chooser_get_way (self->way));
  save (self);
}

static gboolean
check (RecreListEditor *self, RecreSkipReason reason)
{
  if (reason == RECRE_SKIP_NONE)
    return TRUE;

  g_autofree char *text = recre_skip_reason_describe (reason);

  recre_entry_form_refuse (self->form, text);
  return FALSE;
}

static gboolean
insert_word (RecreListEditor *self, guint position, const char *word, const char *clue)
{
  position = MIN (position, recre_word_list_get_length (self->words));
  if (!check (self, recre_word_list_insert (self->words, position, word, clue)))
    return FALSE;
  if (!save (self))
    {
      recre_word_list_remove (self->words, position);
      return FALSE;
    }

  if (self->edited != NEW_WORD && self->edited >= position)
    self->edited++;
  recre_lazy_list_splice (self->rows, position, 0, 1);
  recre_lazy_list_scroll_to (self->rows, position);
  return TRUE;
}

static gboolean
change_word (RecreListEditor *self, guint position, const char *word, const char *clue)
{
  g_autofree char *old_word = NULL, *old_clue = NULL;

  recre_list_describe_entry (self->words, position, &old_word, &old_clue);
  if (!check (self, recre_word_list_change (self->words, position, word, clue)))
    return FALSE;
  if (!save (self))
    {
      recre_word_list_change (self->words, position, old_word, old_clue);
      return FALSE;
    }
  recre_lazy_list_splice (self->rows, position, 1, 1);
  return TRUE;
}

static void
clear_form (RecreListEditor *self)
{
  self->edited = NEW_WORD;
  recre_entry_form_set_entry (self->form, NULL);
}

static gboolean
submit (RecreListEditor *self)
{
  RecreEntry entry = recre_entry_form_get_entry (self->form);
  g_autofree char *text = g_strdup_printf (_ ("“%s” was saved"), entry.word);

  if (!(self->edited == NEW_WORD ? insert_word : change_word) (self, self->edited, entry.word,
                                                               entry.clue))
    return FALSE;

  clear_form (self);
  recre_compat_announce (GTK_WIDGET (self), text);
  return TRUE;
}

static void
describe_word (gpointer owner, guint position, char **title, char **detail)
{
  recre_list_describe_entry (RECRE_LIST_EDITOR (owner)->words, position, title, detail);
}

static void
edit_word (gpointer owner, guint position)
{
  RecreListEditor *self = owner;

  if (recre_list_editor_commit (self))
    {
      self->edited = position;
      recre_entry_form_set_entry (self->form, recre_word_list_get (self->words, position));
    }
  gtk_widget_grab_focus (GTK_WIDGET (self->form));
}

static void
undo_removal (const Removal *removal)
{
  insert_word (removal->editor, removal->position, removal->word, removal->clue);
}

static void
free_removal (gpointer data, GClosure *closure)
{
  Removal *removal = data;

  g_free (removal->word);
  g_free (removal->clue);
  g_free (removal);
}

static void
remove_word (gpointer owner, guint position)
{
  RecreListEditor *self = owner;
  Removal *removal = g_new (Removal, 1);

  *removal = (Removal){ .editor = self, .position = position };
  recre_list_describe_entry (self->words, position, &removal->word, &removal->clue);
  if (self->edited == position)
    clear_form (self);
  else if (self->edited != NEW_WORD && self->edited > position)
    self->edited--;

  recre_word_list_remove (self->words, position);
  recre_lazy_list_splice (self->rows, position, 1, 0);
  save (self);

  g_autofree char *text = g_strdup_printf (_ ("“%s” was removed"), removal->word);

  recre_list_offer_undo (self->rows, text, G_CALLBACK (undo_removal), removal, free_removal);
}

static void
export_to (GtkWidget *widget, GFile *file)
{
  const RecreListEditor *self = RECRE_LIST_EDITOR (widget);

  recre_lists_export (GTK_WIDGET (self->rows), self->words, file);
}

static void
activate_export (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RecreListEditor *self = RECRE_LIST_EDITOR (widget);

  if (!recre_list_editor_commit (self))
    return;

  g_autofree char *file_name = recre_lists_name_export (self->list->name);

  recre_compat_choose_file (widget, _ ("Export the List"), file_name, export_to);
}

static void
activate_copy (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RecreListEditor *self = RECRE_LIST_EDITOR (widget);

  if (recre_list_editor_commit (self))
    recre_worksheet_form_copy_words (GTK_WIDGET (self->rows), self->words);
}

static void
activate_print (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RecreListEditor *self = RECRE_LIST_EDITOR (widget);

  if (recre_list_editor_commit (self))
    gtk_widget_activate_action (widget, "lists.print", "s", self->list->uuid);
}

static void
activate_submit (GtkWidget *widget, const char *action, GVariant *parameter)
{
  submit (RECRE_LIST_EDITOR (widget));
  gtk_widget_grab_focus (GTK_WIDGET (RECRE_LIST_EDITOR (widget)->form));
}

static void
activate_cancel (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (GTK_WIDGET (RECRE_LIST_EDITOR (widget)->form));
  clear_form (RECRE_LIST_EDITOR (widget));
}

static gboolean
has_typed_word (const RecreListEditor *self)
{
  RecreEntry entry = recre_entry_form_get_entry (self->form);

  return *entry.word != '\0' || *entry.clue != '\0';
}

/* With nothing to cancel, the key goes on to close the dialog. */
static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  const RecreListEditor *self = RECRE_LIST_EDITOR (widget);

  return (has_typed_word (self) || self->edited != NEW_WORD)
         && gtk_widget_activate_action (widget, "editor.cancel", NULL);
}

static gboolean
recre_list_editor_grab_focus (GtkWidget *widget)
{
  const RecreListEditor *self = RECRE_LIST_EDITOR (widget);

  return gtk_widget_grab_focus (
      recre_word_list_get_length (self->words) > 0 ? self->play_hangman : GTK_WIDGET (self->form));
}

static void
recre_list_editor_finalize (GObject *object)
{
  RecreListEditor *self = RECRE_LIST_EDITOR (object);

  g_object_unref (self->store);
  recre_document_free (self->list);
  recre_word_list_free (self->words);
  G_OBJECT_CLASS (recre_list_editor_parent_class)->finalize (object);
}

static void
recre_list_editor_class_init (RecreListEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = recre_list_editor_finalize;
  widget_class->grab_focus = recre_list_editor_grab_focus;
  gtk_widget_class_install_action (widget_class, "editor.export", NULL, activate_export);
  gtk_widget_class_install_action (widget_class, "editor.copy", NULL, activate_copy);
  gtk_widget_class_install_action (widget_class, "editor.print", NULL, activate_print);
  gtk_widget_class_install_action (widget_class, "editor.submit", NULL, activate_submit);
  gtk_widget_class_install_action (widget_class, "editor.cancel", NULL, activate_cancel);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
  g_type_ensure (RECRE_TYPE_ENTRY_FORM);
  g_type_ensure (RECRE_TYPE_ICON_BUTTON);
  g_type_ensure (RECRE_TYPE_LAZY_LIST);
  g_type_ensure (RECRE_TYPE_LIST_NAME);
  g_type_ensure (RECRE_TYPE_WAY_CHOOSER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/ui/lists/recre-list-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, RecreListEditor, name);
  gtk_widget_class_bind_template_child (widget_class, RecreListEditor, choices);
  gtk_widget_class_bind_template_child (widget_class, RecreListEditor, way);
  gtk_widget_class_bind_template_child (widget_class, RecreListEditor, form);
  gtk_widget_class_bind_template_child (widget_class, RecreListEditor, rows);
  gtk_widget_class_bind_template_child (widget_class, RecreListEditor, games);
  gtk_widget_class_bind_template_child (widget_class, RecreListEditor, play_hangman);
  gtk_widget_class_bind_template_child (widget_class, RecreListEditor, play_motus);
  gtk_widget_class_bind_template_callback (widget_class, save_name);
  gtk_widget_class_bind_template_callback (widget_class, save_way);
}

static void
recre_list_editor_init (RecreListEditor *self)
{
  static const RecreRowFuncs funcs = { describe_word, edit_word, remove_word };

  self->edited = NEW_WORD;
  gtk_widget_init_template (GTK_WIDGET (self));
  recre_lazy_list_set_up (self->rows, _ ("Words"),
                          _ ("Type a word above, or paste several at once."), &funcs, self);
}

RecreListEditor *
recre_list_editor_new (RecreStore *store, const RecreDocument *list, RecreWordList *words)
{
  RecreListEditor *self = g_object_new (RECRE_TYPE_LIST_EDITOR, NULL);

  self->store = g_object_ref (store);
  self->list = recre_document_new (list->kind, list->uuid, list->name, list->language, list->body,
                                   list->modified);
  self->words = words;
  self->language = recre_list_language_add (self->choices, list->language);
  g_signal_connect_object (self->language, "notify::selected", G_CALLBACK (save), self,
                           G_CONNECT_SWAPPED);
  recre_list_name_set (self->name, list->name);
  recre_way_chooser_set_way (self->way, recre_word_list_get_way (words));
  recre_lazy_list_reset (self->rows, recre_word_list_get_length (words));
  offer_games (self);
  return self;
}

const RecreDocument *
recre_list_editor_get_list (RecreListEditor *self)
{
  return self->list;
}

gboolean
recre_list_editor_commit (RecreListEditor *self)
{
  g_autofree char *uuid = g_strdup (self->list->uuid);
  gboolean was_refused = recre_entry_form_get_refusal (self->form) != NULL;

  save_name (self);
  return (!has_typed_word (self) || submit (self) || was_refused)
         && g_str_equal (uuid, self->list->uuid);
}

void
recre_list_editor_finish (RecreListEditor *self)
{
  if (recre_list_editor_commit (self) || !has_typed_word (self))
    return;

  RecreEntry entry = recre_entry_form_get_entry (self->form);
  g_autofree char *subject =
      g_strdup_printf (_ ("“%s”: "), *entry.word != '\0' ? entry.word : entry.clue);
  g_autofree char *body = g_strconcat (subject, recre_entry_form_get_refusal (self->form), NULL);

  gtk_widget_activate_action (GTK_WIDGET (self), "lists.tell", "(ss)", _ ("The Word Was Not Saved"),
                              body);
}

void
recre_list_editor_append (RecreListEditor *self, const RecreWordList *words)
{
  guint length = recre_word_list_get_length (self->words);
  RecreSkipReason refusal = RECRE_SKIP_NONE;

  for (guint i = 0; i < recre_word_list_get_length (words); i++)
    {
      const RecreEntry *entry = recre_word_list_get (words, i);
      RecreSkipReason reason = recre_word_list_add (self->words, entry->word, entry->clue);

      if (reason == RECRE_SKIP_LIST_FULL)
        refusal = reason;
    }
  if (!check (self, refusal) || !save (self))
    {
      while (recre_word_list_get_length (self->words) > length)
        recre_word_list_remove (self->words, recre_word_list_get_length (self->words) - 1);
      return;
    }

  guint n_added = recre_word_list_get_length (self->words) - length;
  g_autofree char *text = g_strdup_printf (
      ngettext ("%u new word was added", "%u new words were added", n_added), n_added);

  recre_lazy_list_splice (self->rows, length, 0, n_added);
  if (n_added > 0)
    recre_lazy_list_scroll_to (self->rows, length + n_added - 1);
  recre_widget_toast (self->rows, text);
}
