/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/ui/recre-motus-ending.h"

#include "config.h"
#include "core/recre-text.h"
#include "games/motus/recre-challenge.h"
#include "games/motus/recre-motus-look.h"
#include "games/motus/recre-motus-session.h"
#include "games/motus/recre-motus-share.h"
#include "games/motus/recre-motus-today.h"
#include "games/motus/ui/recre-motus-review-dialog.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

static RecreMotusSession *
get_session (gpointer view)
{
  return RECRE_MOTUS_SESSION (recre_view_get_session (view));
}

static RecreMotus *
get_game (gpointer view)
{
  return RECRE_MOTUS (recre_view_get_game (view));
}

static const RecreRecord *
get_record (gpointer view)
{
  return recre_game_get_record (recre_view_get_game (view));
}

static void
copy (gpointer view, const char *text, const char *confirmation)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (view), text);
  recre_view_say (view, confirmation);
}

static char *
describe_streak (gpointer view)
{
  return recre_streak_describe (
      recre_motus_today_get_streak_of (recre_view_get_context (view), get_game (view)));
}

static void
copy_result (gpointer view, const char *result)
{
  g_autofree char *streak = describe_streak (view);
  g_autofree char *text = g_strjoin ("\n", result, streak, NULL);

  copy (view, text, _ ("Result copied"));
}

static void
activate_copy_grid (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  static const RecreShareStyle styles[] = {
    [RECRE_MOTUS_LOOK_AMBER] = RECRE_SHARE_EMOJI,
    [RECRE_MOTUS_LOOK_GREEN] = RECRE_SHARE_GREEN_EMOJI,
    [RECRE_MOTUS_LOOK_TV] = RECRE_SHARE_TV_EMOJI,
  };
  RecreMotusLook look =
      recre_motus_look_read (recre_session_get_settings (recre_view_get_session (view)));
  g_autofree char *text = recre_motus_share_result (get_game (view), styles[look]);

  copy_result (view, text);
}

static void
activate_copy_words (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  g_autofree char *text = recre_motus_share_result (get_game (view), RECRE_SHARE_WORDS);

  copy_result (view, text);
}

static void
activate_copy_code (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  g_autofree char *invitation = recre_challenge_invite (get_game (view));

  copy (view, invitation, _ ("Challenge copied: paste it into a message"));
}

static void
activate_define (GSimpleAction *action, GVariant *word, gpointer view)
{
  g_autofree char *uri = recre_motus_share_definition_uri (g_variant_get_string (word, NULL),
                                                           get_record (view)->language);

  recre_compat_show_uri (view, uri);
}

static void
activate_review (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  recre_motus_review_present (view, recre_view_get_context (view), recre_view_get_game (view));
}

static void
activate_next (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  g_autoptr (GError) error = NULL;

  recre_motus_session_play_next (get_session (view), &error);
  recre_view_report (view, error);
}

static RecreRoster *
get_roster (gpointer view)
{
  return recre_context_get_roster (recre_view_get_context (view));
}

/* The list that another player could take over, or NULL. */
static const char *
get_shared_list (gpointer view)
{
  return recre_roster_list (get_roster (view))->len > 1
             ? recre_record_get_option (get_record (view), RECRE_MOTUS_OPTION_LIST)
             : NULL;
}

static void
activate_next_pupil (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  if (get_shared_list (view) == NULL)
    return;

  const RecreProfile *next = recre_roster_get_next (get_roster (view));
  g_autofree char *name = recre_text_isolate (recre_profile_get_label (next));
  g_autofree char *text = g_strdup_printf (_ ("Playing: %s"), name);

  recre_widget_toast (view, text);
  gtk_widget_activate_action (view, "win.hand-over", "(ss)", next->id, get_shared_list (view));
}

static GtkWidget *
new_menu_button (const char *label, GMenu *menu)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "label", label, "direction", GTK_ARROW_UP, NULL);

  recre_menu_button_set_menu (button, menu);
  recre_widget_set_label (button, label);
  return button;
}

void
recre_motus_ending_init (RecreMotusEnding *self, RecreWordView *view)
{
  static const GActionEntry entries[] = {
    { "next", activate_next },           { "next-pupil", activate_next_pupil },
    { "copy-grid", activate_copy_grid }, { "copy-words", activate_copy_words },
    { "copy-code", activate_copy_code }, { "define", activate_define, "s" },
    { "review", activate_review },
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (APP_PATH "/games/motus/ui/recre-motus-ending.ui");
  g_autoptr (GMenu) words = g_menu_new ();
  RecreEnding *ending = recre_word_view_get_ending (view);

  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), view);
  gtk_widget_insert_action_group (GTK_WIDGET (view), "ending", G_ACTION_GROUP (actions));
  self->next = recre_ending_add_button (ending, "", "ending.next");
  self->next_pupil = recre_ending_add_button (ending, _ ("Next Pupil"), "ending.next-pupil");
  recre_ending_add (
      ending, new_menu_button (_ ("Share"), G_MENU (gtk_builder_get_object (builder, "share"))));
  self->copy_code =
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (actions), "copy-code"));
  self->review = recre_ending_add_button (ending, _ ("Review"), "ending.review");
  self->definition = recre_ending_add_button (ending, _ ("Definition"), "ending.define::");
  self->definitions = new_menu_button (_ ("Definition"), words);
  self->words = words;
  recre_ending_add (ending, self->definitions);
  gtk_widget_set_tooltip_text (self->definition,
                               _ ("Open the word’s Wiktionary page in the browser"));
}

char *
recre_motus_describe_outcome (RecreMotus *game)
{
  guint tries = recre_game_get_score (RECRE_GAME (game)), n_found = recre_motus_count_found (game);

  if (recre_game_get_outcome (RECRE_GAME (game)) == RECRE_OUTCOME_WON)
    return g_strdup_printf (ngettext ("You won in %u try!", "You won in %u tries!", tries), tries);
  if (n_found > 0 && !recre_motus_is_timed_out (game))
    return g_strdup_printf (
        ngettext ("%u word found out of %u…", "%u words found out of %u…", n_found), n_found,
        recre_motus_get_n_targets (game));
  return g_strdup (recre_motus_is_timed_out (game) ? _ ("Time is up…") : _ ("You lost…"));
}

char *
recre_motus_describe_wait (GDateTime *now)
{
  guint minutes = (recre_daily_get_wait (now) + G_TIME_SPAN_MINUTE - 1) / G_TIME_SPAN_MINUTE;

  if (minutes < 60)
    return g_strdup_printf (_ ("Next word in %u min."), minutes);
  return g_strdup_printf (_ ("Next word in %u h %02u min."), minutes / 60, minutes % 60);
}

/* Returns what to say of the sequel, or NULL, and sets the label of the button that leads to it. */
static char *
describe_sequel (RecreWordView *view, const char **label)
{
  g_autoptr (GDateTime) now =
      recre_context_get_clock (recre_view_get_context (RECRE_VIEW (view)))->read ();
  gboolean won = recre_game_get_outcome (RECRE_GAME (get_game (view))) == RECRE_OUTCOME_WON;
  guint length = recre_motus_get_length (get_game (view));
  RecreMotusMode next;

  *label = recre_motus_form_has_grids (recre_motus_get_form (get_game (view))) ? _ ("New Words")
                                                                               : _ ("New Word");
  if (recre_motus_session_find_next_daily (get_session (view), &next))
    {
      *label = recre_motus_mode_get_name (next);
      if (next == recre_motus_session_get_mode (get_session (view)))
        return g_strdup (_ ("Today’s word is waiting for you."));
    }
  if (get_record (view)->daily_date != NULL)
    return recre_motus_describe_wait (now);
  if (recre_motus_session_get_mode (get_session (view)) != RECRE_MOTUS_MODE_RUN)
    return NULL;

  *label = won && length < RECRE_WORD_MAX_LENGTH ? _ ("Next Word") : _ ("Start Again");
  if (!won)
    return g_strdup (_ ("The run ends here."));
  return g_strdup (length < RECRE_WORD_MAX_LENGTH ? _ ("The next has one more letter.")
                                                  : _ ("You have gone all the way!"));
}

static void
list_words (const RecreMotusEnding *self, RecreMotus *game)
{
  GtkPopover *popover = gtk_menu_button_get_popover (GTK_MENU_BUTTON (self->definitions));

  /* The result is shown again each minute, which must not disturb an open menu. */
  if (popover != NULL && gtk_widget_get_visible (GTK_WIDGET (popover)))
    return;

  g_menu_remove_all (self->words);
  for (guint i = 0; i < recre_motus_count_reached (game); i++)
    {
      const char *word = recre_motus_get_target (game, i)->word;
      g_autoptr (GMenuItem) item = g_menu_item_new (word, NULL);

      g_menu_item_set_action_and_target (item, "ending.define", "s", word);
      g_menu_append_item (self->words, item);
    }
}

static void
show_buttons (const RecreMotusEnding *self, RecreMotus *game)
{
  gboolean has_one_word = recre_motus_get_n_targets (game) == 1;

  gtk_widget_set_visible (self->review, has_one_word);
  gtk_widget_set_visible (self->definition, has_one_word);
  gtk_widget_set_visible (self->definitions, !has_one_word);
  g_simple_action_set_enabled (self->copy_code, has_one_word);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->definition), "s",
                                    recre_motus_get_word (game));
  list_words (self, game);
}

void
recre_motus_ending_show (const RecreMotusEnding *self, RecreWordView *view)
{
  const char *label;
  g_autofree char *sequel = describe_sequel (view, &label);
  g_autofree char *heading = recre_motus_describe_outcome (get_game (view));
  g_autofree char *answer = recre_motus_tell_answer (get_game (view));
  g_autofree char *streak = describe_streak (view);
  g_autofree char *outlook =
      streak != NULL ? g_strjoin (" · ", streak, sequel, NULL) : g_strdup (sequel);
  g_autofree char *detail = g_strjoin ("\n", answer, outlook, NULL);

  show_buttons (self, get_game (view));
  gtk_widget_set_visible (self->next_pupil, get_shared_list (view) != NULL);
  gtk_button_set_label (GTK_BUTTON (self->next), label);
  recre_word_view_show_result (view, heading, detail);
}
