/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/ui/recre-motus-hint-button.h"

#include "games/motus/recre-motus-advice.h"
#include "games/motus/solver/recre-motus-coach.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

#define PROGRESS_MILLISECONDS 250

struct _RecreMotusHintButton
{
  GtkButton parent_instance;

  RecreView *view;
  RecreGame *game; /* with n_rows, the position that all the rest is about */
  guint n_rows;
  GStrv steps;         /* NULL until the coach has answered */
  guint n_awaited;     /* the steps asked for meanwhile */
  gboolean has_warned; /* in this game, that a hint marks the result */
  char *message;       /* what the button last put in the line of status */

  RecreMotusCoach *coach; /* these three are set while it works */
  GCancellable *cancellable;
  guint progress_source;
  gboolean shows_progress;
};

G_DEFINE_FINAL_TYPE (RecreMotusHintButton, recre_motus_hint_button, GTK_TYPE_BUTTON)

static GtkLabel *
get_status (const RecreMotusHintButton *self)
{
  return GTK_LABEL (recre_view_get_status (self->view));
}

static RecreDictionary *
get_dictionary (const RecreMotusHintButton *self, GError **error)
{
  return recre_context_get_dictionary (recre_view_get_context (self->view),
                                       recre_game_get_record (self->game)->language, error);
}

static guint
count_steps_taken (const RecreMotusHintButton *self)
{
  const GPtrArray *moves = recre_game_get_record (self->game)->moves;
  guint count = 0;

  while (count < moves->len
         && g_str_equal (g_ptr_array_index (moves, moves->len - 1 - count), RECRE_MOTUS_MOVE_HINT))
    count++;
  return count;
}

/* Typing clears the status, just when the player needs to read the hint. */
static void
restore_message (RecreMotusHintButton *self)
{
  if (self->message != NULL && *gtk_label_get_text (get_status (self)) == '\0')
    gtk_label_set_text (get_status (self), self->message);
}

/* What the view itself has said is left alone. @message may be NULL. */
static void
replace_message (RecreMotusHintButton *self, const char *message)
{
  g_autofree char *old = g_steal_pointer (&self->message);

  self->message = g_strdup (message);
  if (g_strcmp0 (gtk_label_get_text (get_status (self)), old) == 0)
    gtk_label_set_text (get_status (self), "");
  restore_message (self);
}

static void
set_shows_progress (RecreMotusHintButton *self, gboolean shows_progress)
{
  const char *label = shows_progress ? _ ("Stop the Coach") : _ ("Hint");

  self->shows_progress = shows_progress;
  gtk_button_set_icon_name (GTK_BUTTON (self), shows_progress ? "process-stop-symbolic"
                                                              : "dialog-information-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), label);
  recre_widget_set_label (self, label);
}

static void
stop (RecreMotusHintButton *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->coach);
  g_clear_handle_id (&self->progress_source, g_source_remove);
  self->n_awaited = 0;
  if (self->shows_progress)
    {
      set_shows_progress (self, FALSE);
      replace_message (self, NULL);
    }
}

static gboolean
show_progress (gpointer data)
{
  RecreMotusHintButton *self = data;
  g_autofree char *message =
      g_strdup_printf (_ ("The coach is thinking… %u%%"),
                       (guint) (100 * recre_motus_coach_get_progress (self->coach)));

  set_shows_progress (self, TRUE);
  replace_message (self, message);
  return G_SOURCE_CONTINUE;
}

/* Past the last step, asking again repeats it and records nothing. */
static void
take_steps (RecreMotusHintButton *self, guint count)
{
  guint n_steps = g_strv_length (self->steps);

  for (guint i = 0; i < count && count_steps_taken (self) < n_steps; i++)
    recre_game_play (self->game, RECRE_MOTUS_MOVE_HINT, NULL);

  guint n_taken = CLAMP (count_steps_taken (self), 1, n_steps);
  g_autoptr (GString) message = g_string_new (self->steps[0]);

  for (guint i = 1; i < n_taken; i++)
    g_string_append_printf (message, "\n%s", self->steps[i]);
  replace_message (self, message->str);
  if (count == 0)
    return;
  gtk_label_set_text (get_status (self), self->message);
  recre_compat_announce (GTK_WIDGET (self), self->steps[n_taken - 1]);
}

/* A task that is cancelled fails even if its work was done, so @data is alive on success. */
static void
on_hint (GObject *coach, GAsyncResult *result, gpointer data)
{
  g_autoptr (RecreMotusHint) hint =
      recre_motus_coach_hint_finish (RECRE_MOTUS_COACH (coach), result, NULL);

  if (hint == NULL)
    return;

  RecreMotusHintButton *self = data;
  guint n_awaited = self->n_awaited;

  stop (self);
  self->steps = recre_motus_advice_word_hint (hint, get_dictionary (self, NULL));
  take_steps (self, n_awaited);
}

static void
ask_coach (RecreMotusHintButton *self)
{
  g_autoptr (GError) error = NULL;
  RecreMotusBoard board =
      recre_motus_board_from_game (RECRE_MOTUS (self->game), get_dictionary (self, &error));

  if (error != NULL)
    {
      recre_view_say (self->view, error->message);
      return;
    }

  self->coach = recre_motus_coach_new (&board);
  self->cancellable = g_cancellable_new ();
  self->progress_source = g_timeout_add (PROGRESS_MILLISECONDS, show_progress, self);
  recre_motus_coach_hint_async (self->coach, self->cancellable, on_hint, self);
}

static void
follow_view (RecreMotusHintButton *self)
{
  RecreGame *game = recre_view_get_game (self->view);
  gboolean is_playing = game != NULL && !recre_game_is_over (game)
                        && !recre_motus_form_has_grids (recre_motus_get_form (RECRE_MOTUS (game)));
  guint n_rows = is_playing ? recre_game_get_score (game) : 0;

  if (game != self->game || n_rows != self->n_rows || !is_playing)
    {
      stop (self);
      if (g_set_object (&self->game, game))
        self->has_warned = FALSE;
      self->n_rows = n_rows;
      g_clear_pointer (&self->steps, g_strfreev);
      replace_message (self, NULL);
    }
  gtk_widget_set_visible (GTK_WIDGET (self), is_playing);

  /* A resumed game gets back the hint that it had. */
  if (is_playing && self->steps == NULL && self->coach == NULL && count_steps_taken (self) > 0
      && gtk_widget_get_mapped (GTK_WIDGET (self)))
    ask_coach (self);
}

static void
warn (RecreMotusHintButton *self)
{
  self->has_warned = TRUE;
  recre_view_say (self->view, _ ("Your result will be marked “with hints”. Ask again to get one."));
}

static void
recre_motus_hint_button_clicked (GtkButton *button)
{
  RecreMotusHintButton *self = RECRE_MOTUS_HINT_BUTTON (button);

  if (self->shows_progress)
    stop (self);
  else if (!self->has_warned && recre_game_count_hints (self->game) == 0)
    warn (self);
  else if (self->steps != NULL)
    take_steps (self, 1);
  else
    {
      recre_view_say (self->view, "");
      self->n_awaited++;
      if (self->coach == NULL)
        ask_coach (self);
    }
}

static void
activate_hint (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (gtk_widget_get_mapped (self))
    recre_motus_hint_button_clicked (self);
}

static gboolean
on_escape (GtkWidget *view, GVariant *arguments, gpointer data)
{
  RecreMotusHintButton *self = data;

  if (self->coach == NULL)
    return FALSE;
  stop (self);
  return TRUE;
}

static void
add_shortcut (RecreMotusHintButton *self, const char *keys, GtkShortcutFunc act)
{
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (shortcuts),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys),
                        gtk_callback_action_new (act, self, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self->view), shortcuts);
}

static void
recre_motus_hint_button_finalize (GObject *object)
{
  RecreMotusHintButton *self = RECRE_MOTUS_HINT_BUTTON (object);

  g_clear_object (&self->game);
  g_strfreev (self->steps);
  g_free (self->message);
  G_OBJECT_CLASS (recre_motus_hint_button_parent_class)->finalize (object);
}

static void
recre_motus_hint_button_class_init (RecreMotusHintButtonClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = recre_motus_hint_button_finalize;
  GTK_BUTTON_CLASS (klass)->clicked = recre_motus_hint_button_clicked;
}

/* The coach works only while the button is mapped. */
static void
recre_motus_hint_button_init (RecreMotusHintButton *self)
{
  gtk_widget_set_focus_on_click (GTK_WIDGET (self), FALSE);
  set_shows_progress (self, FALSE);
  g_signal_connect_after (self, "map", G_CALLBACK (follow_view), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (stop), NULL);
}

GtkWidget *
recre_motus_hint_button_new (RecreView *view)
{
  RecreMotusHintButton *self = g_object_new (RECRE_TYPE_MOTUS_HINT_BUTTON, NULL);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  self->view = view;
  g_action_map_add_action_entries (G_ACTION_MAP (actions), &(GActionEntry){ "hint", activate_hint },
                                   1, self);
  gtk_widget_insert_action_group (GTK_WIDGET (view), "coach", G_ACTION_GROUP (actions));
  add_shortcut (self, "Escape", on_escape);
  g_signal_connect_object (view, "updated", G_CALLBACK (follow_view), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (get_status (self), "notify::label", G_CALLBACK (restore_message), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
