/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/lists/recre-lists-overview.h"

#include "config.h"
#include "session/recre-lists.h"
#include "ui/lists/recre-list-fields.h"
#include "ui/recre-rows.h"
#include "ui/recre-widgets.h"
#include "ui/recre-wrap-box.h"

#include <glib/gi18n.h>

struct _RecreListsOverview
{
  AdwBin parent_instance;

  RecreStore *store;

  AdwToastOverlay *toasts;
  GtkWidget *empty;
  GtkWidget *filled;
  AdwBin *rows;
};

G_DEFINE_FINAL_TYPE (RecreListsOverview, recre_lists_overview, ADW_TYPE_BIN)

typedef struct
{
  RecreListsOverview *overview;
  RecreDocument *document;
} Deletion;

static guint
count_words (RecreStore *store, const char *uuid)
{
  g_autoptr (RecreDocument) document = recre_lists_load_document (store, uuid);
  guint count = 0;

  for (const char *c = document != NULL ? document->body : ""; *c != '\0'; c++)
    count += *c == '\n' || c[1] == '\0';
  return count;
}

static void
add_row (const RecreListsOverview *self, AdwPreferencesGroup *group, const RecreDocument *document)
{
  g_autofree char *length = recre_list_describe_length (count_words (self->store, document->uuid));
  g_autofree char *subtitle = g_strjoin (" · ", length,
                                         document->language != RECRE_LANGUAGE_NONE
                                             ? recre_language_get_name (document->language)
                                             : NULL,
                                         NULL);
  GtkWidget *arrow = g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  AdwActionRow *row = recre_rows_add (group, document->name, subtitle, arrow);

  adw_action_row_set_title_lines (row, 2);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "s", document->uuid);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "lists.open");
}

static void
undo_deletion (const Deletion *deletion)
{
  RecreListSaving saving = recre_lists_restore (deletion->overview->store, deletion->document);

  recre_lists_overview_refresh (deletion->overview);
  if (saving == RECRE_LIST_SAVED_APART)
    recre_list_tell_saved_apart (deletion->overview, deletion->document->name);
}

static void
free_deletion (gpointer data, GClosure *closure)
{
  Deletion *deletion = data;

  recre_document_free (deletion->document);
  g_free (deletion);
}

static void
recre_lists_overview_finalize (GObject *object)
{
  g_object_unref (RECRE_LISTS_OVERVIEW (object)->store);
  G_OBJECT_CLASS (recre_lists_overview_parent_class)->finalize (object);
}

static void
recre_lists_overview_class_init (RecreListsOverviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = recre_lists_overview_finalize;
  g_type_ensure (RECRE_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/ui/lists/recre-lists-overview.ui");
  gtk_widget_class_bind_template_child (widget_class, RecreListsOverview, toasts);
  gtk_widget_class_bind_template_child (widget_class, RecreListsOverview, empty);
  gtk_widget_class_bind_template_child (widget_class, RecreListsOverview, filled);
  gtk_widget_class_bind_template_child (widget_class, RecreListsOverview, rows);
}

static void
recre_lists_overview_init (RecreListsOverview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

RecreListsOverview *
recre_lists_overview_new (RecreStore *store)
{
  RecreListsOverview *self = g_object_new (RECRE_TYPE_LISTS_OVERVIEW, NULL);

  self->store = g_object_ref (store);
  return self;
}

void
recre_lists_overview_refresh (RecreListsOverview *self)
{
  g_autoptr (GPtrArray) documents = recre_lists_list_documents (self->store);
  GtkWidget *group = adw_preferences_group_new ();

  for (guint i = 0; i < documents->len; i++)
    add_row (self, ADW_PREFERENCES_GROUP (group), g_ptr_array_index (documents, i));

  /* GTK would move the focus of a removed widget later, and undo what follows. */
  gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  adw_bin_set_child (self->rows, group);
  gtk_widget_set_visible (self->empty, documents->len == 0);
  gtk_widget_set_visible (self->filled, documents->len > 0);
  gtk_widget_child_focus (documents->len > 0 ? self->filled : self->empty, GTK_DIR_TAB_FORWARD);
}

void
recre_lists_overview_delete (RecreListsOverview *self, const RecreDocument *list)
{
  RecreDocument *document = recre_lists_load_document (self->store, list->uuid);

  if (document == NULL)
    return;

  if (!recre_lists_delete (self->store, list))
    {
      recre_document_free (document);
      recre_list_alert (
          self, _ ("The List Was Not Deleted"),
          _ ("It was changed in another window, or by an import. Open it to see what it holds now."));
      return;
    }

  g_autofree char *text = g_strdup_printf (_ ("“%s” was deleted"), document->name);
  Deletion *deletion = g_new (Deletion, 1);

  *deletion = (Deletion){ self, document };
  recre_lists_overview_refresh (self);
  recre_list_offer_undo (self->toasts, text, G_CALLBACK (undo_deletion), deletion, free_deletion);
}

void
recre_lists_overview_tell (RecreListsOverview *self, const char *text)
{
  recre_widget_toast (self->toasts, text);
}
