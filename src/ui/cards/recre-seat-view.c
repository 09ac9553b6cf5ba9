/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/cards/recre-seat-view.h"

#include "config.h"
#include "ui/cards/recre-card-art.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

#define GAP 6

/* The share of the near seat's height that is left clear for the cards that lift. */
#define HEADROOM 0.05

/* The share of a far plate's height that the hand slips behind. */
#define TUCK 0.6

struct _RecreSeatView
{
  GtkWidget parent_instance;

  RecreSeatStyle style;
  RecrePileView *hand;
  GtkWidget *plate;
  RecreSeatFace *face;
  GtkOrientable *lines;
  GtkLabel *name;
  GtkLabel *count;
  GtkLabel *score;
  GtkWidget *tag;
};

G_DEFINE_FINAL_TYPE (RecreSeatView, recre_seat_view, GTK_TYPE_WIDGET)

/* Its natural size, at the origin. */
static GdkRectangle
fit (GtkWidget *child, int room)
{
  GtkRequisition least, natural;

  gtk_widget_get_preferred_size (child, &least, &natural);
  return (GdkRectangle){ 0, 0, MAX (least.width, MIN (natural.width, room)), natural.height };
}

static void
place (gpointer child, GdkRectangle area)
{
  if (gtk_widget_should_layout (child))
    recre_widget_place (child, area.x, area.y, area.width, area.height);
}

static void
allocate_near (RecreSeatView *self, int width, int height)
{
  GdkRectangle tag = fit (self->tag, width / 3);
  GdkRectangle plate = fit (self->plate, width - tag.width - GAP);
  int headroom = HEADROOM * height;

  plate.x = MIN ((width - plate.width) / 2, width - plate.width - GAP - tag.width);
  plate.y = height - plate.height;
  tag.x = plate.x + plate.width + GAP;
  tag.y = plate.y + (plate.height - tag.height) / 2;
  place (self->hand, (GdkRectangle){ 0, headroom, width, plate.y - headroom });
  place (self->plate, plate);
  place (self->tag, tag);
}

static void
allocate_far (RecreSeatView *self, int width, int height)
{
  GdkRectangle plate = fit (self->plate, width), tag = fit (self->tag, width);

  plate.x = (width - plate.width) / 2;
  plate.y = height - plate.height;
  tag.x = (width - tag.width) / 2;
  tag.y = plate.y - tag.height + GAP / 2;
  place (self->hand, (GdkRectangle){ 0, 0, width, plate.y + TUCK * plate.height });
  place (self->plate, plate);
  place (self->tag, tag);
}

static void
allocate_stack (RecreSeatView *self, int width, int height)
{
  int stack = MIN (height / RECRE_CARD_ASPECT + GAP, width / 2.0);
  GdkRectangle plate = fit (self->plate, width - stack), tag = fit (self->tag, width - stack);
  int x = MIN ((width - stack) / 2, width - stack - MAX (plate.width, tag.width));

  plate.x = tag.x = x + stack;
  plate.y = (height - plate.height) / 2;
  tag.y = plate.y + plate.height + GAP / 2;
  place (self->hand, (GdkRectangle){ x, 0, stack, height });
  place (self->plate, plate);
  place (self->tag, tag);
}

static void
recre_seat_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RecreSeatView *self = RECRE_SEAT_VIEW (widget);

  if (self->style == RECRE_SEAT_NEAR)
    allocate_near (self, width, height);
  else if (self->style == RECRE_SEAT_FAR)
    allocate_far (self, width, height);
  else
    allocate_stack (self, width, height);
}

static void
recre_seat_view_dispose (GObject *object)
{
  recre_widget_remove_children (object);
  G_OBJECT_CLASS (recre_seat_view_parent_class)->dispose (object);
}

static void
recre_seat_view_class_init (RecreSeatViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = recre_seat_view_dispose;
  widget_class->size_allocate = recre_seat_view_size_allocate;
  g_type_ensure (RECRE_TYPE_SEAT_FACE);
  gtk_widget_class_set_css_name (widget_class, "seat");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/ui/cards/recre-seat-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RecreSeatView, plate);
  gtk_widget_class_bind_template_child (widget_class, RecreSeatView, face);
  gtk_widget_class_bind_template_child (widget_class, RecreSeatView, lines);
  gtk_widget_class_bind_template_child (widget_class, RecreSeatView, name);
  gtk_widget_class_bind_template_child (widget_class, RecreSeatView, count);
  gtk_widget_class_bind_template_child (widget_class, RecreSeatView, score);
  gtk_widget_class_bind_template_child (widget_class, RecreSeatView, tag);
}

static void
recre_seat_view_init (RecreSeatView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

RecreSeatView *
recre_seat_view_new (RecreSeatStyle style, gboolean interactive)
{
  RecreSeatView *self = g_object_new (RECRE_TYPE_SEAT_VIEW, NULL);

  self->style = style;
  self->hand = recre_pile_view_new (style == RECRE_SEAT_STACK ? RECRE_PILE_STACK : RECRE_PILE_FAN,
                                    interactive);
  gtk_widget_insert_after (GTK_WIDGET (self->hand), GTK_WIDGET (self), NULL);
  if (style == RECRE_SEAT_NEAR)
    {
      gtk_orientable_set_orientation (self->lines, GTK_ORIENTATION_HORIZONTAL);
      gtk_widget_add_css_class (GTK_WIDGET (self), "near");
    }
  return self;
}

RecrePileView *
recre_seat_view_get_hand (RecreSeatView *self)
{
  return self->hand;
}

RecreSeatFace *
recre_seat_view_get_face (RecreSeatView *self)
{
  return self->face;
}

/* Beside a score, the number of cards stands in a small card of its own. */
static void
show_numbers (RecreSeatView *self, guint n_cards, const char *score)
{
  g_autofree char *figure = g_strdup_printf ("%u", n_cards);
  g_autofree char *words = g_strdup_printf (ngettext ("%u card", "%u cards", n_cards), n_cards);

  gtk_label_set_text (self->count, score != NULL ? figure : words);
  recre_widget_set_label (self->count, words);
  recre_widget_set_class (self->count, "count", score != NULL);
  gtk_label_set_text (self->score, score != NULL ? score : "");
  gtk_widget_set_visible (GTK_WIDGET (self->score), score != NULL);
}

void
recre_seat_view_set_plate (RecreSeatView *self, const RecrePlate *plate)
{
  g_autofree char *label =
      plate->is_to_move ? g_strdup_printf (_ ("%s, to play"), plate->name) : g_strdup (plate->name);

  gtk_label_set_text (self->name, plate->name);
  show_numbers (self, plate->n_cards, plate->score);
  gtk_label_set_text (GTK_LABEL (self->tag), plate->tag != NULL ? plate->tag : "");
  gtk_widget_set_visible (self->tag, plate->tag != NULL);
  recre_widget_set_class (self->tag, "past", plate->is_tag_past);
  recre_widget_set_class (self->plate, "to-move", plate->is_to_move);
  recre_widget_set_label (self, label);

  /* Unlike a pile, an empty hand leaves no place on the felt. */
  gtk_widget_set_opacity (GTK_WIDGET (self->hand),
                          plate->n_cards > 0 || self->style == RECRE_SEAT_STACK);
}
