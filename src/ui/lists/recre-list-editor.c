/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/lists/recre-list-editor.h"

#include "session/recre-lists.h"
#include "ui/compat/recre-compat.h"
#include "ui/lists/recre-entry-form.h"
#include "ui/lists/recre-lazy-list.h"
#include "ui/lists/recre-list-fields.h"
#include "ui/lists/recre-lists-transfer.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

#define NEW_WORD G_MAXUINT

struct _RecreListEditor
{
  GtkBox parent_instance;

  RecreStore *store;
  char *uuid;
  RecreWordList *words;
  guint edited; /* the position of the word in the form, or NEW_WORD */

  GtkEditable *name;
  AdwComboRow *language;
  RecreEntryForm *form;
  RecreLazyList *rows;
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
  gtk_widget_set_sensitive (gtk_widget_get_parent (self->play_hangman),
                            recre_word_list_get_length (self->words) > 0);
  gtk_widget_set_visible (self->play_motus, recre_word_list_suits_motus (self->words));
}

static gboolean
save (RecreListEditor *self)
{
  g_autofree char *name = recre_list_name_dup (self->name);
  g_autoptr (GError) error = NULL;

  if (!recre_lists_save (self->store, self->uuid, name, recre_list_language_get (self->language),
                         self->words, &error))
    {
      recre_entry_form_refuse (self->form, error->message);
      return FALSE;
    }
  offer_games (self);
  return TRUE;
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
free_removal (gpointer data)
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
  g_autofree char *name = recre_list_name_dup (self->name);
  g_autofree char *file_name = recre_lists_name_export (name);

  if (recre_list_editor_commit (self))
    recre_compat_choose_file (widget, _ ("Export the List"), file_name, export_to);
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

static void
add_heading (RecreListEditor *self, const RecreDocument *document)
{
  GtkWidget *group = adw_preferences_group_new ();

  self->name = recre_list_page_add_name (GTK_BOX (self), document->name);
  self->language = recre_list_language_add (ADW_PREFERENCES_GROUP (group), document->language);
  gtk_box_append (GTK_BOX (self), group);

  GtkBox *bar = GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->name)));

  gtk_box_append (
      bar, recre_icon_button_new ("document-save-symbolic", _ ("Export as CSV"), "editor.export"));
  gtk_box_append (
      bar, recre_icon_button_new ("user-trash-symbolic", _ ("Delete the List"), "lists.delete"));
  g_signal_connect_object (self->name, "changed", G_CALLBACK (save), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->language, "notify::selected", G_CALLBACK (save), self,
                           G_CONNECT_SWAPPED);
}

static void
add_games (RecreListEditor *self)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 6, NULL);

  self->play_hangman = recre_button_new (_ ("Play Hangman"), "lists.play::pendu");
  self->play_motus = recre_button_new (_ ("Play Motus"), "lists.play::motus");
  gtk_widget_add_css_class (self->play_hangman, "suggested-action");
  gtk_box_append (GTK_BOX (box), self->play_hangman);
  gtk_box_append (GTK_BOX (box), self->play_motus);
  gtk_box_append (GTK_BOX (self), box);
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
  g_free (self->uuid);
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
  gtk_widget_class_install_action (widget_class, "editor.submit", NULL, activate_submit);
  gtk_widget_class_install_action (widget_class, "editor.cancel", NULL, activate_cancel);
}

static void
recre_list_editor_init (RecreListEditor *self)
{
  self->edited = NEW_WORD;
  recre_list_page_init (GTK_BOX (self));
}

RecreListEditor *
recre_list_editor_new (RecreStore *store, const RecreDocument *document, RecreWordList *words)
{
  static const RecreRowFuncs funcs = { describe_word, edit_word, remove_word };
  RecreListEditor *self = g_object_new (RECRE_TYPE_LIST_EDITOR, NULL);

  self->store = g_object_ref (store);
  self->uuid = g_strdup (document->uuid);
  self->words = words;
  self->form = g_object_new (RECRE_TYPE_ENTRY_FORM, NULL);
  self->rows = recre_lazy_list_new (_ ("Words"), _ ("Type a word above, or paste several at once."),
                                    &funcs, self);
  add_heading (self, document);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->form));
  gtk_box_append (GTK_BOX (self), g_object_new (ADW_TYPE_TOAST_OVERLAY, "child", self->rows, NULL));
  add_games (self);
  recre_lazy_list_reset (self->rows, recre_word_list_get_length (words));
  offer_games (self);
  return self;
}

const char *
recre_list_editor_get_uuid (RecreListEditor *self)
{
  return self->uuid;
}

char *
recre_list_editor_dup_name (RecreListEditor *self)
{
  return recre_list_name_dup (self->name);
}

gboolean
recre_list_editor_commit (RecreListEditor *self)
{
  RecreEntry entry = recre_entry_form_get_entry (self->form);
  gboolean was_refused = recre_entry_form_is_refused (self->form);

  return (*entry.word == '\0' && *entry.clue == '\0') || submit (self) || was_refused;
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
