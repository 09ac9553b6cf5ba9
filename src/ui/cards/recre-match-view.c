/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/cards/recre-match-view.h"

#include "ui/cards/recre-card-style.h"
#include "ui/cards/recre-match-menu.h"
#include "ui/cards/recre-match-panel.h"
#include "ui/cards/recre-narration.h"
#include "ui/cards/recre-pacer.h"
#include "ui/compat/recre-compat.h"

#include <glib/gi18n.h>

#define KEY_SORT "sort"

/* The sound of a result waits for the last card to land. */
#define RESULT_SOUND_DELAY 300

typedef struct
{
  RecreMatchBoard *board;
  RecreMatchPanel *panel;
  RecrePacer pacer;
  GCancellable *hinting;

  RecreMatch *match; /* the one that the rest is about */
  guint near;
  guint viewer; /* whose hand is shown, or RECRE_NO_SEAT */
  RecreCardSet chosen;
  gboolean autoplay;
} RecreMatchViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (RecreMatchView, recre_match_view, RECRE_TYPE_VIEW)

static RecreMatchViewPrivate *
get_private (RecreMatchView *self)
{
  return recre_match_view_get_instance_private (self);
}

static GSettings *
get_settings (RecreMatchView *self)
{
  return recre_session_get_settings (recre_view_get_session (RECRE_VIEW (self)));
}

static gboolean
is_luck_alone (RecreMatchView *self)
{
  return RECRE_MATCH_GET_CLASS (recre_view_get_game (RECRE_VIEW (self)))->luck_alone;
}

static gboolean
is_viewers_turn (RecreMatchView *self)
{
  const RecreMatchViewPrivate *priv = get_private (self);

  return priv->viewer != RECRE_NO_SEAT && priv->viewer == recre_match_get_turn (priv->match);
}

/* Whether the screen must go to the person whose turn it is. */
static gboolean
awaits_person (RecreMatchView *self)
{
  RecreMatch *match = get_private (self)->match;

  return recre_match_is_person (match, recre_match_get_turn (match)) && !is_viewers_turn (self);
}

/* Whether play waits for a button of the panel. */
static gboolean
is_asking (RecreMatchView *self)
{
  return recre_match_panel_get_notice (get_private (self)->panel) != NULL;
}

static guint
count_people (RecreMatchView *self)
{
  guint n_people = 0;

  for (guint seat = 0; seat < RECRE_MAX_SEATS; seat++)
    n_people += recre_match_is_person (get_private (self)->match, seat);
  return n_people;
}

static gboolean
is_screen_shared (RecreMatchView *self)
{
  return count_people (self) > 1 && !is_luck_alone (self);
}

static RecreViewpoint
get_viewpoint (RecreMatchView *self)
{
  const RecreMatchViewPrivate *priv = get_private (self);
  RecreViewpoint viewpoint = { .near = priv->near, .face_up = 1U << priv->viewer };
  RecreCardSet playable = recre_match_get_playable (priv->match);

  if (is_luck_alone (self))
    return viewpoint;

  viewpoint.order = g_settings_get_enum (get_settings (self), KEY_SORT);
  if (is_viewers_turn (self))
    viewpoint.marks = (RecreCardMarks){ ~playable, playable, priv->chosen };
  if (recre_match_get_phase (priv->match) == RECRE_PHASE_ROUND_OVER
      || recre_setup_find_first_person (recre_match_get_setup (priv->match)) == RECRE_NO_SEAT)
    viewpoint.face_up = G_MAXUINT;
  return viewpoint;
}

static void
show_panel (RecreMatchView *self)
{
  const RecreMatchViewClass *klass = RECRE_MATCH_VIEW_GET_CLASS (self);
  const RecreMatchViewPrivate *priv = get_private (self);

  if (recre_match_get_phase (priv->match) == RECRE_PHASE_ROUND_OVER)
    {
      g_autofree char *standings = klass->dup_standings (self);

      recre_match_panel_show_result (priv->panel, priv->match, standings);
    }
  else if (awaits_person (self))
    recre_match_panel_show_handover (priv->panel, priv->match);
  else
    recre_match_panel_show_controls (priv->panel, is_viewers_turn (self));

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "match.undo",
                                 recre_match_can_undo (priv->match)
                                     && !recre_game_is_over (RECRE_GAME (priv->match)));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "match.hint",
                                 !is_luck_alone (self) && is_viewers_turn (self));
  if (klass->update_controls != NULL)
    klass->update_controls (self);
}

/* NULL unless the focus is in the view, on something that can take keys. */
static GtkWidget *
find_focus (RecreMatchView *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  return focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self))
                 && gtk_widget_get_mapped (focus) && gtk_widget_is_sensitive (focus)
             ? focus
             : NULL;
}

/* Comes after recre_felt_prepare (). */
static void
show_position (RecreMatchView *self)
{
  const RecreMatchViewPrivate *priv = get_private (self);
  RecreViewpoint viewpoint = get_viewpoint (self);
  gboolean had_focus = find_focus (self) != NULL;
  gboolean was_asking = is_asking (self);

  recre_match_board_show (priv->board, priv->match, &viewpoint);
  show_panel (self);
  if (had_focus && (find_focus (self) == NULL || was_asking != is_asking (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
refresh (RecreMatchView *self)
{
  recre_felt_prepare (RECRE_FELT (get_private (self)->board), TRUE);
  show_position (self);
}

static void
tell_move (RecreMatchView *self)
{
  const RecreMatchViewPrivate *priv = get_private (self);
  g_autofree char *story = recre_narrate_move (priv->match, priv->viewer);
  g_autofree char *prompt =
      is_viewers_turn (self) ? RECRE_MATCH_VIEW_GET_CLASS (self)->dup_prompt (self) : NULL;
  g_autofree char *text = g_strjoin (" ", story, prompt, NULL);

  recre_view_say (RECRE_VIEW (self), g_strstrip (text));
  if (is_asking (self))
    recre_compat_announce (GTK_WIDGET (self), recre_match_panel_get_notice (priv->panel));
}

static char *
describe_turn (RecreMatchView *self)
{
  const RecreMatchViewPrivate *priv = get_private (self);

  if (is_asking (self))
    return g_strdup (recre_match_panel_get_notice (priv->panel));
  return is_viewers_turn (self) ? g_strdup (_ ("Your turn.")) : recre_narrate_wait (priv->match);
}

/* What matters most comes first, since a listener can stop at any time. */
static char *
recre_match_view_describe (RecreView *view)
{
  RecreMatchView *self = RECRE_MATCH_VIEW (view);
  const RecreMatchViewPrivate *priv = get_private (self);
  g_autofree char *turn = describe_turn (self);
  g_autofree char *middle = recre_match_board_describe_middle (priv->board, priv->match);
  g_autofree char *hand =
      is_luck_alone (self) ? NULL : recre_narrate_hand (priv->match, priv->viewer);
  g_autofree char *seats = recre_match_board_describe_seats (priv->board, priv->match);
  GString *text = g_string_new (turn);

  recre_narration_add (text, middle);
  recre_narration_add (text, hand);
  recre_narration_add (text, seats);
  return g_string_free (text, FALSE);
}

/* Among several people, or none, there is always a winner to cheer. */
static RecreSound
choose_result_sound (RecreMatchView *self)
{
  RecreOutcome outcome = recre_game_get_outcome (RECRE_GAME (get_private (self)->match));

  return outcome == RECRE_OUTCOME_LOST && count_people (self) != 1
             ? RECRE_SOUND_WIN
             : recre_sound_for_outcome (outcome);
}

/* Whoever passes knocks on the table. */
static void
sound_move (RecreMatchView *self)
{
  RecreMatch *match = get_private (self)->match;
  guint n_events;
  const RecreEvent *events = recre_match_get_events (match, &n_events);
  RecreSound sound = RECRE_SOUND_CARD;

  for (guint i = 0; i < n_events; i++)
    if (events[i].kind->traits & RECRE_EVENT_SHUFFLES)
      sound = RECRE_SOUND_SHUFFLE;
    else if (i == 0 && events[i].kind == &recre_event_passed)
      sound = RECRE_SOUND_TAP;

  recre_view_play_sound (RECRE_VIEW (self), sound, 0);
  if (recre_match_get_phase (match) == RECRE_PHASE_ROUND_OVER)
    recre_view_play_sound (RECRE_VIEW (self), choose_result_sound (self), RESULT_SOUND_DELAY);
}

static void
stop_thinking (RecreMatchView *self)
{
  RecreMatchViewPrivate *priv = get_private (self);

  recre_pacer_stop (&priv->pacer);
  g_cancellable_cancel (priv->hinting);
  g_clear_object (&priv->hinting);
}

static void
go_on (RecreMatchView *self)
{
  RecreMatchViewPrivate *priv = get_private (self);

  stop_thinking (self);
  if (priv->match != NULL && gtk_widget_get_mapped (GTK_WIDGET (self)))
    recre_pacer_start (&priv->pacer, priv->match, priv->autoplay);
}

static void
sit_down (RecreMatchView *self)
{
  RecreMatchViewPrivate *priv = get_private (self);
  guint person = recre_setup_find_first_person (recre_match_get_setup (priv->match));

  priv->near = person != RECRE_NO_SEAT ? person : 0;
  priv->viewer = is_screen_shared (self) ? RECRE_NO_SEAT : person;
}

static void
recre_match_view_update (RecreView *view, const char *move)
{
  RecreMatchView *self = RECRE_MATCH_VIEW (view);
  RecreMatchViewPrivate *priv = get_private (self);

  if (g_strcmp0 (move, RECRE_MOVE_HINT) == 0)
    return;

  gboolean is_new = g_set_object (&priv->match, RECRE_MATCH (recre_view_get_game (view)));
  gboolean is_dealt = is_new || (move != NULL && g_str_has_prefix (move, "deal "));
  g_autofree char *subtitle = recre_narrate_deal (priv->match);

  if (is_dealt)
    sit_down (self);
  if (awaits_person (self))
    priv->viewer = RECRE_NO_SEAT;
  if (move == NULL || recre_game_is_over (RECRE_GAME (priv->match)))
    priv->autoplay = FALSE;
  priv->chosen = 0;

  if (is_dealt)
    recre_felt_prepare_deal (RECRE_FELT (priv->board));
  else
    recre_felt_prepare (RECRE_FELT (priv->board), TRUE);
  recre_view_set_subtitle (view, subtitle);
  show_position (self);
  tell_move (self);
  if (move != NULL || is_new)
    sound_move (self);
  go_on (self);
}

/* The table turns at once: cards that flew across it would be seen on their way. */
static void
show_hand_of (RecreMatchView *self, guint viewer, guint near)
{
  RecreMatchViewPrivate *priv = get_private (self);

  recre_felt_prepare (RECRE_FELT (priv->board), near == priv->near);
  priv->viewer = viewer;
  priv->near = near;
  show_position (self);
  tell_move (self);
}

static void
recre_match_view_take_over (RecreView *view, RecreView *old)
{
  RecreMatchView *self = RECRE_MATCH_VIEW (view);
  const RecreMatchViewPrivate *before = get_private (RECRE_MATCH_VIEW (old));

  stop_thinking (RECRE_MATCH_VIEW (old));
  get_private (self)->chosen = before->chosen;
  get_private (self)->autoplay = before->autoplay;
  show_hand_of (self, before->viewer, before->near);
}

static void
activate_reveal (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RecreMatchView *self = RECRE_MATCH_VIEW (widget);
  guint turn = recre_match_get_turn (get_private (self)->match);

  if (awaits_person (self))
    show_hand_of (self, turn, turn);
}

static void
activate_next_round (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RecreMatch *match = get_private (RECRE_MATCH_VIEW (widget))->match;

  if (recre_match_get_phase (match) == RECRE_PHASE_ROUND_OVER
      && !recre_game_is_over (RECRE_GAME (match)))
    recre_match_advance (match);
}

static void
activate_undo (GtkWidget *widget, const char *action, GVariant *parameter)
{
  recre_match_undo (get_private (RECRE_MATCH_VIEW (widget))->match);
}

static void
activate_sort (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RecreMatchView *self = RECRE_MATCH_VIEW (widget);
  GSettings *settings = get_settings (self);

  if (is_luck_alone (self))
    return;

  gboolean by_suit = g_settings_get_enum (settings, KEY_SORT) != RECRE_SORT_BY_SUIT;

  g_settings_set_enum (settings, KEY_SORT, by_suit ? RECRE_SORT_BY_SUIT : RECRE_SORT_BY_VALUE);
  refresh (self);
  recre_view_say (RECRE_VIEW (self),
                  by_suit ? _ ("The hand is sorted by suit.") : _ ("The hand is sorted by value."));
}

/* A view cancels its hint before it goes. */
static void
on_hint_found (GObject *match, GAsyncResult *result, gpointer view)
{
  RecreMatchDecision choice;

  if (!recre_match_choose_finish (RECRE_MATCH (match), result, &choice, NULL))
    return;

  g_autofree char *hint = recre_match_dup_hint (RECRE_MATCH (match), &choice);

  recre_game_play (RECRE_GAME (match), RECRE_MOVE_HINT, NULL);
  recre_match_view_choose (view, choice.action.cards);
  if (choice.action.cards != 0)
    recre_pile_view_focus_card (recre_match_board_get_hand (get_private (view)->board),
                                recre_card_set_first (choice.action.cards));
  recre_view_say (view, hint);
}

static void
activate_hint (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RecreMatchViewPrivate *priv = get_private (RECRE_MATCH_VIEW (widget));

  stop_thinking (RECRE_MATCH_VIEW (widget));
  priv->hinting = g_cancellable_new ();
  recre_match_choose_async (priv->match, priv->hinting, on_hint_found, widget);
}

static void
on_card_clicked (RecreMatchView *self, guint card)
{
  if (recre_match_view_check_turn (self))
    RECRE_MATCH_VIEW_GET_CLASS (self)->use_card (self, card, FALSE);
}

static void
on_card_dropped (RecreMatchView *self, guint card)
{
  if (recre_match_view_check_turn (self))
    RECRE_MATCH_VIEW_GET_CLASS (self)->use_card (self, card, TRUE);
}

static char *
recre_match_view_real_dup_prompt (RecreMatchView *self)
{
  return g_strdup (_ ("Your turn."));
}

static char *
recre_match_view_real_dup_standings (RecreMatchView *self)
{
  return recre_narrate_totals (get_private (self)->match);
}

/* Someone who has no card left still needs the focus in the view, for its shortcuts. */
static gboolean
recre_match_view_grab_focus (GtkWidget *widget)
{
  const RecreMatchViewPrivate *priv = get_private (RECRE_MATCH_VIEW (widget));

  return (!is_asking (RECRE_MATCH_VIEW (widget))
          && gtk_widget_grab_focus (GTK_WIDGET (recre_match_board_get_hand (priv->board))))
         || gtk_widget_grab_focus (GTK_WIDGET (priv->panel));
}

static void
recre_match_view_constructed (GObject *object)
{
  RecreMatchView *self = RECRE_MATCH_VIEW (object);
  const RecreMatchViewClass *klass = RECRE_MATCH_VIEW_GET_CLASS (self);
  RecreMatchViewPrivate *priv = get_private (self);
  GObject *controls =
      gtk_widget_get_template_child (GTK_WIDGET (self), G_OBJECT_TYPE (self), "controls");
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  G_OBJECT_CLASS (recre_match_view_parent_class)->constructed (object);
  recre_card_style_follow (recre_view_get_context (RECRE_VIEW (self)));
  recre_match_menu_attach (RECRE_VIEW (self));
  priv->board =
      recre_match_board_new (klass->board_type, recre_view_get_status (RECRE_VIEW (self)));
  recre_match_board_set_roster (
      priv->board, recre_context_get_roster (recre_view_get_context (RECRE_VIEW (self))));
  priv->panel = recre_match_panel_new (GTK_WIDGET (controls), !is_luck_alone (self));

  RecrePileView *hand = recre_match_board_get_hand (priv->board);

  g_signal_connect_swapped (hand, "card-clicked", G_CALLBACK (on_card_clicked), self);
  g_signal_connect_swapped (hand, "card-dropped", G_CALLBACK (on_card_dropped), self);
  gtk_box_append (GTK_BOX (content), GTK_WIDGET (priv->board));
  gtk_box_append (GTK_BOX (content), GTK_WIDGET (priv->panel));
  recre_view_set_content (RECRE_VIEW (self), content, GTK_WIDGET (hand));
}

static void
recre_match_view_dispose (GObject *object)
{
  stop_thinking (RECRE_MATCH_VIEW (object));
  g_clear_object (&get_private (RECRE_MATCH_VIEW (object))->match);
  G_OBJECT_CLASS (recre_match_view_parent_class)->dispose (object);
}

static void
recre_match_view_class_init (RecreMatchViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = recre_match_view_constructed;
  G_OBJECT_CLASS (klass)->dispose = recre_match_view_dispose;
  widget_class->grab_focus = recre_match_view_grab_focus;
  RECRE_VIEW_CLASS (klass)->update = recre_match_view_update;
  RECRE_VIEW_CLASS (klass)->describe = recre_match_view_describe;
  RECRE_VIEW_CLASS (klass)->take_over = recre_match_view_take_over;
  klass->dup_prompt = recre_match_view_real_dup_prompt;
  klass->dup_standings = recre_match_view_real_dup_standings;

  recre_match_menu_install (RECRE_VIEW_CLASS (klass));
  gtk_widget_class_install_action (widget_class, "match.reveal", NULL, activate_reveal);
  gtk_widget_class_install_action (widget_class, "match.next-round", NULL, activate_next_round);
  gtk_widget_class_install_action (widget_class, "match.undo", NULL, activate_undo);
  gtk_widget_class_install_action (widget_class, "match.sort", NULL, activate_sort);
  gtk_widget_class_install_action (widget_class, "match.hint", NULL, activate_hint);
}

static void
recre_match_view_init (RecreMatchView *self)
{
  g_signal_connect_after (self, "map", G_CALLBACK (go_on), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (stop_thinking), NULL);
}

RecreMatch *
recre_match_view_get_match (RecreMatchView *self)
{
  return get_private (self)->match;
}

gboolean
recre_match_view_check_turn (RecreMatchView *self)
{
  if (is_viewers_turn (self))
    return TRUE;

  g_autofree char *reason = recre_narrate_wait (get_private (self)->match);

  recre_view_say (RECRE_VIEW (self), reason);
  return FALSE;
}

void
recre_match_view_act (RecreMatchView *self, const RecreAction *action)
{
  g_autoptr (GError) error = NULL;

  if (recre_match_view_check_turn (self)
      && !recre_match_act (get_private (self)->match, action, &error))
    recre_view_refuse (RECRE_VIEW (self), error->message);
}

RecreCardSet
recre_match_view_get_chosen (RecreMatchView *self)
{
  return get_private (self)->chosen;
}

void
recre_match_view_choose (RecreMatchView *self, RecreCardSet cards)
{
  get_private (self)->chosen = cards;
  refresh (self);
}

gboolean
recre_match_view_get_autoplay (RecreMatchView *self)
{
  return get_private (self)->autoplay;
}

void
recre_match_view_set_autoplay (RecreMatchView *self, gboolean autoplay)
{
  get_private (self)->autoplay = autoplay;
  show_panel (self);
  go_on (self);
}
