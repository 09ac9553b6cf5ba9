/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/recre-home.h"

#include "app/players/recre-player-picker.h"
#include "app/recre-home-grid.h"
#include "app/recre-home-tile.h"
#include "app/recre-pages.h"
#include "config.h"
#include "core/recre-text.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

#define TILE_GAP 14
#define SHELF_GAP 28
#define LARGE_WIDTH 1500

struct _RecreHome
{
  GtkBox parent_instance;

  AdwHeaderBar *header_bar;
  GtkScrolledWindow *scroller;
  GtkBox *content;
  GtkLabel *title;
  GtkWidget *last_played; /* at first, the first tile */
  GHashTable *tiles;      /* by page */
};

G_DEFINE_FINAL_TYPE (RecreHome, recre_home, GTK_TYPE_BOX)

/* The page size of @adjustment is the width of the window. */
static void
choose_text_size (GtkWidget *content, GtkAdjustment *adjustment)
{
  recre_widget_set_class (content, "large",
                          gtk_adjustment_get_page_size (adjustment) >= LARGE_WIDTH);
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
  gtk_widget_class_bind_template_child (widget_class, RecreHome, scroller);
}

/* The tiles of a group, under its heading. */
static GtkWidget *
new_shelf (RecreHome *self, RecrePageGroup group, const char *heading)
{
  GtkWidget *shelf = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);
  GtkWidget *label = recre_label_new (heading, "shelf-heading");
  RecreHomeGrid *grid = recre_home_grid_new (2, TILE_GAP);

  for (const RecrePage *const *page = recre_pages; *page != NULL; page++)
    if ((*page)->group == group)
      {
        GtkWidget *tile = recre_home_tile_new (*page);

        g_signal_connect_swapped (tile, "clicked", G_CALLBACK (on_tile_clicked), self);
        g_hash_table_insert (self->tiles, (gpointer) *page, tile);
        recre_home_grid_append (grid, tile);
      }
  gtk_label_set_xalign (GTK_LABEL (label), 0);
  recre_widget_set_label (grid, heading);
  gtk_box_append (GTK_BOX (shelf), label);
  gtk_box_append (GTK_BOX (shelf), GTK_WIDGET (grid));
  return shelf;
}

static void
recre_home_init (RecreHome *self)
{
  RecreHomeGrid *short_shelves = recre_home_grid_new (1, SHELF_GAP);

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (gtk_scrolled_window_get_hadjustment (self->scroller), "changed",
                           G_CALLBACK (choose_text_size), self->content, G_CONNECT_SWAPPED);
  self->tiles = g_hash_table_new (NULL, NULL);
  recre_home_grid_append (short_shelves,
                          new_shelf (self, RECRE_PAGE_GROUP_WORDS, _ ("With words")));
  recre_home_grid_append (short_shelves,
                          new_shelf (self, RECRE_PAGE_GROUP_ALONE, _ ("With cards, on your own")));
  gtk_box_append (self->content, GTK_WIDGET (short_shelves));
  gtk_box_append (self->content,
                  new_shelf (self, RECRE_PAGE_GROUP_TOGETHER, _ ("With cards, together")));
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
