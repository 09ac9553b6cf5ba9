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
};

G_DEFINE_FINAL_TYPE (RecreListsOverview, recre_lists_overview, ADW_TYPE_BIN)

typedef struct
{
  RecreListsOverview *overview;
  RecreDocument *document;
} Deletion;

static GtkWidget *
new_buttons (gboolean are_large)
{
  const char *const labels[] = { _ ("Paste Words"), _ ("Import a File…"), _ ("New List") };
  static const char *const actions[] = { "lists.paste", "lists.choose-file", "lists.new" };
  GtkWidget *box = are_large ? gtk_box_new (GTK_ORIENTATION_VERTICAL, 10) : recre_wrap_box_new (6);

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      GtkWidget *button = recre_button_new (labels[i], actions[i]);

      recre_widget_set_class (button, "suggested-action", i == 0);
      recre_widget_set_class (button, "pill", are_large);
      if (are_large)
        gtk_box_append (GTK_BOX (box), button);
      else
        recre_wrap_box_append (RECRE_WRAP_BOX (box), button);
    }
  gtk_widget_set_halign (box, are_large ? GTK_ALIGN_CENTER : GTK_ALIGN_FILL);
  return box;
}

static GtkWidget *
new_empty_state (void)
{
  GtkWidget *page = g_object_new (
      ADW_TYPE_STATUS_PAGE, "icon-name", APP_ID, "title", _ ("Play Your Own Words"), "description",
      _ ("Paste this week’s words or drop a file here: a word a line, with or without a clue."),
      "child", new_buttons (TRUE), NULL);

  gtk_widget_add_css_class (page, "compact");
  return page;
}

static guint
count_words (RecreStore *store, const char *uuid)
{
  g_autoptr (RecreDocument) document = recre_store_load_document (store, RECRE_LIST_KIND, uuid);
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

static GtkWidget *
new_page (const RecreListsOverview *self, const GPtrArray *documents)
{
  GtkWidget *page = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *group = adw_preferences_group_new ();

  recre_list_page_init (GTK_BOX (page));
  for (guint i = 0; i < documents->len; i++)
    add_row (self, ADW_PREFERENCES_GROUP (group), g_ptr_array_index (documents, i));
  gtk_box_append (GTK_BOX (page), new_buttons (FALSE));
  gtk_box_append (GTK_BOX (page), group);
  return g_object_new (
      GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "child",
      g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", page, NULL), NULL);
}

static void
undo_deletion (const Deletion *deletion)
{
  recre_store_put_document (deletion->overview->store, deletion->document, NULL);
  recre_lists_overview_refresh (deletion->overview);
}

static void
free_deletion (gpointer data)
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
  G_OBJECT_CLASS (klass)->finalize = recre_lists_overview_finalize;
}

static void
recre_lists_overview_init (RecreListsOverview *self)
{
  self->toasts = ADW_TOAST_OVERLAY (adw_toast_overlay_new ());
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->toasts));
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
  g_autoptr (GPtrArray) documents = recre_store_list_documents (self->store, RECRE_LIST_KIND);
  GtkWidget *page = documents->len > 0 ? new_page (self, documents) : new_empty_state ();
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  /* GTK would move the focus of a removed widget later, and undo what follows. */
  gtk_root_set_focus (root, NULL);
  adw_toast_overlay_set_child (self->toasts, page);
  gtk_widget_child_focus (page, GTK_DIR_TAB_FORWARD);
}

void
recre_lists_overview_delete (RecreListsOverview *self, const char *uuid)
{
  RecreDocument *document = recre_store_load_document (self->store, RECRE_LIST_KIND, uuid);

  if (document == NULL)
    return;

  g_autofree char *text = g_strdup_printf (_ ("“%s” was deleted"), document->name);
  Deletion *deletion = g_new (Deletion, 1);

  *deletion = (Deletion){ self, document };
  recre_store_delete_document (self->store, RECRE_LIST_KIND, uuid);
  recre_lists_overview_refresh (self);
  recre_list_offer_undo (self->toasts, text, G_CALLBACK (undo_deletion), deletion, free_deletion);
}
