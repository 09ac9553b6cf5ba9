/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/table/ui/recre-table-seat.h"

#include "config.h"
#include "games/table/recre-table-text.h"
#include "ui/recre-widgets.h"

#include <string.h>

struct _RecreTableSeat
{
  GtkBox parent_instance;

  guint seat;
  GtkWidget *button;
  GMenu *menu;
  RecrePileView *hand;
};

G_DEFINE_FINAL_TYPE (RecreTableSeat, recre_table_seat, GTK_TYPE_BOX)

/* "seat.draw" is "table.draw" for this seat. */
static void
activate_move (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *name = g_strconcat ("table", strchr (action, '.'), NULL);

  gtk_widget_activate_action (widget, name, "u", RECRE_TABLE_SEAT (widget)->seat);
}

static void
recre_table_seat_class_init (RecreTableSeatClass *klass)
{
  static const char *const actions[] = { "seat.sort-suit", "seat.sort-value", "seat.turn-hand",
                                         "seat.draw" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/games/table/ui/recre-table-seat.ui");
  gtk_widget_class_bind_template_child (widget_class, RecreTableSeat, button);
  gtk_widget_class_bind_template_child (widget_class, RecreTableSeat, menu);
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i], NULL, activate_move);
}

static void
recre_table_seat_init (RecreTableSeat *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  recre_menu_button_set_menu (self->button, self->menu);
  self->hand = recre_pile_view_new (RECRE_PILE_FAN, TRUE);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->hand));
}

RecreTableSeat *
recre_table_seat_new (guint seat)
{
  RecreTableSeat *self = g_object_new (RECRE_TYPE_TABLE_SEAT, NULL);
  g_autofree char *name = recre_table_name_seat (seat);

  self->seat = seat;
  gtk_menu_button_set_label (GTK_MENU_BUTTON (self->button), name);
  recre_widget_set_label (self->button, name);
  return self;
}

RecrePileView *
recre_table_seat_get_hand (RecreTableSeat *self)
{
  return self->hand;
}

void
recre_table_seat_update (RecreTableSeat *self, RecreTable *table)
{
  g_autofree char *name = recre_table_name_seat (self->seat);

  gtk_widget_set_visible (GTK_WIDGET (self), self->seat <= recre_table_get_n_players (table));
  recre_pile_view_set_cards (self->hand, name, recre_table_get_hand (table, self->seat),
                             recre_table_get_face_up (table));
}
