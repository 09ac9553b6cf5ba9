/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/lists/recre-list-name.h"

#include "session/recre-lists.h"
#include "ui/recre-widgets.h"
#include "words/lists/recre-entry.h"

#include <glib/gi18n.h>

#define MAX_LENGTH 80

struct _RecreListName
{
  GtkEntry parent_instance;

  char *unedited;
};

G_DEFINE_FINAL_TYPE (RecreListName, recre_list_name, GTK_TYPE_ENTRY)

static gboolean
cancel (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  RecreListName *self = RECRE_LIST_NAME (widget);

  if (!recre_list_name_is_edited (self))
    return FALSE;

  gtk_editable_set_text (GTK_EDITABLE (self), self->unedited);
  gtk_editable_select_region (GTK_EDITABLE (self), 0, -1);
  return TRUE;
}

static void
recre_list_name_finalize (GObject *object)
{
  g_free (RECRE_LIST_NAME (object)->unedited);
  G_OBJECT_CLASS (recre_list_name_parent_class)->finalize (object);
}

static void
recre_list_name_class_init (RecreListNameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = recre_list_name_finalize;
  gtk_widget_class_add_binding (GTK_WIDGET_CLASS (klass), GDK_KEY_Escape, 0, cancel, NULL);
}

static void
recre_list_name_init (RecreListName *self)
{
  const char *label = _ ("Name of the list");

  g_object_set (self, "max-length", MAX_LENGTH, "hexpand", TRUE, "placeholder-text", label,
                "tooltip-text", label, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "list-name");
  recre_widget_set_label (self, label);
}

void
recre_list_name_set (RecreListName *self, const char *name)
{
  if (!g_str_equal (name, gtk_editable_get_text (GTK_EDITABLE (self))))
    gtk_editable_set_text (GTK_EDITABLE (self), name);
  g_free (self->unedited);
  self->unedited = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self)));
}

gboolean
recre_list_name_is_edited (RecreListName *self)
{
  return !g_str_equal (self->unedited, gtk_editable_get_text (GTK_EDITABLE (self)));
}

char *
recre_list_name_dup (RecreListName *self)
{
  return recre_lists_tidy_name (gtk_editable_get_text (GTK_EDITABLE (self)));
}
