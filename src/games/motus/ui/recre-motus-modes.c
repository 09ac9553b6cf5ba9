/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/ui/recre-motus-modes.h"

#include "games/motus/recre-daily.h"
#include "games/motus/ui/recre-motus-dialogs.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

#define ACTIONS_KEY "recre-motus-actions"
#define OFFER_KEY "recre-motus-offer"

static const RecreRecord *
get_record (RecreView *view)
{
  return recre_game_get_record (recre_view_get_game (view));
}

static GSettings *
get_settings (RecreView *view)
{
  return recre_context_get_settings (recre_view_get_context (view), RECRE_MOTUS_SETTINGS);
}

RecreMotusMode
recre_motus_modes_get_current (RecreView *view)
{
  return recre_motus_mode_from_id (get_record (view)->mode);
}

/* A word that was only looked at leaves no trace, such as an unfinished day in the archive. */
static void
start (RecreView *view, const RecreRecord *record)
{
  g_autoptr (GError) error = NULL;

  if (get_record (view)->moves->len == 0)
    recre_context_give_up (recre_view_get_context (view), recre_view_get_game (view));
  if (!recre_view_start (view, record, &error))
    recre_view_say (view, error->message);
  gtk_widget_grab_focus (GTK_WIDGET (view));
}

static void
accept_offer (RecreView *view)
{
  g_autoptr (RecreRecord) record = g_object_steal_data (G_OBJECT (view), OFFER_KEY);

  if (record != NULL)
    start (view, record);
}

void
recre_motus_modes_offer (RecreView *view, RecreRecord *record, const GError *error)
{
  if (record == NULL)
    {
      recre_view_say (view, error->message);
      return;
    }

  RecreGroup group = recre_group_of_record (record);
  g_autoptr (RecreRecord) saved = recre_store_load_unfinished (
      recre_context_get_store (recre_view_get_context (view)), &group, record->daily_date);

  g_object_set_data_full (G_OBJECT (view), OFFER_KEY, record, (GDestroyNotify) recre_record_free);
  if (saved == NULL || saved->moves->len == 0 || record->daily_date != NULL)
    {
      accept_offer (view);
      return;
    }

  start (view, saved);
  recre_view_confirm_giving_up (view, accept_offer);
}

static RecreRecord *
deal (RecreView *view, RecreMotusMode mode, GError **error)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  GDate today = recre_daily_date_of (now);

  if (recre_motus_mode_is_daily (mode))
    return recre_motus_deal_daily (recre_view_get_context (view), mode, &today, error);
  return recre_motus_deal (recre_view_get_context (view), mode, error);
}

static void
offer_new_game (RecreView *view, RecreMotusMode mode)
{
  g_autoptr (GError) error = NULL;
  RecreRecord *record = deal (view, mode, &error);

  recre_motus_modes_offer (view, record, error);
}

void
recre_motus_modes_enter (RecreView *view, RecreMotusMode mode)
{
  RecreContext *context = recre_view_get_context (view);
  RecreGroup group = recre_motus_mode_get_group (mode, context);
  g_autoptr (RecreRecord) saved =
      recre_store_load_unfinished (recre_context_get_store (context), &group, NULL);

  if (saved != NULL && saved->moves->len > 0)
    start (view, saved);
  else
    offer_new_game (view, mode);
}

static void
enter_free_play (RecreView *view)
{
  gboolean tv = recre_motus_get_rules (RECRE_MOTUS (recre_view_get_game (view))) & RECRE_MOTUS_TV;

  recre_motus_modes_enter (view, tv ? RECRE_MOTUS_MODE_TV : RECRE_MOTUS_MODE_FREE);
}

static void
draw_in_same_mode (RecreView *view)
{
  RecreMotusMode mode = recre_motus_modes_get_current (view);
  const char *list = recre_record_get_option (get_record (view), RECRE_MOTUS_OPTION_LIST);
  g_autoptr (GError) error = NULL;
  RecreRecord *record =
      list != NULL ? recre_motus_deal_list (recre_view_get_context (view), list, &error) : NULL;

  if (record != NULL)
    recre_motus_modes_offer (view, record, error);
  else if (mode == RECRE_MOTUS_MODE_CHALLENGE || mode == RECRE_MOTUS_MODE_LIST)
    enter_free_play (view);
  else
    recre_motus_modes_enter (view, mode);
}

void
recre_motus_modes_draw_new_word (RecreView *view)
{
  if (get_record (view)->daily_date == NULL)
    recre_view_confirm_giving_up (view, draw_in_same_mode);
  else if (!recre_view_is_under_way (view))
    enter_free_play (view);
  else
    {
      GtkWidget *alert = recre_compat_new_alert (_ ("Leave the Word of the Day?"),
                                                 _ ("It stays saved: you can come back to it."),
                                                 _ ("_Keep Playing"));

      recre_compat_add_response (alert, "leave", _ ("_Free Play"), ADW_RESPONSE_SUGGESTED);
      g_signal_connect_object (alert, "response::leave", G_CALLBACK (enter_free_play), view,
                               G_CONNECT_SWAPPED);
      recre_compat_present (alert, GTK_WIDGET (view));
    }
}

static void
activate_mode (GSimpleAction *action, GVariant *id, gpointer view)
{
  RecreMotusMode mode = recre_motus_mode_from_id (g_variant_get_string (id, NULL));

  if (mode != RECRE_MOTUS_MODE_CHALLENGE && mode != RECRE_MOTUS_MODE_LIST)
    recre_motus_modes_enter (view, mode);
}

static void
activate_length (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  int length =
      CLAMP (g_variant_get_int32 (parameter), RECRE_WORD_MIN_LENGTH, RECRE_WORD_MAX_LENGTH);
  gboolean fits_tv = length >= RECRE_MOTUS_TV_MIN_LENGTH && length <= RECRE_MOTUS_TV_MAX_LENGTH;

  g_settings_set_int (get_settings (view), "length", length);
  offer_new_game (view, fits_tv && recre_motus_modes_get_current (view) == RECRE_MOTUS_MODE_TV
                            ? RECRE_MOTUS_MODE_TV
                            : RECRE_MOTUS_MODE_FREE);
}

static void
activate_archive (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  recre_motus_present_archive (view);
}

static void
activate_challenge (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  recre_motus_present_challenge (view);
}

static void
add_mode (GMenu *menu, RecreMotusMode mode)
{
  g_autofree char *action = g_strconcat ("motus.mode::", recre_motus_mode_get_id (mode), NULL);

  g_menu_append (menu, recre_motus_mode_get_name (mode), action);
}

static void
add_lengths (GMenu *menu)
{
  g_autoptr (GMenu) lengths = g_menu_new ();

  for (guint length = RECRE_WORD_MIN_LENGTH; length <= RECRE_WORD_MAX_LENGTH; length++)
    {
      g_autofree char *label =
          g_strdup_printf (ngettext ("%u letter", "%u letters", length), length);
      g_autofree char *action = g_strdup_printf ("motus.length(%u)", length);

      g_menu_append (lengths, label, action);
    }
  g_menu_append_submenu (menu, _ ("Number of Letters"), G_MENU_MODEL (lengths));
}

static GtkWidget *
new_button (void)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  GMenu *section = recre_menu_add_section (menu);

  add_mode (section, RECRE_MOTUS_MODE_DAILY);
  add_mode (section, RECRE_MOTUS_MODE_DAILY_TV);
  g_menu_append (section, _ ("Past Words…"), "motus.archive");

  section = recre_menu_add_section (menu);
  add_mode (section, RECRE_MOTUS_MODE_FREE);
  add_mode (section, RECRE_MOTUS_MODE_TV);
  add_mode (section, RECRE_MOTUS_MODE_RUN);
  add_lengths (section);
  g_menu_append (section, _ ("Challenge a Friend…"), "motus.challenge");

  section = recre_menu_add_section (menu);
  g_menu_append (section, _ ("Hard Mode"), "motus.hard");
  g_menu_append (section, _ ("Timer"), "motus.timer");
  return recre_menu_button_new ("view-list-symbolic", _ ("Game Mode"), menu);
}

GtkWidget *
recre_motus_modes_attach (RecreView *view)
{
  static const GActionEntry entries[] = {
    { "mode", activate_mode, "s", "''" },
    { "length", activate_length, "i", "0" },
    { "archive", activate_archive },
    { "challenge", activate_challenge },
  };
  GSimpleActionGroup *actions = g_simple_action_group_new ();
  g_autoptr (GAction) hard = g_settings_create_action (get_settings (view), "hard");
  g_autoptr (GAction) timer = g_settings_create_action (get_settings (view), "timer");

  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), view);
  g_action_map_add_action (G_ACTION_MAP (actions), hard);
  g_action_map_add_action (G_ACTION_MAP (actions), timer);
  gtk_widget_insert_action_group (GTK_WIDGET (view), "motus", G_ACTION_GROUP (actions));
  g_object_set_data_full (G_OBJECT (view), ACTIONS_KEY, actions, g_object_unref);
  return new_button ();
}

void
recre_motus_modes_update (RecreView *view)
{
  GActionMap *actions = g_object_get_data (G_OBJECT (view), ACTIONS_KEY);
  int length = recre_motus_get_length (RECRE_MOTUS (recre_view_get_game (view)));

  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, "mode")),
                             g_variant_new_string (get_record (view)->mode));
  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, "length")),
                             g_variant_new_int32 (length));
}
