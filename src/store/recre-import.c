/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An import goes a chunk at a time, so that its memory does not grow with the file. A thread waits
 * until the last chunk is on disk and reads the next, whose rows the main context then checks and
 * pushes like any other change. */

#include "store/recre-arrivals.h"
#include "store/recre-fields.h"
#include "store/recre-saved-game.h"
#include "store/recre-store-private.h"
#include "store/recre-store-transfer.h"

#include <glib/gi18n.h>
#include <string.h>

#define CHUNK_BYTES (1 << 20)
#define SLICE (4 * G_TIME_SPAN_MILLISECOND)
#define LONGEST_REASON 160
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* Leaves room for the sequences that will follow an imported one. */
#define MAX_SEQUENCE (G_MAXINT64 / 2)

typedef struct
{
  RecreStore *store; /* the task's */
  GFile *file;
  RecreReplayFunc replay;
  RecreTransferReport *report;
  gint64 format;
  RecreArrivals *arrivals;

  GInputStream *stream;
  goffset size; /* what the file claims, or what was read if that is more */
  goffset n_read;
  gboolean is_written;
  char chunk[CHUNK_BYTES + 1];
  gsize length;
  gsize position;

  GString *line; /* no more of it than the limit and a byte */
  guint line_number;
  guint n_rows;
  gboolean is_whole; /* the last line so far is the end, and counts the rows rightly */
} Import;

static void read_chunk (GTask *task);

static void
free_import (gpointer data)
{
  Import *import = data;

  g_object_unref (import->file);
  g_clear_object (&import->stream);
  g_clear_pointer (&import->report, recre_transfer_report_free);
  recre_arrivals_free (import->arrivals);
  g_string_free (import->line, TRUE);
  g_free (import);
}

static void
leave_out (Import *import, const char *reason)
{
  g_autofree char *start =
      g_utf8_substring (reason, 0, MIN (g_utf8_strlen (reason, -1), LONGEST_REASON));

  recre_transfer_report_leave_out (import->report,
                                   g_strdup_printf (_ ("Line %u: %s"), import->line_number, start));
}

static gboolean
check_game (const RecreSavedGame *saved, RecreReplayFunc replay, GError **error)
{
  g_autoptr (GError) refusal = NULL;
  g_autoptr (RecreGame) game = replay (saved->record, &refusal);

  if (game != NULL && recre_game_check_outcome (game, saved->outcome, &refusal))
    return TRUE;
  if (saved->outcome != RECRE_OUTCOME_PLAYING
      && (g_error_matches (refusal, RECRE_GAME_ERROR, RECRE_GAME_ERROR_OLDER_RULES)
          || g_error_matches (refusal, RECRE_GAME_ERROR, RECRE_GAME_ERROR_NEWER_RULES)))
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&refusal));
  return FALSE;
}

/* The id here of the player whose row this is, or NULL. Format 1 knows of no players. */
static const char *
take_owner (const Import *import, RecreFields *fields)
{
  if (import->format == 1)
    return recre_store_get_player (import->store);
  return recre_arrivals_look_up (import->arrivals, recre_fields_take (fields));
}

/* A seat whose player is not in the file keeps only its name. */
static void
reseat (const Import *import, RecreRecord *record)
{
  GHashTableIter iter;
  gpointer key, id;

  g_hash_table_iter_init (&iter, record->options);
  while (g_hash_table_iter_next (&iter, &key, &id))
    if (g_str_has_prefix (key, RECRE_OPTION_PLAYER))
      {
        const char *here = recre_arrivals_look_up (import->arrivals, id);

        if (here != NULL)
          g_hash_table_iter_replace (&iter, g_strdup (here));
        else
          g_hash_table_iter_remove (&iter);
      }
}

/* These four return FALSE for a row that is not in the format. */

static gboolean
take_player (Import *import, RecreFields *fields)
{
  const char *id = recre_fields_take (fields);
  const char *name = recre_fields_take (fields);
  g_autoptr (RecreProfile) profile =
      recre_profile_new (id, name, recre_fields_take_number (fields, 0, G_MAXUINT16));
  const char *identities = recre_fields_take (fields);

  return !fields->bad && fields->rest == NULL
         && recre_arrivals_add (import->arrivals, profile, identities);
}

static gboolean
take_game (Import *import, RecreFields *fields)
{
  g_autoptr (RecreSavedGame) game = g_new0 (RecreSavedGame, 1);
  g_autoptr (GError) error = NULL;

  game->player = g_strdup (take_owner (import, fields));
  game->outcome = recre_fields_take_number (fields, RECRE_OUTCOME_PLAYING, RECRE_OUTCOME_DRAWN);
  game->score = recre_fields_take_number (fields, 0, G_MAXUINT);
  game->saved = recre_fields_take_time (fields);
  game->sequence = recre_fields_take_number (fields, 0, MAX_SEQUENCE);
  game->record = recre_fields_take_record (fields);
  if (game->player == NULL || game->record == NULL
      || (game->outcome != RECRE_OUTCOME_PLAYING && !game->record->counted))
    return FALSE;

  reseat (import, game->record);
  if (check_game (game, import->replay, &error))
    import->report->games += recre_store_push (
        import->store, recre_change_new (recre_saved_game_merge, g_steal_pointer (&game),
                                         (GDestroyNotify) recre_saved_game_free));
  else
    leave_out (import, error->message);
  return TRUE;
}

static gboolean
take_member (Import *import, RecreFields *fields)
{
  const char *player = take_owner (import, fields);
  const char *set = recre_fields_take (fields);
  const char *member = recre_fields_take (fields);

  if (player == NULL || fields->bad || fields->rest != NULL)
    return FALSE;

  import->report->members += recre_store_push (
      import->store, recre_change_new_for (recre_member_merge, player, set, member));
  return TRUE;
}

static gboolean
take_document (Import *import, RecreFields *fields)
{
  const char *kind = recre_fields_take (fields);
  const char *uuid = recre_fields_take (fields);
  const char *name = recre_fields_take (fields);
  RecreLanguage language = recre_fields_take_language (fields);
  gint64 modified = recre_fields_take_time (fields);
  const char *body = recre_fields_take (fields);

  if (fields->bad || fields->rest != NULL || strlen (body) > RECRE_DOCUMENT_MAX_BYTES)
    return FALSE;

  g_autoptr (RecreDocument) here = recre_store_load_document (import->store, kind, uuid);
  gboolean added = recre_store_push (
      import->store,
      recre_change_new (recre_document_merge,
                        recre_document_new (kind, uuid, name, language, body, modified),
                        (GDestroyNotify) recre_document_free));

  *(here != NULL ? &import->report->versions : &import->report->documents) += added;
  return TRUE;
}

static gboolean
take_row (Import *import, RecreFields *fields)
{
  const char *kind = recre_fields_take (fields);

  if (import->format > 1 && g_str_equal (kind, "player"))
    return take_player (import, fields);

  import->report->players += recre_arrivals_settle (import->arrivals);
  if (g_str_equal (kind, "game"))
    return take_game (import, fields);
  if (g_str_equal (kind, "member"))
    return take_member (import, fields);
  return g_str_equal (kind, "document") && take_document (import, fields);
}

/* The count of rows shows a file that lost lines from its middle. */
static void
take_end (Import *import, RecreFields *fields)
{
  import->report->players += recre_arrivals_settle (import->arrivals);
  recre_fields_take (fields);
  recre_fields_take_number (fields, import->n_rows, import->n_rows);
  import->is_whole = !fields->bad;
}

static void
take_line (Import *import)
{
  GString *line = import->line;
  gsize limit = g_str_has_prefix (line->str, "document\t") ? RECRE_IMPORT_MAX_LINE_BYTES
                                                           : RECRE_IMPORT_MAX_GAME_BYTES;
  RecreFields fields = { .rest = line->str };

  if (line->len > 0 && line->str[line->len - 1] == '\r')
    g_string_truncate (line, line->len - 1);
  if (++import->line_number == 1 || line->len == 0)
    return;
  if (g_str_has_prefix (line->str, "end\t"))
    {
      take_end (import, &fields);
      return;
    }

  import->n_rows++;
  import->is_whole = FALSE;
  if (line->len > limit)
    {
      g_autofree char *reason =
          g_strdup_printf (_ ("It is longer than %u MB"), (guint) (limit >> 20));

      leave_out (import, reason);
    }
  else if (!g_utf8_validate_len (line->str, line->len, NULL) || !take_row (import, &fields))
    leave_out (import, _ ("It is not a valid game, word or word list"));
}

static gboolean
take_some_lines (gpointer task)
{
  Import *import = g_task_get_task_data (task);
  gint64 deadline = g_get_monotonic_time () + SLICE;

  recre_store_begin_batch (import->store);
  while (import->position < import->length && g_get_monotonic_time () < deadline)
    {
      const char *start = import->chunk + import->position;
      const char *end = memchr (start, '\n', import->length - import->position);
      gsize length = end != NULL ? (gsize) (end - start) : import->length - import->position;

      g_string_append_len (import->line, start,
                           MIN (length, RECRE_IMPORT_MAX_LINE_BYTES + 1 - import->line->len));
      import->position += length + 1;
      if (end != NULL)
        {
          take_line (import);
          g_string_truncate (import->line, 0);
        }
    }
  recre_store_end_batch (import->store);

  if (import->position < import->length)
    return G_SOURCE_CONTINUE;
  read_chunk (task);
  return G_SOURCE_REMOVE;
}

static gboolean
refuse (GError **error, RecreTransferError code, const char *message)
{
  g_set_error_literal (error, RECRE_TRANSFER_ERROR, (int) code, message);
  return FALSE;
}

static gboolean
check_header (Import *import, GError **error)
{
  const char *text = import->chunk;

  if (import->length == 0)
    return refuse (error, RECRE_TRANSFER_ERROR_EMPTY, _ ("This file is empty"));
  if (g_str_has_prefix (text, BYTE_ORDER_MARK))
    text += strlen (BYTE_ORDER_MARK);

  import->format = g_str_has_prefix (text, RECRE_EXPORT_SIGNATURE "\t")
                       ? g_ascii_strtoll (text + strlen (RECRE_EXPORT_SIGNATURE "\t"), NULL, 10)
                       : 0;

  if (import->format < 1)
    return refuse (error, RECRE_TRANSFER_ERROR_NOT_AN_EXPORT,
                   _ ("This file is not an export from Récré"));
  return import->format <= RECRE_EXPORT_FORMAT
         || refuse (error, RECRE_TRANSFER_ERROR_NEWER,
                    _ ("This export comes from a newer version of Récré"));
}

static gboolean
check_size (const Import *import, GError **error)
{
  if (import->size <= RECRE_IMPORT_MAX_BYTES)
    return TRUE;

  g_set_error (error, RECRE_TRANSFER_ERROR, RECRE_TRANSFER_ERROR_TOO_LARGE,
               _ ("An export of more than %d MB cannot be imported"), RECRE_IMPORT_MAX_BYTES >> 20);
  return FALSE;
}

static gboolean
check_store (const Import *import, GError **error)
{
  RecreFault fault = recre_writer_get_state (recre_store_get_writer (import->store)).fault;

  if (fault == RECRE_FAULT_NEWER)
    return refuse (error, RECRE_TRANSFER_ERROR_DATABASE,
                   _ ("Your saved games come from a newer version of Récré"));
  return import->is_written
         || refuse (error, RECRE_TRANSFER_ERROR_DATABASE,
                    fault == RECRE_FAULT_DISK_FULL ? _ ("The disk is full")
                                                   : _ ("Récré cannot write to its folder"));
}

/* A last line that has no line end may have been cut, unless it is the end. */
static void
finish (GTask *task, const GError *error)
{
  Import *import = g_task_get_task_data (task);

  if (g_str_has_prefix (import->line->str, "end\t"))
    take_line (import);

  if (error != NULL && import->line_number == 0)
    {
      g_task_return_error (task, g_error_copy (error));
      return;
    }
  if (error != NULL)
    import->report->warning = g_strdup_printf (
        _ ("%s. The import stopped there: import the file again to be sure of having it all."),
        error->message);
  else if (!import->is_whole)
    import->report->warning =
        g_strdup (_ ("This export is incomplete: part of the file is missing."));
  g_task_return_boolean (task, TRUE);
}

static void
on_chunk_read (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  Import *import = g_task_get_task_data (task);
  g_autoptr (GError) error = NULL;
  gboolean is_first = import->n_read == (goffset) import->length;

  if (g_task_propagate_boolean (G_TASK (result), &error)
      && (!is_first || check_header (import, &error)) && check_size (import, &error)
      && check_store (import, &error) && import->length > 0)
    {
      g_autoptr (GSource) idle = g_idle_source_new ();

      g_task_attach_source (task, idle, take_some_lines);
    }
  else
    finish (task, error);
}

static gboolean
open_file (Import *import, GError **error)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (import->file, G_FILE_ATTRIBUTE_STANDARD_SIZE, 0, NULL, NULL);

  if (info != NULL)
    import->size =
        (goffset) g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE);
  import->stream = G_INPUT_STREAM (g_file_read (import->file, NULL, error));
  return import->stream != NULL;
}

static void
read_in_thread (GTask *reading, gpointer store, gpointer data, GCancellable *cancellable)
{
  Import *import = data;
  GError *error = NULL;

  import->is_written = recre_store_flush (store);
  if ((import->stream == NULL && !open_file (import, &error))
      || !g_input_stream_read_all (import->stream, import->chunk, CHUNK_BYTES, &import->length,
                                   NULL, &error))
    {
      g_task_return_error (reading, error);
      return;
    }

  import->chunk[import->length] = '\0';
  import->position = 0;
  import->n_read += (goffset) import->length;
  import->size = MAX (import->size, import->n_read);
  g_task_return_boolean (reading, TRUE);
}

static void
read_chunk (GTask *task)
{
  Import *import = g_task_get_task_data (task);
  g_autoptr (GTask) reading = g_task_new (import->store, NULL, on_chunk_read, g_object_ref (task));

  g_task_set_task_data (reading, import, NULL);
  g_task_run_in_thread (reading, read_in_thread);
}

void
recre_store_import_async (RecreStore *self, GFile *file, RecreReplayFunc replay,
                          GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, callback, user_data);
  Import *import = g_new0 (Import, 1);

  import->store = self;
  import->file = g_object_ref (file);
  import->replay = replay;
  import->report = recre_transfer_report_new ();
  import->arrivals = recre_arrivals_new (self);
  import->line = g_string_new (NULL);
  g_task_set_priority (task, G_PRIORITY_DEFAULT_IDLE);
  g_task_set_task_data (task, import, free_import);
  read_chunk (task);
}

RecreTransferReport *
recre_store_import_finish (RecreStore *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  Import *import = g_task_get_task_data (G_TASK (result));

  if (!g_task_propagate_boolean (G_TASK (result), error))
    return NULL;
  return g_steal_pointer (&import->report);
}
