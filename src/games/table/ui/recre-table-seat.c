/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/table/ui/recre-table-seat.h"

#include "games/table/recre-table-text.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

struct _RecreTableSeat
{
  GtkBox parent_instance;

  guint seat;
  RecrePileView *hand;
};

G_DEFINE_FINAL_TYPE (RecreTableSeat, recre_table_seat, GTK_TYPE_BOX)

static void
recre_table_seat_class_init (RecreTableSeatClass *klass)
{
}

static void
recre_table_seat_init (RecreTableSeat *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "seat");
}

static void
add_item (GMenu *menu, const char *label, const char *action, guint seat)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, action, "u", seat);
  g_menu_append_item (menu, item);
}

static void
add_menu (GtkWidget *button, guint seat)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  add_item (menu, _ ("Sort by Suit"), "table.sort-suit", seat);
  add_item (menu, _ ("Sort by Value"), "table.sort-value", seat);
  add_item (menu, _ ("Turn the Hand Over"), "table.turn-hand", seat);
  add_item (menu, _ ("Draw a Card"), "table.draw", seat);
  recre_menu_button_set_menu (button, menu);
}

RecreTableSeat *
recre_table_seat_new (guint seat)
{
  RecreTableSeat *self = g_object_new (RECRE_TYPE_TABLE_SEAT, NULL);
  g_autofree char *name = recre_table_name_seat (seat);
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "label", name, "has-frame", FALSE,
                                    "halign", GTK_ALIGN_CENTER, NULL);

  self->seat = seat;
  self->hand = recre_pile_view_new (RECRE_PILE_FAN, TRUE);
  recre_widget_set_label (button, name);
  add_menu (button, seat);
  gtk_box_append (GTK_BOX (self), button);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->hand));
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
