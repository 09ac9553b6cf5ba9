/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/ui/recre-tile.h"

#include "ui/recre-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define POP_MILLISECONDS 130

struct _RecreTile
{
  GtkWidget parent_instance;

  guint position;
  RecreTileState state;
  double pop;
  double flip; /* below 0 while the tile waits for its turn */
  AdwAnimation *popping;
  AdwAnimation *flipping;
};

G_DEFINE_FINAL_TYPE (RecreTile, recre_tile, GTK_TYPE_WIDGET)

RecreTone
recre_mark_to_tone (RecreMark mark, RecreMotusLook look)
{
  static const RecreTone tones[][RECRE_MOTUS_N_LOOKS] = {
    [RECRE_MARK_NONE] = { RECRE_TONE_UNKNOWN, RECRE_TONE_UNKNOWN, RECRE_TONE_UNKNOWN },
    [RECRE_MARK_ABSENT] = { RECRE_TONE_MISS, RECRE_TONE_MISS, RECRE_TONE_TV_GROUND },
    [RECRE_MARK_MISPLACED] = { RECRE_TONE_NEAR, RECRE_TONE_YELLOW_NEAR, RECRE_TONE_TV_NEAR },
    [RECRE_MARK_PLACED] = { RECRE_TONE_HIT, RECRE_TONE_GREEN_HIT, RECRE_TONE_TV_HIT },
  };

  return tones[mark][look];
}

RecreTone
recre_mark_to_key_tone (RecreMark mark, RecreMotusLook look)
{
  RecreTone tone = recre_mark_to_tone (mark, look);

  return tone == RECRE_TONE_TV_GROUND ? RECRE_TONE_SPENT : tone;
}

static char *
write_capital (gunichar letter)
{
  return g_ucs4_to_utf8 (&(gunichar){ g_unichar_toupper (letter) }, 1, NULL, NULL, NULL);
}

static void
draw_blank (cairo_t *cr, GtkWidget *widget, RecreTileState state, double width, double height,
            double line)
{
  gboolean typed = state.letter != 0 && !state.is_guide;

  if (state.look == RECRE_MOTUS_LOOK_TV)
    {
      recre_paint_letter (cr, widget, "", RECRE_TONE_TV_GROUND, width, height);
      return;
    }

  recre_paint_rounded (cr, line / 2, line / 2, width - line, height - line, height * 0.16);
  recre_paint_color (cr, RECRE_COLOR_PAPER);
  cairo_fill_preserve (cr);
  recre_paint_stroke (cr, recre_palette_get (typed ? RECRE_COLOR_INK : RECRE_COLOR_OUTLINE), line);
}

/* Where grids are many and room is short, a tile is wider than it is tall. */
static void
draw (cairo_t *cr, GtkWidget *widget, RecreTileState state, double width, double height)
{
  g_autofree char *text = write_capital (state.letter);
  guint32 ink =
      recre_palette_get (state.look == RECRE_MOTUS_LOOK_TV ? RECRE_COLOR_ON_TV : RECRE_COLOR_INK);
  double line = MAX (1.5, height * 0.03);

  if (state.mark != RECRE_MARK_NONE)
    {
      recre_paint_letter (cr, widget, text, recre_mark_to_tone (state.mark, state.look), width,
                          height);
      return;
    }

  draw_blank (cr, widget, state, width, height, line);
  if (state.is_next)
    {
      cairo_move_to (cr, width * 0.3, height * 0.82);
      cairo_rel_line_to (cr, width * 0.4, 0);
      recre_paint_stroke (cr, ink, line * 1.3);
    }
  recre_paint_rgba (cr, ink, 1);
  recre_paint_text (cr, widget, text, width / 2, height / 2,
                    recre_paint_get_letter_size (width, height) * (state.is_guide ? 0.62 : 1));
}

void
recre_tile_draw (cairo_t *cr, GtkWidget *widget, RecreTileState state, double side)
{
  draw (cr, widget, state, side, side);
}

RecreTileState
recre_tile_state_of_row (const RecreMotusRow *row, const RecreAlphabet *alphabet, guint position)
{
  return (RecreTileState){ .letter =
                               recre_alphabet_unpack_letter (alphabet, row->letters[position]),
                           .mark = row->marks[position] };
}

static void
recre_tile_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const RecreTile *self = RECRE_TILE (widget);
  RecreTileState state = self->state;
  float width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  float margin = ceilf (width * 0.06f);
  double swell = 1 + 0.1 * sin (G_PI * self->pop);
  double squash = fabs (cos (G_PI * MAX (self->flip, 0)));

  if (self->flip < 0.5)
    state.mark = RECRE_MARK_NONE;

  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (-margin, -margin, width + 2 * margin, height + 2 * margin));

  cairo_translate (cr, width / 2, height / 2);
  cairo_scale (cr, swell, swell * MAX (squash, 0.02));
  cairo_translate (cr, -width / 2, -height / 2);
  draw (cr, widget, state, width, height);
  cairo_destroy (cr);
}

static void
recre_tile_dispose (GObject *object)
{
  g_clear_object (&RECRE_TILE (object)->popping);
  g_clear_object (&RECRE_TILE (object)->flipping);
  G_OBJECT_CLASS (recre_tile_parent_class)->dispose (object);
}

static void
recre_tile_class_init (RecreTileClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = recre_tile_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = recre_tile_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GRID_CELL);
}

static void
recre_tile_init (RecreTile *self)
{
  self->flip = 1;
  recre_palette_watch (GTK_WIDGET (self));
}

static void
update_label (RecreTile *self)
{
  g_autofree char *text = write_capital (self->state.letter);
  RecreMark mark = self->state.is_guide ? RECRE_MARK_PLACED : self->state.mark;
  g_autofree char *place = g_unichar_isalpha (self->state.letter)
                               ? g_strdup_printf (_ ("%s, position %u"), text, self->position + 1)
                               : g_strdup_printf (_ ("Position %u, empty"), self->position + 1);
  g_autofree char *label =
      g_strjoin (", ", place, mark != RECRE_MARK_NONE ? recre_mark_get_name (mark) : NULL, NULL);

  recre_widget_set_label (self, label);
}

GtkWidget *
recre_tile_new (guint position)
{
  RecreTile *self = g_object_new (RECRE_TYPE_TILE, NULL);

  self->position = position;
  self->popping =
      recre_widget_new_animation (GTK_WIDGET (self), &self->pop, POP_MILLISECONDS, ADW_LINEAR);
  self->flipping = recre_widget_new_animation (
      GTK_WIDGET (self), &self->flip,
      RECRE_TILE_FLIP_MILLISECONDS + position * RECRE_TILE_FLIP_STAGGER, ADW_LINEAR);
  update_label (self);
  return GTK_WIDGET (self);
}

guint
recre_tile_get_position (RecreTile *self)
{
  return self->position;
}

void
recre_tile_set_state (RecreTile *self, RecreTileState state, gboolean animate)
{
  RecreTileState old = self->state;

  if (state.letter == old.letter && state.mark == old.mark && state.is_guide == old.is_guide
      && state.is_next == old.is_next && state.look == old.look)
    return;

  self->state = state;
  update_label (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));

  if (!animate)
    adw_animation_skip (self->flipping);
  else if (state.mark != RECRE_MARK_NONE)
    recre_animation_run (
        self->flipping,
        -(double) self->position * RECRE_TILE_FLIP_STAGGER / RECRE_TILE_FLIP_MILLISECONDS, 1);
  else if (state.letter != 0 && !state.is_guide && (state.letter != old.letter || old.is_guide))
    recre_animation_run (self->popping, 0, 1);
}
