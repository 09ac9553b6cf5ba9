/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/patience/ui/recre-patience-board.h"

#include "games/patience/recre-patience-text.h"
#include "games/patience/recre-patience.h"
#include "games/patience/recre-tableau-notation.h"
#include "games/patience/ui/recre-card-ring.h"
#include "ui/cards/recre-card-style.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-widgets.h"

#include <math.h>

/* In card widths. */
#define LEAST_PITCH 1.05
#define WIDEST_PITCH 1.3
#define HEIGHT 6.1
#define ROW_GAP 0.1

/* In milliseconds, between two moves. A long line of them is hurried, and a very long one thinned.
 */
#define STEP 170
#define HURRIED_STEP 70
#define LANDING 380
#define LONG_LINE 6
#define VERY_LONG_LINE 50

struct _RecrePatienceBoard
{
  RecreFelt parent_instance;

  GtkWidget *cloth;
  RecrePileView *piles[RECRE_TABLEAU_N_PLACES];
  RecreCardRing *ring; /* NULL in a replay */

  RecreTableau shown;
  GArray *waiting; /* of RecreTableau */
  guint pause;
};

G_DEFINE_FINAL_TYPE (RecrePatienceBoard, recre_patience_board, RECRE_TYPE_FELT)

static guint stepped_signal;
static guint won_signal;

static gboolean
is_celebrating (RecrePatienceBoard *self)
{
  return self->ring != NULL && gtk_widget_get_visible (GTK_WIDGET (self->ring));
}

/* Above which column a pile lies. */
static guint
get_file (const RecreTableau *tableau, RecreTableauPlace place)
{
  RecreTableauPlace kind = recre_tableau_place_get_kind (place);

  if (kind == RECRE_TABLEAU_FOUNDATION)
    return recre_tableau_get_n_columns (tableau) - RECRE_N_SUITS + place - kind;
  return kind == RECRE_TABLEAU_WASTE ? 1 : place - kind;
}

static void
measure_cloth (GtkWidget *cloth, GtkOrientation orientation, int for_size, int *minimum,
               int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = 0;
}

static void
allocate_cloth (GtkWidget *cloth, int width, int height, int baseline)
{
  RecrePatienceBoard *self = RECRE_PATIENCE_BOARD (gtk_widget_get_parent (cloth));
  guint n_columns = recre_tableau_get_n_columns (&self->shown);
  int card = recre_felt_get_card_width (RECRE_FELT (self));
  int pitch = fmin ((double) width / n_columns, WIDEST_PITCH * card);
  int left = (width - (int) n_columns * pitch) / 2;
  int row = ceil (RECRE_PILE_HEIGHT * card), top = row + ROW_GAP * card;

  for (RecreTableauPlace place = 0; place < RECRE_TABLEAU_N_PLACES; place++)
    {
      GtkWidget *pile = GTK_WIDGET (self->piles[place]);
      RecreTableauPlace kind = recre_tableau_place_get_kind (place);
      int x = left + (int) get_file (&self->shown, place) * pitch;

      if (kind == RECRE_TABLEAU_FOUNDATION && self->ring != NULL)
        recre_card_ring_set_home (self->ring, place - kind,
                                  GRAPHENE_POINT_INIT (x + pitch / 2.0, row / 2.0));
      if (!gtk_widget_get_visible (pile))
        continue;

      if (kind == RECRE_TABLEAU_COLUMN)
        recre_widget_place (pile, x, top, pitch, height - top);
      else if (kind == RECRE_TABLEAU_WASTE)
        recre_widget_place (pile, x + (pitch - card) / 2, 0, ceil (RECRE_WASTE_WIDTH * card), row);
      else
        recre_widget_place (pile, x, 0, pitch, row);
    }
  if (is_celebrating (self))
    recre_widget_place (GTK_WIDGET (self->ring), 0, 0, width, height);
}

/* A pile that is only hidden could still be given the keyboard. */
static void
set_celebrating (RecrePatienceBoard *self, gboolean celebrating)
{
  if (self->ring != NULL)
    gtk_widget_set_visible (GTK_WIDGET (self->ring), celebrating);
  for (RecreTableauPlace place = 0; place < RECRE_TABLEAU_N_PLACES; place++)
    g_object_set (self->piles[place], "sensitive", !celebrating, "visible",
                  !celebrating && recre_tableau_has_place (&self->shown, place), NULL);
}

static void
celebrate_any_win (RecrePatienceBoard *self)
{
  if (self->ring == NULL || is_celebrating (self) || !recre_tableau_is_won (&self->shown))
    return;

  set_celebrating (self, TRUE);
  recre_card_ring_dance (self->ring);
  g_signal_emit (self, won_signal, 0);
}

static RecreEmblem
choose_emblem (const RecreTableau *tableau, RecreTableauPlace place)
{
  RecreTableauPlace kind = recre_tableau_place_get_kind (place);

  if (kind == RECRE_TABLEAU_FOUNDATION)
    return RECRE_EMBLEM_ACE;
  if (kind == RECRE_TABLEAU_STOCK && tableau->piles[RECRE_TABLEAU_WASTE].length > 0)
    return RECRE_EMBLEM_AGAIN;
  return kind == RECRE_TABLEAU_COLUMN && tableau->rules != RECRE_TABLEAU_FREECELL
             ? RECRE_EMBLEM_KING
             : RECRE_EMBLEM_NONE;
}

/* Comes after recre_felt_prepare (). */
static void
fill_piles (RecrePatienceBoard *self, RecreCardSet marked, RecreTableauPlace lit)
{
  recre_pile_view_set_spread (self->piles[RECRE_TABLEAU_WASTE],
                              recre_tableau_get_draw (&self->shown));
  for (RecreTableauPlace place = 0; place < RECRE_TABLEAU_N_PLACES; place++)
    {
      RecrePileView *pile = self->piles[place];
      g_autofree char *name = recre_tableau_name_place (place);

      recre_pile_view_set_emblem (pile, choose_emblem (&self->shown, place));
      recre_pile_view_set_marks (pile, &(RecreCardMarks){ .chosen = marked, .lit = place == lit });
      recre_pile_view_set_cards (pile, name, &self->shown.piles[place], ~self->shown.face_down);
    }
}

static void
show (RecrePatienceBoard *self, const RecreTableau *tableau)
{
  self->shown = *tableau;
  recre_felt_prepare (RECRE_FELT (self), TRUE);
  fill_piles (self, 0, RECRE_TABLEAU_NOWHERE);
}

static void
drop_waiting (RecrePatienceBoard *self)
{
  g_clear_handle_id (&self->pause, g_source_remove);
  g_array_set_size (self->waiting, 0);
}

static guint
choose_pause (RecrePatienceBoard *self)
{
  if (recre_tableau_is_won (&self->shown))
    return LANDING;
  return self->waiting->len > LONG_LINE ? HURRIED_STEP : STEP;
}

static gboolean
take_step (gpointer data)
{
  RecrePatienceBoard *self = data;
  guint next = self->waiting->len / VERY_LONG_LINE;

  self->pause = 0;
  if (self->waiting->len == 0)
    {
      celebrate_any_win (self);
      return G_SOURCE_REMOVE;
    }

  show (self, &g_array_index (self->waiting, RecreTableau, next));
  g_array_remove_range (self->waiting, 0, next + 1);
  self->pause = g_timeout_add (choose_pause (self) * recre_card_style_get_pace (), take_step, self);
  g_signal_emit (self, stepped_signal, 0);
  return G_SOURCE_REMOVE;
}

static gboolean
on_key_pressed (RecrePatienceBoard *self, guint key, guint code, GdkModifierType state)
{
  guint column = gdk_keyval_to_unicode (key) - '1';

  if ((state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
      || column >= recre_tableau_get_n_columns (&self->shown))
    return GDK_EVENT_PROPAGATE;

  recre_patience_board_catch_up (self);

  g_autofree char *cards = recre_tableau_describe_place (&self->shown, column);

  if (gtk_widget_grab_focus (GTK_WIDGET (self->piles[column])))
    recre_compat_announce (GTK_WIDGET (self), cards);
  return GDK_EVENT_STOP;
}

static gboolean
recre_patience_board_grab_focus (GtkWidget *widget)
{
  RecrePatienceBoard *self = RECRE_PATIENCE_BOARD (widget);
  gboolean has_stock = recre_tableau_has_place (&self->shown, RECRE_TABLEAU_STOCK);

  if (is_celebrating (self))
    return gtk_widget_grab_focus (gtk_widget_get_first_child (GTK_WIDGET (self->ring)));
  return gtk_widget_grab_focus (
      GTK_WIDGET (self->piles[has_stock ? RECRE_TABLEAU_STOCK : RECRE_TABLEAU_COLUMN]));
}

static void
recre_patience_board_dispose (GObject *object)
{
  drop_waiting (RECRE_PATIENCE_BOARD (object));
  G_OBJECT_CLASS (recre_patience_board_parent_class)->dispose (object);
}

static void
recre_patience_board_finalize (GObject *object)
{
  g_array_unref (RECRE_PATIENCE_BOARD (object)->waiting);
  G_OBJECT_CLASS (recre_patience_board_parent_class)->finalize (object);
}

static void
recre_patience_board_class_init (RecrePatienceBoardClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = recre_patience_board_dispose;
  G_OBJECT_CLASS (klass)->finalize = recre_patience_board_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = recre_patience_board_grab_focus;

  stepped_signal = g_signal_new ("stepped", RECRE_TYPE_PATIENCE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  won_signal = g_signal_new ("won", RECRE_TYPE_PATIENCE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                             NULL, G_TYPE_NONE, 0);
}

static void
recre_patience_board_init (RecrePatienceBoard *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->waiting = g_array_new (FALSE, FALSE, sizeof (RecreTableau));
  self->cloth = g_object_new (GTK_TYPE_BOX, "vexpand", TRUE, NULL);
  gtk_widget_set_layout_manager (self->cloth,
                                 gtk_custom_layout_new (NULL, measure_cloth, allocate_cloth));
  gtk_box_append (GTK_BOX (self), self->cloth);
  gtk_widget_add_css_class (GTK_WIDGET (self), "patience");

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

static void
add_piles (RecrePatienceBoard *self, RecreTableauPlace first, guint n_piles, RecrePileStyle style)
{
  for (RecreTableauPlace place = first; place < first + n_piles; place++)
    {
      self->piles[place] = recre_pile_view_new (style, self->ring != NULL);
      recre_pile_view_set_id (self->piles[place], place);
      gtk_box_append (GTK_BOX (self->cloth), GTK_WIDGET (self->piles[place]));
    }
}

RecrePatienceBoard *
recre_patience_board_new (GtkWidget *ending)
{
  RecrePatienceBoard *self = g_object_new (RECRE_TYPE_PATIENCE_BOARD, NULL);

  if (ending != NULL)
    {
      self->ring = recre_card_ring_new (ending);
      gtk_box_append (GTK_BOX (self->cloth), GTK_WIDGET (self->ring));
    }

  /* In the order in which they are read. */
  add_piles (self, RECRE_TABLEAU_STOCK, 1, RECRE_PILE_SQUARED);
  add_piles (self, RECRE_TABLEAU_WASTE, 1, RECRE_PILE_WASTE);
  add_piles (self, RECRE_TABLEAU_CELL, RECRE_TABLEAU_N_CELLS, RECRE_PILE_SQUARED);
  add_piles (self, RECRE_TABLEAU_FOUNDATION, RECRE_N_SUITS, RECRE_PILE_SQUARED);
  add_piles (self, RECRE_TABLEAU_COLUMN, RECRE_TABLEAU_MAX_COLUMNS, RECRE_PILE_COLUMN);
  recre_pile_view_set_repeats (self->piles[RECRE_TABLEAU_STOCK], TRUE);
  return self;
}

RecrePileView *
recre_patience_board_get_pile (RecrePatienceBoard *self, RecreTableauPlace place)
{
  return self->piles[place];
}

static void
set_up (RecrePatienceBoard *self, const RecreTableau *tableau)
{
  drop_waiting (self);
  self->shown = *tableau;
  recre_felt_set_span (RECRE_FELT (self), LEAST_PITCH * recre_tableau_get_n_columns (tableau),
                       HEIGHT);
  set_celebrating (self, FALSE);
}

void
recre_patience_board_deal (RecrePatienceBoard *self, const RecreTableau *tableau)
{
  set_up (self, tableau);
  recre_felt_prepare_deal (RECRE_FELT (self));
  fill_piles (self, 0, RECRE_TABLEAU_NOWHERE);
  celebrate_any_win (self);
}

void
recre_patience_board_jump (RecrePatienceBoard *self, const RecreTableau *tableau)
{
  set_up (self, tableau);
  show (self, &self->shown);
  celebrate_any_win (self);
}

void
recre_patience_board_append (RecrePatienceBoard *self, const RecreTableau *tableau)
{
  g_array_append_val (self->waiting, *tableau);
  if (self->pause == 0)
    take_step (self);
  if (!adw_get_enable_animations (GTK_WIDGET (self)))
    recre_patience_board_catch_up (self);
}

void
recre_patience_board_catch_up (RecrePatienceBoard *self)
{
  if (self->waiting->len > 0)
    show (self, &g_array_index (self->waiting, RecreTableau, self->waiting->len - 1));
  drop_waiting (self);
  celebrate_any_win (self);
}

void
recre_patience_board_show_hint (RecrePatienceBoard *self, RecreTableauMove hint)
{
  recre_patience_board_catch_up (self);
  recre_felt_prepare (RECRE_FELT (self), TRUE);
  if (recre_tableau_move_is_turn (hint))
    {
      fill_piles (self, 0, RECRE_TABLEAU_STOCK);
      gtk_widget_grab_focus (GTK_WIDGET (self->piles[RECRE_TABLEAU_STOCK]));
      return;
    }

  guint index;
  RecreTableauPlace from = recre_tableau_locate (&self->shown, hint.card, &index);
  RecreCardSet run = 0;

  for (; index < self->shown.piles[from].length; index++)
    run |= RECRE_CARD_BIT (self->shown.piles[from].cards[index]);
  fill_piles (self, run, hint.to);
  recre_pile_view_focus_card (self->piles[from], hint.card);
}

GtkWidget *
recre_patience_board_new_replay (void)
{
  return GTK_WIDGET (recre_patience_board_new (NULL));
}

void
recre_patience_board_show_replay (GtkWidget *board, RecreGame *game, const char *move)
{
  RecrePatienceBoard *self = RECRE_PATIENCE_BOARD (board);
  const RecreTableau *tableau = recre_patience_get_tableau (RECRE_PATIENCE (game));
  RecreTableauMove played;

  if (move != NULL && recre_tableau_parse_move (&self->shown, move, &played))
    {
      g_autofree char *sentence = recre_tableau_describe_move (&self->shown, played, tableau);

      recre_compat_announce (board, sentence);
    }
  recre_patience_board_jump (self, tableau);
}
