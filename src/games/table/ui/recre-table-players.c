/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/table/ui/recre-table-players.h"

#include "config.h"
#include "games/table/recre-table-move.h"
#include "games/table/recre-table-seats.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-seat-row.h"

#include <glib/gi18n.h>

#define WIDTH 480
#define HEIGHT 600

#define RECRE_TYPE_TABLE_PLAYERS (recre_table_players_get_type ())
G_DECLARE_FINAL_TYPE (RecreTablePlayers, recre_table_players, RECRE, TABLE_PLAYERS, GtkBox)

struct _RecreTablePlayers
{
  GtkBox parent_instance;

  RecreSession *session;
  AdwPreferencesGroup *group;
  GtkSpinButton *n_seats;
  RecreSeatRow *rows[RECRE_TABLE_MAX_PLAYERS]; /* made as they are needed */
  guint n_rows;
};

G_DEFINE_FINAL_TYPE (RecreTablePlayers, recre_table_players, GTK_TYPE_BOX)

static void
on_done (RecreTablePlayers *self)
{
  const char *players[RECRE_TABLE_MAX_PLAYERS + 1] = { NULL };
  g_auto (GStrv) guests = g_new0 (char *, RECRE_TABLE_MAX_PLAYERS + 1);

  gtk_spin_button_update (self->n_seats);

  guint n_seats = gtk_spin_button_get_value_as_int (self->n_seats);

  for (guint i = 0; i < n_seats; i++)
    {
      const RecreProfile *player = recre_seat_row_get_profile (self->rows[i]);

      players[i] = player != NULL ? player->id : "";
      guests[i] = recre_seat_row_dup_guest (self->rows[i]);
    }
  recre_table_seats_choose (self->session, n_seats, players, (const char *const *) guests);
  recre_compat_close (GTK_WIDGET (self));
}

static void
add_row (RecreTablePlayers *self)
{
  RecreRoster *roster = recre_context_get_roster (recre_session_get_context (self->session));
  guint seat = self->n_rows + 1;
  const RecreProfile *player = recre_table_seats_get_player (self->session, seat);
  g_autofree char *title = g_strdup_printf (_ ("Seat %u"), seat);
  g_autofree char *guest = recre_table_seats_dup_guest (self->session, seat);
  RecreSeatRow *row = recre_seat_row_add (self->group, roster, seat - 1, title, NULL);

  recre_seat_row_set_player (row, player != NULL ? player->id : NULL);
  gtk_editable_set_text (recre_seat_row_get_entry (row), guest);
  g_signal_connect_swapped (recre_seat_row_get_entry (row), "activate", G_CALLBACK (on_done), self);
  for (guint other = 0; other < self->n_rows; other++)
    recre_seat_row_keep_apart (row, self->rows[other]);
  self->rows[self->n_rows++] = row;
}

static void
show_seats (RecreTablePlayers *self)
{
  guint n_seats = gtk_spin_button_get_value_as_int (self->n_seats);

  while (self->n_rows < n_seats)
    add_row (self);
  for (guint i = 0; i < self->n_rows; i++)
    recre_seat_row_set_shown (self->rows[i], i < n_seats);
}

static void
recre_table_players_class_init (RecreTablePlayersClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/games/table/ui/recre-table-players.ui");
  gtk_widget_class_bind_template_child (widget_class, RecreTablePlayers, group);
  gtk_widget_class_bind_template_child (widget_class, RecreTablePlayers, n_seats);
  gtk_widget_class_bind_template_callback (widget_class, show_seats);
  gtk_widget_class_bind_template_callback (widget_class, on_done);
}

static void
recre_table_players_init (RecreTablePlayers *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
recre_table_players_present (RecreView *view)
{
  RecreTablePlayers *self = g_object_new (RECRE_TYPE_TABLE_PLAYERS, NULL);

  self->session = recre_view_get_session (view);
  gtk_spin_button_set_value (self->n_seats, recre_table_seats_get_chosen (self->session));
  show_seats (self);
  recre_compat_present_dialog (GTK_WIDGET (view), _ ("Players"), GTK_WIDGET (self), WIDTH, HEIGHT);
  gtk_widget_grab_focus (GTK_WIDGET (self->n_seats));
}
