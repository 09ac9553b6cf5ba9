/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/table/ui/recre-table-ring.h"

#include "games/table/recre-table-seats.h"
#include "games/table/recre-table-text.h"
#include "games/table/ui/recre-table-middle.h"
#include "games/table/ui/recre-table-seat.h"
#include "ui/cards/recre-felt.h"
#include "ui/recre-widgets.h"

#include <math.h>

#define GAP 6
#define COMPACT_WIDTH 640
#define LARGE_WIDTH 1400
#define LARGE_HEIGHT 860
#define CROWD 5
#define SIDE_SHARE 0.25
#define AISLE_SHARE 0.04 /* between the middle and the seats beside it */

/* In card widths. A seat has room for a hand of two rows. */
#define WIDEST_SEAT 6.5
#define TALLEST_HAND 2.2

struct _RecreTableRing
{
  GtkWidget parent_instance;

  RecreTableMiddle *middle;
  RecreTableSeat *seats[RECRE_TABLE_MAX_PLAYERS]; /* made as players come */
  int n_seats;
  guint restyling;
};

G_DEFINE_FINAL_TYPE (RecreTableRing, recre_table_ring, GTK_TYPE_WIDGET)

/* How many sit along each edge, and the room that it leaves. */
typedef struct
{
  int n_bottom, n_side, n_top;
  int width, height;
  int row_height; /* at the top and at the bottom */
  GdkRectangle middle;
} Plan;

static Plan
make_plan (int n_seats, int width, int height)
{
  Plan plan = { .width = width, .height = height };

  if (width >= COMPACT_WIDTH)
    plan.n_side = n_seats < 4 ? 0 : n_seats < 11 ? 1 : 2;
  else
    plan.n_side = n_seats < 9 ? 0 : 2;
  plan.n_bottom = MAX ((n_seats - 2 * plan.n_side) / 2, 1);
  plan.n_top = n_seats - 2 * plan.n_side - plan.n_bottom;
  plan.row_height = height / (2 + MAX (plan.n_side, 1));

  int side_width = plan.n_side > 0 ? (int) (SIDE_SHARE * width) : 0;
  int top = plan.n_top > 0 ? plan.row_height : 0;

  plan.middle =
      (GdkRectangle){ side_width, top, width - 2 * side_width, height - top - plan.row_height };
  return plan;
}

/* The first seat is in the middle of the bottom row, or just left of it. */
static GdkRectangle
find_cell (const Plan *plan, int index, int n_seats)
{
  const GdkRectangle *middle = &plan->middle;
  int side_height = middle->height / MAX (plan->n_side, 1);
  int i = (index + plan->n_bottom / 2) % n_seats;

  /* With one seat along each edge, those at the sides can have the corners. */
  if (plan->n_side == 1 && plan->n_top == 1)
    {
      const GdkRectangle edges[] = {
        { middle->x, middle->y + middle->height, middle->width, plan->row_height },
        { 0, 0, middle->x, plan->height },
        { middle->x, 0, middle->width, plan->row_height },
        { middle->x + middle->width, 0, middle->x, plan->height },
      };

      return edges[i];
    }

  if (i < plan->n_bottom)
    return (GdkRectangle){ plan->width * (plan->n_bottom - 1 - i) / plan->n_bottom,
                           plan->height - plan->row_height, plan->width / plan->n_bottom,
                           plan->row_height };
  i -= plan->n_bottom;
  if (i < plan->n_side)
    return (GdkRectangle){ 0, middle->y + (plan->n_side - 1 - i) * side_height, middle->x,
                           side_height };
  i -= plan->n_side;
  if (i < plan->n_top)
    return (GdkRectangle){ plan->width * i / plan->n_top, 0, plan->width / plan->n_top,
                           plan->row_height };
  i -= plan->n_top;
  return (GdkRectangle){ middle->x + middle->width, middle->y + i * side_height, middle->x,
                         side_height };
}

static void
place_centered (gpointer child, const GdkRectangle *cell, double widest, double tallest)
{
  int width = (int) fmin (cell->width - GAP, widest);
  int height = (int) fmin (cell->height - GAP, tallest);

  recre_widget_place (child, cell->x + (cell->width - width) / 2,
                      cell->y + (cell->height - height) / 2, width, height);
}

static gboolean
is_compact (GtkWidget *widget)
{
  return gtk_widget_get_width (widget) < COMPACT_WIDTH;
}

/* By the window, since larger text leaves the ring less room. */
static gboolean
is_large (GtkWidget *widget)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));

  return gtk_widget_get_width (window) >= LARGE_WIDTH
         && gtk_widget_get_height (window) >= LARGE_HEIGHT;
}

static gboolean
restyle (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  RECRE_TABLE_RING (widget)->restyling = 0;
  recre_widget_set_class (widget, "compact", is_compact (widget));
  recre_widget_set_class (widget, "large", is_large (widget));
  return G_SOURCE_REMOVE;
}

/* Styles must not change during a layout. */
static void
queue_restyle (RecreTableRing *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (self->restyling == 0
      && (is_compact (widget) != gtk_widget_has_css_class (widget, "compact")
          || is_large (widget) != gtk_widget_has_css_class (widget, "large")))
    self->restyling = gtk_widget_add_tick_callback (widget, restyle, NULL, NULL);
}

static void
recre_table_ring_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RecreTableRing *self = RECRE_TABLE_RING (widget);
  GtkWidget *felt = gtk_widget_get_ancestor (widget, RECRE_TYPE_FELT);
  Plan plan = make_plan (self->n_seats, width, height);
  int plate = recre_table_seat_measure_plate (self->seats[0]);
  int middle_width = (int) (plan.middle.width * (plan.n_side > 0 ? 1 - AISLE_SHARE : 1)) - GAP;
  double card =
      fmin ((plan.row_height - GAP - plate) / RECRE_PILE_HEIGHT,
            recre_table_middle_fit (self->middle, middle_width, plan.middle.height - GAP));

  card = fmax (card, 1);
  recre_felt_set_span (RECRE_FELT (felt), gtk_widget_get_width (felt) / card, 1);
  place_centered (self->middle, &plan.middle, middle_width, height);
  for (int i = 0; i < self->n_seats; i++)
    {
      GdkRectangle cell = find_cell (&plan, i, self->n_seats);

      place_centered (self->seats[i], &cell, WIDEST_SEAT * card, plate + TALLEST_HAND * card);
    }
  queue_restyle (self);
}

/* Tab goes round the table, whatever the rows. */
static gboolean
recre_table_ring_focus (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean forward = direction == GTK_DIR_TAB_FORWARD;
  GtkWidget *child = gtk_widget_get_focus_child (widget);

  if (!forward && direction != GTK_DIR_TAB_BACKWARD)
    return GTK_WIDGET_CLASS (recre_table_ring_parent_class)->focus (widget, direction);

  if (child == NULL)
    child = forward ? gtk_widget_get_first_child (widget) : gtk_widget_get_last_child (widget);
  while (child != NULL && !gtk_widget_child_focus (child, direction))
    child = forward ? gtk_widget_get_next_sibling (child) : gtk_widget_get_prev_sibling (child);
  return child != NULL;
}

static void
recre_table_ring_dispose (GObject *object)
{
  recre_widget_remove_children (object);
  G_OBJECT_CLASS (recre_table_ring_parent_class)->dispose (object);
}

static void
recre_table_ring_class_init (RecreTableRingClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = recre_table_ring_dispose;
  widget_class->size_allocate = recre_table_ring_size_allocate;
  widget_class->focus = recre_table_ring_focus;
  gtk_widget_class_set_css_name (widget_class, "tablering");
}

static void
pass_on_card (GtkWidget *pile, guint card, const char *action)
{
  gtk_widget_activate_action (pile, action, "u", card);
}

static void
pass_on_place (RecrePileView *pile)
{
  gtk_widget_activate_action (GTK_WIDGET (pile), "table.use-place", "u",
                              recre_pile_view_get_id (pile));
}

static void
adopt_pile (RecreTableRing *self, RecreTablePlace place)
{
  RecrePileView *pile = recre_table_ring_get_pile (self, place);

  recre_pile_view_set_id (pile, place);
  g_signal_connect (pile, "card-clicked", G_CALLBACK (pass_on_card), (gpointer) "table.use-card");
  g_signal_connect (pile, "card-turned", G_CALLBACK (pass_on_card), (gpointer) "table.turn-card");
  g_signal_connect (pile, "place-clicked", G_CALLBACK (pass_on_place), NULL);
}

static void
recre_table_ring_init (RecreTableRing *self)
{
  self->middle = g_object_new (RECRE_TYPE_TABLE_MIDDLE, NULL);
  gtk_widget_set_parent (GTK_WIDGET (self->middle), GTK_WIDGET (self));
  for (RecreTablePlace place = 0; place < RECRE_TABLE_N_PLACES; place++)
    if (recre_table_place_get_seat (place) == 0)
      adopt_pile (self, place);
}

static void
add_seat (RecreTableRing *self, guint seat)
{
  self->seats[seat - 1] = recre_table_seat_new (seat);
  gtk_widget_set_parent (GTK_WIDGET (self->seats[seat - 1]), GTK_WIDGET (self));
  adopt_pile (self, seat);
  adopt_pile (self, recre_table_place_of_tricks (seat));
}

/* A hand that is emptied has nothing left to hold the keyboard. It goes where another Enter shows
 * and plays nothing. */
static void
show_pile (RecreTableRing *self, RecreTableSession *session, RecreTablePlace place)
{
  RecrePileView *view = recre_table_ring_get_pile (self, place);
  const RecrePile *pile = recre_table_get_pile (recre_table_session_get_table (session), place);
  g_autofree char *name = recre_table_name_place (session, place);
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (view)) != NULL;

  if (had_focus && pile->length == 0 && recre_table_place_is_hand (place))
    gtk_widget_grab_focus (GTK_WIDGET (self->seats[place - 1]));
  else if (had_focus && pile->length == 0
           && (place == RECRE_TABLE_DRAWN || place == RECRE_TABLE_PLAYED))
    gtk_widget_grab_focus (GTK_WIDGET (recre_table_ring_get_pile (self, RECRE_TABLE_DECK)));
  recre_pile_view_set_cards (view, name, pile, recre_table_session_get_seen (session));
}

void
recre_table_ring_show (RecreTableRing *self, RecreTableSession *session)
{
  guint n_seats = recre_table_seats_count (RECRE_SESSION (session));

  self->n_seats = (int) n_seats;
  recre_widget_set_class (self, "crowded", n_seats >= CROWD);
  for (guint seat = 1; seat <= RECRE_TABLE_MAX_PLAYERS; seat++)
    {
      if (seat <= n_seats && self->seats[seat - 1] == NULL)
        add_seat (self, seat);
      if (self->seats[seat - 1] == NULL)
        break;
      gtk_widget_set_visible (GTK_WIDGET (self->seats[seat - 1]), seat <= n_seats);
      recre_table_seat_show (self->seats[seat - 1], session);
    }
  recre_table_middle_show (self->middle, recre_table_session_get_table (session));
  for (RecreTablePlace place = 0; place < RECRE_TABLE_N_PLACES; place++)
    if (recre_table_ring_get_pile (self, place) != NULL)
      show_pile (self, session, place);
}

RecrePileView *
recre_table_ring_get_pile (RecreTableRing *self, RecreTablePlace place)
{
  guint seat = recre_table_place_get_seat (place);

  if (seat == 0)
    return recre_table_middle_get_pile (self->middle, place);
  return self->seats[seat - 1] != NULL ? recre_table_seat_get_pile (self->seats[seat - 1], place)
                                       : NULL;
}
