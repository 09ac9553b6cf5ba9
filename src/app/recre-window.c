/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/recre-window.h"

#include "app/players/recre-player-badge.h"
#include "app/players/recre-players-dialog.h"
#include "app/recre-about.h"
#include "app/recre-asker.h"
#include "app/recre-help.h"
#include "app/recre-home.h"
#include "app/recre-main-menu.h"
#include "app/recre-pages.h"
#include "app/recre-preferences.h"
#include "app/recre-shortcuts.h"
#include "app/statistics/recre-statistics-dialog.h"
#include "config.h"
#include "games/recre-catalog.h"
#include "ui/compat/recre-compat.h"
#include "ui/lists/recre-lists-opener.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

#define HOME "home"

struct _RecreWindow
{
  AdwApplicationWindow parent_instance;

  RecreContext *context;
  RecreListsOpener lists;
  GHashTable *sessions; /* by game */
  RecreStore *store;    /* of the player whose sessions they are */
  RecreAsker *asker;
  GtkStack *stack; /* its pages are made when first shown, and named after their game */
  guint rebuild_source;
  guint switch_source;
  char *handed_list; /* not NULL while the game in sight is being handed to another player */
};

G_DEFINE_FINAL_TYPE (RecreWindow, recre_window, ADW_TYPE_APPLICATION_WINDOW)

static const RecrePage *
get_current_page (RecreWindow *self)
{
  return recre_pages_find (gtk_stack_get_visible_child_name (self->stack));
}

static RecreRoster *
get_roster (RecreWindow *self)
{
  return recre_context_get_roster (self->context);
}

static GHashTable *
new_sessions (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_object_unref);
}

static RecreSession *
get_session (RecreWindow *self, const RecrePage *page)
{
  if (!g_hash_table_contains (self->sessions, page->id))
    {
      RecreSession *session = recre_catalog_new_session (page->id, self->context);

      recre_asker_watch (self->asker, session);
      g_hash_table_insert (self->sessions, (gpointer) page->id, session);
    }
  return g_hash_table_lookup (self->sessions, page->id);
}

/* @old is the view to replace, or NULL. */
static void
add_view (RecreWindow *self, const RecrePage *page, GtkWidget *old)
{
  RecreView *view = recre_view_new (page->get_view_type (), get_session (self, page),
                                    recre_page_get_name (page), RECRE_VIEW (old));

  recre_main_menu_add (GTK_WIDGET (view), recre_view_get_header_bar (view));
  adw_header_bar_pack_start (recre_view_get_header_bar (view),
                             recre_player_badge_new (get_roster (self)));
  recre_shortcuts_attach (GTK_WIDGET (view), page);
  if (old != NULL)
    gtk_stack_remove (self->stack, old);
  gtk_stack_add_named (self->stack, GTK_WIDGET (view), page->id);
}

/* Pages fade rather than slide: a menu opened on a page that is still sliding in
 * would point beyond the window, and maybe the screen. */
static void
show_page (RecreWindow *self, const char *name, GtkStackTransitionType transition)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), "rules")),
      recre_pages_find (name) != NULL);
  recre_stack_show (self->stack, gtk_stack_get_child_by_name (self->stack, name), transition);
  gtk_widget_grab_focus (gtk_stack_get_visible_child (self->stack));
}

/* A session has no game while it asks about a saved one that it cannot open. */
static void
show_session (RecreWindow *self, RecreSession *session)
{
  const RecrePage *page = recre_pages_find (recre_session_get_id (session));

  if (recre_session_get_game (session) == NULL)
    return;
  if (gtk_stack_get_child_by_name (self->stack, page->id) == NULL)
    add_view (self, page, NULL);
  show_page (self, page->id, GTK_STACK_TRANSITION_TYPE_CROSSFADE);
}

static void
show_home (RecreWindow *self, GtkStackTransitionType transition)
{
  RecreHome *home = RECRE_HOME (gtk_stack_get_child_by_name (self->stack, HOME));

  if (home == NULL)
    {
      home = recre_home_new (get_roster (self));
      recre_main_menu_add (GTK_WIDGET (home), recre_home_get_header_bar (home));
      recre_shortcuts_attach (GTK_WIDGET (home), NULL);
      adw_header_bar_pack_start (recre_home_get_header_bar (home), recre_statistics_button_new ());
      adw_header_bar_pack_end (recre_home_get_header_bar (home),
                               recre_player_badge_new_button (get_roster (self)));
      gtk_stack_add_named (self->stack, GTK_WIDGET (home), HOME);
    }

  for (const RecrePage *const *page = recre_pages; *page != NULL; page++)
    {
      RecreSession *session = get_session (self, *page);
      g_autofree char *state = recre_session_describe (session);

      recre_home_set_state (home, *page, state, recre_session_get_streak (session));
    }
  show_page (self, HOME, transition);
}

static void
rebuild_view (RecreWindow *self, const RecrePage *page)
{
  GtkWidget *old = gtk_stack_get_child_by_name (self->stack, page->id);

  if (old != NULL)
    add_view (self, page, old);
}

/* Returns the old sessions, which must outlast their views. Only the view of @kept stays. */
static GHashTable *
leave_player (RecreWindow *self, const RecrePage *kept)
{
  GHashTable *sessions = self->sessions;

  recre_compat_close_popovers (self);
  for (const RecrePage *const *page = recre_pages; *page != NULL; page++)
    {
      GtkWidget *view = gtk_stack_get_child_by_name (self->stack, (*page)->id);
      RecreSession *session = g_hash_table_lookup (sessions, (*page)->id);

      if (session != NULL)
        recre_session_answer (session, FALSE, NULL);
      if (view != NULL && *page != kept)
        gtk_stack_remove (self->stack, view);
    }
  self->sessions = new_sessions ();
  self->store = recre_context_get_store (self->context);
  return sessions;
}

/* After a switch, opens @page for the new player. For NULL, or if it cannot, shows the home page.
 */
static void
follow_player (RecreWindow *self, const RecrePage *page)
{
  if (self->store == recre_context_get_store (self->context))
    return;

  g_autofree char *list = g_steal_pointer (&self->handed_list);
  g_autoptr (GHashTable) old_sessions = leave_player (self, list != NULL ? page : NULL);
  GtkWidget *old = page != NULL ? gtk_stack_get_child_by_name (self->stack, page->id) : NULL;
  RecreRequest request = { .list = list != NULL && *list != '\0' ? list : NULL };
  g_autoptr (GError) error = NULL;

  if (page != NULL && recre_session_open (get_session (self, page), &request, &error)
      && recre_session_get_game (get_session (self, page)) != NULL)
    {
      add_view (self, page, old);
      show_page (self, page->id, GTK_STACK_TRANSITION_TYPE_NONE);
      return;
    }

  if (old != NULL)
    gtk_stack_remove (self->stack, old);
  if (error != NULL)
    recre_widget_toast (self->stack, error->message);
  show_home (self, GTK_STACK_TRANSITION_TYPE_NONE);
}

static gboolean
on_switch_settled (gpointer data)
{
  RecreWindow *self = data;

  self->switch_source = 0;
  follow_player (self, get_current_page (self));
  g_clear_pointer (&self->handed_list, g_free);
  return G_SOURCE_REMOVE;
}

/* As with a change of language, the widget that caused it may be about to go. */
static void
on_player_switched (RecreWindow *self)
{
  if (self->switch_source == 0)
    self->switch_source = g_idle_add_full (G_PRIORITY_HIGH, on_switch_settled, self, NULL);
}

/* Widgets do not translate themselves again: new ones are made from the same models. */
static gboolean
rebuild (gpointer data)
{
  RecreWindow *self = data;

  follow_player (self, get_current_page (self));

  const RecrePage *current = get_current_page (self);
  GtkWidget *home = gtk_stack_get_child_by_name (self->stack, HOME);

  self->rebuild_source = 0;
  recre_compat_close_popovers (self);
  if (home != NULL)
    gtk_stack_remove (self->stack, home);
  for (const RecrePage *const *page = recre_pages; *page != NULL; page++)
    rebuild_view (self, *page);

  if (current != NULL)
    show_page (self, current->id, GTK_STACK_TRANSITION_TYPE_NONE);
  else
    show_home (self, GTK_STACK_TRANSITION_TYPE_NONE);
  return G_SOURCE_REMOVE;
}

static void
update_language_state (RecreWindow *self)
{
  const char *code = recre_language_to_code (recre_context_get_interface_choice (self->context));

  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), "language")),
      g_variant_new_string (code));
}

/* The change may come from a widget that is about to be replaced: let it finish first. */
static void
on_language_changed (RecreWindow *self)
{
  update_language_state (self);
  if (self->rebuild_source == 0)
    self->rebuild_source = g_idle_add_full (G_PRIORITY_HIGH, rebuild, self, NULL);
}

static void
activate_home (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  recre_roster_refresh (get_roster (self));
  follow_player (self, NULL);
  show_home (self, GTK_STACK_TRANSITION_TYPE_CROSSFADE);
}

static void
activate_play (GSimpleAction *action, GVariant *id, gpointer self)
{
  recre_window_open_game (self, g_variant_get_string (id, NULL), &(RecreRequest){ 0 });
}

static void
activate_play_list (GSimpleAction *action, GVariant *id_and_list, gpointer self)
{
  RecreRequest request = { 0 };
  const char *id;

  g_variant_get (id_and_list, "(&s&s)", &id, &request.list);
  recre_window_open_game (self, id, &request);
}

static void
activate_player (GSimpleAction *action, GVariant *id, gpointer self)
{
  recre_roster_switch (get_roster (self), g_variant_get_string (id, NULL));
}

static void
activate_players (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  recre_players_dialog_present (self, get_roster (self));
}

static void
activate_hand_over (GSimpleAction *action, GVariant *player_and_list, gpointer data)
{
  RecreWindow *self = data;
  const char *player;

  g_free (self->handed_list);
  g_variant_get (player_and_list, "(&ss)", &player, &self->handed_list);
  on_player_switched (self);
  recre_roster_switch (get_roster (self), player);
}

static void
activate_rules (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  recre_help_present_rules (self, get_current_page (self));
}

static void
activate_statistics (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  recre_statistics_dialog_present (gtk_stack_get_visible_child (RECRE_WINDOW (self)->stack),
                                   RECRE_WINDOW (self)->context);
}

static void
activate_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  recre_help_present_shortcuts (self);
}

static void
activate_preferences (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  recre_preferences_present (self, RECRE_WINDOW (self)->context);
}

static void
activate_about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  recre_about_present (self);
}

static void
change_language (GSimpleAction *action, GVariant *code, gpointer self)
{
  recre_context_choose_interface (RECRE_WINDOW (self)->context,
                                  recre_language_from_code (g_variant_get_string (code, NULL)));
  update_language_state (self);
}

/* A toast would be gone before anyone read where their data went. */
static void
on_store_notice (RecreWindow *self, RecreNotice notice, const char *message)
{
  const char *heading = notice == RECRE_NOTICE_DAMAGED ? _ ("Saved Games Were Damaged")
                                                       : _ ("Games Are Not Being Saved");

  recre_compat_present (recre_compat_new_alert (heading, message, _ ("_Keep Playing")),
                        GTK_WIDGET (self));
}

/* Only as the window closes: in a Flatpak, each write of a setting waits for the disk. */
static void
save_size (GtkWindow *window, GSettings *settings)
{
  int width, height;

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set_int (settings, "window-width", width);
  g_settings_set_int (settings, "window-height", height);
  g_settings_set_boolean (settings, "window-maximized", gtk_window_is_maximized (window));
}

static void
follow_dark_style (RecreWindow *self)
{
  recre_widget_set_class (self, "dark",
                          adw_style_manager_get_dark (adw_style_manager_get_default ()));
}

/* For desktops that ask the window for its icon. By its name, it would cost a search of the icon
 * theme and 7 MiB of SVG renderer. */
static void
set_icon (GtkWidget *window)
{
  g_autoptr (GdkTexture) icon = gdk_texture_new_from_resource (APP_PATH "/window.png");

  gdk_toplevel_set_icon_list (GDK_TOPLEVEL (gtk_native_get_surface (GTK_NATIVE (window))),
                              &(GList){ icon });
}

/* A window that opens on a game never builds the home page. */
static void
recre_window_realize (GtkWidget *widget)
{
  RecreWindow *self = RECRE_WINDOW (widget);

  if (gtk_stack_get_visible_child (self->stack) == NULL)
    show_home (self, GTK_STACK_TRANSITION_TYPE_NONE);
  GTK_WIDGET_CLASS (recre_window_parent_class)->realize (widget);
  set_icon (widget);
}

static void
recre_window_dispose (GObject *object)
{
  RecreWindow *self = RECRE_WINDOW (object);

  g_clear_handle_id (&self->rebuild_source, g_source_remove);
  g_clear_handle_id (&self->switch_source, g_source_remove);
  g_clear_pointer (&self->handed_list, g_free);
  G_OBJECT_CLASS (recre_window_parent_class)->dispose (object);
  recre_lists_opener_clear (&self->lists);
  g_clear_object (&self->asker);
  g_clear_pointer (&self->sessions, g_hash_table_unref);
  g_clear_object (&self->context);
}

static void
recre_window_class_init (RecreWindowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = recre_window_dispose;
  GTK_WIDGET_CLASS (klass)->realize = recre_window_realize;
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               APP_PATH "/app/recre-window.ui");
  gtk_widget_class_bind_template_child (GTK_WIDGET_CLASS (klass), RecreWindow, stack);
}

static void
recre_window_init (RecreWindow *self)
{
  static const GActionEntry actions[] = {
    { "home", activate_home },
    { "play", activate_play, "s" },
    { "play-list", activate_play_list, "(ss)" },
    { "player", activate_player, "s" },
    { "players", activate_players },
    { "hand-over", activate_hand_over, "(ss)" },
    { "rules", activate_rules },
    { "statistics", activate_statistics },
    { "shortcuts", activate_shortcuts },
    { "preferences", activate_preferences },
    { "about", activate_about },
    { "language", NULL, "s", "''", change_language },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  gtk_widget_init_template (GTK_WIDGET (self));
  self->sessions = new_sessions ();
  self->asker = recre_asker_new (GTK_WIDGET (self->stack));
  g_signal_connect_swapped (self->asker, "agreed", G_CALLBACK (show_session), self);
  recre_compat_watch_window (GTK_WINDOW (self));

  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (follow_dark_style), self, G_CONNECT_SWAPPED);
  follow_dark_style (self);
}

void
recre_window_import_list (RecreWindow *self, GBytes *contents, const char *file_name)
{
  recre_lists_dialog_import (recre_lists_opener_open (&self->lists), contents, file_name);
}

RecreWindow *
recre_window_new (GtkApplication *application, RecreContext *context)
{
  RecreWindow *self = g_object_new (RECRE_TYPE_WINDOW, "application", application, "title",
                                    g_get_application_name (), NULL);
  GSettings *settings = recre_context_get_settings (context, NULL);

  self->context = g_object_ref (context);
  self->store = recre_context_get_store (context);
  recre_lists_opener_init (&self->lists, GTK_APPLICATION_WINDOW (self), context);
  gtk_window_set_default_size (GTK_WINDOW (self), g_settings_get_int (settings, "window-width"),
                               g_settings_get_int (settings, "window-height"));
  g_object_set (self, "maximized", g_settings_get_boolean (settings, "window-maximized"), NULL);
  g_signal_connect_object (self, "unmap", G_CALLBACK (save_size), settings, G_CONNECT_DEFAULT);
  g_signal_connect_object (settings, "changed::language", G_CALLBACK (update_language_state), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (context, "language-changed", G_CALLBACK (on_language_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (recre_context_get_roster (context), "switched",
                           G_CALLBACK (on_player_switched), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->store, "notice", G_CALLBACK (on_store_notice), self,
                           G_CONNECT_SWAPPED);
  update_language_state (self);
  return self;
}

RecreView *
recre_window_open_game (RecreWindow *self, const char *id, const RecreRequest *request)
{
  const RecrePage *page = recre_pages_find (id);
  g_autoptr (GError) error = NULL;

  if (page == NULL)
    return NULL;

  follow_player (self, NULL);
  if (!recre_session_open (get_session (self, page), request, &error))
    {
      recre_widget_toast (self->stack, error->message);
      return NULL;
    }
  show_session (self, get_session (self, page));
  return RECRE_VIEW (gtk_stack_get_child_by_name (self->stack, id));
}
