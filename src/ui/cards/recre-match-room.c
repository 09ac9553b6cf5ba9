/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/cards/recre-match-room.h"

#include "config.h"
#include "ui/cards/recre-match-facts.h"
#include "ui/cards/recre-moment.h"
#include "ui/cards/recre-move-list.h"
#include "ui/cards/recre-podium.h"
#include "ui/recre-widgets.h"

#define LEAST_WIDTH 340
#define LEAST_HEIGHT 500
#define N_MOVES 12

typedef struct
{
  int width; /* the least room that it takes */
  int height;
  const char *css_class;
  gboolean has_notes;
} Size;

static const Size sizes[] = {
  { 0, 0, "compact" },          { 600, 520, "plain" },       { 900, 520, "wide", TRUE },
  { 1300, 780, "large", TRUE }, { 1700, 920, "huge", TRUE },
};

struct _RecreMatchRoom
{
  GtkWidget parent_instance;

  RecreRoster *roster;
  const Size *size;
  guint resizing;

  GtkWidget *column;
  GtkWidget *invitation;
  GtkOverlay *table;
  RecreMoment *moment;

  /* Without the notes, the facts stand above the table and the podium below it. */
  GtkWidget *strip;
  GtkLabel *strip_facts;
  AdwBin *strip_podium;
  GtkWidget *notes;
  GtkLabel *heading;
  GtkLabel *facts;
  AdwBin *podium;
  GtkBox *moves;
};

G_DEFINE_FINAL_TYPE (RecreMatchRoom, recre_match_room, GTK_TYPE_WIDGET)

static const Size *
find_size (GtkWidget *widget)
{
  const Size *size = &sizes[G_N_ELEMENTS (sizes) - 1];

  while (gtk_widget_get_width (widget) < size->width
         || gtk_widget_get_height (widget) < size->height)
    size--;
  return size;
}

static void
set_size (RecreMatchRoom *self, const Size *size)
{
  self->size = size;
  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    recre_widget_set_class (self, sizes[i].css_class, size == &sizes[i]);
  gtk_widget_set_visible (self->notes, size->has_notes);
  gtk_widget_set_visible (self->strip, !size->has_notes);
  gtk_widget_set_visible (GTK_WIDGET (self->strip_podium), !size->has_notes);
}

static gboolean
on_resized (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  RECRE_MATCH_ROOM (widget)->resizing = 0;
  set_size (RECRE_MATCH_ROOM (widget), find_size (widget));
  return G_SOURCE_REMOVE;
}

/* It asks for the room of its smallest size, or else the window could not shrink back to that. */
static void
recre_match_room_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                          int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? LEAST_WIDTH : LEAST_HEIGHT;
}

/* Styles must not change during a layout, so a new size waits for the next frame. */
static void
recre_match_room_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RecreMatchRoom *self = RECRE_MATCH_ROOM (widget);
  int column = MAX (width, self->size->width), notes;

  if (self->size->has_notes)
    {
      gtk_widget_measure (self->notes, GTK_ORIENTATION_HORIZONTAL, -1, &notes, NULL, NULL, NULL);
      column -= notes;
      recre_widget_place (self->notes, column, 0, notes, height);
    }
  recre_widget_place (self->column, 0, 0, column, height);
  if (self->size != find_size (widget) && self->resizing == 0)
    self->resizing = gtk_widget_add_tick_callback (widget, on_resized, NULL, NULL);
}

/* The window's size is a good guess, which spares the first frame a jump. */
static void
recre_match_room_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (recre_match_room_parent_class)->root (widget);
  set_size (RECRE_MATCH_ROOM (widget), find_size (GTK_WIDGET (gtk_widget_get_root (widget))));
}

static void
recre_match_room_dispose (GObject *object)
{
  recre_widget_remove_children (object);
  G_OBJECT_CLASS (recre_match_room_parent_class)->dispose (object);
}

static void
recre_match_room_class_init (RecreMatchRoomClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = recre_match_room_dispose;
  widget_class->measure = recre_match_room_measure;
  widget_class->size_allocate = recre_match_room_size_allocate;
  widget_class->root = recre_match_room_root;
  g_type_ensure (RECRE_TYPE_MOMENT);
  gtk_widget_class_set_css_name (widget_class, "room");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/ui/cards/recre-match-room.ui");
  gtk_widget_class_bind_template_child (widget_class, RecreMatchRoom, column);
  gtk_widget_class_bind_template_child (widget_class, RecreMatchRoom, invitation);
  gtk_widget_class_bind_template_child (widget_class, RecreMatchRoom, table);
  gtk_widget_class_bind_template_child (widget_class, RecreMatchRoom, moment);
  gtk_widget_class_bind_template_child (widget_class, RecreMatchRoom, strip);
  gtk_widget_class_bind_template_child (widget_class, RecreMatchRoom, strip_facts);
  gtk_widget_class_bind_template_child (widget_class, RecreMatchRoom, strip_podium);
  gtk_widget_class_bind_template_child (widget_class, RecreMatchRoom, notes);
  gtk_widget_class_bind_template_child (widget_class, RecreMatchRoom, heading);
  gtk_widget_class_bind_template_child (widget_class, RecreMatchRoom, facts);
  gtk_widget_class_bind_template_child (widget_class, RecreMatchRoom, podium);
  gtk_widget_class_bind_template_child (widget_class, RecreMatchRoom, moves);
}

static void
recre_match_room_init (RecreMatchRoom *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

RecreMatchRoom *
recre_match_room_new (RecreMatchBoard *board, GtkWidget *panel, RecreRoster *roster)
{
  RecreMatchRoom *self = g_object_new (RECRE_TYPE_MATCH_ROOM, NULL);

  self->roster = roster;
  gtk_overlay_set_child (self->table, GTK_WIDGET (board));
  gtk_box_append (GTK_BOX (self->column), panel);
  return self;
}

static void
show_podium (RecreMatchRoom *self, AdwBin *place, RecreMatch *match)
{
  if (match == NULL && adw_bin_get_child (place) == NULL)
    return;

  adw_bin_set_child (place, match != NULL ? recre_podium_new (match, self->roster) : NULL);

  /* A hidden widget does not notice a new child. */
  gtk_widget_queue_resize (GTK_WIDGET (place));
}

void
recre_match_room_show (RecreMatchRoom *self, RecreMatch *match, guint viewer)
{
  g_auto (GStrv) facts = recre_match_list_facts (match);
  g_autofree char *line = g_strjoinv ("\u00a0· ", facts);
  g_autofree char *lines = g_strjoinv ("\n", facts + 1);

  gtk_label_set_text (self->strip_facts, recre_game_is_over (RECRE_GAME (match)) ? facts[0] : line);
  gtk_label_set_text (self->heading, facts[0]);
  gtk_label_set_text (self->facts, lines);
  gtk_widget_set_visible (GTK_WIDGET (self->facts), *lines != '\0');
  recre_move_list_fill (self->moves, match, viewer, N_MOVES);
}

void
recre_match_room_show_podium (RecreMatchRoom *self, RecreMatch *match)
{
  show_podium (self, self->podium, match);
  show_podium (self, self->strip_podium, match);
}

void
recre_match_room_cheer (RecreMatchRoom *self, RecreMatch *match)
{
  g_autofree char *cry = match != NULL ? recre_match_dup_cry (match) : NULL;

  if (match == NULL || cry != NULL)
    recre_moment_show (self->moment, cry);
}

void
recre_match_room_set_inviting (RecreMatchRoom *self, gboolean inviting)
{
  gtk_widget_set_visible (self->invitation, inviting);
}
