/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/ui/recre-motus-grid.h"

#include "games/motus/ui/recre-tile.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define MAX_PITCH 120
#define SHAKE_MILLISECONDS 420

struct _RecreMotusGrid
{
  GtkWidget parent_instance;

  GtkWidget *rows[RECRE_MOTUS_TRIES];
  guint length;
  guint n_played;
  gboolean tv_look;
  double shake;
  double reveal;
  AdwAnimation *shaking;
  AdwAnimation *revealing;
};

G_DEFINE_FINAL_TYPE (RecreMotusGrid, recre_motus_grid, GTK_TYPE_WIDGET)

static guint revealed_signal;

static void
measure_row (GtkWidget *row, GtkOrientation orientation, int for_size, int *minimum, int *natural,
             int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = 0;
}

static void
allocate_row (GtkWidget *row, int width, int pitch, int baseline)
{
  int gap = MAX (2, round (pitch * 0.09));
  int x = gap / 2;

  for (GtkWidget *tile = gtk_widget_get_first_child (row); tile != NULL;
       tile = gtk_widget_get_next_sibling (tile), x += pitch)
    recre_widget_place (tile, x, gap / 2, pitch - gap, pitch - gap);
}

static void
recre_motus_grid_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const RecreMotusGrid *self = RECRE_MOTUS_GRID (widget);
  int length = MAX (self->length, 1);
  int pitch = MIN (MIN (width / length, height / RECRE_MOTUS_TRIES), MAX_PITCH);

  for (int i = 0; i < RECRE_MOTUS_TRIES; i++)
    recre_widget_place (self->rows[i], (width - pitch * length) / 2,
                        (height - pitch * RECRE_MOTUS_TRIES) / 2 + i * pitch, pitch * length,
                        pitch);
}

static void
recre_motus_grid_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const RecreMotusGrid *self = RECRE_MOTUS_GRID (widget);
  float offset = round (10 * sin (6 * G_PI * self->shake) * (1 - self->shake));

  for (guint i = 0; i < RECRE_MOTUS_TRIES; i++)
    {
      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (i == self->n_played ? offset : 0, 0));
      gtk_widget_snapshot_child (widget, self->rows[i], snapshot);
      gtk_snapshot_restore (snapshot);
    }
}

static void
emit_revealed (RecreMotusGrid *self)
{
  g_signal_emit (self, revealed_signal, 0);
}

static void
recre_motus_grid_dispose (GObject *object)
{
  g_clear_object (&RECRE_MOTUS_GRID (object)->shaking);
  g_clear_object (&RECRE_MOTUS_GRID (object)->revealing);
  recre_widget_remove_children (object);
  G_OBJECT_CLASS (recre_motus_grid_parent_class)->dispose (object);
}

static void
recre_motus_grid_class_init (RecreMotusGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = recre_motus_grid_dispose;
  widget_class->size_allocate = recre_motus_grid_size_allocate;
  widget_class->snapshot = recre_motus_grid_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);

  revealed_signal = g_signal_new ("revealed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void
recre_motus_grid_init (RecreMotusGrid *self)
{
  self->shaking =
      recre_widget_new_animation (GTK_WIDGET (self), &self->shake, SHAKE_MILLISECONDS, ADW_LINEAR);
  self->revealing = recre_widget_new_animation (GTK_WIDGET (self), &self->reveal,
                                                RECRE_TILE_FLIP_MILLISECONDS, ADW_LINEAR);
  g_signal_connect_object (self->revealing, "done", G_CALLBACK (emit_revealed), self,
                           G_CONNECT_SWAPPED);

  for (guint i = 0; i < RECRE_MOTUS_TRIES; i++)
    {
      self->rows[i] = g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_ROW, NULL);
      gtk_widget_set_layout_manager (self->rows[i],
                                     gtk_custom_layout_new (NULL, measure_row, allocate_row));
      gtk_widget_set_parent (self->rows[i], GTK_WIDGET (self));
    }
}

GtkWidget *
recre_motus_grid_new (void)
{
  return g_object_new (RECRE_TYPE_MOTUS_GRID, NULL);
}

void
recre_motus_grid_set_tv_look (RecreMotusGrid *self, gboolean tv_look)
{
  self->tv_look = tv_look;
}

static void
set_length (RecreMotusGrid *self, guint length)
{
  if (self->length == length)
    return;

  g_autofree char *label = g_strdup_printf (
      ngettext ("Grid, word of %u letter", "Grid, word of %u letters", length), length);

  self->length = length;
  recre_widget_set_label (self, label);
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->revealing),
                                    RECRE_TILE_FLIP_MILLISECONDS
                                        + length * RECRE_TILE_FLIP_STAGGER);
  for (guint i = 0; i < RECRE_MOTUS_TRIES; i++)
    {
      recre_widget_remove_children (self->rows[i]);
      for (guint position = 0; position < length; position++)
        gtk_box_append (GTK_BOX (self->rows[i]), recre_tile_new (position));
    }
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static RecreTileState
get_tile_state (RecreMotus *game, const RecreMotusDraft *draft, guint row, guint position)
{
  const RecreAlphabet *alphabet = recre_motus_get_alphabet (game);

  if (row < recre_motus_get_n_rows (game))
    return recre_tile_state_of_row (recre_motus_get_row (game, row), alphabet, position);
  if (row > recre_motus_get_n_rows (game) || draft == NULL
      || recre_game_is_over (RECRE_GAME (game)))
    return (RecreTileState){ 0 };
  if (position < strlen (draft->letters))
    return (RecreTileState){ .letter = recre_alphabet_unpack_letter (alphabet,
                                                                     draft->letters[position]) };

  char guide = recre_motus_get_guide (game, position);

  return (RecreTileState){ .letter = recre_alphabet_unpack_letter (alphabet, guide),
                           .is_guide = guide != 0,
                           .is_next = position == strlen (draft->letters) };
}

static void
update_row (RecreMotusGrid *self, RecreMotus *game, const RecreMotusDraft *draft, guint row,
            gboolean animate)
{
  g_autofree char *label = row < self->n_played ? recre_motus_row_describe (
                               recre_motus_get_row (game, row), recre_motus_get_alphabet (game))
                                                : g_strdup_printf (_ ("Try %u"), row + 1);
  guint position = 0;

  recre_widget_set_label (self->rows[row], label);
  for (GtkWidget *tile = gtk_widget_get_first_child (self->rows[row]); tile != NULL;
       tile = gtk_widget_get_next_sibling (tile))
    {
      RecreTileState state = get_tile_state (game, draft, row, position++);

      state.tv_look = self->tv_look;
      recre_tile_set_state (RECRE_TILE (tile), state, animate);
    }
}

void
recre_motus_grid_update (RecreMotusGrid *self, RecreMotus *game, const RecreMotusDraft *draft,
                         gboolean animate)
{
  gboolean has_new_row = recre_motus_get_n_rows (game) > self->n_played;

  self->n_played = recre_motus_get_n_rows (game);
  set_length (self, recre_motus_get_length (game));
  for (guint row = 0; row < RECRE_MOTUS_TRIES; row++)
    update_row (self, game, draft, row, animate);

  if (!animate)
    adw_animation_reset (self->revealing);
  else if (has_new_row)
    recre_animation_run (self->revealing, 0, 1);
}

void
recre_motus_grid_shake (RecreMotusGrid *self)
{
  recre_animation_run (self->shaking, 0, 1);
}

char *
recre_motus_row_describe (const RecreMotusRow *row, const RecreAlphabet *alphabet)
{
  g_autofree char *word = recre_alphabet_dup_capitals (alphabet, row->letters);
  g_autoptr (GString) marks = g_string_new (NULL);

  for (guint i = 0; row->letters[i] != '\0'; i++)
    {
      g_autofree char *capital = recre_alphabet_dup_capital (alphabet, row->letters[i]);

      g_string_append_printf (marks, "%s%s %s", i > 0 ? ", " : "", capital,
                              recre_mark_get_name (row->marks[i]));
    }
  return g_strdup_printf (C_ ("name and value", "%s: %s"), word, marks->str);
}
