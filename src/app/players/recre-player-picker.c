/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/players/recre-player-picker.h"

#include "ui/recre-face.h"
#include "ui/recre-widgets.h"
#include "ui/recre-wrap-box.h"

#include <glib/gi18n.h>

/* A family gets portraits, and a class gets name tags, so that all of it is in sight. */
#define MOST_PORTRAITS 8
#define PORTRAIT_SIZE 56
#define TAG_SIZE 28
#define NAME_CHARS 18

struct _RecrePlayerPicker
{
  GtkBox parent_instance;

  RecreRoster *roster;
  GPtrArray *buttons; /* in the roster's order */
  GtkWidget *current;
};

G_DEFINE_FINAL_TYPE (RecrePlayerPicker, recre_player_picker, GTK_TYPE_BOX)

static GtkWidget *
new_button (const RecreProfile *profile, gboolean is_crowded)
{
  GtkWidget *box =
      gtk_box_new (is_crowded ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL, 5);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "action-name", "win.player", "action-target",
                    g_variant_new_string (profile->id), "has-frame", FALSE, "child", box, NULL);
  const char *name = recre_profile_get_label (profile);

  gtk_box_append (GTK_BOX (box),
                  recre_face_new (profile->face, is_crowded ? TAG_SIZE : PORTRAIT_SIZE));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                                "max-width-chars", NAME_CHARS, NULL));
  if (g_utf8_strlen (name, -1) > NAME_CHARS)
    gtk_widget_set_tooltip_text (button, name);
  recre_widget_set_label (button, name);
  return button;
}

static void
mark (GtkWidget *button, gboolean is_current)
{
  recre_widget_set_class (button, "current", is_current);
  recre_widget_set_description (button, is_current ? _ ("Current player") : "");
}

/* A switch can come before the buttons have caught up with the roster. */
static void
mark_current (RecrePlayerPicker *self)
{
  const char *id = recre_roster_get_current (self->roster)->id;

  if (self->current != NULL)
    mark (self->current, FALSE);
  for (guint i = 0; i < self->buttons->len; i++)
    if (g_str_equal (g_variant_get_string (
                         gtk_actionable_get_action_target_value (self->buttons->pdata[i]), NULL),
                     id))
      {
        self->current = self->buttons->pdata[i];
        mark (self->current, TRUE);
      }
}

static void
fill (RecrePlayerPicker *self)
{
  const GPtrArray *profiles = recre_roster_list (self->roster);
  gboolean is_crowded = profiles->len > MOST_PORTRAITS;

  self->current = NULL;
  g_ptr_array_set_size (self->buttons, 0);
  recre_widget_remove_children (self);
  gtk_widget_set_visible (GTK_WIDGET (self), profiles->len > 1);
  if (profiles->len == 1)
    return;

  GtkWidget *box = recre_wrap_box_new (2);

  for (guint i = 0; i < profiles->len; i++)
    {
      g_ptr_array_add (self->buttons, new_button (profiles->pdata[i], is_crowded));
      recre_wrap_box_append (RECRE_WRAP_BOX (box), self->buttons->pdata[i]);
    }
  recre_widget_set_class (self, "crowded", is_crowded);
  gtk_box_append (GTK_BOX (self), box);
  mark_current (self);
}

static gboolean
recre_player_picker_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidget *entry = RECRE_PLAYER_PICKER (widget)->current;

  return entry != NULL
         && recre_widget_focus_as_one (widget, direction, entry, recre_player_picker_parent_class);
}

static void
recre_player_picker_finalize (GObject *object)
{
  g_ptr_array_unref (RECRE_PLAYER_PICKER (object)->buttons);
  G_OBJECT_CLASS (recre_player_picker_parent_class)->finalize (object);
}

static void
recre_player_picker_class_init (RecrePlayerPickerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = recre_player_picker_finalize;
  GTK_WIDGET_CLASS (klass)->focus = recre_player_picker_focus;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "playerpicker");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
recre_player_picker_init (RecrePlayerPicker *self)
{
  self->buttons = g_ptr_array_new ();
}

GtkWidget *
recre_player_picker_new (RecreRoster *roster)
{
  RecrePlayerPicker *self =
      g_object_new (RECRE_TYPE_PLAYER_PICKER, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  self->roster = roster;
  recre_widget_set_label (self, _ ("Who is playing?"));
  g_signal_connect_object (roster, "changed", G_CALLBACK (fill), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (roster, "switched", G_CALLBACK (mark_current), self, G_CONNECT_SWAPPED);
  fill (self);
  return GTK_WIDGET (self);
}
