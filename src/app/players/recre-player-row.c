/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/players/recre-player-row.h"

#include "config.h"
#include "core/recre-text.h"
#include "ui/recre-face.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

struct _RecrePlayerRow
{
  GtkListBoxRow parent_instance;

  RecreRoster *roster;
  char *id;
  char *shown_name; /* what the entry held before any typing */
  RecreFace *face;
  GtkWidget *face_button;
  GtkEditable *name;
  GtkWidget *delete_button;
};

G_DEFINE_FINAL_TYPE (RecrePlayerRow, recre_player_row, GTK_TYPE_LIST_BOX_ROW)

/* The focus also leaves a row that is being taken apart. */
static void
commit_name (RecrePlayerRow *self)
{
  if (self->roster == NULL || g_str_equal (gtk_editable_get_text (self->name), self->shown_name))
    return;

  g_autoptr (GError) error = NULL;

  if (!recre_roster_rename (self->roster, self->id, gtk_editable_get_text (self->name), &error)
      && gtk_widget_get_mapped (GTK_WIDGET (self)))
    recre_widget_toast (self, error->message);
  gtk_editable_set_text (self->name, self->shown_name);
  gtk_editable_set_position (self->name, -1);
}

static void
change_face (RecrePlayerRow *self)
{
  const RecreProfile *profile = recre_roster_find (self->roster, self->id);

  if (profile != NULL)
    recre_roster_set_face (self->roster, self->id, profile->face + 1);
}

static void
recre_player_row_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (recre_player_row_parent_class)->unmap (widget);
  commit_name (RECRE_PLAYER_ROW (widget));
}

static void
recre_player_row_dispose (GObject *object)
{
  g_clear_object (&RECRE_PLAYER_ROW (object)->roster);
  G_OBJECT_CLASS (recre_player_row_parent_class)->dispose (object);
}

static void
recre_player_row_finalize (GObject *object)
{
  g_free (RECRE_PLAYER_ROW (object)->id);
  g_free (RECRE_PLAYER_ROW (object)->shown_name);
  G_OBJECT_CLASS (recre_player_row_parent_class)->finalize (object);
}

static void
recre_player_row_class_init (RecrePlayerRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = recre_player_row_dispose;
  G_OBJECT_CLASS (klass)->finalize = recre_player_row_finalize;
  widget_class->unmap = recre_player_row_unmap;
  g_type_ensure (RECRE_TYPE_FACE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/app/players/recre-player-row.ui");
  gtk_widget_class_bind_template_child (widget_class, RecrePlayerRow, face);
  gtk_widget_class_bind_template_child (widget_class, RecrePlayerRow, face_button);
  gtk_widget_class_bind_template_child (widget_class, RecrePlayerRow, name);
  gtk_widget_class_bind_template_child (widget_class, RecrePlayerRow, delete_button);
  gtk_widget_class_bind_template_callback (widget_class, commit_name);
  gtk_widget_class_bind_template_callback (widget_class, change_face);
}

static void
recre_player_row_init (RecrePlayerRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_entry_set_max_length (GTK_ENTRY (self->name), RECRE_LONGEST_NAME);
}

RecrePlayerRow *
recre_player_row_new (RecreRoster *roster, const char *id)
{
  RecrePlayerRow *self = g_object_new (RECRE_TYPE_PLAYER_ROW, NULL);

  self->roster = g_object_ref (roster);
  self->id = g_strdup (id);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->delete_button), "s", id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->delete_button), "players.delete");
  recre_player_row_update (self);
  return self;
}

static void
show_name (RecrePlayerRow *self, const RecreProfile *profile)
{
  g_autofree char *name = recre_text_isolate (recre_profile_get_label (profile));
  g_autofree char *face_label = g_strdup_printf (_ ("Another Face for %s"), name);
  g_autofree char *name_label = g_strdup_printf (_ ("Name: %s"), name);
  g_autofree char *delete_label = g_strdup_printf (_ ("Delete %s"), name);

  g_free (self->shown_name);
  self->shown_name = g_strdup (profile->name);
  gtk_editable_set_text (self->name, profile->name);
  gtk_widget_set_tooltip_text (self->face_button, face_label);
  gtk_widget_set_tooltip_text (self->delete_button, delete_label);
  recre_widget_set_label (self->face_button, face_label);
  recre_widget_set_label (self->name, name_label);
  recre_widget_set_label (self->delete_button, delete_label);
}

gboolean
recre_player_row_update (RecrePlayerRow *self)
{
  const RecreProfile *profile = recre_roster_find (self->roster, self->id);

  if (profile == NULL)
    return FALSE;

  recre_face_set (self->face, profile->face);
  gtk_widget_set_visible (self->delete_button, recre_roster_list (self->roster)->len > 1);
  if (g_strcmp0 (profile->name, self->shown_name) != 0)
    show_name (self, profile);
  return TRUE;
}
