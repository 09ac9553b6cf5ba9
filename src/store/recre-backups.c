/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/recre-backups.h"

#include "store/recre-schema.h"
#include "store/recre-store.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>

/* A name begins with a serial number, since the clock may have been wrong. */
#define NAME_FORMAT "%06ld-%s.db"
#define NAME_PATTERN "^\\d{6}-\\d{4}-\\d\\d-\\d\\d\\.db$"

static char *
locate (const char *folder, const char *name)
{
  return g_build_filename (folder, "backups", name, NULL);
}

static char *
dup_date (const char *name)
{
  return g_strndup (name + strlen ("000000-"), strlen ("YYYY-MM-DD"));
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) b, *(const char *const *) a);
}

static GPtrArray *
list_names (const char *folder)
{
  g_autofree char *path = locate (folder, NULL);
  g_autoptr (GDir) entries = g_dir_open (path, 0, NULL);
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  while (entries != NULL && (name = g_dir_read_name (entries)) != NULL)
    if (g_str_is_ascii (name) && g_regex_match_simple (NAME_PATTERN, name, 0, 0))
      g_ptr_array_add (names, g_strdup (name));
  g_ptr_array_sort (names, compare_newest_first);
  return names;
}

char *
recre_backups_dup_last_date (const char *folder)
{
  g_autoptr (GPtrArray) names = list_names (folder);

  return names->len > 0 ? dup_date (names->pdata[0]) : NULL;
}

static RecreFault
write_copy (RecreSql *database, const char *path)
{
  g_autoptr (RecreSql) copy = recre_sql_open (path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);

  recre_sql_run_script (copy, "PRAGMA journal_mode = OFF");
  recre_sql_copy_from (copy, database);
  recre_schema_verify (copy);
  return recre_sql_roll_back (copy);
}

RecreFault
recre_backups_add (const char *folder, RecreSql *database, const char *date)
{
  g_autoptr (GPtrArray) names = list_names (folder);
  long serial = names->len > 0 ? strtol (names->pdata[0], NULL, 10) + 1 : 1;
  g_autofree char *name = g_strdup_printf (NAME_FORMAT, serial, date);
  g_autofree char *parent = locate (folder, NULL);
  g_autofree char *path = locate (folder, name);
  g_autofree char *part = locate (folder, "unfinished");

  g_mkdir (parent, 0700);
  g_remove (part);

  RecreFault fault = write_copy (database, part);

  if (fault == RECRE_FAULT_NONE && g_rename (part, path) != 0)
    fault = recre_fault_from_errno (errno);
  g_remove (part);

  for (guint i = RECRE_N_BACKUPS - 1; fault == RECRE_FAULT_NONE && i < names->len; i++)
    {
      g_autofree char *old = locate (folder, names->pdata[i]);

      g_remove (old);
    }
  return fault;
}

RecreFault
recre_backups_migrate (const char *folder, RecreSql *database, const char *const *migrations)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *today = g_date_time_format (now, "%F");

  if (recre_schema_is_old (database, migrations))
    recre_sql_fail (database, recre_backups_add (folder, database, today));
  return recre_schema_migrate (database, migrations);
}

RecreSql *
recre_backups_load (const char *folder, char **date)
{
  g_autoptr (GPtrArray) names = list_names (folder);

  for (guint i = 0; i < names->len; i++)
    {
      g_autofree char *path = locate (folder, names->pdata[i]);
      g_autoptr (RecreSql) file = recre_sql_open_frozen (path);
      g_autoptr (RecreSql) copy = recre_sql_open_scratch ();

      recre_sql_copy_from (copy, file);
      if (recre_schema_read_format (copy) == 0)
        continue;
      recre_schema_verify (copy);
      if (recre_schema_migrate (copy, recre_schema_migrations) == RECRE_FAULT_NONE)
        {
          *date = dup_date (names->pdata[i]);
          return g_steal_pointer (&copy);
        }
    }
  return NULL;
}

/* The first player is in every database, even one from before there were others. */
static gboolean
knows (const char *path, const char *player)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, NULL);
  gsize length = file != NULL ? g_mapped_file_get_length (file) : 0;

  return length > 0
         && (g_str_equal (player, RECRE_FIRST_PLAYER)
             || memmem (g_mapped_file_get_contents (file), length, player, strlen (player))
                    != NULL);
}

static RecreFault
erase_from (const char *path, const RecreChange *change)
{
  g_autoptr (RecreSql) sql = recre_sql_open (path, SQLITE_OPEN_READWRITE);

  recre_sql_run_script (sql, "PRAGMA journal_mode = DELETE; PRAGMA secure_delete = ON;"
                             "PRAGMA temp_store = MEMORY");
  recre_sql_fail (sql, recre_schema_migrate (sql, recre_schema_migrations));
  recre_change_apply (change, sql);
  recre_sql_run_script (sql, "VACUUM");
  return recre_sql_roll_back (sql);
}

static void
remove_folder (const char *path)
{
  g_autoptr (GDir) entries = g_dir_open (path, 0, NULL);
  const char *name;

  while (entries != NULL && (name = g_dir_read_name (entries)) != NULL)
    {
      g_autofree char *entry = g_build_filename (path, name, NULL);

      g_remove (entry);
    }
  g_rmdir (path);
}

static void
remove_damaged (const char *folder, const char *player)
{
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);
  const char *name;

  while (entries != NULL && (name = g_dir_read_name (entries)) != NULL)
    {
      g_autofree char *aside = g_build_filename (folder, name, NULL);
      g_autofree char *database = g_build_filename (aside, "recre.db", NULL);

      if (g_str_has_prefix (name, "damaged-") && !g_file_test (aside, G_FILE_TEST_IS_SYMLINK)
          && knows (database, player))
        remove_folder (aside);
    }
}

void
recre_backups_erase (const char *folder, const RecreChange *change)
{
  g_autoptr (GPtrArray) names = list_names (folder);

  for (guint i = 0; i < names->len; i++)
    {
      g_autofree char *path = locate (folder, names->pdata[i]);

      if (knows (path, change->erased) && erase_from (path, change) != RECRE_FAULT_NONE)
        g_remove (path);
    }
  remove_damaged (folder, change->erased);
}
