/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/lists/recre-lists-dialog.h"

#include "session/recre-lists.h"
#include "ui/compat/recre-compat.h"
#include "ui/lists/recre-list-editor.h"
#include "ui/lists/recre-list-fields.h"
#include "ui/lists/recre-list-preview.h"
#include "ui/lists/recre-lists-overview.h"
#include "ui/lists/recre-lists-transfer.h"
#include "ui/paper/recre-worksheet-form.h"
#include "ui/recre-widgets.h"
#include "words/lists/recre-list-file.h"

#include <glib/gi18n.h>
#include <string.h>

#define WIDTH 520
#define HEIGHT 640

struct _RecreListsDialog
{
  AdwBin parent_instance;

  GtkWidget *window;
  RecreContext *context;
  gboolean is_open;

  /* The preview covers the editor, which covers the overview. Those two may be NULL. */
  GtkStack *stack;
  RecreListsOverview *overview;
  RecreListEditor *editor;
  RecreListPreview *preview;

  /* What is being read. The callback of a cancelled reading must not touch the dialog. */
  GCancellable *reading;
  char *file_name;  /* NULL for text */
  gboolean appends; /* to the list in the editor */
};

G_DEFINE_FINAL_TYPE (RecreListsDialog, recre_lists_dialog, ADW_TYPE_BIN)

static RecreStore *
get_store (const RecreListsDialog *self)
{
  return recre_context_get_store (self->context);
}

static void
stop_reading (RecreListsDialog *self)
{
  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
  gtk_widget_set_cursor (GTK_WIDGET (self), NULL);
}

static GCancellable *
start_reading (RecreListsDialog *self)
{
  stop_reading (self);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "progress");
  self->reading = g_cancellable_new ();
  return self->reading;
}

static void
replace_page (RecreListsDialog *self, gpointer old_page, gpointer new_page)
{
  if (old_page != NULL && old_page != new_page)
    gtk_stack_remove (self->stack, old_page);
  if (new_page != NULL && old_page != new_page)
    gtk_stack_add_child (self->stack, new_page);
}

/* Takes the pages that are new, and drops those that they replace. */
static void
set_pages (RecreListsDialog *self, RecreListEditor *editor, RecreListPreview *preview)
{
  GtkWidget *top = preview != NULL ? GTK_WIDGET (preview) : GTK_WIDGET (editor);

  stop_reading (self);
  if (self->editor != NULL && self->editor != editor)
    recre_list_editor_finish (self->editor);
  recre_compat_close_popovers (self);
  gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  replace_page (self, self->preview, preview);
  replace_page (self, self->editor, editor);
  self->editor = editor;
  self->preview = preview;

  recre_stack_show (self->stack, top != NULL ? top : GTK_WIDGET (self->overview),
                    GTK_STACK_TRANSITION_TYPE_NONE);
  if (top != NULL)
    gtk_widget_grab_focus (top);
  else
    recre_lists_overview_refresh (self->overview);
}

static void
refuse_import (RecreListsDialog *self, const char *reason)
{
  stop_reading (self);
  recre_list_alert (self, _ ("Nothing Was Imported"), reason);
}

static RecreListPreview *
new_preview (const RecreListsDialog *self, RecreWordTable *table)
{
  if (self->appends)
    return recre_list_preview_new_for (self->context, table,
                                       recre_list_editor_get_list (self->editor));

  g_autofree char *origin = self->file_name != NULL ? recre_lists_name_after_file (self->file_name)
                                                    : g_strdup (_ ("My Words"));

  return recre_list_preview_new (self->context, table, origin);
}

static void
on_table_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RecreWordTable) table = recre_word_table_load_finish (result, &error);
  RecreListsDialog *self = data;

  if (table != NULL)
    set_pages (self, self->editor, new_preview (self, table));
  else if (error->domain == RECRE_LIST_ERROR)
    {
      if (self->file_name != NULL)
        g_prefix_error (&error, _ ("“%s”: "), self->file_name);
      refuse_import (self, error->message);
    }
}

static GCancellable *
start_import (RecreListsDialog *self, const char *file_name, gboolean appends)
{
  g_free (self->file_name);
  self->file_name = g_strdup (file_name);
  self->appends = appends;
  return start_reading (self);
}

static void
import_file (GtkWidget *widget, GFile *file)
{
  RecreListsDialog *self = RECRE_LISTS_DIALOG (widget);
  g_autofree char *base_name = g_file_get_basename (file);
  g_autofree char *name = base_name != NULL ? g_utf8_make_valid (base_name, -1) : NULL;

  if (self->is_open)
    recre_word_table_load_async (file, start_import (self, name, FALSE), on_table_read, self);
}

static void
import_bytes (RecreListsDialog *self, GBytes *bytes, gboolean appends)
{
  recre_word_table_parse_async (bytes, start_import (self, NULL, appends), on_table_read, self);
}

static void
import_text (RecreListsDialog *self, const char *text, gboolean appends)
{
  g_autoptr (GBytes) bytes =
      g_bytes_new (text, text != NULL ? strnlen (text, RECRE_LIST_MAX_BYTES + 1) : 0);

  import_bytes (self, bytes, appends);
}

static gboolean
appends_text (const RecreListsDialog *self)
{
  return self->editor != NULL && (self->preview == NULL || self->appends);
}

void
recre_lists_dialog_receive (RecreListsDialog *self, const GValue *value)
{
  const GSList *files = G_VALUE_HOLDS_STRING (value) ? NULL : g_value_get_boxed (value);

  if (G_VALUE_HOLDS_STRING (value))
    import_text (self, g_value_get_string (value), appends_text (self));
  else if (files != NULL && files->next == NULL)
    import_file (GTK_WIDGET (self), files->data);
  else
    refuse_import (self, _ ("Import one file at a time"));
}

static void
refuse_paste (gpointer self, const GError *error)
{
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    refuse_import (self, _ ("There is no text to paste: copy some words first"));
}

static void
on_files_pasted (GObject *clipboard, GAsyncResult *result, gpointer self)
{
  g_autoptr (GError) error = NULL;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, &error);

  if (value != NULL)
    recre_lists_dialog_receive (self, value);
  else
    refuse_paste (self, error);
}

static void
on_text_pasted (GObject *clipboard, GAsyncResult *result, gpointer self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) text = recre_lists_read_clipboard_finish (result, &error);

  if (text != NULL)
    import_bytes (self, text, appends_text (self));
  else
    refuse_paste (self, error);
}

static void
activate_paste (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (widget);
  GCancellable *reading = start_reading (RECRE_LISTS_DIALOG (widget));

  if (gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_FILE_LIST))
    gdk_clipboard_read_value_async (clipboard, GDK_TYPE_FILE_LIST, G_PRIORITY_DEFAULT, reading,
                                    on_files_pasted, widget);
  else
    recre_lists_read_clipboard_async (clipboard, reading, on_text_pasted, widget);
}

static void
activate_add_text (GtkWidget *widget, const char *action, GVariant *text)
{
  import_text (RECRE_LISTS_DIALOG (widget), g_variant_get_string (text, NULL), TRUE);
}

static void
activate_choose_file (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GListModel) filters = recre_lists_new_filters ();

  recre_compat_open_file (widget, _ ("Import a List"), filters, import_file);
}

static void
save_groups (RecreListsDialog *self, const char *name, RecreLanguage language, const GArray *groups)
{
  g_autofree char *done = g_strdup_printf (
      ngettext ("%u list was saved", "%u lists were saved", groups->len), groups->len);
  g_autoptr (GError) error = NULL;

  if (!recre_lists_save_groups (get_store (self), name, language, groups, &error))
    {
      refuse_import (self, error->message);
      return;
    }
  set_pages (self, NULL, NULL);
  recre_lists_overview_tell (self->overview, done);
}

static void
activate_accept (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RecreListsDialog *self = RECRE_LISTS_DIALOG (widget);
  const RecreWordList *words = recre_list_preview_get_words (self->preview);
  g_autofree char *name = recre_list_preview_dup_name (self->preview);
  RecreLanguage language = recre_list_preview_get_language (self->preview);
  g_autoptr (RecreDocument) document =
      recre_document_new (RECRE_LIST_KIND, NULL, name, language, NULL, 0);
  g_autoptr (GError) error = NULL;

  if (words == NULL)
    return;

  if (language == RECRE_LANGUAGE_NONE)
    {
      g_autoptr (RecreWordList) added = recre_list_preview_steal_words (self->preview);

      /* In this order, since what a hidden page says is not heard. */
      set_pages (self, self->editor, NULL);
      recre_list_editor_append (self->editor, added);
    }
  else if (recre_list_preview_get_groups (self->preview) != NULL)
    save_groups (self, name, language, recre_list_preview_get_groups (self->preview));
  else if (recre_lists_save (get_store (self), &document, name, language, words, &error)
           != RECRE_LIST_NOT_SAVED)
    set_pages (self,
               recre_list_editor_new (get_store (self), document,
                                      recre_list_preview_steal_words (self->preview)),
               NULL);
  else
    refuse_import (self, error->message);
}

static void
activate_new (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RecreListsDialog *self = RECRE_LISTS_DIALOG (widget);
  g_autofree char *name = recre_lists_find_free_name (get_store (self), _ ("My Words"));
  g_autoptr (RecreDocument) document = recre_document_new (
      RECRE_LIST_KIND, NULL, name, recre_context_get_word_language (self->context), NULL, 0);

  set_pages (self, recre_list_editor_new (get_store (self), document, recre_word_list_new ()),
             NULL);
}

static void
open_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const RecreDocument *document = data;

  g_task_return_pointer (task, recre_word_list_new_from_text (document->body),
                         (GDestroyNotify) recre_word_list_free);
}

static void
on_opened (GObject *source, GAsyncResult *result, gpointer self)
{
  RecreWordList *words = g_task_propagate_pointer (G_TASK (result), NULL);

  if (words != NULL)
    set_pages (
        self,
        recre_list_editor_new (get_store (self), g_task_get_task_data (G_TASK (result)), words),
        NULL);
}

static void
activate_open (GtkWidget *widget, const char *action, GVariant *uuid)
{
  RecreListsDialog *self = RECRE_LISTS_DIALOG (widget);
  RecreDocument *document =
      recre_lists_load_document (get_store (self), g_variant_get_string (uuid, NULL));

  if (document == NULL)
    return;

  g_autoptr (GTask) task = g_task_new (NULL, start_reading (self), on_opened, self);

  g_task_set_task_data (task, document, (GDestroyNotify) recre_document_free);
  g_task_run_in_thread (task, open_in_thread);
}

static void
activate_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RecreListsDialog *self = RECRE_LISTS_DIALOG (widget);

  if (self->preview != NULL)
    set_pages (self, self->editor, NULL);
  else if (self->editor != NULL && recre_list_editor_commit (self->editor))
    set_pages (self, NULL, NULL);
}

static void
activate_delete (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RecreListsDialog *self = RECRE_LISTS_DIALOG (widget);
  g_autoptr (RecreListEditor) editor = g_object_ref (self->editor);

  gtk_widget_activate_action (GTK_WIDGET (editor), "editor.cancel", NULL);
  set_pages (self, NULL, NULL);
  recre_lists_overview_delete (self->overview, recre_list_editor_get_list (editor));
}

/* What the editor has to say as the dialog closes is shown over the window. */
static void
activate_tell (GtkWidget *widget, const char *action, GVariant *message)
{
  const RecreListsDialog *self = RECRE_LISTS_DIALOG (widget);
  const char *heading, *body;

  g_variant_get (message, "(&s&s)", &heading, &body);
  if (gtk_widget_get_mapped (self->window))
    recre_list_alert (self->is_open ? widget : self->window, heading, body);
}

/* Closing the dialog would store what is being typed under the preview. */
static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  const RecreListsDialog *self = RECRE_LISTS_DIALOG (widget);

  return self->editor != NULL && self->preview != NULL
         && gtk_widget_activate_action (widget, "lists.back", NULL);
}

static void
on_closed (RecreListsDialog *self)
{
  if (!self->is_open)
    return;

  self->is_open = FALSE;
  stop_reading (self);
  if (self->editor != NULL)
    recre_list_editor_finish (self->editor);
}

static void
activate_play (GtkWidget *widget, const char *action, GVariant *game)
{
  RecreListsDialog *self = RECRE_LISTS_DIALOG (widget);
  GtkWidget *window = self->window;

  if (!self->is_open || !recre_list_editor_commit (self->editor))
    return;

  GVariant *request = g_variant_new ("(ss)", g_variant_get_string (game, NULL),
                                     recre_list_editor_get_list (self->editor)->uuid);

  /* First, so that the game takes the focus, and any question of its own comes on top. */
  on_closed (self);
  recre_compat_close (widget);
  gtk_widget_activate_action_variant (window, "win.play-list", request);
}

/* Over the window, where the preview has room. */
static void
activate_print (GtkWidget *widget, const char *action, GVariant *uuid)
{
  g_autoptr (RecreListsDialog) self = g_object_ref (RECRE_LISTS_DIALOG (widget));

  if (!self->is_open)
    return;

  on_closed (self);
  recre_compat_close (widget);
  recre_worksheet_form_present (self->window, self->context, g_variant_get_string (uuid, NULL));
}

static void
recre_lists_dialog_finalize (GObject *object)
{
  RecreListsDialog *self = RECRE_LISTS_DIALOG (object);

  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
  g_object_unref (self->context);
  g_free (self->file_name);
  G_OBJECT_CLASS (recre_lists_dialog_parent_class)->finalize (object);
}

static void
recre_lists_dialog_class_init (RecreListsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = recre_lists_dialog_finalize;
  gtk_widget_class_install_action (widget_class, "lists.paste", NULL, activate_paste);
  gtk_widget_class_install_action (widget_class, "lists.add-text", "s", activate_add_text);
  gtk_widget_class_install_action (widget_class, "lists.choose-file", NULL, activate_choose_file);
  gtk_widget_class_install_action (widget_class, "lists.accept", NULL, activate_accept);
  gtk_widget_class_install_action (widget_class, "lists.new", NULL, activate_new);
  gtk_widget_class_install_action (widget_class, "lists.open", "s", activate_open);
  gtk_widget_class_install_action (widget_class, "lists.back", NULL, activate_back);
  gtk_widget_class_install_action (widget_class, "lists.delete", NULL, activate_delete);
  gtk_widget_class_install_action (widget_class, "lists.play", "s", activate_play);
  gtk_widget_class_install_action (widget_class, "lists.print", "s", activate_print);
  gtk_widget_class_install_action (widget_class, "lists.tell", "(ss)", activate_tell);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "lists.paste",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_o, GDK_CONTROL_MASK,
                                       "lists.choose-file", NULL);
}

static void
recre_lists_dialog_init (RecreListsDialog *self)
{
  self->stack = recre_stack_new ();
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->stack));
}

static void
on_dropped (gpointer self, const GValue *value)
{
  recre_lists_dialog_receive (self, value);
}

RecreListsDialog *
recre_lists_dialog_present (GtkWidget *window, RecreContext *context)
{
  RecreListsDialog *self = g_object_new (RECRE_TYPE_LISTS_DIALOG, NULL);

  self->window = window;
  self->context = g_object_ref (context);
  self->is_open = TRUE;
  self->overview = recre_lists_overview_new (get_store (self));
  gtk_stack_add_child (self->stack, GTK_WIDGET (self->overview));

  GtkWidget *dialog =
      recre_compat_present_dialog (window, _ ("Word Lists"), GTK_WIDGET (self), WIDTH, HEIGHT);

  recre_lists_accept_drops (dialog, on_dropped, self);
  g_signal_connect_object (dialog, "unmap", G_CALLBACK (on_closed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "unmap", G_CALLBACK (on_closed), self, G_CONNECT_SWAPPED);
  set_pages (self, NULL, NULL);
  return self;
}

gboolean
recre_lists_dialog_is_open (RecreListsDialog *self)
{
  return self->is_open;
}

void
recre_lists_dialog_import (RecreListsDialog *self, GBytes *contents, const char *file_name)
{
  recre_word_table_parse_async (contents, start_import (self, file_name, FALSE), on_table_read,
                                self);
}
