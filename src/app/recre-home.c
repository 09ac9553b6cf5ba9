/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/recre-home.h"

#include "app/players/recre-player-picker.h"
#include "app/recre-home-tile.h"
#include "app/recre-pages.h"
#include "config.h"
#include "core/recre-text.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

#define LEAST_TILE_WIDTH 150
#define GAP 16

struct _RecreHome
{
  GtkBox parent_instance;

  AdwHeaderBar *header_bar;
  GtkBox *content;
  GtkLabel *title;
  GtkWidget *tile_box;
  GtkWidget *last_played; /* at first, the first tile */
  GHashTable *tiles;      /* by page */
};

G_DEFINE_FINAL_TYPE (RecreHome, recre_home, GTK_TYPE_BOX)

/* Three columns, or two on a phone. */
static int
count_columns (int width)
{
  return width >= 3 * (LEAST_TILE_WIDTH + 2 * GAP) ? 3 : 2;
}

/* A row is as tall as its tallest tile. */
static int
measure_row (GtkWidget *tile, int n_columns, int tile_width)
{
  int height = 0;

  for (int i = 0; i < n_columns && tile != NULL; i++, tile = gtk_widget_get_next_sibling (tile))
    {
      int needed;

      gtk_widget_measure (tile, GTK_ORIENTATION_VERTICAL, MAX (tile_width, LEAST_TILE_WIDTH), NULL,
                          &needed, NULL, NULL);
      height = MAX (height, needed);
    }
  return height;
}

/* Measures the tiles, and with @allocate places them. Returns their height. */
static int
arrange_tiles (GtkWidget *tiles, int width, gboolean allocate)
{
  int n_columns = count_columns (width);
  int tile_width = (width + GAP) / n_columns - GAP;
  int row_height = 0;
  int bottom = -GAP;
  int column = 0;

  for (GtkWidget *tile = gtk_widget_get_first_child (tiles); tile != NULL;
       tile = gtk_widget_get_next_sibling (tile), column = (column + 1) % n_columns)
    {
      if (column == 0)
        {
          row_height = measure_row (tile, n_columns, tile_width);
          bottom += GAP + row_height;
        }
      if (allocate)
        recre_widget_place (tile, column * (tile_width + GAP), bottom - row_height, tile_width,
                            row_height);
    }
  return bottom;
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *tiles)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* Tiles grow taller as they grow wider, which GTK allows of a natural size but not of a minimum. */
static void
measure_tiles (GtkWidget *tiles, GtkOrientation orientation, int for_size, int *minimum,
               int *natural, int *minimum_baseline, int *natural_baseline)
{
  const int least_width = 2 * LEAST_TILE_WIDTH + GAP;

  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? least_width : 0;
  if (orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0)
    *natural = arrange_tiles (tiles, for_size, FALSE);
}

static void
allocate_tiles (GtkWidget *tiles, int width, int height, int baseline)
{
  arrange_tiles (tiles, width, TRUE);
}

static void
on_tile_clicked (RecreHome *self, GtkWidget *tile)
{
  self->last_played = tile;
}

static gboolean
recre_home_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (RECRE_HOME (widget)->last_played);
}

static void
recre_home_finalize (GObject *object)
{
  g_hash_table_unref (RECRE_HOME (object)->tiles);
  G_OBJECT_CLASS (recre_home_parent_class)->finalize (object);
}

static void
recre_home_class_init (RecreHomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = recre_home_finalize;
  widget_class->grab_focus = recre_home_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/app/recre-home.ui");
  gtk_widget_class_bind_template_child (widget_class, RecreHome, header_bar);
  gtk_widget_class_bind_template_child (widget_class, RecreHome, content);
  gtk_widget_class_bind_template_child (widget_class, RecreHome, title);
  gtk_widget_class_bind_template_child (widget_class, RecreHome, tile_box);
}

static void
recre_home_init (RecreHome *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (
      self->tile_box, gtk_custom_layout_new (get_request_mode, measure_tiles, allocate_tiles));

  self->tiles = g_hash_table_new (NULL, NULL);
  for (const RecrePage *const *page = recre_pages; *page != NULL; page++)
    {
      GtkWidget *tile = recre_home_tile_new (*page);

      g_signal_connect_swapped (tile, "clicked", G_CALLBACK (on_tile_clicked), self);
      g_hash_table_insert (self->tiles, (gpointer) *page, tile);
      gtk_box_append (GTK_BOX (self->tile_box), tile);
    }
  self->last_played = g_hash_table_lookup (self->tiles, recre_pages[0]);
}

static void
greet (RecreHome *self, RecreRoster *roster)
{
  g_autofree char *name = recre_text_isolate (recre_roster_get_current (roster)->name);
  /* Translators: %s is the player's name. */
  g_autofree char *greeting = g_strdup_printf (_ ("What shall we play, %s?"), name);

  gtk_label_set_text (self->title, *name != '\0' ? greeting : _ ("What shall we play?"));
}

RecreHome *
recre_home_new (RecreRoster *roster)
{
  RecreHome *self = g_object_new (RECRE_TYPE_HOME, NULL);

  gtk_box_prepend (self->content, recre_player_picker_new (roster));
  g_signal_connect_object (roster, "changed", G_CALLBACK (greet), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (roster, "switched", G_CALLBACK (greet), self, G_CONNECT_SWAPPED);
  greet (self, roster);
  return self;
}

AdwHeaderBar *
recre_home_get_header_bar (RecreHome *self)
{
  return self->header_bar;
}

void
recre_home_set_state (RecreHome *self, const RecrePage *page, const char *state, guint streak)
{
  recre_home_tile_set_state (g_hash_table_lookup (self->tiles, page), state, streak);
}
