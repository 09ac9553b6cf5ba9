/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/ui/recre-motus-ending.h"

#include "config.h"
#include "games/motus/recre-challenge.h"
#include "games/motus/recre-daily.h"
#include "games/motus/recre-motus-session.h"
#include "games/motus/recre-motus-share.h"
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

static void
activate_copy_grid (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  gboolean tv_look = g_settings_get_boolean (
      recre_session_get_settings (recre_view_get_session (view)), "tv-look");
  g_autofree char *text = recre_motus_share_result (get_game (view), tv_look ? RECRE_SHARE_TV_EMOJI
                                                                             : RECRE_SHARE_EMOJI);

  copy (view, text, _ ("Result copied"));
}

static void
activate_copy_words (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  g_autofree char *text = recre_motus_share_result (get_game (view), RECRE_SHARE_WORDS);

  copy (view, text, _ ("Result copied"));
}

static void
activate_copy_code (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  g_autofree char *code = recre_challenge_encode (get_game (view));
  g_autofree char *confirmation = g_strdup_printf (_ ("Code copied: %s"), code);

  copy (view, code, confirmation);
}

static void
activate_define (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  g_autofree char *uri = recre_motus_share_definition_uri (recre_motus_get_word (get_game (view)),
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

static GtkWidget *
new_share_button (void)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (APP_PATH "/games/motus/ui/recre-motus-ending.ui");
  GtkWidget *button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("Share"), "direction", GTK_ARROW_UP, NULL);

  recre_menu_button_set_menu (button, G_MENU (gtk_builder_get_object (builder, "share")));
  recre_widget_set_label (button, _ ("Share"));
  return button;
}

void
recre_motus_ending_init (RecreMotusEnding *self, RecreWordView *view)
{
  static const GActionEntry entries[] = {
    { "next", activate_next },
    { "copy-grid", activate_copy_grid },
    { "copy-words", activate_copy_words },
    { "copy-code", activate_copy_code },
    { "define", activate_define },
    { "review", activate_review },
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  RecreEnding *ending = recre_word_view_get_ending (view);

  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), view);
  gtk_widget_insert_action_group (GTK_WIDGET (view), "ending", G_ACTION_GROUP (actions));
  self->next = recre_ending_add_button (ending, "", "ending.next");
  recre_ending_add (ending, new_share_button ());
  recre_ending_add_button (ending, _ ("Review"), "ending.review");
  gtk_widget_set_tooltip_text (recre_ending_add_button (ending, _ ("Definition"), "ending.define"),
                               _ ("Open the word’s Wiktionary page in the browser"));
}

static char *
describe_outcome (RecreMotus *game)
{
  guint tries = recre_motus_get_n_rows (game);

  if (recre_game_get_outcome (RECRE_GAME (game)) == RECRE_OUTCOME_WON)
    return g_strdup_printf (ngettext ("You won in %u try!", "You won in %u tries!", tries), tries);
  return g_strdup (recre_motus_is_timed_out (game) ? _ ("Time is up…") : _ ("You lost…"));
}

static char *
describe_wait (GDateTime *now)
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

  if (recre_motus_session_is_today_next (get_session (view)))
    {
      *label = recre_motus_mode_get_name (RECRE_MOTUS_MODE_DAILY);
      return g_strdup (_ ("Today’s word is waiting for you."));
    }

  *label = _ ("New Word");
  if (get_record (view)->daily_date != NULL)
    return describe_wait (now);
  if (recre_motus_session_get_mode (get_session (view)) != RECRE_MOTUS_MODE_RUN)
    return NULL;

  *label = won && length < RECRE_WORD_MAX_LENGTH ? _ ("Next Word") : _ ("Start Again");
  if (!won)
    return g_strdup (_ ("The run ends here."));
  return g_strdup (length < RECRE_WORD_MAX_LENGTH ? _ ("The next has one more letter.")
                                                  : _ ("You have gone all the way!"));
}

void
recre_motus_ending_show (const RecreMotusEnding *self, RecreWordView *view)
{
  const char *label;
  g_autofree char *sequel = describe_sequel (view, &label);
  g_autofree char *heading = describe_outcome (get_game (view));
  g_autofree char *word =
      g_strdup_printf (_ ("The word was “%s”."), recre_motus_get_word (get_game (view)));
  g_autofree char *detail = g_strjoin ("\n", word, sequel, NULL);

  gtk_button_set_label (GTK_BUTTON (self->next), label);
  recre_word_view_show_result (view, heading, detail);
}
