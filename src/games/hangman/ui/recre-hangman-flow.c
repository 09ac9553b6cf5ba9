/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/recre-duel.h"
#include "games/hangman/recre-hangman.h"
#include "games/hangman/recre-spelling.h"
#include "games/hangman/ui/recre-hangman-view-private.h"
#include "games/hangman/ui/recre-word-prompt.h"
#include "ui/compat/recre-compat.h"

#include <glib/gi18n.h>

static const RecreRecord *
get_record (gpointer view)
{
  return recre_game_get_record (recre_view_get_game (view));
}

static const char *
get_list (const RecreRecord *record)
{
  return recre_record_get_option (record, RECRE_OPTION_LIST);
}

static RecreStore *
get_store (gpointer view)
{
  return recre_context_get_store (recre_view_get_context (view));
}

static RecreRecord *
adapt_to_class (RecreView *view, RecreRecord *record)
{
  if (record != NULL && record->counted
      && recre_class_mode_is_on (RECRE_HANGMAN_VIEW (view)->class_mode))
    {
      recre_record_set_mode (record, RECRE_MODE_CLASS);
      record->counted = FALSE;
    }
  return record;
}

static void
note_result (RecreView *view)
{
  const RecreRecord *record = get_record (view);

  if (get_list (record) != NULL)
    recre_list_round_note (get_store (view), get_list (record), record->deal,
                           recre_game_get_outcome (recre_view_get_game (view))
                               == RECRE_OUTCOME_WON);
}

/* Each mode has its own saved game: one left behind would come back at a later start. */
static void
leave_game (RecreView *view)
{
  if (recre_view_is_under_way (view))
    note_result (view);
  recre_store_forget (get_store (view), get_record (view)->uuid);
}

static void
play_next (RecreView *view)
{
  leave_game (view);
  recre_view_start_over (view);
}

static void
play_offer (RecreView *view)
{
  g_autoptr (RecreRecord) record = g_steal_pointer (&RECRE_HANGMAN_VIEW (view)->offer);

  if (record == NULL)
    return;

  leave_game (view);
  if (!g_str_equal (record->mode, RECRE_MODE_DUEL))
    recre_hangman_dealer_remember (recre_view_get_context (view), record);
  recre_view_start (view, adapt_to_class (view, record), NULL);
}

void
recre_hangman_flow_drop_offer (RecreHangmanView *self)
{
  g_clear_handle_id (&self->offer_source, g_source_remove);
  g_clear_pointer (&self->offer, recre_record_free);
}

/* Takes @record, or tells @error if there is none. */
static void
offer (RecreView *view, RecreRecord *record, GError *const *error)
{
  recre_hangman_flow_drop_offer (RECRE_HANGMAN_VIEW (view));
  RECRE_HANGMAN_VIEW (view)->offer = record;
  if (record != NULL)
    recre_view_confirm_giving_up (view, play_offer);
  else
    recre_view_say (view, (*error)->message);
}

static void
confirm_offer (gpointer view)
{
  RECRE_HANGMAN_VIEW (view)->offer_source = 0;
  recre_view_confirm_giving_up (view, play_offer);
}

static RecreRecord *
dup_present_record (RecreView *view)
{
  if (recre_view_get_game (view) != NULL)
    return recre_record_copy (get_record (view));
  return recre_context_find_saved_game (recre_view_get_context (view), RECRE_HANGMAN_ID);
}

/* A list asked for from outside does not push aside a game that has begun: that game is dealt
 * again, and the question is put once it is in sight. */
static RecreRecord *
deal_requested_list (RecreHangmanView *self, const char *uuid, GError **error)
{
  RecreContext *context = recre_view_get_context (RECRE_VIEW (self));
  g_autoptr (RecreRecord) record = recre_hangman_dealer_deal_list (context, uuid, NULL, error);
  g_autoptr (RecreRecord) present = dup_present_record (RECRE_VIEW (self));
  g_autoptr (RecreHangman) game = present != NULL ? recre_hangman_new (present, NULL) : NULL;

  if (record == NULL)
    return NULL;

  if (game == NULL || present->moves->len == 0 || recre_game_is_over (RECRE_GAME (game)))
    {
      if (game != NULL)
        recre_store_forget (get_store (self), present->uuid);
      recre_hangman_dealer_remember (context, record);
      return g_steal_pointer (&record);
    }

  if (g_strcmp0 (get_list (present), uuid) != 0)
    {
      recre_hangman_flow_drop_offer (self);
      self->offer = g_steal_pointer (&record);
      self->offer_source = g_idle_add_once (confirm_offer, self);
    }
  return g_steal_pointer (&present);
}

static RecreRecord *
recre_hangman_flow_deal (RecreView *view, const RecreRequest *request, GError **error)
{
  RecreContext *context = recre_view_get_context (view);
  const char *last_word = recre_view_get_game (view) != NULL ? get_record (view)->deal : NULL;

  if (request->word != NULL)
    return recre_hangman_dealer_deal_word (context, request->word, "");
  if (request->list != NULL)
    return adapt_to_class (view,
                           deal_requested_list (RECRE_HANGMAN_VIEW (view), request->list, error));
  return adapt_to_class (view, request->seed != NULL
                                   ? recre_hangman_dealer_deal_seeded (context, error)
                                   : recre_hangman_dealer_deal_next (context, last_word, error));
}

static void
on_secret_submitted (RecreView *view, RecreWordPrompt *prompt)
{
  g_autofree char *word = recre_entry_tidy (recre_word_prompt_get_word (prompt));
  g_autofree char *clue = recre_entry_tidy (recre_word_prompt_get_clue (prompt));
  g_autoptr (GError) error = NULL;

  if (!recre_spelling_check (word, &error))
    {
      recre_word_prompt_refuse (prompt, error->message);
      return;
    }

  RecreRecord *record = recre_hangman_dealer_deal_word (recre_view_get_context (view), word, clue);

  recre_duel_write (recre_word_prompt_get_duel (prompt), record);
  recre_compat_close (GTK_WIDGET (prompt));
  gtk_widget_grab_focus (GTK_WIDGET (view));
  offer (view, record, &error);
}

static void
ask_for_secret (RecreView *view, RecreDuel duel)
{
  g_signal_connect_object (recre_word_prompt_present_secret (GTK_WIDGET (view), &duel), "submitted",
                           G_CALLBACK (on_secret_submitted), view, G_CONNECT_SWAPPED);
}

static void
recre_hangman_flow_new_game (RecreView *view)
{
  if (recre_duel_is_played (recre_view_get_game (view)))
    ask_for_secret (view, recre_duel_get_next (recre_view_get_game (view)));
  else
    recre_view_confirm_giving_up (view, play_next);
}

/* A match outlives its words: the last one stays saved, so that the score is resumed with it. */
static void
keep_match (RecreView *view)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  if (recre_duel_is_played (recre_view_get_game (view)))
    recre_store_save (get_store (view), get_record (view), RECRE_OUTCOME_PLAYING, 0, now);
}

void
recre_hangman_flow_keep_result (RecreView *view)
{
  note_result (view);
  keep_match (view);
}

/* Whether the word was drawn from the built-in ones, and can be replaced with nothing lost. */
static gboolean
is_fresh_draw (RecreView *view)
{
  const RecreRecord *record = get_record (view);

  return record->moves->len == 0 && get_list (record) == NULL
         && (record->counted || g_str_equal (record->mode, RECRE_MODE_CLASS));
}

static void
recre_hangman_flow_take_over (RecreView *view, RecreView *old)
{
  recre_class_mode_take_over (RECRE_HANGMAN_VIEW (view)->class_mode,
                              RECRE_HANGMAN_VIEW (old)->class_mode);
  if (is_fresh_draw (view)
      && get_record (view)->language
             != recre_context_get_word_language (recre_view_get_context (view)))
    play_next (view);
}

static void
activate_play_theme (GtkWidget *widget, const char *action, GVariant *id)
{
  RecreView *view = RECRE_VIEW (widget);
  g_autoptr (GError) error = NULL;

  offer (view,
         recre_hangman_dealer_deal_theme (recre_view_get_context (view),
                                          g_variant_get_string (id, NULL), &error),
         &error);
}

static void
activate_play_list (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RecreView *view = RECRE_VIEW (widget);
  const char *uuid = g_variant_get_string (parameter, NULL);
  g_autoptr (GError) error = NULL;

  if (g_strcmp0 (get_list (get_record (view)), uuid) != 0 || !recre_view_is_under_way (view))
    offer (view, recre_hangman_dealer_deal_list (recre_view_get_context (view), uuid, NULL, &error),
           &error);
}

static void
activate_restart_list (GtkWidget *view, const char *action, GVariant *parameter)
{
  recre_list_round_reset (get_store (view), get_list (get_record (view)));
  play_next (RECRE_VIEW (view));
}

static void
activate_two_players (GtkWidget *view, const char *action, GVariant *parameter)
{
  ask_for_secret (RECRE_VIEW (view), (RecreDuel){ 0 });
}

/* A word that nobody has touched is shown to the class as it is. */
static void
start_class (RecreView *view)
{
  g_autoptr (RecreRecord) record = recre_record_copy (get_record (view));

  recre_class_mode_enter (RECRE_HANGMAN_VIEW (view)->class_mode);
  if (record->moves->len > 0)
    play_next (view);
  else
    {
      leave_game (view);
      recre_view_start (view, adapt_to_class (view, record), NULL);
    }
}

static void
activate_class_mode (GtkWidget *view, const char *action, GVariant *parameter)
{
  RecreClassMode *class_mode = RECRE_HANGMAN_VIEW (view)->class_mode;

  if (recre_class_mode_is_on (class_mode))
    recre_class_mode_leave (class_mode);
  else if (get_record (view)->counted
           && !recre_game_is_over (recre_view_get_game (RECRE_VIEW (view))))
    recre_view_confirm_giving_up (RECRE_VIEW (view), start_class);
  else
    recre_class_mode_enter (class_mode);
}

/* A game that has begun keeps its word and its rules. */
void
recre_hangman_flow_follow_setting (RecreView *view, const char *key)
{
  if (recre_view_get_game (view) == NULL || g_str_equal (key, RECRE_OPTION_THEME)
      || g_str_equal (key, RECRE_OPTION_LIST))
    return;

  g_autoptr (RecreRecord) record = recre_record_copy (get_record (view));

  recre_hangman_dealer_apply_rules (recre_view_get_context (view), record);
  if (g_str_equal (key, "level") && is_fresh_draw (view))
    play_next (view);
  else if (record->moves->len == 0)
    recre_view_start (view, record, NULL);
  else if (recre_view_is_under_way (view) && !g_str_equal (key, "drawing")
           && !g_str_equal (key, "lower-case"))
    recre_view_say (view, _ ("This will apply to the next word"));
}

void
recre_hangman_flow_install (RecreViewClass *view_class)
{
  GtkWidgetClass *klass = GTK_WIDGET_CLASS (view_class);

  view_class->deal = recre_hangman_flow_deal;
  view_class->new_game = recre_hangman_flow_new_game;
  view_class->take_over = recre_hangman_flow_take_over;

  gtk_widget_class_install_action (klass, "pendu.play-theme", "s", activate_play_theme);
  gtk_widget_class_install_action (klass, "pendu.play-list", "s", activate_play_list);
  gtk_widget_class_install_action (klass, "pendu.restart-list", NULL, activate_restart_list);
  gtk_widget_class_install_action (klass, "pendu.two-players", NULL, activate_two_players);
  gtk_widget_class_install_action (klass, "pendu.class-mode", NULL, activate_class_mode);
}
