/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/cards/recre-match-panel.h"

#include "config.h"
#include "ui/cards/recre-narration.h"
#include "ui/recre-ending.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

/* Longer than the gap of a double click, and than the delay before a key repeats. */
#define GUARD_MILLISECONDS 800
#define DOUBLE_CLICK_MILLISECONDS 400

struct _RecreMatchPanel
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkWidget *bar;
  GtkWidget *undo;
  GtkWidget *redo;
  GtkWidget *controls;
  GtkWidget *skip;
  GtkWidget *hint;
  GtkWidget *sort;
  GtkWidget *question;
  GtkWidget *request;
  GtkWidget *answer;
  RecreEnding *round_ending; /* these two are made when first shown */
  RecreEnding *match_ending;

  gboolean with_hands;
  char *notice;
  guint guard;          /* while it runs, the stack keeps the focus from the buttons */
  gint64 last_click;    /* on the monotonic clock */
  gboolean has_changed; /* since that click: another button may now lie under the pointer */
};

G_DEFINE_FINAL_TYPE (RecreMatchPanel, recre_match_panel, ADW_TYPE_BIN)

static gboolean
recre_match_panel_grab_focus (GtkWidget *widget)
{
  const RecreMatchPanel *self = RECRE_MATCH_PANEL (widget);
  GtkWidget *page = gtk_stack_get_visible_child (self->stack);

  if (self->guard != 0)
    return gtk_widget_grab_focus (GTK_WIDGET (self->stack));
  if (page != self->bar)
    return gtk_widget_grab_focus (page == self->question ? self->answer : page);
  if (gtk_widget_get_visible (self->skip))
    return gtk_widget_grab_focus (self->skip);
  return gtk_widget_child_focus (self->controls, GTK_DIR_TAB_FORWARD)
         || gtk_widget_grab_focus (self->sort);
}

static void
settle (RecreMatchPanel *self)
{
  g_clear_handle_id (&self->guard, g_source_remove);
  g_signal_emit_by_name (self, "settled", gtk_widget_is_focus (GTK_WIDGET (self->stack)));
  gtk_widget_set_focusable (GTK_WIDGET (self->stack), FALSE);
}

static gboolean
on_guard_over (gpointer self)
{
  RECRE_MATCH_PANEL (self)->guard = 0;
  settle (self);
  return G_SOURCE_REMOVE;
}

static guint
get_guard_length (RecreMatchPanel *self)
{
  return self->notice != NULL ? GUARD_MILLISECONDS : DOUBLE_CLICK_MILLISECONDS;
}

/* Its priority lets the keys that are waiting come first. */
static void
set_guard (RecreMatchPanel *self, gboolean is_on)
{
  g_clear_handle_id (&self->guard, g_source_remove);
  if (is_on)
    self->guard = g_timeout_add_full (G_PRIORITY_HIGH_IDLE, get_guard_length (self), on_guard_over,
                                      self, NULL);
  gtk_widget_set_focusable (GTK_WIDGET (self->stack), is_on);
}

static gboolean
is_activation_key (guint key)
{
  return key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_ISO_Enter
         || key == GDK_KEY_space || key == GDK_KEY_KP_Space;
}

/* A key that is held down, or struck again and again, never gets through. Once a question is
 * answered, any other key shows that the player has moved on. */
static gboolean
on_key_pressed (RecreMatchPanel *self, guint key)
{
  if (self->guard != 0 && (self->notice != NULL || is_activation_key (key)))
    set_guard (self, TRUE);
  else if (self->guard != 0)
    settle (self);
  return GDK_EVENT_PROPAGATE;
}

static void
on_pressed (GtkGesture *click, int n_presses, double x, double y, RecreMatchPanel *self)
{
  gint64 now = g_get_monotonic_time ();
  guint gap = self->guard != 0 ? get_guard_length (self) : DOUBLE_CLICK_MILLISECONDS;

  if (self->has_changed && now - self->last_click < gap * G_TIME_SPAN_MILLISECOND)
    {
      gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
      set_guard (self, self->guard != 0);
    }
  else
    self->has_changed = FALSE;
  self->last_click = now;
}

static void
recre_match_panel_dispose (GObject *object)
{
  g_clear_handle_id (&RECRE_MATCH_PANEL (object)->guard, g_source_remove);
  G_OBJECT_CLASS (recre_match_panel_parent_class)->dispose (object);
}

static void
recre_match_panel_finalize (GObject *object)
{
  g_free (RECRE_MATCH_PANEL (object)->notice);
  G_OBJECT_CLASS (recre_match_panel_parent_class)->finalize (object);
}

static void
recre_match_panel_class_init (RecreMatchPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = recre_match_panel_dispose;
  G_OBJECT_CLASS (klass)->finalize = recre_match_panel_finalize;
  widget_class->grab_focus = recre_match_panel_grab_focus;
  g_signal_new ("settled", RECRE_TYPE_MATCH_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/ui/cards/recre-match-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, RecreMatchPanel, stack);
  gtk_widget_class_bind_template_child (widget_class, RecreMatchPanel, bar);
  gtk_widget_class_bind_template_child (widget_class, RecreMatchPanel, undo);
  gtk_widget_class_bind_template_child (widget_class, RecreMatchPanel, redo);
  gtk_widget_class_bind_template_child (widget_class, RecreMatchPanel, skip);
  gtk_widget_class_bind_template_child (widget_class, RecreMatchPanel, hint);
  gtk_widget_class_bind_template_child (widget_class, RecreMatchPanel, sort);
  gtk_widget_class_bind_template_child (widget_class, RecreMatchPanel, question);
  gtk_widget_class_bind_template_child (widget_class, RecreMatchPanel, request);
  gtk_widget_class_bind_template_child (widget_class, RecreMatchPanel, answer);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_pressed);
}

static void
recre_match_panel_init (RecreMatchPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  recre_widget_set_label (self->undo, gtk_widget_get_tooltip_text (self->undo));
  recre_widget_set_label (self->redo, gtk_widget_get_tooltip_text (self->redo));
  recre_widget_set_label (self->hint, gtk_widget_get_tooltip_text (self->hint));
  recre_widget_set_label (self->sort, gtk_widget_get_tooltip_text (self->sort));
}

RecreMatchPanel *
recre_match_panel_new (GtkWidget *controls, gboolean with_hands)
{
  RecreMatchPanel *self = g_object_new (RECRE_TYPE_MATCH_PANEL, NULL);

  self->controls = controls;
  self->with_hands = with_hands;
  gtk_box_insert_child_after (GTK_BOX (self->bar), controls, self->redo);
  gtk_widget_set_visible (self->hint, with_hands);
  gtk_widget_set_visible (self->sort, with_hands);
  return self;
}

/* Takes @notice. */
static void
show_page (RecreMatchPanel *self, GtkWidget *page, char *notice)
{
  g_autofree char *old_notice = self->notice;

  if (gtk_widget_get_parent (page) == NULL)
    gtk_stack_add_child (self->stack, page);
  recre_stack_show (self->stack, page, GTK_STACK_TRANSITION_TYPE_NONE);
  self->notice = notice;
  if (g_strcmp0 (notice, old_notice) != 0)
    {
      self->has_changed = TRUE;
      set_guard (self, notice != NULL);
    }
  recre_widget_set_label (self->stack, notice != NULL ? notice : "");
}

static void
show_bar (RecreMatchPanel *self, gboolean can_skip)
{
  gtk_widget_set_visible (self->controls, !can_skip);
  gtk_widget_set_visible (self->skip, can_skip);
  show_page (self, self->bar, NULL);
}

/* The second stroke of the key that answered a question would play a card. */
void
recre_match_panel_show_controls (RecreMatchPanel *self, gboolean sensitive)
{
  gboolean is_answered =
      self->notice != NULL && gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;

  gtk_widget_set_sensitive (self->controls, sensitive);
  show_bar (self, FALSE);
  if (is_answered && sensitive)
    set_guard (self, TRUE);
}

void
recre_match_panel_show_skip (RecreMatchPanel *self)
{
  show_bar (self, TRUE);
}

static void
ask (RecreMatchPanel *self, const char *request, const char *answer, const char *action)
{
  gtk_label_set_text (GTK_LABEL (self->request), request);
  gtk_button_set_label (GTK_BUTTON (self->answer), answer);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->answer), action);
  show_page (self, self->question, g_strdup (request));
}

void
recre_match_panel_show_look (RecreMatchPanel *self)
{
  ask (self, _ ("Have a look at your cards."), C_ ("after a look", "Continue"), "match.go-on");
}

void
recre_match_panel_show_handover (RecreMatchPanel *self, RecreMatch *match)
{
  g_autofree char *name =
      recre_setup_dup_seat_name (recre_match_get_setup (match), recre_match_get_turn (match));
  g_autofree char *request = g_strdup_printf (_ ("Pass the screen to %s."), name);

  ask (self, request, _ ("Show My Cards"), "match.reveal");
}

static RecreEnding *
new_ending (RecreMatchPanel *self, gboolean of_match)
{
  RecreEnding *ending = RECRE_ENDING (recre_ending_new ());

  if (of_match)
    {
      recre_ending_add_button (ending, _ ("Play Again"), "match.again");
      recre_ending_add (ending, recre_icon_button_new ("view-refresh-symbolic",
                                                       _ ("Replay This Deal"), "match.replay"));
    }
  else
    recre_ending_add_button (ending, _ ("Next Round"), "match.next-round");
  if (self->with_hands)
    recre_ending_add_button (ending, _ ("Scores"), "match.scores");
  return ending;
}

void
recre_match_panel_show_result (RecreMatchPanel *self, RecreMatch *match, const char *standings)
{
  gboolean over = recre_game_is_over (RECRE_GAME (match));
  RecreEnding **ending = over ? &self->match_ending : &self->round_ending;
  g_autofree char *result = recre_narrate_result (match);

  if (*ending == NULL)
    *ending = new_ending (self, over);
  recre_ending_set_text (*ending, result, standings);
  show_page (self, GTK_WIDGET (*ending), g_strjoin (" ", result, standings, NULL));
}

gboolean
recre_match_panel_is_settled (RecreMatchPanel *self)
{
  return self->guard == 0;
}

const char *
recre_match_panel_get_notice (RecreMatchPanel *self)
{
  return self->notice;
}
