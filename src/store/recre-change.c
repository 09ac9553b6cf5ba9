/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/recre-change.h"

RecreChange *
recre_change_new (RecreApplyFunc apply, gpointer data, GDestroyNotify free_data)
{
  RecreChange *self = g_new (RecreChange, 1);

  *self = (RecreChange){ .apply = apply, .data = data, .free_data = free_data };
  return self;
}

RecreChange *
recre_change_new_for_strings (RecreApplyFunc apply, const char *const *strings)
{
  return recre_change_new (apply, g_strdupv ((GStrv) strings), (GDestroyNotify) g_strfreev);
}

void
recre_change_free (RecreChange *self)
{
  self->free_data (self->data);
  g_free (self->key);
  g_free (self);
}

gboolean
recre_change_apply (const RecreChange *self, RecreSql *sql)
{
  recre_sql_run (sql, "SAVEPOINT change", "");

  gboolean added = self->apply (sql, self->data);

  if (recre_sql_forgive (sql, RECRE_FAULT_CONSTRAINT))
    {
      g_critical ("A change breaks a constraint of the database, and is dropped");
      recre_sql_run_script (sql, "ROLLBACK TO change");
      added = FALSE;
    }
  recre_sql_run (sql, "RELEASE change", "");
  return added;
}
