/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/cards/recre-match-view.h"

#include "session/recre-match-screen.h"
#include "session/recre-match-session.h"
#include "ui/cards/recre-card-style.h"
#include "ui/cards/recre-exchange-view.h"
#include "ui/cards/recre-match-menu.h"
#include "ui/cards/recre-match-panel.h"
#include "ui/cards/recre-match-room.h"
#include "ui/cards/recre-move-list.h"
#include "ui/cards/recre-narration.h"
#include "ui/cards/recre-pacer.h"
#include "ui/cards/recre-podium.h"
#include "ui/compat/recre-compat.h"

#include <glib/gi18n.h>

#define KEY_SORT "sort"

/* The sound of a result waits for the last card to land. */
#define RESULT_SOUND_DELAY 300

typedef struct
{
  RecreMatchRoom *room;
  RecreMatchBoard *board;
  RecreMatchPanel *panel;
  RecrePacer pacer;
  GCancellable *hinting;

  RecreMatch *match; /* the one that the rest is about */
  RecreMatchScreen screen;
  RecreCardSet chosen;
  GtkWidget *choice; /* on the table, or NULL */
  gboolean autoplay;
  gboolean is_skipping; /* to the end of the round, which alone will be shown */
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

static RecreWait
get_wait (RecreMatchView *self)
{
  return recre_match_screen_get_wait (&get_private (self)->screen, get_private (self)->match);
}

static gboolean
is_viewers_turn (RecreMatchView *self)
{
  return get_wait (self) == RECRE_WAIT_MOVE;
}

/* Whether the viewer's turn is about to pass by itself. */
static gboolean
is_viewer_stuck (RecreMatchView *self)
{
  const RecreMatchViewPrivate *priv = get_private (self);

  return recre_match_must_pass (priv->match)
         && recre_match_get_turn (priv->match) == priv->screen.viewer;
}

/* Whether play waits for a button of the panel. */
static gboolean
is_asking (RecreMatchView *self)
{
  return recre_match_panel_get_notice (get_private (self)->panel) != NULL;
}

static GtkWidget *
get_choice (RecreMatchView *self)
{
  const RecreMatchViewClass *klass = RECRE_MATCH_VIEW_GET_CLASS (self);

  return klass->get_choice != NULL && is_viewers_turn (self) ? klass->get_choice (self) : NULL;
}

/* A hand is not dimmed for having nothing to play while its holder has something else to choose. */
static RecreViewpoint
get_viewpoint (RecreMatchView *self)
{
  const RecreMatchViewPrivate *priv = get_private (self);
  RecreViewpoint viewpoint = { .near = priv->screen.near, .face_up = 1U << priv->screen.viewer };
  RecreCardSet playable = recre_match_get_playable (priv->match);

  if (is_luck_alone (self))
    return viewpoint;

  viewpoint.order = g_settings_get_enum (get_settings (self), KEY_SORT);
  if ((is_viewers_turn (self) && (playable != 0 || get_choice (self) == NULL))
      || is_viewer_stuck (self))
    viewpoint.marks = (RecreCardMarks){ ~playable, playable, priv->chosen };
  viewpoint.marks.fresh = recre_match_get_received (priv->match, priv->screen.viewer);
  if (recre_match_get_phase (priv->match) == RECRE_PHASE_ROUND_OVER
      || recre_match_count_people (priv->match) == 0)
    viewpoint.face_up = G_MAXUINT;
  return viewpoint;
}

static void
show_panel (RecreMatchView *self)
{
  const RecreMatchViewClass *klass = RECRE_MATCH_VIEW_GET_CLASS (self);
  const RecreMatchViewPrivate *priv = get_private (self);
  RecreWait wait = get_wait (self);
  g_autofree char *standings = wait == RECRE_WAIT_RESULT ? klass->dup_standings (self) : NULL;

  if (wait == RECRE_WAIT_RESULT)
    recre_match_panel_show_result (priv->panel, priv->match, standings);
  else if (wait == RECRE_WAIT_LOOK)
    recre_match_panel_show_look (priv->panel);
  else if (wait == RECRE_WAIT_HANDOVER)
    recre_match_panel_show_handover (priv->panel, priv->match);
  else if (recre_match_are_people_out (priv->match))
    recre_match_panel_show_skip (priv->panel);
  else
    recre_match_panel_show_controls (priv->panel, wait == RECRE_WAIT_MOVE);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "match.hint",
                                 !is_luck_alone (self) && wait == RECRE_WAIT_MOVE);
  if (klass->update_controls != NULL)
    klass->update_controls (self);
}

/* Returns what the tray is to hold. The podium stands there, unless the table has to show how the
 * match was won: by @report, or by the last trick of a game of luck. */
static GtkWidget *
place_podium (RecreMatchView *self, GtkWidget *report)
{
  const RecreMatchViewPrivate *priv = get_private (self);
  RecreRoster *roster = recre_context_get_roster (recre_view_get_context (RECRE_VIEW (self)));
  gboolean is_over = recre_game_is_over (RECRE_GAME (priv->match));
  gboolean is_table_taken = report != NULL || is_luck_alone (self);

  recre_match_room_show_podium (priv->room, is_over && is_table_taken ? priv->match : NULL);
  return is_over && !is_table_taken ? recre_podium_new (priv->match, roster) : report;
}

static void
show_tray (RecreMatchView *self)
{
  const RecreMatchViewClass *klass = RECRE_MATCH_VIEW_GET_CLASS (self);
  RecreMatchViewPrivate *priv = get_private (self);
  guint viewer = priv->screen.viewer;
  GtkWidget *content = priv->choice = get_choice (self);

  if (klass->get_report != NULL && get_wait (self) == RECRE_WAIT_RESULT)
    content = klass->get_report (self);
  else if (content == NULL && viewer != RECRE_NO_SEAT)
    content = recre_exchange_view_new (priv->match, viewer, priv->screen.first_unseen[viewer]);
  recre_match_board_set_tray (priv->board, place_podium (self, content));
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

/* Whether the focus is on a stack that two people take turns to reach for. */
static gboolean
is_focus_on_shared_stack (RecreMatchView *self)
{
  const RecreMatchViewPrivate *priv = get_private (self);

  return is_luck_alone (self) && recre_match_count_people (priv->match) > 1
         && gtk_widget_get_focus_child (GTK_WIDGET (priv->board)) != NULL;
}

/* Comes after recre_felt_prepare (). */
static void
show_position (RecreMatchView *self)
{
  const RecreMatchViewPrivate *priv = get_private (self);
  RecreViewpoint viewpoint = get_viewpoint (self);
  gboolean had_focus = find_focus (self) != NULL;
  g_autofree char *old_notice = g_strdup (recre_match_panel_get_notice (priv->panel));
  const GtkWidget *old_choice = priv->choice;

  recre_match_board_show (priv->board, priv->match, &viewpoint);
  recre_match_room_show (priv->room, priv->match, priv->screen.viewer);
  show_panel (self);
  show_tray (self);
  if (had_focus
      && (find_focus (self) == NULL || priv->choice != old_choice || is_focus_on_shared_stack (self)
          || g_strcmp0 (old_notice, recre_match_panel_get_notice (priv->panel)) != 0))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

void
recre_match_view_refresh (RecreMatchView *self)
{
  recre_felt_prepare (RECRE_FELT (get_private (self)->board), TRUE);
  show_position (self);
}

static char *
dup_prompt (RecreMatchView *self)
{
  if (is_viewers_turn (self))
    return RECRE_MATCH_VIEW_GET_CLASS (self)->dup_prompt (self);
  return is_viewer_stuck (self) ? g_strdup (_ ("You have nothing to play.")) : NULL;
}

/* It waits for the panel to settle, since a move of the focus would cut it short. */
static void
announce_move (RecreMatchView *self)
{
  const char *status = gtk_label_get_text (GTK_LABEL (recre_view_get_status (RECRE_VIEW (self))));

  if (*status != '\0')
    recre_compat_announce (GTK_WIDGET (self), status);
  if (is_asking (self))
    recre_compat_announce (GTK_WIDGET (self),
                           recre_match_panel_get_notice (get_private (self)->panel));
}

static void
on_panel_settled (RecreMatchView *self, gboolean kept_focus)
{
  if (kept_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  announce_move (self);
}

static void
tell_move (RecreMatchView *self)
{
  const RecreMatchViewPrivate *priv = get_private (self);
  g_autofree char *story = recre_narrate_move (priv->match, priv->screen.viewer);
  g_autofree char *prompt = dup_prompt (self);
  g_autofree char *text = g_strjoin (" ", story, prompt, NULL);

  gtk_label_set_text (GTK_LABEL (recre_view_get_status (RECRE_VIEW (self))), g_strstrip (text));
  if (recre_match_panel_is_settled (priv->panel))
    announce_move (self);
}

/* Why the person at the screen cannot move. */
static char *
describe_wait (RecreMatchView *self)
{
  const RecreMatchViewPrivate *priv = get_private (self);

  if (get_wait (self) == RECRE_WAIT_LOOK)
    return g_strdup (recre_match_panel_get_notice (priv->panel));
  return is_viewer_stuck (self) ? dup_prompt (self) : recre_narrate_wait (priv->match);
}

static char *
describe_turn (RecreMatchView *self)
{
  if (is_asking (self))
    return g_strdup (recre_match_panel_get_notice (get_private (self)->panel));
  return is_viewers_turn (self) ? g_strdup (_ ("Your turn.")) : describe_wait (self);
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
      is_luck_alone (self) ? NULL : recre_narrate_hand (priv->match, priv->screen.viewer);
  g_autofree char *seats =
      recre_match_board_describe_seats (priv->board, priv->match, priv->screen.viewer);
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

  return outcome == RECRE_OUTCOME_LOST && recre_match_count_people (get_private (self)->match) != 1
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
  if (get_wait (self) == RECRE_WAIT_RESULT)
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
  if (priv->match == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  RecreWait wait = get_wait (self);

  if (priv->autoplay && wait != RECRE_WAIT_RESULT)
    recre_pacer_start (&priv->pacer, priv->match, RECRE_PACE_STEADY);
  else if (wait == RECRE_WAIT_NOBODY)
    recre_pacer_start (&priv->pacer, priv->match,
                       priv->is_skipping ? RECRE_PACE_HURRIED : RECRE_PACE_WATCHED);
}

static void
show_change (RecreMatchView *self, gboolean is_dealt, gboolean was_played)
{
  const RecreMatchViewPrivate *priv = get_private (self);
  RecreMatchSession *session = RECRE_MATCH_SESSION (recre_view_get_session (RECRE_VIEW (self)));
  g_autofree char *subtitle = recre_narrate_deal (priv->match);

  if (is_dealt)
    recre_felt_prepare_deal (RECRE_FELT (priv->board));
  else
    recre_felt_prepare (RECRE_FELT (priv->board), TRUE);
  recre_view_set_subtitle (RECRE_VIEW (self), subtitle);
  recre_match_room_set_inviting (priv->room, recre_match_session_is_first (session));
  recre_match_room_cheer (priv->room, was_played ? priv->match : NULL);
  show_position (self);
  tell_move (self);
  if (was_played || is_dealt)
    sound_move (self);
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

  if (is_dealt)
    recre_match_screen_sit_down (&priv->screen, priv->match);
  recre_match_screen_follow (&priv->screen, priv->match, move != NULL);
  if (move == NULL || get_wait (self) == RECRE_WAIT_RESULT)
    priv->autoplay = priv->is_skipping = FALSE;
  priv->chosen = 0;

  if (!priv->is_skipping)
    show_change (self, is_dealt, move != NULL);
  go_on (self);
}

/* A table that turns does so at once: cards that flew across it would be seen on their way. */
static void
show_screen (RecreMatchView *self, guint old_near)
{
  const RecreMatchViewPrivate *priv = get_private (self);

  recre_felt_prepare (RECRE_FELT (priv->board), priv->screen.near == old_near);
  show_position (self);
  tell_move (self);
  go_on (self);
}

static void
recre_match_view_take_over (RecreView *view, RecreView *old)
{
  RecreMatchViewPrivate *priv = get_private (RECRE_MATCH_VIEW (view));
  const RecreMatchViewPrivate *before = get_private (RECRE_MATCH_VIEW (old));

  stop_thinking (RECRE_MATCH_VIEW (old));
  priv->chosen = before->chosen;
  priv->autoplay = before->autoplay;
  priv->screen = before->screen;
  show_screen (RECRE_MATCH_VIEW (view), RECRE_NO_SEAT);
}

static void
activate_reveal (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RecreMatchViewPrivate *priv = get_private (RECRE_MATCH_VIEW (widget));
  guint old_near = priv->screen.near;

  if (recre_match_screen_reveal (&priv->screen, priv->match))
    show_screen (RECRE_MATCH_VIEW (widget), old_near);
}

static void
activate_go_on (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RecreMatchViewPrivate *priv = get_private (RECRE_MATCH_VIEW (widget));

  if (recre_match_screen_go_on (&priv->screen, priv->match))
    show_screen (RECRE_MATCH_VIEW (widget), priv->screen.near);
}

static void
activate_skip (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RecreMatchViewPrivate *priv = get_private (RECRE_MATCH_VIEW (widget));

  if (!recre_match_are_people_out (priv->match))
    return;

  priv->is_skipping = TRUE;
  go_on (RECRE_MATCH_VIEW (widget));
}

static void
activate_moves (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const RecreMatchViewPrivate *priv = get_private (RECRE_MATCH_VIEW (widget));

  recre_move_list_present (widget, priv->match, priv->screen.viewer);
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
activate_sort (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RecreMatchView *self = RECRE_MATCH_VIEW (widget);
  GSettings *settings = get_settings (self);

  if (is_luck_alone (self))
    return;

  gboolean by_suit = g_settings_get_enum (settings, KEY_SORT) != RECRE_SORT_BY_SUIT;

  g_settings_set_enum (settings, KEY_SORT, by_suit ? RECRE_SORT_BY_SUIT : RECRE_SORT_BY_VALUE);
  recre_match_view_refresh (self);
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
on_card_used (RecreMatchView *self, guint card, gboolean dropped)
{
  if (recre_match_view_check_turn (self))
    RECRE_MATCH_VIEW_GET_CLASS (self)->use_card (self, card, dropped);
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

/* Unlike Tab, this works before the page is on the screen. */
static gboolean
focus_first (GtkWidget *widget)
{
  if (!gtk_widget_get_visible (widget))
    return FALSE;
  if (gtk_widget_grab_focus (widget))
    return TRUE;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (focus_first (child))
      return TRUE;
  return FALSE;
}

/* Someone who has no card left still needs the focus in the view, for its shortcuts. */
static gboolean
recre_match_view_grab_focus (GtkWidget *widget)
{
  const RecreMatchViewPrivate *priv = get_private (RECRE_MATCH_VIEW (widget));
  RecrePileView *pile = recre_match_board_get_pile_at_hand (priv->board, priv->screen.viewer);

  if (!recre_match_panel_is_settled (priv->panel))
    return gtk_widget_grab_focus (GTK_WIDGET (priv->panel));
  if (priv->choice != NULL)
    return gtk_widget_get_focus_child (priv->choice) != NULL || focus_first (priv->choice);
  return (!is_asking (RECRE_MATCH_VIEW (widget)) && gtk_widget_grab_focus (GTK_WIDGET (pile)))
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

  G_OBJECT_CLASS (recre_match_view_parent_class)->constructed (object);
  recre_card_style_follow (recre_view_get_context (RECRE_VIEW (self)));
  recre_match_menu_attach (RECRE_VIEW (self));

  RecreRoster *roster = recre_context_get_roster (recre_view_get_context (RECRE_VIEW (self)));

  priv->board =
      recre_match_board_new (klass->board_type, recre_view_get_status (RECRE_VIEW (self)));
  priv->panel = recre_match_panel_new (GTK_WIDGET (controls), !is_luck_alone (self));
  priv->room = recre_match_room_new (priv->board, GTK_WIDGET (priv->panel), roster);
  recre_match_board_set_roster (priv->board, roster);
  g_signal_connect_swapped (priv->panel, "settled", G_CALLBACK (on_panel_settled), self);
  g_signal_connect_swapped (priv->board, "card-used", G_CALLBACK (on_card_used), self);
  recre_view_set_content (RECRE_VIEW (self), GTK_WIDGET (priv->room),
                          GTK_WIDGET (recre_match_board_get_hand (priv->board)));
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
  gtk_widget_class_install_action (widget_class, "match.go-on", NULL, activate_go_on);
  gtk_widget_class_install_action (widget_class, "match.skip", NULL, activate_skip);
  gtk_widget_class_install_action (widget_class, "match.moves", NULL, activate_moves);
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

  g_autofree char *reason = describe_wait (self);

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
  recre_match_view_refresh (self);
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
