/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/cards/recre-match-board.h"
#include "ui/compat/recre-compat.h"

#include "ui/cards/recre-narration.h"
#include "ui/cards/recre-seat-view.h"
#include "ui/cards/recre-seating.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

#define LEAST_WIDTH 280
#define LEAST_HEIGHT 260
#define NATURAL_HEIGHT 480
#define NARROW_WIDTH 560
#define WIDEST_HAND 1100
#define WIDEST_OTHER 360
#define STATUS_LINE 20

/* The share of the near seat's height that is left clear for the cards that lift. */
#define HEADROOM 0.06

/* The middle is never wider than this many times its height, so that its piles stay together. */
#define MIDDLE_ASPECT 3.4

typedef struct
{
  RecreRoster *roster; /* or NULL */
  GtkWidget *others;
  GtkWidget *middle;
  GtkWidget *status;
  RecreSeatView *seats[RECRE_MAX_SEATS]; /* the near one, then clockwise; made as players come */
  guint n_seats;
} RecreMatchBoardPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (RecreMatchBoard, recre_match_board, RECRE_TYPE_FELT)

static RecreMatchBoardPrivate *
get_private (RecreMatchBoard *self)
{
  return recre_match_board_get_instance_private (self);
}

static gboolean
has_stacks (RecreMatchBoard *self)
{
  return RECRE_MATCH_BOARD_GET_CLASS (self)->get_stack != NULL;
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  *minimum = orientation == GTK_ORIENTATION_HORIZONTAL ? LEAST_WIDTH : LEAST_HEIGHT;
  *natural = NATURAL_HEIGHT;
}

static void
place_centred (GtkWidget *child, int board_width, int widest, int y, int height)
{
  int width = MIN (board_width, widest);

  recre_widget_place (child, (board_width - width) / 2, y, width, height);
}

/* The status has room kept for it, so that the cards keep their size whatever it says. */
static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RecreMatchBoard *self = RECRE_MATCH_BOARD (widget);
  const RecreMatchBoardPrivate *priv = get_private (self);
  gboolean narrow = width < NARROW_WIDTH;
  int status = (narrow ? 3 : 2) * STATUS_LINE;
  int rest = height - status;
  int others = rest * (has_stacks (self) ? 0.3 : narrow && priv->n_seats > 4 ? 0.36 : 0.26);
  int near = rest * (has_stacks (self) ? 0.29 : narrow ? 0.41 : 0.43);
  int hand = near * (has_stacks (self) ? 1 : 1 - HEADROOM);
  int needed;

  gtk_widget_measure (priv->status, GTK_ORIENTATION_VERTICAL, width, &needed, NULL, NULL, NULL);
  status = MAX (status, needed);

  int middle = MAX (height - others - near - status, 0);

  place_centred (priv->others, width, (MAX (priv->n_seats, 2) - 1) * WIDEST_OTHER, 0, others);
  place_centred (priv->middle, width, MAX (middle * MIDDLE_ASPECT, LEAST_WIDTH + 40), others,
                 middle);
  place_centred (priv->status, width, width, others + middle, status);
  place_centred (GTK_WIDGET (priv->seats[0]), width, WIDEST_HAND, height - hand, hand);
}

static char *
recre_match_board_real_describe_seat (RecreMatch *match, guint seat)
{
  gboolean scored =
      recre_match_get_round (match) > 0 || recre_match_get_phase (match) == RECRE_PHASE_ROUND_OVER;
  guint side = recre_setup_get_side (recre_match_get_setup (match), seat);

  return scored ? recre_narrate_points (recre_match_get_total (match, side)) : NULL;
}

static void
recre_match_board_class_init (RecreMatchBoardClass *klass)
{
  klass->lowest_value = RECRE_VALUE_ACE;
  klass->describe_seat = recre_match_board_real_describe_seat;
}

static void
recre_match_board_init (RecreMatchBoard *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (NULL, measure, allocate));
}

static RecreSeatView *
new_seat (RecreMatchBoard *self, gboolean near, gboolean interactive)
{
  RecrePileStyle style = has_stacks (self) ? RECRE_PILE_STACK : RECRE_PILE_FAN;

  return recre_seat_view_new (recre_pile_view_new (style, interactive), near);
}

void
recre_match_board_set_roster (RecreMatchBoard *self, RecreRoster *roster)
{
  get_private (self)->roster = roster;
}

RecreMatchBoard *
recre_match_board_new (GType type, GtkWidget *status)
{
  RecreMatchBoard *self = g_object_new (type, "vexpand", TRUE, NULL);
  RecreMatchBoardPrivate *priv = get_private (self);

  priv->others = recre_seating_new ();
  priv->middle = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
  priv->status = status != NULL ? status : recre_label_new ("", "status");
  priv->seats[0] = new_seat (self, TRUE, status != NULL);
  RECRE_MATCH_BOARD_GET_CLASS (self)->build_middle (self, GTK_GRID (priv->middle), status != NULL);

  gtk_widget_set_parent (priv->others, GTK_WIDGET (self));
  gtk_widget_set_parent (priv->status, GTK_WIDGET (self));
  gtk_widget_set_parent (priv->middle, GTK_WIDGET (self));
  gtk_widget_set_parent (GTK_WIDGET (priv->seats[0]), GTK_WIDGET (self));
  return self;
}

RecrePileView *
recre_match_board_get_hand (RecreMatchBoard *self)
{
  return recre_seat_view_get_hand (get_private (self)->seats[0]);
}

/* A hidden hand keeps the order of the deck: were it sorted, where a card leaves from would tell of
 * the others. */
static RecrePile
arrange_hand (RecreMatchBoard *self, RecreMatch *match, guint seat, const RecreViewpoint *viewpoint)
{
  const RecreMatchBoardClass *klass = RECRE_MATCH_BOARD_GET_CLASS (self);

  if (klass->get_stack != NULL)
    return klass->get_stack (match, seat);

  RecrePile deck =
      recre_setup_get_deck (recre_match_get_setup (match), recre_match_get_round (match));
  RecrePile hand = { 0 };

  for (guint i = 0; i < deck.length; i++)
    if (recre_match_get_hand (match, seat) & RECRE_CARD_BIT (deck.cards[i]))
      recre_pile_append (&hand, deck.cards[i]);
  if (viewpoint->face_up & 1U << seat)
    recre_pile_sort (&hand, viewpoint->order, klass->lowest_value);
  return hand;
}

static char *
count_cards (RecreMatch *match, guint seat)
{
  guint n_cards = recre_match_count_cards (match, seat);

  return g_strdup_printf (ngettext ("%u card", "%u cards", n_cards), n_cards);
}

static void
show_seat (RecreMatchBoard *self, RecreSeatView *view, RecreMatch *match, guint seat,
           const RecreViewpoint *viewpoint)
{
  g_autofree char *name = recre_setup_dup_seat_name (recre_match_get_setup (match), seat);
  g_autofree char *count = count_cards (match, seat);
  g_autofree char *tag = RECRE_MATCH_BOARD_GET_CLASS (self)->describe_seat (match, seat);
  RecrePile hand = arrange_hand (self, match, seat, viewpoint);
  gboolean shown = !has_stacks (self) && viewpoint->face_up & 1U << seat;
  RecreRoster *roster = get_private (self)->roster;
  const char *player = recre_match_get_setup (match)->seats[seat].profile;

  recre_seat_view_set_player (view, roster != NULL ? recre_roster_find (roster, player) : NULL);
  recre_seat_view_set_plate (view, name, count, tag,
                             !has_stacks (self) && recre_match_get_turn (match) == seat);
  recre_pile_view_set_cards (recre_seat_view_get_hand (view), name, &hand,
                             shown ? RECRE_ALL_CARDS : 0);
}

static void
seat_players (RecreMatchBoard *self, guint n_seats)
{
  RecreMatchBoardPrivate *priv = get_private (self);

  for (; priv->n_seats > n_seats; priv->n_seats--)
    gtk_box_remove (GTK_BOX (priv->others),
                    GTK_WIDGET (g_steal_pointer (&priv->seats[priv->n_seats - 1])));
  for (priv->n_seats = MAX (priv->n_seats, 1); priv->n_seats < n_seats; priv->n_seats++)
    {
      priv->seats[priv->n_seats] = new_seat (self, FALSE, FALSE);
      gtk_box_append (GTK_BOX (priv->others), GTK_WIDGET (priv->seats[priv->n_seats]));
    }
}

void
recre_match_board_show (RecreMatchBoard *self, RecreMatch *match, const RecreViewpoint *viewpoint)
{
  guint n_seats = recre_match_get_n_seats (match);

  seat_players (self, n_seats);
  recre_pile_view_set_marks (recre_match_board_get_hand (self), &viewpoint->marks);
  for (guint i = 0; i < n_seats; i++)
    show_seat (self, get_private (self)->seats[i], match, (viewpoint->near + i) % n_seats,
               viewpoint);
  RECRE_MATCH_BOARD_GET_CLASS (self)->show_middle (self, match, viewpoint->near);
}

char *
recre_match_board_describe_middle (RecreMatchBoard *self, RecreMatch *match)
{
  return RECRE_MATCH_BOARD_GET_CLASS (self)->describe_middle (match);
}

char *
recre_match_board_describe_seats (RecreMatchBoard *self, RecreMatch *match)
{
  GString *text = g_string_new (NULL);

  for (guint seat = 0; seat < recre_match_get_n_seats (match); seat++)
    {
      g_autofree char *name = recre_setup_dup_seat_name (recre_match_get_setup (match), seat);
      g_autofree char *count = count_cards (match, seat);
      g_autofree char *tag = RECRE_MATCH_BOARD_GET_CLASS (self)->describe_seat (match, seat);
      g_autofree char *detail = g_strjoin (", ", count, tag, NULL);
      g_autofree char *sentence =
          g_strdup_printf (C_ ("a player's state", "%s: %s."), name, detail);

      recre_narration_add (text, sentence);
    }
  return g_string_free (text, FALSE);
}

void
recre_match_board_show_replay (GtkWidget *board, RecreGame *game, const char *move)
{
  RecreMatchBoard *self = RECRE_MATCH_BOARD (board);
  guint person = recre_setup_find_first_person (recre_match_get_setup (RECRE_MATCH (game)));
  const RecreViewpoint viewpoint = { person != RECRE_NO_SEAT ? person : 0, G_MAXUINT,
                                     RECRE_SORT_BY_VALUE };
  g_autofree char *story = recre_narrate_move (RECRE_MATCH (game), person);

  recre_felt_prepare (RECRE_FELT (self), move != NULL);
  recre_match_board_show (self, RECRE_MATCH (game), &viewpoint);
  gtk_label_set_text (GTK_LABEL (get_private (self)->status), story);
  recre_compat_announce (board, story);
}

RecrePile
recre_match_list_laid (RecreMatch *match, RecreCardSet cards)
{
  guint n_events;
  const RecreEvent *events = recre_match_get_round_events (match, &n_events);
  RecrePile pile = { 0 };

  for (guint i = 0; i < n_events; i++)
    if (events[i].kind->traits & RECRE_EVENT_LAYS_CARDS)
      for (RecreCardSet laid = events[i].cards & cards; laid != 0;)
        {
          RecreCardId card = recre_card_set_pop (&laid);

          /* After a reshuffle, a card can be laid again. */
          recre_pile_remove (&pile, card);
          recre_pile_append (&pile, card);
        }
  return pile;
}
