/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/ui/recre-motus-mode-menu.h"

#include "config.h"
#include "games/motus/recre-motus-session.h"
#include "games/motus/ui/recre-motus-archive.h"
#include "games/motus/ui/recre-motus-challenge-form.h"
#include "games/motus/ui/recre-motus-today-page.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

struct _RecreMotusModeMenu
{
  AdwBin parent_instance;

  GMenu *menu;
  GMenu *lengths;
  GMenu *languages;
  RecreView *view;
  GActionGroup *actions; /* the view holds them */
};

G_DEFINE_FINAL_TYPE (RecreMotusModeMenu, recre_motus_mode_menu, ADW_TYPE_BIN)

static RecreMotusSession *
get_session (RecreView *view)
{
  return RECRE_MOTUS_SESSION (recre_view_get_session (view));
}

static void
activate_mode (GSimpleAction *action, GVariant *id, gpointer view)
{
  RecreMotusMode mode = recre_motus_mode_from_id (g_variant_get_string (id, NULL));
  g_autoptr (GError) error = NULL;

  recre_motus_session_enter (get_session (view), mode, &error);
  recre_view_report (view, error);
}

static void
activate_length (GSimpleAction *action, GVariant *length, gpointer view)
{
  g_autoptr (GError) error = NULL;

  recre_motus_session_play_length (get_session (view), g_variant_get_int32 (length), &error);
  recre_view_report (view, error);
}

static void
activate_language (GSimpleAction *action, GVariant *code, gpointer view)
{
  RecreLanguage language = recre_language_from_code (g_variant_get_string (code, NULL));
  g_autoptr (GError) error = NULL;

  recre_motus_session_play_language (get_session (view), language, &error);
  recre_view_report (view, error);
}

static void
activate_restart_list (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  g_autoptr (GError) error = NULL;

  recre_motus_session_restart_list (get_session (view), &error);
  recre_view_report (view, error);
}

static void
activate_today (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  recre_motus_today_page_present (view);
}

static void
activate_archive (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  recre_motus_archive_present (view);
}

static void
activate_challenge (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  recre_motus_challenge_form_present (view);
}

static void
follow_game (RecreMotusModeMenu *self)
{
  RecreGame *game = recre_view_get_game (self->view);
  GAction *restart = g_action_map_lookup_action (G_ACTION_MAP (self->actions), "restart-list");

  g_simple_action_set_enabled (G_SIMPLE_ACTION (restart),
                               recre_motus_session_get_mode (get_session (self->view))
                                   == RECRE_MOTUS_MODE_LIST);
  g_action_group_change_action_state (self->actions, "mode",
                                      g_variant_new_string (recre_game_get_record (game)->mode));
  g_action_group_change_action_state (
      self->actions, "language",
      g_variant_new_string (recre_language_to_code (recre_game_get_record (game)->language)));
  g_action_group_change_action_state (
      self->actions, "length",
      g_variant_new_int32 ((int) recre_motus_get_length (RECRE_MOTUS (game))));
}

static void
recre_motus_mode_menu_class_init (RecreMotusModeMenuClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/games/motus/ui/recre-motus-mode-menu.ui");
  gtk_widget_class_bind_template_child (widget_class, RecreMotusModeMenu, menu);
  gtk_widget_class_bind_template_child (widget_class, RecreMotusModeMenu, lengths);
  gtk_widget_class_bind_template_child (widget_class, RecreMotusModeMenu, languages);
}

static void
recre_motus_mode_menu_init (RecreMotusModeMenu *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint length = RECRE_WORD_MIN_LENGTH; length <= RECRE_WORD_MAX_LENGTH; length++)
    {
      g_autofree char *label =
          g_strdup_printf (ngettext ("%u letter", "%u letters", length), length);
      g_autofree char *action = g_strdup_printf ("motus.length(%u)", length);

      g_menu_append (self->lengths, label, action);
    }

  g_autoptr (GArray) languages = recre_language_list (RECRE_LANGUAGE_FOR_WORDS);

  for (guint i = 0; i < languages->len; i++)
    {
      RecreLanguage language = g_array_index (languages, RecreLanguage, i);
      g_autofree char *action =
          g_strconcat ("motus.language::", recre_language_to_code (language), NULL);

      g_menu_append (self->languages, recre_language_get_name (language), action);
    }
  adw_bin_set_child (ADW_BIN (self),
                     recre_menu_button_new ("view-list-symbolic", _ ("Game Mode"), self->menu));
}

GtkWidget *
recre_motus_mode_menu_new (RecreView *view)
{
  static const GActionEntry entries[] = {
    { "mode", activate_mode, "s", "''" },         { "length", activate_length, "i", "0" },
    { "language", activate_language, "s", "''" }, { "archive", activate_archive },
    { "challenge", activate_challenge },          { "today", activate_today },
    { "restart-list", activate_restart_list },
  };
  RecreMotusModeMenu *self = g_object_new (RECRE_TYPE_MOTUS_MODE_MENU, NULL);
  GSettings *settings = recre_session_get_settings (recre_view_get_session (view));
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) hard = g_settings_create_action (settings, "hard");
  g_autoptr (GAction) strict = g_settings_create_action (settings, "strict");
  g_autoptr (GAction) timer = g_settings_create_action (settings, "timer");

  self->view = view;
  self->actions = G_ACTION_GROUP (actions);
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), view);
  g_action_map_add_action (G_ACTION_MAP (actions), hard);
  g_action_map_add_action (G_ACTION_MAP (actions), strict);
  g_action_map_add_action (G_ACTION_MAP (actions), timer);
  gtk_widget_insert_action_group (GTK_WIDGET (view), "motus", self->actions);
  g_signal_connect_object (view, "updated", G_CALLBACK (follow_game), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
