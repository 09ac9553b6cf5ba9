/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/cards/recre-seat-view.h"

#include "ui/recre-face.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

/* Room for a name, and for a title such as "Vice-President". */
#define LEAST_WIDTH 100
#define FACE_SIZE 18

struct _RecreSeatView
{
  GtkBox parent_instance;

  RecrePileView *hand;
  GtkWidget *plate;
  GtkWidget *face;
  GtkWidget *name;
  GtkWidget *count;
  GtkWidget *tag;
};

G_DEFINE_FINAL_TYPE (RecreSeatView, recre_seat_view, GTK_TYPE_BOX)

static void
recre_seat_view_class_init (RecreSeatViewClass *klass)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static GtkWidget *
new_line (const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (label, css_class);
  return label;
}

static void
recre_seat_view_init (RecreSeatView *self)
{
  GtkWidget *who = g_object_new (GTK_TYPE_BOX, "spacing", 4, "halign", GTK_ALIGN_CENTER, NULL);

  self->face = recre_face_new (0, FACE_SIZE);
  self->plate = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, NULL);
  self->name = new_line ("name");
  self->count = new_line ("count");
  self->tag = new_line ("tag");
  g_object_set (self->face, "visible", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_box_append (GTK_BOX (who), self->face);
  gtk_box_append (GTK_BOX (who), self->name);
  gtk_box_append (GTK_BOX (self->plate), who);
  gtk_box_append (GTK_BOX (self->plate), self->count);
  gtk_widget_add_css_class (self->plate, "plate");
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_set_size_request (GTK_WIDGET (self), LEAST_WIDTH, -1);
}

static void
arrange_near (RecreSeatView *self)
{
  gtk_box_set_spacing (GTK_BOX (self->plate), 8);
  gtk_box_append (GTK_BOX (self->plate), self->tag);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->hand));
  gtk_box_append (GTK_BOX (self), self->plate);
}

/* The tag lies on the cards, where it takes no room from five seats on a phone. */
static void
arrange_far (RecreSeatView *self)
{
  GtkWidget *overlay = g_object_new (GTK_TYPE_OVERLAY, "child", self->hand, NULL);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->plate), GTK_ORIENTATION_VERTICAL);
  g_object_set (self->tag, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_END, NULL);
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), self->tag);
  gtk_box_append (GTK_BOX (self), self->plate);
  gtk_box_append (GTK_BOX (self), overlay);
}

RecreSeatView *
recre_seat_view_new (RecrePileView *hand, gboolean near)
{
  RecreSeatView *self = g_object_new (RECRE_TYPE_SEAT_VIEW, NULL);

  self->hand = hand;
  if (near)
    arrange_near (self);
  else
    arrange_far (self);
  return self;
}

RecrePileView *
recre_seat_view_get_hand (RecreSeatView *self)
{
  return self->hand;
}

void
recre_seat_view_set_plate (RecreSeatView *self, const char *name, const char *count,
                           const char *tag, gboolean to_move)
{
  g_autofree char *label = to_move ? g_strdup_printf (_ ("%s, to play"), name) : g_strdup (name);

  gtk_label_set_text (GTK_LABEL (self->name), name);
  gtk_label_set_text (GTK_LABEL (self->count), count);
  gtk_label_set_text (GTK_LABEL (self->tag), tag != NULL ? tag : "");
  gtk_widget_set_visible (self->tag, tag != NULL);
  recre_widget_set_class (self->plate, "to-move", to_move);
  recre_widget_set_label (self, label);
}

void
recre_seat_view_set_player (RecreSeatView *self, const RecreProfile *player)
{
  if (player != NULL)
    recre_face_set (RECRE_FACE (self->face), player->face);
  gtk_widget_set_visible (self->face, player != NULL);
}
