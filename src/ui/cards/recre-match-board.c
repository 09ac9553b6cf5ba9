/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/cards/recre-match-board.h"

#include "ui/cards/recre-narration.h"
#include "ui/cards/recre-seat-plan.h"
#include "ui/cards/recre-seat-view.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

#define LEAST_WIDTH 280
#define LEAST_HEIGHT 260
#define NATURAL_HEIGHT 480

/* The share of the near seat's height that its cards may take. */
#define HAND_SHARE 0.8

/* In pixels, between the captions of the middle and a status that has no room to spare. */
#define STATUS_GAP 8

typedef struct
{
  RecreRoster *roster; /* or NULL */
  gboolean is_interactive;
  GtkWidget *middle;
  GtkWidget *status;
  GtkWidget *tray;
  RecrePileView *target; /* or NULL */
  RecreCardSet playable;
  gboolean is_round_over;
  RecreSeatView *seats[RECRE_MAX_SEATS]; /* the near one, then clockwise; made as players come */
  guint n_seats;
  guint places[RECRE_MAX_SEATS]; /* of each seat of the match, among those */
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

static RecreSeatPlanKind
get_plan_kind (RecreMatchBoard *self)
{
  if (has_stacks (self))
    return RECRE_SEAT_PLAN_STACKS;
  return RECRE_MATCH_BOARD_GET_CLASS (self)->has_tricks ? RECRE_SEAT_PLAN_TRICKS
                                                        : RECRE_SEAT_PLAN_HANDS;
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  *minimum = orientation == GTK_ORIENTATION_HORIZONTAL ? LEAST_WIDTH : LEAST_HEIGHT;
  *natural = NATURAL_HEIGHT;
}

static void
place (gpointer child, const GdkRectangle *area)
{
  recre_widget_place (child, area->x, area->y, area->width, area->height);
}

/* The status has room kept for it, so that the cards keep their size whatever it says. It gives
 * that room back at the end of a round, when the result takes its own. */
static int
measure_status (const RecreMatchBoardPrivate *priv, int width)
{
  GtkWidget *status = priv->status;
  g_autoptr (PangoLayout) lines =
      gtk_widget_create_pango_layout (status, recre_seat_plan_is_narrow (width) ? "\n\n" : "\n");
  int kept, needed;

  pango_layout_get_pixel_size (lines, NULL, &kept);
  gtk_widget_measure (status, GTK_ORIENTATION_VERTICAL, width, &needed, NULL, NULL, NULL);
  if (!priv->is_round_over)
    return MAX (kept, needed);
  return gtk_widget_get_visible (priv->tray) ? needed : needed + STATUS_GAP;
}

/* It may cover the far seats. One that cannot spare the status covers the whole of it. */
static void
place_tray (GtkWidget *tray, const RecreSeatPlan *plan)
{
  GdkRectangle area;

  gtk_widget_measure (tray, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &area.width, NULL, NULL);
  area.width = MIN (area.width, plan->status.width);
  gtk_widget_measure (tray, GTK_ORIENTATION_VERTICAL, area.width, NULL, &area.height, NULL, NULL);
  area.x = (plan->status.width - area.width) / 2;
  area.y =
      MIN (plan->middle.y + (plan->middle.height - area.height) / 2, plan->status.y - area.height);
  if (area.y < 0)
    area = (GdkRectangle){ 0, 0, plan->status.width,
                           MAX (area.height, plan->status.y + plan->status.height) };
  place (tray, &area);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RecreMatchBoard *self = RECRE_MATCH_BOARD (widget);
  const RecreMatchBoardPrivate *priv = get_private (self);
  RecreSeatPlan plan = recre_seat_plan_new (priv->n_seats, get_plan_kind (self), width, height,
                                            measure_status (priv, width));
  double hand_height = (has_stacks (self) ? 1 : HAND_SHARE) * plan.seats[0].height;

  recre_felt_set_span (RECRE_FELT (self), 1, RECRE_PILE_HEIGHT * height / MAX (hand_height, 1));
  for (guint i = 0; i < priv->n_seats; i++)
    place (priv->seats[i], &plan.seats[i]);
  place (priv->middle, &plan.middle);
  place (priv->status, &plan.status);
  if (gtk_widget_get_visible (priv->tray))
    place_tray (priv->tray, &plan);
}

static void
recre_match_board_class_init (RecreMatchBoardClass *klass)
{
  klass->lowest_value = RECRE_VALUE_ACE;
  g_signal_new ("card-used", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_BOOLEAN);
}

static void
recre_match_board_init (RecreMatchBoard *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (NULL, measure, allocate));
}

static void
on_card_clicked (RecreMatchBoard *self, guint card)
{
  g_signal_emit_by_name (self, "card-used", card, FALSE);
}

static gboolean
may_drag (gpointer self, const RecreDrop *drop)
{
  return TRUE;
}

static gboolean
is_from_seat (const RecreDrop *drop)
{
  return RECRE_IS_SEAT_VIEW (gtk_widget_get_parent (GTK_WIDGET (drop->from)));
}

static gboolean
may_drop (gpointer self, const RecreDrop *drop)
{
  const RecreMatchBoardPrivate *priv = get_private (self);

  if (!is_from_seat (drop))
    return drop->to == recre_match_board_get_hand (self);
  return drop->to == priv->target && (priv->playable & RECRE_CARD_BIT (drop->card)) != 0;
}

/* A card of a match has only one place to go, so a drop that falls short counts too. */
static void
let_go (gpointer self, const RecreDrop *drop)
{
  if (is_from_seat (drop))
    g_signal_emit_by_name (self, "card-used", drop->card, TRUE);
  else
    g_signal_emit_by_name (drop->from, "card-dropped", drop->card);
}

static const RecreDropRules drop_rules = { may_drag, may_drop, let_go, let_go };

static void
add_seat (RecreMatchBoard *self)
{
  RecreMatchBoardPrivate *priv = get_private (self);
  gboolean is_near = priv->n_seats == 0;
  RecreSeatStyle style = has_stacks (self) ? RECRE_SEAT_STACK
                         : is_near         ? RECRE_SEAT_NEAR
                                           : RECRE_SEAT_FAR;
  RecreSeatView *seat =
      recre_seat_view_new (style, priv->is_interactive && style != RECRE_SEAT_FAR);

  g_signal_connect_swapped (recre_seat_view_get_hand (seat), "card-clicked",
                            G_CALLBACK (on_card_clicked), self);
  gtk_widget_insert_before (GTK_WIDGET (seat), GTK_WIDGET (self),
                            is_near ? priv->tray : priv->status);
  priv->seats[priv->n_seats++] = seat;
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

  priv->is_interactive = status != NULL;
  priv->middle = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
  priv->status = status != NULL ? status : recre_label_new ("", "status");
  priv->tray = g_object_new (ADW_TYPE_BIN, "css-name", "tray", "visible", FALSE, NULL);
  RECRE_MATCH_BOARD_GET_CLASS (self)->build_middle (self, GTK_GRID (priv->middle), status != NULL);

  gtk_widget_set_parent (priv->status, GTK_WIDGET (self));
  gtk_widget_set_parent (priv->middle, GTK_WIDGET (self));
  gtk_widget_set_parent (priv->tray, GTK_WIDGET (self));
  add_seat (self);
  recre_felt_set_rules (RECRE_FELT (self), &drop_rules, self);
  return self;
}

void
recre_match_board_set_target (RecreMatchBoard *self, RecrePileView *target)
{
  get_private (self)->target = target;
}

RecrePileView *
recre_match_board_get_hand (RecreMatchBoard *self)
{
  return recre_seat_view_get_hand (get_private (self)->seats[0]);
}

RecrePileView *
recre_match_board_get_pile_at_hand (RecreMatchBoard *self, guint seat)
{
  const RecreMatchBoardPrivate *priv = get_private (self);

  return recre_seat_view_get_hand (
      priv->seats[has_stacks (self) && seat < priv->n_seats ? priv->places[seat] : 0]);
}

void
recre_match_board_set_tray (RecreMatchBoard *self, GtkWidget *content)
{
  GtkWidget *tray = get_private (self)->tray;

  gtk_widget_set_visible (tray, content != NULL);
  adw_bin_set_child (ADW_BIN (tray), content);
  gtk_widget_set_opacity (get_private (self)->middle, content == NULL);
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
  if (!(viewpoint->face_up & 1U << seat))
    return hand;
  if (klass->sort_by_suit != NULL && viewpoint->order == RECRE_SORT_BY_SUIT)
    klass->sort_by_suit (match, &hand);
  else
    recre_pile_sort (&hand, viewpoint->order, klass->lowest_value);
  return hand;
}

static RecreCardSet
get_exposed (RecreMatchBoard *self, RecreMatch *match, guint seat)
{
  const RecreMatchBoardClass *klass = RECRE_MATCH_BOARD_GET_CLASS (self);

  return klass->get_exposed != NULL ? klass->get_exposed (match, seat) : 0;
}

static char *
count_cards (RecreMatch *match, guint seat)
{
  guint n_cards = recre_match_count_cards (match, seat);

  return g_strdup_printf (ngettext ("%u card", "%u cards", n_cards), n_cards);
}

static char *
dup_tag (RecreMatchBoard *self, RecreMatch *match, guint seat)
{
  const RecreMatchBoardClass *klass = RECRE_MATCH_BOARD_GET_CLASS (self);

  return klass->describe_seat != NULL ? klass->describe_seat (match, seat) : NULL;
}

static guint
get_total (RecreMatch *match, guint seat)
{
  return recre_match_get_total (match, recre_setup_get_side (recre_match_get_setup (match), seat));
}

/* Against a computer, a game of luck alone has no turns to tell apart. */
static gboolean
is_to_move (RecreMatch *match, guint seat)
{
  return recre_match_get_turn (match) == seat
         && (!RECRE_MATCH_GET_CLASS (match)->luck_alone || recre_match_count_people (match) > 1);
}

static void
show_plate (RecreMatchBoard *self, RecreSeatView *view, RecreMatch *match, guint seat,
            const char *name)
{
  const RecreMatchBoardClass *klass = RECRE_MATCH_BOARD_GET_CLASS (self);
  guint total = get_total (match, seat);
  /* Translators: short for “points”, on a narrow plate. */
  g_autofree char *score = g_strdup_printf (ngettext ("%u pt", "%u pts", total), total);
  g_autofree char *tag = dup_tag (self, match, seat);
  g_autofree char *past =
      tag == NULL && klass->describe_past != NULL ? klass->describe_past (match, seat) : NULL;
  const RecrePlate plate = {
    .name = name,
    .n_cards = recre_match_count_cards (match, seat),
    .score = RECRE_MATCH_GET_CLASS (match)->luck_alone ? NULL : score,
    .tag = tag != NULL ? tag : past,
    .is_tag_past = past != NULL,
    .is_to_move = is_to_move (match, seat),
  };

  recre_seat_view_set_plate (view, &plate);
  recre_seat_face_set_seat (recre_seat_view_get_face (view), recre_match_get_setup (match), seat,
                            get_private (self)->roster);
}

static void
show_seat (RecreMatchBoard *self, RecreMatch *match, guint seat, const RecreViewpoint *viewpoint)
{
  const RecreMatchBoardPrivate *priv = get_private (self);
  RecreSeatView *view = priv->seats[priv->places[seat]];
  g_autofree char *name = recre_narrate_seat_label (match, seat);
  RecrePile hand = arrange_hand (self, match, seat, viewpoint);
  gboolean shown = !has_stacks (self) && viewpoint->face_up & 1U << seat;

  show_plate (self, view, match, seat, name);
  recre_pile_view_set_cards (recre_seat_view_get_hand (view), name, &hand,
                             shown ? RECRE_ALL_CARDS : get_exposed (self, match, seat));
}

static void
seat_players (RecreMatchBoard *self, RecreMatch *match, guint near)
{
  RecreMatchBoardPrivate *priv = get_private (self);
  guint n_seats = recre_match_get_n_seats (match);

  while (priv->n_seats > n_seats)
    gtk_widget_unparent (GTK_WIDGET (priv->seats[--priv->n_seats]));
  while (priv->n_seats < n_seats)
    add_seat (self);
  for (guint seat = 0; seat < n_seats; seat++)
    {
      guint steps = (n_seats + seat - near) % n_seats;

      priv->places[seat] =
          recre_match_is_anticlockwise (match) ? (n_seats - steps) % n_seats : steps;
    }
}

static void
set_round_over (RecreMatchBoard *self, gboolean is_round_over)
{
  if (get_private (self)->is_round_over != is_round_over)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  get_private (self)->is_round_over = is_round_over;
}

void
recre_match_board_show (RecreMatchBoard *self, RecreMatch *match, const RecreViewpoint *viewpoint)
{
  get_private (self)->playable = viewpoint->marks.playable;
  set_round_over (self, recre_match_get_phase (match) == RECRE_PHASE_ROUND_OVER);
  seat_players (self, match, viewpoint->near);
  recre_pile_view_set_marks (recre_match_board_get_hand (self), &viewpoint->marks);
  for (guint seat = 0; seat < recre_match_get_n_seats (match); seat++)
    show_seat (self, match, seat, viewpoint);
  RECRE_MATCH_BOARD_GET_CLASS (self)->show_middle (self, match, viewpoint->near);
}

char *
recre_match_board_describe_middle (RecreMatchBoard *self, RecreMatch *match)
{
  return RECRE_MATCH_BOARD_GET_CLASS (self)->describe_middle (match);
}

static char *
describe_holdings (RecreMatchBoard *self, RecreMatch *match, guint seat)
{
  gboolean is_scored =
      recre_match_get_round (match) > 0 || recre_match_get_phase (match) == RECRE_PHASE_ROUND_OVER;
  g_autofree char *count = count_cards (match, seat);
  g_autofree char *tag = dup_tag (self, match, seat);
  g_autofree char *points = is_scored && !RECRE_MATCH_GET_CLASS (match)->luck_alone
                                ? recre_narrate_points (get_total (match, seat))
                                : NULL;

  return tag != NULL ? g_strjoin (", ", count, tag, points, NULL)
                     : g_strjoin (", ", count, points, NULL);
}

char *
recre_match_board_describe_seats (RecreMatchBoard *self, RecreMatch *match, guint viewer)
{
  GString *text = g_string_new (NULL);

  for (guint seat = 0; seat < recre_match_get_n_seats (match); seat++)
    {
      g_autofree char *name = recre_narrate_seat (match, seat, viewer);
      g_autofree char *detail = describe_holdings (self, match, seat);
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
  gboolean by_suit = RECRE_MATCH_BOARD_GET_CLASS (self)->sort_by_suit != NULL;
  const RecreViewpoint viewpoint = { person != RECRE_NO_SEAT ? person : 0, G_MAXUINT,
                                     by_suit ? RECRE_SORT_BY_SUIT : RECRE_SORT_BY_VALUE };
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
