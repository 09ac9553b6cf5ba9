/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/ui/recre-motus-grid.h"

#include "games/motus/ui/recre-tile.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define MAX_PITCH 120
#define FLATTEST_TILE 1.7
#define GRID_GAP 0.4 /* in tiles */
#define LINGER_MILLISECONDS 900
#define UNUSED_ROW_OPACITY 0.25
#define SHAKE_MILLISECONDS 420

struct _RecreMotusGrid
{
  GtkWidget parent_instance;

  GtkWidget *rows[RECRE_MOTUS_MAX_TARGETS][RECRE_MOTUS_MAX_TRIES];
  guint n_grids;
  guint n_tries;
  guint length;
  guint n_columns;
  guint n_played[RECRE_MOTUS_MAX_TARGETS];
  guint n_guesses;
  RecreMotusLook look;
  double shake;
  double reveal;
  AdwAnimation *shaking;
  AdwAnimation *revealing;
};

G_DEFINE_FINAL_TYPE (RecreMotusGrid, recre_motus_grid, GTK_TYPE_WIDGET)

static guint revealed_signal;
static guint rearranged_signal;

static void
measure_row (GtkWidget *row, GtkOrientation orientation, int for_size, int *minimum, int *natural,
             int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = 0;
}

static void
allocate_row (GtkWidget *row, int width, int height, int baseline)
{
  int pitch = width / (int) RECRE_MOTUS_GRID (gtk_widget_get_parent (row))->length;
  int gap = MAX (2, round (height * 0.09));
  int x = gap / 2;

  for (GtkWidget *tile = gtk_widget_get_first_child (row); tile != NULL;
       tile = gtk_widget_get_next_sibling (tile), x += pitch)
    recre_widget_place (tile, x, gap / 2, pitch - gap, height - gap);
}

/* The distance from a tile to the next, across and down. */
typedef struct
{
  int x, y;
} Pitch;

/* Tiles are square, unless grids stand above others: they then take the width that is left. */
static Pitch
fit_tiles (const RecreMotusGrid *self, guint n_columns, int width, int height)
{
  guint n_floors = self->n_grids / n_columns;
  double across = width / (n_columns * (self->length + GRID_GAP) - GRID_GAP);
  double down = height / (n_floors * (self->n_tries + GRID_GAP) - GRID_GAP);
  int side = MIN (MIN (across, down), MAX_PITCH);

  return (Pitch){ n_floors > 1 ? (int) MIN (across, side * FLATTEST_TILE) : side, side };
}

static guint
choose_columns (const RecreMotusGrid *self, int width, int height)
{
  guint fewer = MIN (self->n_grids, 2);
  Pitch abreast = fit_tiles (self, self->n_grids, width, height);
  Pitch stacked = fit_tiles (self, fewer, width, height);

  return abreast.x * abreast.y >= stacked.x * stacked.y ? self->n_grids : fewer;
}

static void
recre_motus_grid_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RecreMotusGrid *self = RECRE_MOTUS_GRID (widget);

  if (self->n_grids == 0)
    return;

  int n_columns = choose_columns (self, width, height), n_floors = self->n_grids / n_columns;
  Pitch pitch = fit_tiles (self, n_columns, width, height);
  int gap_x = pitch.x * GRID_GAP, gap_y = pitch.y * GRID_GAP, row_width = pitch.x * self->length;
  int step_x = row_width + gap_x, step_y = pitch.y * self->n_tries + gap_y;
  int left = (width - n_columns * step_x + gap_x) / 2,
      top = (height - n_floors * step_y + gap_y) / 2;

  for (int grid = 0; grid < (int) self->n_grids; grid++)
    for (int row = 0; row < (int) self->n_tries; row++)
      recre_widget_place (self->rows[grid][row], left + grid % n_columns * step_x,
                          top + grid / n_columns * step_y + row * pitch.y, row_width, pitch.y);

  if (self->n_columns != (guint) n_columns)
    {
      self->n_columns = n_columns;
      g_signal_emit (self, rearranged_signal, 0);
    }
}

static void
recre_motus_grid_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const RecreMotusGrid *self = RECRE_MOTUS_GRID (widget);
  float offset = round (10 * sin (6 * G_PI * self->shake) * (1 - self->shake));

  for (guint grid = 0; grid < self->n_grids; grid++)
    for (guint i = 0; i < self->n_tries; i++)
      {
        gtk_snapshot_save (snapshot);
        gtk_snapshot_translate (snapshot,
                                &GRAPHENE_POINT_INIT (i == self->n_played[grid] ? offset : 0, 0));
        gtk_widget_snapshot_child (widget, self->rows[grid][i], snapshot);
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
  rearranged_signal = g_signal_new ("rearranged", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                    NULL, NULL, NULL, G_TYPE_NONE, 0);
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
}

GtkWidget *
recre_motus_grid_new (void)
{
  return g_object_new (RECRE_TYPE_MOTUS_GRID, NULL);
}

void
recre_motus_grid_set_look (RecreMotusGrid *self, RecreMotusLook look)
{
  self->look = look;
}

static GtkWidget *
add_row (RecreMotusGrid *self)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_ROW, NULL);

  gtk_widget_set_layout_manager (row, gtk_custom_layout_new (NULL, measure_row, allocate_row));
  gtk_widget_set_parent (row, GTK_WIDGET (self));
  for (guint position = 0; position < self->length; position++)
    gtk_box_append (GTK_BOX (row), recre_tile_new (position));
  return row;
}

static void
set_shape (RecreMotusGrid *self, guint n_grids, guint n_tries, guint length)
{
  if (self->n_grids == n_grids && self->n_tries == n_tries && self->length == length)
    return;

  g_autofree char *label =
      n_grids > 1
          ? g_strdup_printf (_ ("%u grids, words of %u letters"), n_grids, length)
          : g_strdup_printf (
              ngettext ("Grid, word of %u letter", "Grid, word of %u letters", length), length);

  self->n_grids = self->n_columns = n_grids;
  self->n_tries = n_tries;
  self->length = length;
  recre_widget_set_label (self, label);
  recre_widget_remove_children (self);
  for (guint grid = 0; grid < n_grids; grid++)
    for (guint row = 0; row < n_tries; row++)
      self->rows[grid][row] = add_row (self);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static RecreTileState
get_tile_state (RecreMotus *game, const RecreMotusTarget *target, const RecreMotusDraft *draft,
                guint row, guint position)
{
  const RecreAlphabet *alphabet = recre_motus_get_alphabet (game);

  if (row < target->n_rows)
    return recre_tile_state_of_row (&target->rows[row], alphabet, position);
  if (row > target->n_rows || draft == NULL || recre_motus_target_is_found (target)
      || recre_game_is_over (RECRE_GAME (game)))
    return (RecreTileState){ 0 };

  char typed = recre_motus_draft_get_letter (draft, position);
  char guide = typed == 0 ? recre_motus_get_guide (game, position) : 0;

  return (RecreTileState){ .letter =
                               recre_alphabet_unpack_letter (alphabet, typed != 0 ? typed : guide),
                           .is_guide = guide != 0,
                           .is_next = position == draft->cursor };
}

static char *
name_row (RecreMotus *game, guint index, guint row)
{
  if (row < recre_motus_get_target (game, index)->n_rows)
    return recre_motus_describe_row (game, index, row);
  if (recre_motus_form_has_grids (recre_motus_get_form (game)))
    return g_strdup_printf (_ ("Grid %u, try %u"), index + 1, row + 1);
  return g_strdup_printf (_ ("Try %u"), row + 1);
}

/* Shows the target of @index in @grid. Among several, one that is found fades its spare rows. */
static void
update_grid (RecreMotusGrid *self, guint grid, RecreMotus *game, guint index,
             const RecreMotusDraft *draft, gboolean animate)
{
  const RecreMotusTarget *target = recre_motus_get_target (game, index);
  gboolean is_closed = self->n_grids > 1 && recre_motus_target_is_found (target);

  self->n_played[grid] = is_closed ? self->n_tries : target->n_rows;
  for (guint row = 0; row < self->n_tries; row++)
    {
      g_autofree char *label = name_row (game, index, row);
      guint position = 0;

      recre_widget_set_label (self->rows[grid][row], label);
      gtk_widget_set_opacity (self->rows[grid][row],
                              is_closed && row >= target->n_rows ? UNUSED_ROW_OPACITY : 1);
      for (GtkWidget *tile = gtk_widget_get_first_child (self->rows[grid][row]); tile != NULL;
           tile = gtk_widget_get_next_sibling (tile))
        {
          RecreTileState state = get_tile_state (game, target, draft, row, position++);

          state.look = self->look;
          recre_tile_set_state (RECRE_TILE (tile), state, animate);
        }
    }
}

void
recre_motus_grid_update (RecreMotusGrid *self, RecreMotus *game, const RecreMotusDraft *draft,
                         gboolean animate)
{
  gboolean has_new_row = animate && recre_game_get_score (RECRE_GAME (game)) > self->n_guesses;
  gboolean has_grids = recre_motus_form_has_grids (recre_motus_get_form (game));
  guint first = has_grids ? 0 : recre_motus_get_current (game);
  gboolean lingers =
      (has_new_row || draft == NULL) && first > 0 && recre_motus_took_last_guess (game, first - 1);

  first -= lingers;
  self->n_guesses = recre_game_get_score (RECRE_GAME (game));
  set_shape (self, has_grids ? recre_motus_get_n_targets (game) : 1, recre_motus_get_n_tries (game),
             recre_motus_get_target (game, first)->length);
  for (guint grid = 0; grid < self->n_grids; grid++)
    update_grid (self, grid, game, first + grid, draft, animate);

  if (!animate)
    adw_animation_reset (self->revealing);
  else if (has_new_row)
    {
      adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->revealing),
                                        RECRE_TILE_FLIP_MILLISECONDS
                                            + self->length * RECRE_TILE_FLIP_STAGGER
                                            + (lingers ? LINGER_MILLISECONDS : 0));
      recre_animation_run (self->revealing, 0, 1);
    }
}

guint
recre_motus_grid_get_n_columns (RecreMotusGrid *self)
{
  return self->n_columns;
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

char *
recre_motus_describe_row (RecreMotus *game, guint target, guint row)
{
  g_autofree char *marks = recre_motus_row_describe (
      &recre_motus_get_target (game, target)->rows[row], recre_motus_get_alphabet (game));
  g_autofree char *grid = g_strdup_printf (_ ("Grid %u"), target + 1);

  return recre_motus_form_has_grids (recre_motus_get_form (game))
             ? g_strjoin (", ", grid, marks, NULL)
             : g_steal_pointer (&marks);
}
