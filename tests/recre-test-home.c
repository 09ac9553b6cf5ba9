/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "recre-test-home.h"

#include "session/recre-context.h"

#include <ftw.h>
#include <glib/gstdio.h>

/* G_TEST_OPTION_ISOLATE_DIRS would do, but it leaks in GLib 2.74. */
void
recre_test_home_init (void)
{
  g_autofree char *home = g_dir_make_tmp ("recre-home-XXXXXX", NULL);

  g_setenv ("XDG_DATA_HOME", home, TRUE);
}

static int
remove_entry (const char *path, const struct stat *status, int type, struct FTW *place)
{
  return place->level > 0 ? g_remove (path) : 0;
}

void
recre_test_home_empty (void)
{
  g_assert_no_errno (nftw (g_get_user_data_dir (), remove_entry, 4, FTW_DEPTH | FTW_PHYS));
}

static void
reset_settings (void)
{
  static const char *const parts[] = { NULL,       "Pendu",     "Motus",    "Table",    "Huit",
                                       "Bataille", "President", "Reussite", "Freecell", "Belote" };
  g_autoptr (RecreContext) context = recre_context_new (RECRE_SYSTEM_CLOCK);

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      GSettings *settings = recre_context_get_settings (context, parts[i]);
      g_autoptr (GSettingsSchema) schema = NULL;

      g_object_get (settings, "settings-schema", &schema, NULL);

      g_auto (GStrv) keys = g_settings_schema_list_keys (schema);

      for (GStrv key = keys; *key != NULL; key++)
        g_settings_reset (settings, *key);
    }
}

static void
run_and_forget (gconstpointer test)
{
  ((GTestFunc) test) ();
  reset_settings ();
  recre_test_home_empty ();
}

void
recre_test_home_add (const char *path, GTestFunc test)
{
  g_test_add_data_func (path, test, run_and_forget);
}

int
recre_test_home_run (void)
{
  int status = g_test_run ();

  recre_test_home_empty ();
  g_rmdir (g_get_user_data_dir ());
  return status;
}
