/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/ui/recre-hangman-view.h"

#include "games/hangman/recre-hangman-dealer.h"
#include "games/hangman/recre-hangman-session.h"
#include "games/hangman/recre-hangman-text.h"
#include "games/hangman/recre-lesson.h"
#include "games/hangman/recre-spelling.h"
#include "games/hangman/ui/recre-class-mode.h"
#include "games/hangman/ui/recre-classroom.h"
#include "games/hangman/ui/recre-hangman-ending.h"
#include "games/hangman/ui/recre-helpers.h"
#include "games/hangman/ui/recre-slate.h"
#include "games/hangman/ui/recre-word-chooser.h"
#include "games/hangman/ui/recre-word-prompt.h"
#include "session/recre-lists.h"
#include "ui/compat/recre-compat.h"
#include "ui/paper/recre-worksheet-form.h"
#include "ui/recre-widgets.h"
#include "words/recre-theme.h"

#include <glib/gi18n.h>

struct _RecreHangmanView
{
  RecreWordView parent_instance;

  GtkWidget *slate;
  RecreHangmanEnding ending;
  RecreClassMode *class_mode;
  RecreClassroom *classroom;
  GtkWidget *helpers;
  RecreLesson lesson;
  gboolean shows_own_clue; /* in the interface's language rather than the word's */
};

G_DEFINE_FINAL_TYPE (RecreHangmanView, recre_hangman_view, RECRE_TYPE_WORD_VIEW)

static RecreHangman *
get_game (gpointer view)
{
  return RECRE_HANGMAN (recre_view_get_game (view));
}

static RecreHangmanSession *
get_session (gpointer view)
{
  return RECRE_HANGMAN_SESSION (recre_view_get_session (view));
}

static GSettings *
get_settings (gpointer view)
{
  return recre_session_get_settings (recre_view_get_session (view));
}

static gboolean
is_lower_case (gpointer view)
{
  return recre_hangman_dealer_is_lower_case (recre_view_get_context (view),
                                             recre_game_get_record (recre_view_get_game (view)));
}

static void
update_keyboard (RecreHangmanView *self, RecreKeyboard *keyboard)
{
  RecreSpelling spelling = recre_hangman_get_spelling (get_game (self));
  g_autofree char *letters = recre_spelling_dup_alphabet (spelling);

  recre_keyboard_set_extra_row (keyboard, recre_spelling_get_accented (spelling));
  recre_keyboard_set_lower_case (keyboard, is_lower_case (self));
  for (const char *c = letters; *c != '\0'; c = g_utf8_next_char (c))
    {
      gunichar letter = g_utf8_get_char (c);

      if (!recre_hangman_was_tried (get_game (self), letter))
        recre_keyboard_set_tone (keyboard, letter, RECRE_TONE_UNKNOWN, NULL);
      else if (recre_hangman_has_letter (get_game (self), letter))
        recre_keyboard_set_tone (keyboard, letter, RECRE_TONE_HIT, _ ("in the word"));
      else
        recre_keyboard_set_tone (keyboard, letter, RECRE_TONE_MISS, _ ("absent"));
    }
}

/* The score of a match, the place in a list or the theme. NULL for any other word. */
static char *
write_heading (RecreGame *game)
{
  const RecreRecord *record = recre_game_get_record (game);
  const RecreTheme *theme = recre_theme_find (recre_record_get_option (record, RECRE_OPTION_THEME));
  RecreDuel duel = recre_duel_read (game);

  if (recre_duel_is_played (game))
    return recre_hangman_text_score (&duel);
  if (recre_record_get_option (record, RECRE_OPTION_POSITION) != NULL)
    return g_strdup_printf (_ ("Word %u of %u"),
                            recre_record_get_number (record, RECRE_OPTION_POSITION, 0),
                            recre_record_get_number (record, RECRE_OPTION_ROUND_LENGTH, 0));
  return theme != NULL ? g_strdup (_ (theme->name)) : NULL;
}

static void
update_board (RecreHangmanView *self, gboolean animate)
{
  if (recre_classroom_update_board (self->classroom))
    return;

  g_autofree char *heading = write_heading (RECRE_GAME (get_game (self)));
  RecreSlateStyle style = {
    .heading = heading,
    .clue = self->shows_own_clue ? self->lesson.clue : NULL,
    .picture = self->lesson.picture,
    .subject = g_settings_get_enum (get_settings (self), "drawing"),
    .lower_case = is_lower_case (self),
    .for_class = recre_class_mode_is_on (self->class_mode),
  };

  recre_slate_update (RECRE_SLATE (self->slate), get_game (self), &style, animate);
  update_keyboard (self, recre_word_view_get_keyboard (RECRE_WORD_VIEW (self)));
}

static void
restyle (RecreHangmanView *self)
{
  update_board (self, FALSE);
}

/* Whose turn it is, or the name of the list. NULL for any other word. */
static char *
describe_source (RecreGame *game)
{
  const char *list = recre_record_get_option (recre_game_get_record (game), RECRE_OPTION_LIST_NAME);

  if (recre_duel_is_played (game))
    {
      RecreDuel duel = recre_duel_read (game);
      g_autofree char *name = recre_duel_dup_name (&duel, !duel.hider);

      return g_strdup_printf (_ ("%s guesses"), name);
    }
  return list != NULL ? recre_lists_tidy_name (list) : NULL;
}

static void
update_subtitle (RecreHangmanView *self)
{
  guint length = recre_hangman_count_letters (get_game (self));
  g_autofree char *letters = g_strdup_printf (ngettext ("%u letter", "%u letters", length), length);
  g_autofree char *source = describe_source (RECRE_GAME (get_game (self)));
  g_autofree char *subtitle =
      source != NULL ? g_strjoin (" · ", source, letters, NULL) : g_strdup (letters);

  recre_word_view_set_subtitle (RECRE_WORD_VIEW (self), subtitle);
}

static void
update_actions (RecreHangmanView *self)
{
  GtkWidget *view = GTK_WIDGET (self);
  RecreHangman *game = get_game (view);
  gboolean playing = !recre_game_is_over (RECRE_GAME (game)) && !recre_hangman_is_written (game);
  gboolean is_shown = recre_hangman_get_shown_clue (game) != NULL;
  gboolean translates = is_shown && self->lesson.clue != NULL && !recre_hangman_is_written (game);

  gtk_widget_set_visible (self->helpers, playing);
  recre_helpers_set_translates (RECRE_HELPERS (self->helpers), translates);
  gtk_widget_action_set_enabled (view, "pendu.picture",
                                 playing && self->lesson.picture != NULL
                                     && !recre_hangman_shows_picture (game));
  gtk_widget_action_set_enabled (view, "pendu.clue",
                                 translates || (recre_hangman_has_clue (game) && !is_shown));
  gtk_widget_action_set_enabled (view, "pendu.reveal", playing);
  gtk_widget_action_set_enabled (view, "pendu.guess", playing);
}

static void
say_move (RecreView *view, const char *move)
{
  g_autofree char *text = recre_hangman_text_move (get_game (view), move, is_lower_case (view));
  g_autofree char *effect = recre_hangman_text_effect (get_game (view), move);

  recre_view_say (view, text);
  recre_compat_announce (GTK_WIDGET (view), effect);
}

static void
invite (RecreView *view)
{
  guint length = recre_hangman_count_letters (get_game (view));
  g_autofree char *text =
      g_strdup_printf (ngettext ("%u letter to find", "%u letters to find", length), length);

  recre_word_view_show_keyboard (RECRE_WORD_VIEW (view));
  if (recre_game_get_n_moves (recre_view_get_game (view)) == 0
      && !recre_hangman_is_written (get_game (view)))
    recre_view_say (view, text);
}

static RecreSound
choose_sound (RecreHangman *game, const char *move)
{
  if (recre_game_is_over (RECRE_GAME (game)))
    return recre_sound_for_outcome (recre_game_get_outcome (RECRE_GAME (game)));
  if (g_str_equal (move, RECRE_HANGMAN_MOVE_CLUE) || g_str_equal (move, RECRE_HANGMAN_MOVE_PICTURE))
    return RECRE_SOUND_TAP;
  if (g_str_equal (move, RECRE_HANGMAN_MOVE_REVEAL))
    return RECRE_SOUND_NEAR;
  if (g_str_has_prefix (move, RECRE_HANGMAN_MOVE_WORD))
    return RECRE_SOUND_MISS;
  return recre_hangman_has_letter (game, g_utf8_get_char (move)) ? RECRE_SOUND_HIT
                                                                 : RECRE_SOUND_MISS;
}

static void
recre_hangman_view_update (RecreView *view, const char *move)
{
  RecreHangmanView *self = RECRE_HANGMAN_VIEW (view);

  if (move == NULL)
    {
      g_autofree char *heading = write_heading (recre_view_get_game (view));

      recre_lesson_clear (&self->lesson);
      self->lesson = recre_lesson_find (recre_game_get_record (recre_view_get_game (view)));
      self->shows_own_clue = FALSE;
      recre_classroom_begin (self->classroom, heading, self->lesson.picture);
    }
  update_board (self, move != NULL);
  update_subtitle (self);
  update_actions (self);
  if (move != NULL)
    recre_view_play_sound (view, choose_sound (get_game (view), move), 0);

  if (recre_game_is_over (recre_view_get_game (view)))
    recre_hangman_ending_show (&self->ending, RECRE_WORD_VIEW (self), self->lesson.translation);
  else if (move != NULL)
    say_move (view, move);
  else
    invite (view);
}

static char *
recre_hangman_view_describe (RecreView *view)
{
  char *of_class = recre_classroom_describe (RECRE_HANGMAN_VIEW (view)->classroom);

  if (of_class != NULL)
    return of_class;

  g_autofree char *state = recre_hangman_text_state (get_game (view));
  g_autofree char *heading = write_heading (recre_view_get_game (view));

  return g_strjoin ("\n", state, heading, NULL);
}

static void
recre_hangman_view_press (RecreWordView *view, gunichar key)
{
  g_autofree char *typed = recre_spelling_write (key, TRUE);
  g_autoptr (GError) error = NULL;

  if (recre_classroom_press (RECRE_HANGMAN_VIEW (view)->classroom, key))
    return;

  if (key == RECRE_KEY_ENTER)
    gtk_widget_activate_action (GTK_WIDGET (view), "pendu.guess", NULL);
  else if (g_unichar_isalpha (key) && !recre_hangman_propose (get_game (view), typed, &error))
    recre_view_refuse (RECRE_VIEW (view), error->message);
}

static void
take_hint (GtkWidget *view, const char *move)
{
  g_autoptr (GError) error = NULL;

  gtk_widget_grab_focus (view);
  if (!recre_game_play (RECRE_GAME (get_game (view)), move, &error))
    recre_view_refuse (RECRE_VIEW (view), error->message);
}

static void
activate_reveal (GtkWidget *view, const char *action, GVariant *parameter)
{
  take_hint (view, RECRE_HANGMAN_MOVE_REVEAL);
}

static void
activate_picture (GtkWidget *view, const char *action, GVariant *parameter)
{
  take_hint (view, RECRE_HANGMAN_MOVE_PICTURE);
}

/* Asked for again, the clue goes from the word's language to the player's, and back. */
static void
activate_clue (GtkWidget *view, const char *action, GVariant *parameter)
{
  RecreHangmanView *self = RECRE_HANGMAN_VIEW (view);
  const char *clue = recre_hangman_get_shown_clue (get_game (self));

  if (clue == NULL)
    {
      take_hint (view, RECRE_HANGMAN_MOVE_CLUE);
      if (self->lesson.clue != NULL)
        recre_view_say (RECRE_VIEW (self), _ ("Ask again to read it in your language"));
      return;
    }

  self->shows_own_clue = !self->shows_own_clue;
  restyle (self);
  recre_view_say (RECRE_VIEW (self), "");
  recre_compat_announce (view, self->shows_own_clue ? self->lesson.clue : clue);
}

static void
on_guess_submitted (GtkWidget *view, RecreWordPrompt *prompt)
{
  g_autoptr (GError) error = NULL;

  if (!recre_hangman_propose_word (get_game (view), recre_word_prompt_get_word (prompt), &error))
    {
      recre_word_prompt_refuse (prompt, error->message);
      return;
    }
  recre_compat_close (GTK_WIDGET (prompt));
  gtk_widget_grab_focus (view);
}

static void
activate_guess (GtkWidget *view, const char *action, GVariant *parameter)
{
  g_autofree char *pattern = recre_hangman_text_written (get_game (view), is_lower_case (view));
  g_autofree char *spoken = recre_hangman_text_spoken (get_game (view));
  RecreKeyboard *keyboard = RECRE_KEYBOARD (recre_keyboard_new ());

  recre_keyboard_copy_layout (keyboard, recre_word_view_get_keyboard (RECRE_WORD_VIEW (view)),
                              TRUE);
  update_keyboard (RECRE_HANGMAN_VIEW (view), keyboard);
  g_signal_connect_object (recre_word_prompt_present_guess (view, pattern, spoken, keyboard),
                           "submitted", G_CALLBACK (on_guess_submitted), view, G_CONNECT_SWAPPED);
}

static void
activate_choose (GtkWidget *view, const char *action, GVariant *parameter)
{
  recre_word_chooser_present (RECRE_VIEW (view),
                              recre_class_mode_is_on (RECRE_HANGMAN_VIEW (view)->class_mode));
}

static void
activate_print (GtkWidget *view, const char *action, GVariant *parameter)
{
  const RecreRecord *record = recre_game_get_record (recre_view_get_game (RECRE_VIEW (view)));
  const char *list = recre_record_get_option (record, RECRE_OPTION_LIST);

  recre_worksheet_form_present (
      view, recre_view_get_context (RECRE_VIEW (view)),
      list != NULL ? list : recre_record_get_option (record, RECRE_OPTION_THEME));
}

static void
on_secret_submitted (RecreView *view, RecreWordPrompt *prompt)
{
  g_autoptr (GError) error = NULL;

  if (!recre_hangman_session_play_secret (get_session (view), recre_word_prompt_get_duel (prompt),
                                          recre_word_prompt_get_word (prompt),
                                          recre_word_prompt_get_clue (prompt), &error))
    {
      recre_word_prompt_refuse (prompt, error->message);
      return;
    }
  recre_compat_close (GTK_WIDGET (prompt));
  gtk_widget_grab_focus (GTK_WIDGET (view));
}

static void
await_secret (RecreView *view, RecreWordPrompt *prompt)
{
  g_signal_connect_object (prompt, "submitted", G_CALLBACK (on_secret_submitted), view,
                           G_CONNECT_SWAPPED);
}

static void
ask_for_next_secret (RecreView *view)
{
  RecreDuel duel = recre_duel_get_next (recre_view_get_game (view));

  await_secret (view, recre_word_prompt_present_secret (GTK_WIDGET (view), &duel));
}

static void
recre_hangman_view_new_game (RecreView *view)
{
  if (recre_duel_is_played (recre_view_get_game (view)))
    ask_for_next_secret (view);
  else if (!recre_classroom_go_on (RECRE_HANGMAN_VIEW (view)->classroom))
    RECRE_VIEW_CLASS (recre_hangman_view_parent_class)->new_game (view);
}

static void
activate_two_players (GtkWidget *view, const char *action, GVariant *parameter)
{
  RecreRoster *roster = recre_context_get_roster (recre_view_get_context (RECRE_VIEW (view)));

  await_secret (RECRE_VIEW (view), recre_word_prompt_present_first_secret (view, roster));
}

static void
activate_play_theme (GtkWidget *view, const char *action, GVariant *id)
{
  g_autoptr (GError) error = NULL;

  recre_hangman_session_play_theme (get_session (view), g_variant_get_string (id, NULL), &error);
  recre_view_report (RECRE_VIEW (view), error);
}

static void
activate_play_list (GtkWidget *view, const char *action, GVariant *uuid)
{
  g_autoptr (GError) error = NULL;

  recre_hangman_session_play_list (get_session (view), g_variant_get_string (uuid, NULL), &error);
  recre_view_report (RECRE_VIEW (view), error);
}

static void
activate_play_language (GtkWidget *view, const char *action, GVariant *code)
{
  RecreLanguage language = recre_language_from_code (g_variant_get_string (code, NULL));
  g_autoptr (GError) error = NULL;

  recre_hangman_session_play_language (get_session (view), language, &error);
  recre_view_report (RECRE_VIEW (view), error);
}

static void
activate_restart_list (GtkWidget *view, const char *action, GVariant *parameter)
{
  g_autoptr (GError) error = NULL;

  recre_hangman_session_restart_list (get_session (view), &error);
  recre_view_report (RECRE_VIEW (view), error);
}

static void
activate_class_mode (GtkWidget *view, const char *action, GVariant *parameter)
{
  RecreClassMode *class_mode = RECRE_HANGMAN_VIEW (view)->class_mode;
  g_autoptr (GError) error = NULL;

  if (recre_class_mode_is_on (class_mode))
    recre_class_mode_leave (class_mode);
  else if (!recre_hangman_session_begin_class (get_session (view), &error))
    recre_view_report (RECRE_VIEW (view), error);
}

static void
on_class_began (RecreHangmanView *self)
{
  recre_class_mode_enter (self->class_mode);
}

static void
on_class_mode_changed (RecreHangmanView *self)
{
  recre_hangman_session_set_in_class (get_session (self),
                                      recre_class_mode_is_on (self->class_mode));
  restyle (self);
}

static void
recre_hangman_view_take_over (RecreView *view, RecreView *old)
{
  recre_class_mode_take_over (RECRE_HANGMAN_VIEW (view)->class_mode,
                              RECRE_HANGMAN_VIEW (old)->class_mode);
  recre_classroom_take_over (RECRE_HANGMAN_VIEW (view)->classroom,
                             RECRE_HANGMAN_VIEW (old)->classroom);
}

static gboolean
on_escape (GtkWidget *view, GVariant *arguments, gpointer data)
{
  gboolean was_on = recre_class_mode_is_on (RECRE_HANGMAN_VIEW (view)->class_mode);

  recre_class_mode_leave (RECRE_HANGMAN_VIEW (view)->class_mode);
  return was_on;
}

static void
recre_hangman_view_constructed (GObject *object)
{
  G_OBJECT_CLASS (recre_hangman_view_parent_class)->constructed (object);
  g_signal_connect_object (get_settings (object), "changed", G_CALLBACK (restyle), object,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (get_session (object), "class-began", G_CALLBACK (on_class_began),
                            object);
}

static void
recre_hangman_view_finalize (GObject *object)
{
  recre_lesson_clear (&RECRE_HANGMAN_VIEW (object)->lesson);
  g_object_unref (RECRE_HANGMAN_VIEW (object)->classroom);
  G_OBJECT_CLASS (recre_hangman_view_parent_class)->finalize (object);
}

static void
install_actions (GtkWidgetClass *klass)
{
  gtk_widget_class_install_action (klass, "pendu.picture", NULL, activate_picture);
  gtk_widget_class_install_action (klass, "pendu.clue", NULL, activate_clue);
  gtk_widget_class_install_action (klass, "pendu.reveal", NULL, activate_reveal);
  gtk_widget_class_install_action (klass, "pendu.guess", NULL, activate_guess);
  gtk_widget_class_install_action (klass, "pendu.choose", NULL, activate_choose);
  gtk_widget_class_install_action (klass, "pendu.print", NULL, activate_print);
  gtk_widget_class_install_action (klass, "pendu.play-theme", "s", activate_play_theme);
  gtk_widget_class_install_action (klass, "pendu.play-list", "s", activate_play_list);
  gtk_widget_class_install_action (klass, "pendu.play-language", "s", activate_play_language);
  gtk_widget_class_install_action (klass, "pendu.restart-list", NULL, activate_restart_list);
  gtk_widget_class_install_action (klass, "pendu.two-players", NULL, activate_two_players);
  gtk_widget_class_install_action (klass, "pendu.class-mode", NULL, activate_class_mode);

  gtk_widget_class_add_binding (klass, GDK_KEY_Escape, 0, on_escape, NULL);
}

static void
recre_hangman_view_class_init (RecreHangmanViewClass *klass)
{
  RecreViewClass *view_class = RECRE_VIEW_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = recre_hangman_view_constructed;
  G_OBJECT_CLASS (klass)->finalize = recre_hangman_view_finalize;
  view_class->update = recre_hangman_view_update;
  view_class->describe = recre_hangman_view_describe;
  view_class->new_game = recre_hangman_view_new_game;
  view_class->take_over = recre_hangman_view_take_over;
  RECRE_WORD_VIEW_CLASS (klass)->press = recre_hangman_view_press;
  install_actions (GTK_WIDGET_CLASS (klass));
}

static void
recre_hangman_view_init (RecreHangmanView *self)
{
  self->slate = recre_slate_new ();
  recre_word_view_set_board (RECRE_WORD_VIEW (self), self->slate);
  recre_hangman_ending_init (&self->ending, RECRE_WORD_VIEW (self));

  self->helpers = recre_helpers_new ();
  recre_word_view_set_helpers (RECRE_WORD_VIEW (self), self->helpers);
  adw_header_bar_pack_start (
      recre_view_get_header_bar (RECRE_VIEW (self)),
      recre_icon_button_new ("view-grid-symbolic", _ ("Choose the Words"), "pendu.choose"));

  self->classroom = recre_classroom_new (RECRE_WORD_VIEW (self), self->slate);
  self->class_mode = recre_class_mode_new (RECRE_VIEW (self));
  g_signal_connect_swapped (self->class_mode, "notify::visible", G_CALLBACK (on_class_mode_changed),
                            self);
}
