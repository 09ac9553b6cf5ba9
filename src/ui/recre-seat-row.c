/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/recre-seat-row.h"

#include "core/recre-text.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-face.h"
#include "ui/recre-rows.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

#define FACE_SIZE 32
#define LONGEST_NAME 24
#define ENTRY_CHARS 12

/* The choices are the players, the guest, then the computers. */
struct _RecreSeatRow
{
  AdwComboRow parent_instance;

  GPtrArray *players; /* copies, since the roster may change under a dialog */
  GtkWidget *face;
  GtkWidget *name_row;
  GtkWidget *entry;
  gboolean is_name_alone;
};

G_DEFINE_FINAL_TYPE (RecreSeatRow, recre_seat_row, ADW_TYPE_COMBO_ROW)

static guint chosen_signal;

static guint
get_selected (RecreSeatRow *self)
{
  return adw_combo_row_get_selected (ADW_COMBO_ROW (self));
}

const RecreProfile *
recre_seat_row_get_profile (RecreSeatRow *self)
{
  return get_selected (self) < self->players->len ? self->players->pdata[get_selected (self)]
                                                  : NULL;
}

static gboolean
is_guest (RecreSeatRow *self)
{
  return get_selected (self) == self->players->len;
}

static void
show_choice (RecreSeatRow *self)
{
  const RecreProfile *profile = recre_seat_row_get_profile (self);

  if (profile != NULL)
    recre_face_set (RECRE_FACE (self->face), profile->face);

  /* An empty box of prefixes would still indent the title. */
  gtk_widget_set_visible (gtk_widget_get_parent (self->face), profile != NULL);
  gtk_widget_set_visible (
      self->name_row,
      is_guest (self) && (self->is_name_alone || gtk_widget_get_visible (GTK_WIDGET (self))));
  g_signal_emit (self, chosen_signal, 0);
}

static void
recre_seat_row_dispose (GObject *object)
{
  g_signal_handlers_disconnect_by_func (object, show_choice, NULL);
  G_OBJECT_CLASS (recre_seat_row_parent_class)->dispose (object);
}

static void
recre_seat_row_finalize (GObject *object)
{
  g_ptr_array_unref (RECRE_SEAT_ROW (object)->players);
  G_OBJECT_CLASS (recre_seat_row_parent_class)->finalize (object);
}

static void
recre_seat_row_class_init (RecreSeatRowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = recre_seat_row_dispose;
  G_OBJECT_CLASS (klass)->finalize = recre_seat_row_finalize;
  chosen_signal = g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
}

static void
recre_seat_row_init (RecreSeatRow *self)
{
  self->players = g_ptr_array_new_with_free_func ((GDestroyNotify) recre_profile_free);
  self->face = recre_face_new (0, FACE_SIZE);
  gtk_widget_set_valign (self->face, GTK_ALIGN_CENTER);
  adw_action_row_add_prefix (ADW_ACTION_ROW (self), self->face);
}

static void
offer_choices (RecreSeatRow *self, const GPtrArray *players, const char *const *computers)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  gboolean is_alone = players->len == 1;

  for (guint i = 0; !is_alone && i < players->len; i++)
    {
      g_ptr_array_add (self->players, recre_profile_copy (players->pdata[i]));
      gtk_string_list_append (labels, recre_profile_get_label (players->pdata[i]));
    }
  gtk_string_list_append (labels, is_alone ? _ ("Person") : _ ("Guest"));
  gtk_string_list_splice (labels, self->players->len + 1, 0, computers);
  adw_combo_row_set_model (ADW_COMBO_ROW (self), G_LIST_MODEL (labels));
  recre_seat_row_set_computer (self, 0);
}

/* AdwEntryRow leaks in libadwaita 1.2, and has no maximum length. */
static void
add_name_row (RecreSeatRow *self, AdwPreferencesGroup *group, guint seat)
{
  g_autofree char *title = g_strdup_printf (_ ("Name of player %u"), seat + 1);
  g_autofree char *unnamed = g_strdup_printf (_ ("Player %u"), seat + 1);

  self->entry =
      g_object_new (GTK_TYPE_ENTRY, "max-length", LONGEST_NAME, "width-chars", ENTRY_CHARS,
                    "max-width-chars", ENTRY_CHARS, "placeholder-text", unnamed, NULL);
  self->name_row = GTK_WIDGET (recre_rows_add (group, title, NULL, self->entry));
  gtk_widget_set_focusable (self->name_row, FALSE);
  recre_widget_set_label (self->entry, title);
}

RecreSeatRow *
recre_seat_row_add (AdwPreferencesGroup *group, RecreRoster *roster, guint seat, const char *title,
                    const char *const *computers)
{
  RecreSeatRow *self = g_object_new (RECRE_TYPE_SEAT_ROW, "title", title, NULL);

  offer_choices (self, recre_roster_list (roster), computers);
  recre_compat_tell_choice (ADW_COMBO_ROW (self));
  adw_preferences_group_add (group, GTK_WIDGET (self));
  add_name_row (self, group, seat);
  g_signal_connect (self, "notify::selected", G_CALLBACK (show_choice), NULL);
  g_signal_connect (self, "notify::visible", G_CALLBACK (show_choice), NULL);
  g_signal_connect_object (self->entry, "changed", G_CALLBACK (show_choice), self,
                           G_CONNECT_SWAPPED);
  show_choice (self);
  return self;
}

void
recre_seat_row_set_shown (RecreSeatRow *self, gboolean shown)
{
  GListModel *choices = adw_combo_row_get_model (ADW_COMBO_ROW (self));

  self->is_name_alone = shown && g_list_model_get_n_items (choices) == 1;
  gtk_widget_set_visible (GTK_WIDGET (self), shown && !self->is_name_alone);
  show_choice (self);
}

static void
give_way (RecreSeatRow *self, RecreSeatRow *chosen)
{
  if (recre_seat_row_get_profile (self) != NULL && get_selected (self) == get_selected (chosen))
    recre_seat_row_set_computer (self, 0);
}

void
recre_seat_row_keep_apart (RecreSeatRow *self, RecreSeatRow *other)
{
  g_signal_connect_object (other, "chosen", G_CALLBACK (give_way), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self, "chosen", G_CALLBACK (give_way), other, G_CONNECT_SWAPPED);
}

void
recre_seat_row_set_player (RecreSeatRow *self, const char *id)
{
  for (guint i = 0; i < self->players->len; i++)
    if (g_strcmp0 (((const RecreProfile *) self->players->pdata[i])->id, id) == 0)
      adw_combo_row_set_selected (ADW_COMBO_ROW (self), i);
}

guint
recre_seat_row_get_computer (RecreSeatRow *self)
{
  return recre_seat_row_get_profile (self) != NULL ? 0 : get_selected (self) - self->players->len;
}

void
recre_seat_row_set_computer (RecreSeatRow *self, guint kind)
{
  adw_combo_row_set_selected (ADW_COMBO_ROW (self), self->players->len + kind);
}

char *
recre_seat_row_dup_guest (RecreSeatRow *self)
{
  return recre_text_tidy_name (is_guest (self) ? gtk_editable_get_text (GTK_EDITABLE (self->entry))
                                               : "");
}

GtkEditable *
recre_seat_row_get_entry (RecreSeatRow *self)
{
  return GTK_EDITABLE (self->entry);
}
