/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/ui/recre-motus-cursor.h"

#include "games/motus/recre-motus-session.h"
#include "games/motus/ui/recre-tile.h"
#include "ui/compat/recre-compat.h"

#include <glib/gi18n.h>

static RecreMotusSession *
get_session (RecreView *view)
{
  return RECRE_MOTUS_SESSION (recre_view_get_session (view));
}

static gboolean
move (RecreView *view, GtkWidget *grid, int position)
{
  RecreMotus *game = RECRE_MOTUS (recre_view_get_game (view));
  const RecreMotusDraft *draft = recre_motus_session_get_draft (get_session (view));

  if (recre_game_is_over (RECRE_GAME (game)))
    return FALSE;

  recre_motus_session_move (get_session (view), position);
  recre_motus_grid_update (RECRE_MOTUS_GRID (grid), game, draft, TRUE);
  gtk_widget_grab_focus (grid);

  char letter = recre_motus_draft_get_letter (draft, draft->cursor);
  g_autofree char *capital = recre_alphabet_dup_capital (recre_motus_get_alphabet (game), letter);
  g_autofree char *place = letter != 0
                               ? g_strdup_printf (_ ("%s, position %u"), capital, draft->cursor + 1)
                               : g_strdup_printf (_ ("Position %u, empty"), draft->cursor + 1);

  recre_compat_announce (grid, place);
  return TRUE;
}

static gboolean
on_key_pressed (GtkEventController *keys, guint keyval, guint keycode, GdkModifierType modifiers,
                RecreView *view)
{
  GtkWidget *grid = gtk_event_controller_get_widget (keys);
  int cursor = (int) recre_motus_session_get_draft (get_session (view))->cursor;

  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;

  switch (keyval)
    {
    case GDK_KEY_Left:
    case GDK_KEY_KP_Left:
      return move (view, grid, cursor - 1);
    case GDK_KEY_Right:
    case GDK_KEY_KP_Right:
      return move (view, grid, cursor + 1);
    case GDK_KEY_Home:
      return move (view, grid, 0);
    case GDK_KEY_End:
      return move (view, grid, RECRE_WORD_MAX_LENGTH);
    default:
      return GDK_EVENT_PROPAGATE;
    }
}

/* A tile of any row stands for its column: with four grids, they are small. */
static void
on_pressed (GtkEventController *click, int n_presses, double x, double y, RecreView *view)
{
  GtkWidget *grid = gtk_event_controller_get_widget (click);
  GtkWidget *picked = gtk_widget_pick (grid, x, y, GTK_PICK_DEFAULT);

  if (RECRE_IS_TILE (picked))
    move (view, grid, (int) recre_tile_get_position (RECRE_TILE (picked)));
}

void
recre_motus_cursor_attach (RecreView *view, RecreMotusGrid *grid)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());

  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_key_pressed), view, 0);
  g_signal_connect_object (click, "pressed", G_CALLBACK (on_pressed), view, 0);
  gtk_widget_add_controller (GTK_WIDGET (grid), keys);
  gtk_widget_add_controller (GTK_WIDGET (grid), click);
}
