/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/players/recre-players-dialog.h"

#include "app/players/recre-player-row.h"
#include "config.h"
#include "core/recre-text.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

#define WIDTH 460
#define HEIGHT 620

#define RECRE_TYPE_PLAYERS_DIALOG (recre_players_dialog_get_type ())
G_DECLARE_FINAL_TYPE (RecrePlayersDialog, recre_players_dialog, RECRE, PLAYERS_DIALOG, AdwBin)

struct _RecrePlayersDialog
{
  AdwBin parent_instance;

  RecreRoster *roster;
  GHashTable *rows; /* by id */
  AdwToast *undo_toast;
  GtkWidget *names;
  GtkTextBuffer *buffer;
  GtkWidget *placeholder;
  GtkLabel *outcome;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (RecrePlayersDialog, recre_players_dialog, ADW_TYPE_BIN)

static gboolean
update_or_remove (gpointer id, gpointer row, gpointer list)
{
  if (recre_player_row_update (row))
    return FALSE;

  gtk_list_box_remove (list, row);
  return TRUE;
}

/* A row that is renamed stays where it is, under the hand. */
static void
update_rows (RecrePlayersDialog *self)
{
  const GPtrArray *profiles = recre_roster_list (self->roster);

  g_hash_table_foreach_remove (self->rows, update_or_remove, self->list);
  for (guint i = 0; i < profiles->len; i++)
    {
      const RecreProfile *profile = profiles->pdata[i];

      if (g_hash_table_contains (self->rows, profile->id))
        continue;

      RecrePlayerRow *row = recre_player_row_new (self->roster, profile->id);

      g_hash_table_insert (self->rows, g_strdup (profile->id), row);
      gtk_list_box_insert (self->list, GTK_WIDGET (row), (int) i);
    }
}

static void
tell (RecrePlayersDialog *self, const char *text, gboolean is_error)
{
  gtk_label_set_text (self->outcome, text);
  recre_widget_set_class (self->outcome, "error", is_error);
  recre_compat_announce (GTK_WIDGET (self), text);
}

static void
on_names_changed (RecrePlayersDialog *self)
{
  gboolean is_empty = gtk_text_buffer_get_char_count (self->buffer) == 0;

  gtk_widget_set_visible (self->placeholder, is_empty);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "players.add", !is_empty);
}

static void
activate_add (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RecrePlayersDialog *self = RECRE_PLAYERS_DIALOG (widget);
  g_autofree char *text = NULL;
  g_autoptr (GError) error = NULL;
  guint n_added;

  g_object_get (self->buffer, "text", &text, NULL);
  gtk_widget_grab_focus (self->names);
  if (!recre_roster_add (self->roster, text, &n_added, &error))
    {
      tell (self, error->message, TRUE);
      return;
    }

  g_autofree char *outcome = g_strdup_printf (
      ngettext ("%u player was added.", "%u players were added.", n_added), n_added);

  gtk_text_buffer_set_text (self->buffer, "", 0);
  tell (self, outcome, FALSE);
}

static gboolean
on_enter (GtkWidget *names, GVariant *arguments, gpointer data)
{
  gtk_widget_activate_action (names, "players.add", NULL);
  return TRUE;
}

static void
withdraw_undo (RecrePlayersDialog *self)
{
  g_autoptr (AdwToast) toast = g_steal_pointer (&self->undo_toast);

  if (toast == NULL)
    return;

  g_signal_handlers_disconnect_by_data (toast, self);
  adw_toast_dismiss (toast);
}

static void
on_undo_dismissed (RecrePlayersDialog *self)
{
  g_clear_object (&self->undo_toast);
}

static void
activate_delete (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RecrePlayersDialog *self = RECRE_PLAYERS_DIALOG (widget);
  g_autofree char *id = g_variant_dup_string (parameter, NULL);

  /* This also ends any renaming, before the row goes. */
  gtk_widget_grab_focus (self->names);

  const RecreProfile *profile = recre_roster_find (self->roster, id);
  g_autofree char *name =
      profile != NULL ? recre_text_isolate (recre_profile_get_label (profile)) : NULL;

  if (name == NULL || !recre_roster_delete (self->roster, id))
    return;

  g_autofree char *text = g_strdup_printf (_ ("Player deleted: %s"), name);

  withdraw_undo (self);
  self->undo_toast = g_object_ref (recre_widget_toast (self->list, text));
  g_object_set (self->undo_toast, "button-label", _ ("_Undo"), "action-name", "players.undo",
                "timeout", 0, NULL);
  g_signal_connect_object (self->undo_toast, "dismissed", G_CALLBACK (on_undo_dismissed), self,
                           G_CONNECT_SWAPPED);
}

static void
activate_undo (GtkWidget *widget, const char *action, GVariant *parameter)
{
  recre_roster_undo_deletion (RECRE_PLAYERS_DIALOG (widget)->roster);
}

static void
recre_players_dialog_unrealize (GtkWidget *widget)
{
  RecrePlayersDialog *self = RECRE_PLAYERS_DIALOG (widget);

  g_signal_handlers_disconnect_by_data (self->roster, self);
  recre_roster_erase_deleted (self->roster);
  GTK_WIDGET_CLASS (recre_players_dialog_parent_class)->unrealize (widget);
}

static void
recre_players_dialog_finalize (GObject *object)
{
  RecrePlayersDialog *self = RECRE_PLAYERS_DIALOG (object);

  g_clear_object (&self->undo_toast);
  g_hash_table_unref (self->rows);
  g_object_unref (self->roster);
  G_OBJECT_CLASS (recre_players_dialog_parent_class)->finalize (object);
}

static void
recre_players_dialog_class_init (RecrePlayersDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = recre_players_dialog_finalize;
  widget_class->unrealize = recre_players_dialog_unrealize;
  gtk_widget_class_install_action (widget_class, "players.add", NULL, activate_add);
  gtk_widget_class_install_action (widget_class, "players.delete", "s", activate_delete);
  gtk_widget_class_install_action (widget_class, "players.undo", NULL, activate_undo);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/app/players/recre-players-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, RecrePlayersDialog, names);
  gtk_widget_class_bind_template_child (widget_class, RecrePlayersDialog, buffer);
  gtk_widget_class_bind_template_child (widget_class, RecrePlayersDialog, placeholder);
  gtk_widget_class_bind_template_child (widget_class, RecrePlayersDialog, outcome);
  gtk_widget_class_bind_template_child (widget_class, RecrePlayersDialog, list);
  gtk_widget_class_bind_template_callback (widget_class, on_names_changed);
}

static void
recre_players_dialog_init (RecrePlayersDialog *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  self->rows = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("Return|KP_Enter"),
                        gtk_callback_action_new (on_enter, NULL, NULL)));
  gtk_widget_add_controller (self->names, keys);
  recre_widget_set_label (self->names, _ ("Names to add"));
  on_names_changed (self);
}

void
recre_players_dialog_present (GtkWidget *parent, RecreRoster *roster)
{
  RecrePlayersDialog *self = g_object_new (RECRE_TYPE_PLAYERS_DIALOG, NULL);

  self->roster = g_object_ref (roster);
  recre_roster_refresh (roster);
  g_signal_connect_object (roster, "changed", G_CALLBACK (update_rows), self, G_CONNECT_SWAPPED);
  update_rows (self);
  recre_compat_present_dialog (parent, _ ("Players"), GTK_WIDGET (self), WIDTH, HEIGHT);
  gtk_widget_grab_focus (self->names);
}
