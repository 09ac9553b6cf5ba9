/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/table/ui/recre-table-seat.h"

#include "config.h"
#include "games/table/recre-table-seats.h"
#include "games/table/recre-table-text.h"
#include "ui/cards/recre-seat-face.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

#define HAND_COLUMNS 4

struct _RecreTableSeat
{
  GtkBox parent_instance;

  guint seat;
  GtkWidget *plate;
  GtkWidget *button;
  GMenu *menu;
  RecreSeatFace *face;
  GtkLabel *name;
  GtkLabel *total;
  GtkButton *eye;
  GtkGrid *grid;
  RecrePileView *hand;
  GtkOverlay *tricks_spot;
  RecrePileView *tricks;
  GtkWidget *tricks_name;
  GtkLabel *n_tricks;
};

G_DEFINE_FINAL_TYPE (RecreTableSeat, recre_table_seat, GTK_TYPE_BOX)

/* Those of the first seat stand for a seat's own places. */
#define HAND 1
#define TRICKS RECRE_TABLE_FIRST_TRICKS

static const struct
{
  const char *action;
  RecreTableVerb verb;
  RecreTablePlace places[2];
} moves[] = {
  { "seat.sort-suit", RECRE_TABLE_SORT_SUIT, { HAND } },
  { "seat.sort-value", RECRE_TABLE_SORT_VALUE, { HAND } },
  { "seat.mix", RECRE_TABLE_MIX, { HAND } },
  { "seat.turn-hand", RECRE_TABLE_TURN_HAND, { HAND } },
  { "seat.draw", RECRE_TABLE_DRAW, { HAND } },
  { "seat.take", RECRE_TABLE_SWEEP, { RECRE_TABLE_PLAYED, TRICKS } },
  { "seat.pick-up", RECRE_TABLE_SWEEP, { RECRE_TABLE_PLAYED, HAND } },
  { "seat.reclaim", RECRE_TABLE_SWEEP, { TRICKS, HAND } },
};

static RecreTablePlace
find_own (RecreTableSeat *self, RecreTablePlace place)
{
  if (place == TRICKS)
    return recre_table_place_of_tricks (self->seat);
  return place == HAND ? self->seat : place;
}

static void
activate_move (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RecreTableSeat *self = RECRE_TABLE_SEAT (widget);

  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    if (g_str_equal (action, moves[i].action))
      gtk_widget_activate_action (widget, "table.move", "(uuu)", moves[i].verb,
                                  find_own (self, moves[i].places[0]),
                                  find_own (self, moves[i].places[1]));
}

static void
activate_look (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_activate_action (widget, "table.look", "u", RECRE_TABLE_SEAT (widget)->seat);
}

static gboolean
recre_table_seat_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (RECRE_TABLE_SEAT (widget)->button);
}

static void
recre_table_seat_class_init (RecreTableSeatClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = recre_table_seat_grab_focus;
  g_type_ensure (RECRE_TYPE_SEAT_FACE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/games/table/ui/recre-table-seat.ui");
  gtk_widget_class_bind_template_child (widget_class, RecreTableSeat, plate);
  gtk_widget_class_bind_template_child (widget_class, RecreTableSeat, button);
  gtk_widget_class_bind_template_child (widget_class, RecreTableSeat, menu);
  gtk_widget_class_bind_template_child (widget_class, RecreTableSeat, face);
  gtk_widget_class_bind_template_child (widget_class, RecreTableSeat, name);
  gtk_widget_class_bind_template_child (widget_class, RecreTableSeat, total);
  gtk_widget_class_bind_template_child (widget_class, RecreTableSeat, eye);
  gtk_widget_class_bind_template_child (widget_class, RecreTableSeat, grid);
  gtk_widget_class_bind_template_child (widget_class, RecreTableSeat, tricks_spot);
  gtk_widget_class_bind_template_child (widget_class, RecreTableSeat, n_tricks);
  gtk_widget_class_bind_template_child (widget_class, RecreTableSeat, tricks_name);
  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    gtk_widget_class_install_action (widget_class, moves[i].action, NULL, activate_move);
  gtk_widget_class_install_action (widget_class, "seat.look", NULL, activate_look);
}

static void
recre_table_seat_init (RecreTableSeat *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  recre_menu_button_set_menu (self->button, self->menu);
  self->hand = recre_pile_view_new (RECRE_PILE_FAN, TRUE);
  self->tricks = recre_pile_view_new (RECRE_PILE_SQUARED, TRUE);
  recre_pile_view_set_ordered (self->hand, TRUE);
  gtk_grid_attach (self->grid, GTK_WIDGET (self->hand), 0, 0, HAND_COLUMNS, 1);
  gtk_overlay_set_child (self->tricks_spot, GTK_WIDGET (self->tricks));
}

RecreTableSeat *
recre_table_seat_new (guint seat)
{
  RecreTableSeat *self = g_object_new (RECRE_TYPE_TABLE_SEAT, NULL);

  self->seat = seat;
  return self;
}

RecrePileView *
recre_table_seat_get_pile (RecreTableSeat *self, RecreTablePlace place)
{
  return recre_table_place_is_hand (place) ? self->hand : self->tricks;
}

static void
show_counter (GtkLabel *counter, gint64 number, gboolean visible)
{
  g_autofree char *text = g_strdup_printf ("%" G_GINT64_FORMAT, number);

  gtk_label_set_text (counter, text);
  gtk_widget_set_visible (GTK_WIDGET (counter), visible);
}

static void
show_eye (RecreTableSeat *self, RecreTableSession *session, const char *name)
{
  gboolean is_secret = recre_table_session_has_secret_hands (session);
  gboolean is_looking = recre_table_session_get_viewer (session) == self->seat;
  const char *action = is_looking ? _ ("Hide My Cards") : _ ("Show My Cards");
  g_autofree char *label = g_strdup_printf (C_ ("name and value", "%s: %s"), name, action);

  gtk_button_set_icon_name (self->eye,
                            is_looking ? "view-conceal-symbolic" : "view-reveal-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->eye), action);
  recre_widget_set_label (self->eye, label);
  gtk_widget_set_visible (GTK_WIDGET (self->eye), is_secret);
  recre_widget_set_class (self->plate, "looking", is_looking);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "seat.turn-hand", !is_secret);
}

void
recre_table_seat_show (RecreTableSeat *self, RecreTableSession *session)
{
  RecreTable *table = recre_table_session_get_table (session);
  guint n_tricks = recre_table_count_tricks (table, self->seat);
  g_autofree char *name = recre_table_seats_dup_name (RECRE_SESSION (session), self->seat);
  g_autofree char *tricks = recre_table_describe_tricks (table, self->seat);

  recre_seat_face_set_person (self->face,
                              recre_table_seats_get_face (RECRE_SESSION (session), self->seat));
  gtk_label_set_text (self->name, name);
  recre_widget_set_label (self->button, name);
  show_counter (self->total, recre_table_get_total (table, self->seat),
                recre_table_get_scores (table)->len > 0);
  show_counter (self->n_tricks, n_tricks, n_tricks > 0);
  recre_widget_set_label (self->n_tricks, tricks != NULL ? tricks : "");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->tricks_spot),
                               tricks != NULL ? tricks : _ ("Take the Trick"));
  gtk_widget_set_visible (
      self->tricks_name,
      recre_table_get_pile (table, recre_table_place_of_tricks (self->seat))->length == 0);
  show_eye (self, session, name);
}

int
recre_table_seat_measure_plate (RecreTableSeat *self)
{
  int height;

  gtk_widget_measure (self->plate, GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL, NULL);
  return height + gtk_box_get_spacing (GTK_BOX (self));
}
