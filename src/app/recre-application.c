/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/recre-application.h"

#include "app/recre-quit-guard.h"
#include "app/recre-shortcuts.h"
#include "app/recre-window.h"
#include "config.h"
#include "ui/compat/recre-compat.h"

#include <stdlib.h>

#define STYLES APP_PATH "/styles/"
#define KEY_COLOR_SCHEME "color-scheme"

struct _RecreApplication
{
  AdwApplication parent_instance;

  GVariant *launch;
  RecreContext *context;
  RecreWindow *window;
  RecreQuitGuard *quit_guard;
};

G_DEFINE_FINAL_TYPE (RecreApplication, recre_application, ADW_TYPE_APPLICATION)

static void
load_styles (void)
{
  g_auto (GStrv) names = g_resources_enumerate_children (STYLES, 0, NULL);

  for (GStrv name = names; *name != NULL; name++)
    {
      g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();
      g_autofree char *path = g_strconcat (STYLES, *name, NULL);

      gtk_css_provider_load_from_resource (provider, path);
      gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                                  GTK_STYLE_PROVIDER (provider),
                                                  GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    }
}

static void
apply_color_scheme (GSettings *settings)
{
  static const AdwColorScheme schemes[] = { ADW_COLOR_SCHEME_DEFAULT, ADW_COLOR_SCHEME_FORCE_LIGHT,
                                            ADW_COLOR_SCHEME_FORCE_DARK };

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      schemes[g_settings_get_enum (settings, KEY_COLOR_SCHEME)]);
}

static void
activate_quit (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const RecreApplication *self = data;

  if (self->window != NULL)
    recre_quit_guard_quit (self->quit_guard);
}

static void
add_actions (RecreApplication *self)
{
  static const GActionEntry actions[] = { { "quit", activate_quit } };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  recre_shortcuts_install (GTK_APPLICATION (self));
}

static gpointer
ask_for_an_icon (gpointer theme)
{
  gtk_icon_theme_has_icon (theme, APP_ID);
  g_object_unref (theme);
  return NULL;
}

/* The first look-up reads the whole theme. Any thread may make it, while the window is built. */
static void
load_icon_theme (void)
{
  GtkIconTheme *theme = gtk_icon_theme_get_for_display (gdk_display_get_default ());

  g_thread_unref (g_thread_new ("recre-icons", ask_for_an_icon, g_object_ref (theme)));
}

static void
recre_application_startup (GApplication *application)
{
  RecreApplication *self = RECRE_APPLICATION (application);

  g_set_application_name ("Récré");
  self->context = recre_context_new (RECRE_SYSTEM_CLOCK);
  G_APPLICATION_CLASS (recre_application_parent_class)->startup (application);
  recre_compat_init ();
  load_icon_theme ();

  GSettings *settings = recre_context_get_settings (self->context, NULL);

  g_signal_connect (settings, "changed::" KEY_COLOR_SCHEME, G_CALLBACK (apply_color_scheme), NULL);
  apply_color_scheme (settings);
  load_styles ();
  add_actions (self);
}

static RecreWindow *
get_window (RecreApplication *self)
{
  if (self->window != NULL)
    return self->window;

  g_set_weak_pointer (&self->window, recre_window_new (GTK_APPLICATION (self), self->context));
  g_clear_object (&self->quit_guard);
  self->quit_guard =
      recre_quit_guard_new (GTK_WINDOW (self->window), recre_context_get_store (self->context));
  return self->window;
}

static void
recre_application_activate (GApplication *application)
{
  gtk_window_present (GTK_WINDOW (get_window (RECRE_APPLICATION (application))));
}

/* GApplication carries these options to the running instance. */
static int
recre_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  g_variant_dict_insert_value (options, "launch", RECRE_APPLICATION (application)->launch);
  return -1;
}

static void
import_list (RecreApplication *self, GVariantDict *launch)
{
  g_autoptr (GVariant) list =
      g_variant_dict_lookup_value (launch, "list", G_VARIANT_TYPE_BYTESTRING);
  const char *name;

  if (list == NULL || !g_variant_dict_lookup (launch, "list-name", "&s", &name))
    return;

  g_autoptr (GBytes) contents = g_variant_get_data_as_bytes (list);

  recre_window_import_list (get_window (self), contents, name);
}

static int
recre_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  RecreApplication *self = RECRE_APPLICATION (application);
  g_autoptr (GVariant) value = g_variant_dict_lookup_value (
      g_application_command_line_get_options_dict (command_line), "launch", G_VARIANT_TYPE_VARDICT);
  g_autoptr (GVariantDict) launch = g_variant_dict_new (value);
  RecreRoster *roster = recre_context_get_roster (self->context);
  RecreRequest request = { 0 };
  const char *code, *game, *player;
  guint64 seed;

  if (g_variant_dict_lookup (launch, "player", "&s", &player))
    {
      recre_roster_refresh (roster);
      recre_roster_switch (roster, player);
    }
  if (g_variant_dict_lookup (launch, "lang", "&s", &code))
    recre_context_force_language (self->context, recre_language_from_code (code));
  if (g_variant_dict_lookup (launch, "seed", "t", &seed))
    {
      *recre_context_get_random (self->context) = recre_random_seeded (seed);
      request.seed = &seed;
    }

  g_variant_dict_lookup (launch, "word", "&s", &request.word);
  if (g_variant_dict_lookup (launch, "game", "&s", &game))
    recre_window_open_game (get_window (self), game, &request);

  g_application_activate (application);
  import_list (self, launch);
  return EXIT_SUCCESS;
}

static void
recre_application_shutdown (GApplication *application)
{
  RecreContext *context = RECRE_APPLICATION (application)->context;

  recre_roster_erase_deleted (recre_context_get_roster (context));
  recre_store_flush (recre_context_get_store (context));
  g_settings_sync ();
  G_APPLICATION_CLASS (recre_application_parent_class)->shutdown (application);
}

static void
recre_application_finalize (GObject *object)
{
  RecreApplication *self = RECRE_APPLICATION (object);

  g_clear_weak_pointer (&self->window);
  g_clear_object (&self->quit_guard);
  g_clear_object (&self->context);
  g_variant_unref (self->launch);
  G_OBJECT_CLASS (recre_application_parent_class)->finalize (object);
}

static void
recre_application_class_init (RecreApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = recre_application_finalize;
  application_class->startup = recre_application_startup;
  application_class->shutdown = recre_application_shutdown;
  application_class->activate = recre_application_activate;
  application_class->handle_local_options = recre_application_handle_local_options;
  application_class->command_line = recre_application_command_line;
}

static void
recre_application_init (RecreApplication *self)
{
}

RecreApplication *
recre_application_new (GVariant *launch)
{
  RecreApplication *self = g_object_new (RECRE_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                                         G_APPLICATION_HANDLES_COMMAND_LINE, NULL);

  self->launch = g_variant_ref (launch);
  return self;
}
