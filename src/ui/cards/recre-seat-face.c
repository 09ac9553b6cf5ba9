/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/cards/recre-seat-face.h"

#include "ui/cards/recre-robot-art.h"
#include "ui/recre-face.h"

struct _RecreSeatFace
{
  GtkWidget parent_instance;

  gboolean is_robot;
  guint16 number;
  GdkTexture *texture; /* or NULL: the table is redrawn in every frame in which a card moves */
};

G_DEFINE_FINAL_TYPE (RecreSeatFace, recre_seat_face, GTK_TYPE_WIDGET)

static GdkTexture *
render (RecreSeatFace *self, int size)
{
  int stride = cairo_format_stride_for_width (CAIRO_FORMAT_ARGB32, size);
  guchar *pixels = g_malloc0_n (size, stride);
  g_autoptr (GBytes) bytes = g_bytes_new_take (pixels, (gsize) size * stride);
  cairo_surface_t *surface =
      cairo_image_surface_create_for_data (pixels, CAIRO_FORMAT_ARGB32, size, size, stride);
  cairo_t *cr = cairo_create (surface);

  if (self->is_robot)
    recre_robot_art_draw (cr, self->number, size);
  else
    recre_face_draw (cr, self->number, size);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return gdk_memory_texture_new (size, size, GDK_MEMORY_DEFAULT, bytes, stride);
}

static void
recre_seat_face_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RecreSeatFace *self = RECRE_SEAT_FACE (widget);
  int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  int size = MIN (width, height);
  int n_pixels = size * gtk_widget_get_scale_factor (widget);
  int x = (width - size) / 2, y = (height - size) / 2;

  if (size == 0)
    return;
  if (self->texture == NULL || gdk_texture_get_width (self->texture) != n_pixels)
    {
      g_clear_object (&self->texture);
      self->texture = render (self, n_pixels);
    }
  gtk_snapshot_append_texture (snapshot, self->texture, &GRAPHENE_RECT_INIT (x, y, size, size));
}

static void
recre_seat_face_finalize (GObject *object)
{
  g_clear_object (&RECRE_SEAT_FACE (object)->texture);
  G_OBJECT_CLASS (recre_seat_face_parent_class)->finalize (object);
}

static void
recre_seat_face_class_init (RecreSeatFaceClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = recre_seat_face_finalize;
  widget_class->snapshot = recre_seat_face_snapshot;
  gtk_widget_class_set_css_name (widget_class, "seatface");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
recre_seat_face_init (RecreSeatFace *self)
{
  g_object_set (self, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
}

GtkWidget *
recre_seat_face_new (void)
{
  return g_object_new (RECRE_TYPE_SEAT_FACE, NULL);
}

static void
set_portrait (RecreSeatFace *self, gboolean is_robot, guint16 number)
{
  if (self->is_robot == is_robot && self->number == number)
    return;

  self->is_robot = is_robot;
  self->number = number;
  g_clear_object (&self->texture);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
recre_seat_face_set_person (RecreSeatFace *self, guint16 face)
{
  set_portrait (self, FALSE, face);
}

void
recre_seat_face_set_seat (RecreSeatFace *self, const RecreSetup *setup, guint seat,
                          RecreRoster *roster)
{
  const RecreSeat *sitter = &setup->seats[seat];
  const RecreProfile *player = roster != NULL ? recre_roster_find (roster, sitter->profile) : NULL;

  if (sitter->player != RECRE_PLAYER_PERSON)
    set_portrait (self, TRUE, seat);
  else if (player != NULL)
    recre_seat_face_set_person (self, player->face);
  else if (sitter->name != NULL && *sitter->name != '\0')
    recre_seat_face_set_person (self, g_str_hash (sitter->name));
  else
    recre_seat_face_set_person (self, seat);
}

void
recre_seat_face_add_side (GtkBox *box, const RecreSetup *setup, guint side, RecreRoster *roster)
{
  for (guint seat = 0; seat < setup->n_seats; seat++)
    if (recre_setup_get_side (setup, seat) == side)
      {
        GtkWidget *face = recre_seat_face_new ();

        recre_seat_face_set_seat (RECRE_SEAT_FACE (face), setup, seat, roster);
        gtk_box_append (box, face);
      }
}
