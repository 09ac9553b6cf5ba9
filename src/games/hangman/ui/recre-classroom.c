/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/ui/recre-classroom.h"

#include "games/hangman/recre-hangman-dealer.h"
#include "games/hangman/recre-hangman-session.h"
#include "games/hangman/recre-revision.h"
#include "games/hangman/ui/recre-class-bar.h"
#include "games/hangman/ui/recre-results-dialog.h"
#include "games/hangman/ui/recre-revision-dialog.h"
#include "games/hangman/ui/recre-round-end.h"
#include "games/hangman/ui/recre-turn-dialog.h"
#include "games/hangman/ui/recre-writing.h"
#include "ui/compat/recre-compat.h"

struct _RecreClassroom
{
  GObject parent_instance;

  RecreView *view;
  GtkWidget *slate;
  GtkWidget *bar;
  GtkWidget *end; /* while it is shown */
  RecreWriting writing;
  GSimpleActionGroup *actions;
};

G_DEFINE_FINAL_TYPE (RecreClassroom, recre_classroom, G_TYPE_OBJECT)

static const char *const exercises[] = {
  [RECRE_EXERCISE_HANGMAN] = "hangman",
  [RECRE_EXERCISE_WRITE] = "write",
  [RECRE_EXERCISE_WRITE_FROM_CLUE] = "write-from-clue",
};

static RecreHangman *
get_game (const RecreClassroom *self)
{
  return RECRE_HANGMAN (recre_view_get_game (self->view));
}

static RecreHangmanSession *
get_session (const RecreClassroom *self)
{
  return RECRE_HANGMAN_SESSION (recre_view_get_session (self->view));
}

static RecreRoster *
get_roster (const RecreClassroom *self)
{
  return recre_context_get_roster (recre_view_get_context (self->view));
}

/* NULL for someone who plays alone. */
static const RecreProfile *
get_pupil (const RecreClassroom *self)
{
  return recre_roster_list (get_roster (self))->len > 1
             ? recre_roster_get_current (get_roster (self))
             : NULL;
}

static GSimpleAction *
get_action (const RecreClassroom *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), name));
}

static void
activate_exercise (GSimpleAction *action, GVariant *name, gpointer data)
{
  const RecreClassroom *self = data;
  g_autoptr (GError) error = NULL;

  for (RecreExercise exercise = 0; exercise < RECRE_N_EXERCISES; exercise++)
    if (g_str_equal (exercises[exercise], g_variant_get_string (name, NULL)))
      recre_hangman_session_choose_exercise (get_session (self), exercise, &error);
  recre_view_report (self->view, error);
}

static void
activate_next_pupil (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const RecreClassroom *self = data;

  recre_turn_dialog_present (self->view, recre_hangman_session_get_list (get_session (self)));
}

/* Plays the list that @giver was playing, in the same exercise. */
static void
take_turn (const RecreClassroom *self, const RecreClassroom *giver)
{
  g_autofree char *list = g_strdup (recre_hangman_session_get_list (get_session (giver)));
  g_autoptr (GError) error = NULL;

  if (list != NULL
      && !recre_hangman_session_take_turn (
          get_session (self), list, recre_hangman_get_rules (get_game (giver))->exercise, &error))
    recre_view_say (self->view, error->message);
}

/* Another player gets a view of their own, which takes over from this one. */
static void
activate_hand_to (GSimpleAction *action, GVariant *player, gpointer data)
{
  const RecreClassroom *self = data;
  const char *id = g_variant_get_string (player, NULL);

  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  if (g_str_equal (id, recre_roster_get_current (get_roster (self))->id))
    take_turn (self, self);
  else
    gtk_widget_activate_action (GTK_WIDGET (self->view), "win.hand-over", "(ss)", id, "");
}

static void
activate_results (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const RecreClassroom *self = data;

  recre_results_dialog_present (GTK_WIDGET (self->view), recre_view_get_context (self->view),
                                recre_hangman_session_get_list (get_session (self)));
}

static void
activate_revision (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  recre_revision_dialog_present (RECRE_CLASSROOM (self)->view);
}

static void
activate_revise (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const RecreClassroom *self = data;
  g_autoptr (GError) error = NULL;

  recre_hangman_session_revise (get_session (self), &error);
  recre_view_report (self->view, error);
}

static void
recre_classroom_finalize (GObject *object)
{
  RecreClassroom *self = RECRE_CLASSROOM (object);

  recre_writing_clear (&self->writing);
  g_object_unref (self->actions);
  G_OBJECT_CLASS (recre_classroom_parent_class)->finalize (object);
}

static void
recre_classroom_class_init (RecreClassroomClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = recre_classroom_finalize;
}

static void
recre_classroom_init (RecreClassroom *self)
{
  static const GActionEntry actions[] = {
    { "exercise", activate_exercise, "s", "''" },
    { "next-pupil", activate_next_pupil },
    { "hand-to", activate_hand_to, "s" },
    { "results", activate_results },
    { "revision", activate_revision },
    { "revise", activate_revise },
  };

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), actions, G_N_ELEMENTS (actions),
                                   self);
}

RecreClassroom *
recre_classroom_new (RecreWordView *view, GtkWidget *slate)
{
  RecreClassroom *self = g_object_new (RECRE_TYPE_CLASSROOM, NULL);

  self->view = RECRE_VIEW (view);
  self->slate = slate;
  self->bar = recre_class_bar_new ();
  gtk_widget_insert_action_group (GTK_WIDGET (view), "class", G_ACTION_GROUP (self->actions));
  gtk_box_insert_child_after (GTK_BOX (view), self->bar,
                              GTK_WIDGET (recre_view_get_header_bar (self->view)));
  recre_writing_init (&self->writing, view);
  return self;
}

static void
update_bar (const RecreClassroom *self)
{
  RecreContext *context = recre_view_get_context (self->view);
  g_autoptr (GDateTime) now = recre_context_get_clock (context)->read ();
  g_autoptr (RecreRevision) revision = recre_revision_load (recre_context_get_store (context), now);
  RecreClassBarState state = {
    .exercise = recre_hangman_get_rules (get_game (self))->exercise,
    .has_list = recre_hangman_session_get_list (get_session (self)) != NULL,
    .is_revision =
        recre_hangman_dealer_is_revision (recre_game_get_record (RECRE_GAME (get_game (self)))),
    .pupil = get_pupil (self),
    .n_due = revision->due->len,
  };

  recre_class_bar_update (RECRE_CLASS_BAR (self->bar), &state);
  g_simple_action_set_state (
      get_action (self, "exercise"),
      g_variant_new_string (state.is_revision ? "" : exercises[state.exercise]));
  g_simple_action_set_enabled (get_action (self, "next-pupil"), state.has_list);
  gtk_widget_action_set_enabled (GTK_WIDGET (self->view), "pendu.restart-list", state.has_list);
}

static void
set_end (RecreClassroom *self, GtkWidget *end)
{
  self->end = end;
  recre_word_view_cover (RECRE_WORD_VIEW (self->view), end);
}

void
recre_classroom_begin (RecreClassroom *self, const char *heading, const char *picture)
{
  gboolean is_written = recre_hangman_is_written (get_game (self));

  set_end (self, NULL);
  update_bar (self);
  recre_writing_begin (&self->writing, heading, picture);
  recre_word_view_show_board (RECRE_WORD_VIEW (self->view),
                              is_written ? self->writing.slate : self->slate, is_written);
}

void
recre_classroom_take_over (RecreClassroom *self, RecreClassroom *old)
{
  if (get_session (self) != get_session (old))
    {
      take_turn (self, old);
      return;
    }

  recre_writing_take_over (&self->writing, &old->writing);
  if (old->end != NULL)
    recre_classroom_go_on (self);
}

gboolean
recre_classroom_update_board (RecreClassroom *self)
{
  if (!recre_hangman_is_written (get_game (self)))
    return FALSE;

  recre_writing_show (&self->writing);
  if (recre_game_get_outcome (RECRE_GAME (get_game (self))) == RECRE_OUTCOME_LOST)
    recre_compat_announce (GTK_WIDGET (self->view), recre_writing_slate_get_state (
                                                        RECRE_WRITING_SLATE (self->writing.slate)));
  return TRUE;
}

gboolean
recre_classroom_press (RecreClassroom *self, gunichar key)
{
  if (!recre_hangman_is_written (get_game (self)))
    return FALSE;

  recre_writing_press (&self->writing, key);
  return TRUE;
}

gboolean
recre_classroom_go_on (RecreClassroom *self)
{
  RecreContext *context = recre_view_get_context (self->view);
  g_autoptr (RecreRoundSummary) summary =
      self->end == NULL ? recre_round_summary_load (context, RECRE_GAME (get_game (self))) : NULL;

  if (summary == NULL)
    return FALSE;

  set_end (self, recre_round_end_new (summary, get_pupil (self)));

  g_autofree char *text = recre_classroom_describe (self);

  recre_view_set_subtitle (self->view, summary->title);
  recre_compat_announce (GTK_WIDGET (self->view), text);
  return TRUE;
}

char *
recre_classroom_describe (RecreClassroom *self)
{
  if (self->end != NULL)
    return recre_round_end_describe (RECRE_ROUND_END (self->end));
  if (!recre_hangman_is_written (get_game (self)))
    return NULL;
  return g_strdup (recre_writing_slate_get_state (RECRE_WRITING_SLATE (self->writing.slate)));
}
