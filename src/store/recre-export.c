/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/recre-fields.h"
#include "store/recre-store-private.h"
#include "store/recre-store-transfer.h"

#include <glib/gi18n.h>

/* The thread translates nothing: it leaves names, which become sentences when it has finished. */
typedef struct
{
  GFile *file;
  RecreSql *snapshot;
  RecreFault unread;
  GString *text;
  GPtrArray *damaged_names;
  RecreTransferReport *report;
} Export;

static void
free_export (gpointer data)
{
  Export *export = data;

  g_object_unref (export->file);
  recre_sql_close (export->snapshot);
  g_string_free (export->text, TRUE);
  g_ptr_array_unref (export->damaged_names);
  g_clear_pointer (&export->report, recre_transfer_report_free);
  g_free (export);
}

/* The first column names the row for the player. Each other is a field, except that a column named
 * "record" is already a run of fields. FALSE for a row that no import would take. */
static gboolean
print_row (GString *line, sqlite3_stmt *row)
{
  g_string_truncate (line, 0);
  for (int column = 1; column < sqlite3_column_count (row); column++)
    {
      const char *text = recre_sql_text (row, column);

      if (!g_utf8_validate_len (text, sqlite3_column_bytes (row, column), NULL))
        return FALSE;
      if (g_str_equal (sqlite3_column_name (row, column), "record"))
        {
          g_autoptr (RecreRecord) record = recre_fields_parse_record (text);

          if (record == NULL)
            return FALSE;
          recre_fields_append_record (line, record);
        }
      else
        recre_fields_append (line, text);
    }
  return TRUE;
}

static guint
print_rows (Export *export, const char *query)
{
  g_autoptr (GString) line = g_string_new (NULL);
  sqlite3_stmt *rows = recre_sql_query (export->snapshot, query, "");
  guint n_rows = 0;

  while (recre_sql_next (export->snapshot, rows))
    if (print_row (line, rows))
      {
        g_string_append_len (export->text, line->str, (gssize) line->len);
        g_string_append_c (export->text, '\n');
        n_rows++;
      }
    else
      g_ptr_array_add (export->damaged_names, g_utf8_make_valid (recre_sql_text (rows, 0), -1));

  if (recre_sql_roll_back (export->snapshot) != RECRE_FAULT_NONE)
    export->unread = RECRE_FAULT_DAMAGED;
  return n_rows;
}

#define GAME_NAME "game || ', ' || date (saved, 'unixepoch', 'localtime')"
#define NOT_DELETED " WHERE player IN (SELECT id FROM players WHERE NOT deleted)"

static void
print_all (Export *export)
{
  RecreTransferReport *report = export->report;

  g_string_printf (export->text, "%s\t%d\n", RECRE_EXPORT_SIGNATURE, RECRE_EXPORT_FORMAT);
  report->players = print_rows (export, "SELECT name, 'player', id, name, face, identities"
                                        " FROM players WHERE NOT deleted ORDER BY rowid");
  report->games = print_rows (export, "SELECT " GAME_NAME ", 'game', player, outcome, score, saved,"
                                      " sequence, record FROM results" NOT_DELETED
                                      " ORDER BY sequence, record, player");
  report->games +=
      print_rows (export, "SELECT " GAME_NAME ", 'game', player, 0, 0, saved, 0, record"
                          " FROM unfinished" NOT_DELETED " ORDER BY player, sequence DESC");
  report->members =
      print_rows (export, "SELECT member, 'member', player, name, member FROM members" NOT_DELETED
                          " ORDER BY player, name, member");
  report->documents = print_rows (export, "SELECT name, 'document', kind, uuid, name, language,"
                                          " modified, body FROM documents ORDER BY kind, uuid");
  g_string_append_printf (export->text, "end\t%u\n",
                          report->players + report->games + report->members + report->documents);
}

/* GIO replaces a file in one step, but writes a new one in place, where a failure or a kill would
 * leave half an export. */
static gboolean
write_whole (GFile *file, const GString *content, GError **error)
{
  g_autoptr (GFileOutputStream) stream = NULL;
  gboolean existed = g_file_query_exists (file, NULL);
  const char *path = g_file_peek_path (file);

  if (!existed && path != NULL)
    return g_file_set_contents_full (path, content->str, (gssize) content->len,
                                     G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                     0666, error);

  stream = g_file_replace (file, NULL, FALSE, G_FILE_CREATE_NONE, NULL, error);
  if (stream == NULL)
    return FALSE;
  if (g_output_stream_write_all (G_OUTPUT_STREAM (stream), content->str, content->len, NULL, NULL,
                                 error)
      && g_output_stream_close (G_OUTPUT_STREAM (stream), NULL, error))
    return TRUE;

  /* An ordinary close would put the part that was written in the old file's place. */
  g_autoptr (GCancellable) cancelled = g_cancellable_new ();

  g_cancellable_cancel (cancelled);
  g_output_stream_close (G_OUTPUT_STREAM (stream), cancelled, NULL);
  if (!existed)
    g_file_delete (file, NULL, NULL);
  return FALSE;
}

static void
export_in_thread (GTask *task, gpointer store, gpointer data, GCancellable *cancellable)
{
  Export *export = data;
  GError *error = NULL;

  print_all (export);
  if (write_whole (export->file, export->text, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
recre_store_export_async (RecreStore *self, GFile *file, GAsyncReadyCallback callback,
                          gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, callback, user_data);
  g_auto (RecreReading) reading = recre_store_read (self);
  Export *export = g_new (Export, 1);

  *export = (Export){
    .file = g_object_ref (file),
    .snapshot = recre_sql_open_scratch (),
    .unread = reading.unread,
    .text = g_string_new (NULL),
    .damaged_names = g_ptr_array_new_with_free_func (g_free),
    .report = recre_transfer_report_new (),
  };
  recre_sql_copy_from (export->snapshot, reading.sql);
  g_task_set_task_data (task, export, free_export);
  g_task_run_in_thread (task, export_in_thread);
}

RecreTransferReport *
recre_store_export_finish (RecreStore *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  Export *export = g_task_get_task_data (G_TASK (result));

  if (!g_task_propagate_boolean (G_TASK (result), error))
    return NULL;

  for (guint i = 0; i < export->damaged_names->len; i++)
    recre_transfer_report_leave_out (
        export->report,
        g_strdup_printf (_ ("“%s” is damaged"), (const char *) export->damaged_names->pdata[i]));

  if (export->unread == RECRE_FAULT_NEWER)
    export->report->warning = g_strdup (_ (
        "What you saved earlier is not in the file, because it comes from a newer version of Récré."));
  else if (export->unread != RECRE_FAULT_NONE)
    export->report->warning = g_strdup (
        _ ("Some or all of what you saved earlier is not in the file, because it cannot be read."));
  return g_steal_pointer (&export->report);
}
