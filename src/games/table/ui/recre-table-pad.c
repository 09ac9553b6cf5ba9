/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/table/ui/recre-table-pad.h"

#include "config.h"
#include "games/table/recre-table-seats.h"
#include "games/table/recre-table-session.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-face.h"
#include "ui/recre-rows.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

#define WIDTH 520
#define HEIGHT 640
#define FACE_SIZE 32
#define NAME_CHARS 9

#define RECRE_TYPE_TABLE_PAD (recre_table_pad_get_type ())
G_DECLARE_FINAL_TYPE (RecreTablePad, recre_table_pad, RECRE, TABLE_PAD, GtkBox)

struct _RecreTablePad
{
  GtkBox parent_instance;

  RecreSession *session;
  AdwPreferencesGroup *round_group;
  GtkSpinButton *points[RECRE_TABLE_MAX_PLAYERS];
  guint n_seats;
  GtkWidget *sheet_group;
  GtkGrid *sheet;
};

G_DEFINE_FINAL_TYPE (RecreTablePad, recre_table_pad, GTK_TYPE_BOX)

static RecreTable *
get_table (RecreTablePad *self)
{
  return RECRE_TABLE (recre_session_get_game (self->session));
}

static char *
name_round (guint line)
{
  return g_strdup_printf (_ ("Round %u"), line + 1);
}

static GtkWidget *
new_cell (const char *text, const char *css_class, double xalign)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", xalign, NULL);

  gtk_widget_add_css_class (label, css_class);
  return label;
}

static void
attach (RecreTablePad *self, GtkWidget *cell, guint column, guint row)
{
  gtk_grid_attach (self->sheet, cell, (int) column, (int) row, 1, 1);
}

static void
add_points (RecreTablePad *self, guint seat, guint row, gint64 points, const char *css_class)
{
  g_autofree char *name = recre_table_seats_dup_name (self->session, seat);
  g_autofree char *text = g_strdup_printf ("%" G_GINT64_FORMAT, points);
  g_autofree char *label = g_strdup_printf (C_ ("name and value", "%s: %s"), name, text);
  GtkWidget *cell = new_cell (text, css_class, 1);

  recre_widget_set_label (cell, label);
  attach (self, cell, seat, row);
}

static void
add_line (RecreTablePad *self, guint line, guint n_columns)
{
  const GArray *scores = recre_table_get_scores (get_table (self));
  g_autofree char *round = name_round (line);
  g_autofree char *label = g_strdup_printf (_ ("Strike Out Round %u"), line + 1);
  g_autofree char *action = g_strdup_printf ("pad.strike(uint32 %u)", line);
  GtkWidget *button = recre_icon_button_new ("edit-delete-symbolic", label, action);

  attach (self, new_cell (round, "dim-label", 0), 0, 2 + line);
  for (guint seat = 1; seat <= n_columns; seat++)
    add_points (self, seat, 2 + line,
                g_array_index (scores, RecreTableScore, line).points[seat - 1], "body");
  gtk_widget_add_css_class (button, "flat");
  attach (self, button, n_columns + 1, 2 + line);
}

/* A player who has left keeps their column. The totals come first, where they stay in sight. */
static void
show_sheet (RecreTablePad *self)
{
  const GArray *scores = recre_table_get_scores (get_table (self));
  g_autofree char *next = name_round (scores->len);
  guint n_columns = self->n_seats;
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self->sheet))) != NULL)
    gtk_grid_remove (self->sheet, child);
  for (guint line = 0; line < scores->len; line++)
    n_columns = MAX (n_columns, g_array_index (scores, RecreTableScore, line).n_seats);

  for (guint seat = 1; seat <= n_columns; seat++)
    {
      g_autofree char *name = recre_table_seats_dup_name (self->session, seat);
      GtkWidget *cell = new_cell (name, "heading", 1);

      attach (self, cell, seat, 0);
      g_object_set (cell, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars",
                    (int) MIN (g_utf8_strlen (name, -1), NAME_CHARS), "max-width-chars", NAME_CHARS,
                    NULL);
    }
  attach (self, new_cell (_ ("Total"), "heading", 0), 0, 1);
  for (guint seat = 1; seat <= n_columns; seat++)
    add_points (self, seat, 1, recre_table_get_total (get_table (self), seat), "title-3");
  for (guint line = 0; line < scores->len; line++)
    add_line (self, line, n_columns);

  gtk_widget_set_visible (self->sheet_group, scores->len > 0);
  adw_preferences_group_set_title (self->round_group, next);
}

static void
on_write (RecreTablePad *self)
{
  RecreTableMove move = { RECRE_TABLE_SCORE, .score = { self->n_seats } };

  for (guint i = 0; i < self->n_seats; i++)
    {
      gtk_spin_button_update (self->points[i]);
      move.score.points[i] = gtk_spin_button_get_value_as_int (self->points[i]);
    }
  recre_table_play (get_table (self), &move, NULL);
  recre_compat_close (GTK_WIDGET (self));
}

static void
activate_strike (GtkWidget *widget, const char *action, GVariant *line)
{
  RecreTablePad *self = RECRE_TABLE_PAD (widget);
  RecreTableMove move = { RECRE_TABLE_STRIKE, { g_variant_get_uint32 (line) } };

  gtk_widget_grab_focus (GTK_WIDGET (self->points[0]));
  recre_table_play (get_table (self), &move, NULL);
}

static gboolean
on_key_pressed (RecreTablePad *self, guint key)
{
  if (key != GDK_KEY_Return && key != GDK_KEY_KP_Enter)
    return GDK_EVENT_PROPAGATE;
  on_write (self);
  return GDK_EVENT_STOP;
}

static void
add_seat (RecreTablePad *self, guint seat)
{
  g_autofree char *name = recre_table_seats_dup_name (self->session, seat);
  GtkWidget *face = recre_face_new (recre_table_seats_get_face (self->session, seat), FACE_SIZE);
  GtkWidget *points =
      gtk_spin_button_new_with_range (-RECRE_TABLE_MAX_POINTS, RECRE_TABLE_MAX_POINTS, 1);
  GtkEventController *keys = gtk_event_controller_key_new ();
  AdwActionRow *row = recre_rows_add (self->round_group, name, NULL, points);

  self->points[seat - 1] = GTK_SPIN_BUTTON (points);
  gtk_spin_button_set_value (self->points[seat - 1], 0);
  recre_widget_set_label (points, name);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (points, keys);
  gtk_widget_set_valign (face, GTK_ALIGN_CENTER);
  adw_action_row_add_prefix (row, face);
  gtk_widget_set_focusable (GTK_WIDGET (row), FALSE);
}

static void
recre_table_pad_class_init (RecreTablePadClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/games/table/ui/recre-table-pad.ui");
  gtk_widget_class_bind_template_child (widget_class, RecreTablePad, round_group);
  gtk_widget_class_bind_template_child (widget_class, RecreTablePad, sheet_group);
  gtk_widget_class_bind_template_child (widget_class, RecreTablePad, sheet);
  gtk_widget_class_bind_template_callback (widget_class, on_write);
  gtk_widget_class_install_action (widget_class, "pad.strike", "u", activate_strike);
}

static void
recre_table_pad_init (RecreTablePad *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
recre_table_pad_present (RecreView *view)
{
  RecreTablePad *self = g_object_new (RECRE_TYPE_TABLE_PAD, NULL);

  self->session = recre_view_get_session (view);
  self->n_seats = recre_table_seats_count (self->session);
  for (guint seat = 1; seat <= self->n_seats; seat++)
    add_seat (self, seat);
  show_sheet (self);
  g_signal_connect_object (self->session, "changed", G_CALLBACK (show_sheet), self,
                           G_CONNECT_SWAPPED);
  recre_compat_present_dialog (GTK_WIDGET (view), _ ("Score Pad"), GTK_WIDGET (self), WIDTH,
                               HEIGHT);
  gtk_widget_grab_focus (GTK_WIDGET (self->points[0]));
}
