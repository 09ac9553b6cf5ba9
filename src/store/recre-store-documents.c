/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/recre-store-documents.h"

#include "store/recre-store-private.h"

#include <glib/gi18n.h>
#include <string.h>

RecreDocument *
recre_document_new (const char *kind, const char *uuid, const char *name, RecreLanguage language,
                    const char *body, gint64 modified)
{
  RecreDocument *self = g_new (RecreDocument, 1);

  *self = (RecreDocument){
    .kind = g_strdup (kind),
    .uuid = uuid != NULL ? g_strdup (uuid) : g_uuid_string_random (),
    .name = g_strdup (name),
    .language = language,
    .body = g_strdup (body),
    .modified = modified,
  };
  return self;
}

void
recre_document_free (RecreDocument *self)
{
  g_free (self->kind);
  g_free (self->uuid);
  g_free (self->name);
  g_free (self->body);
  g_free (self);
}

/* From a row that begins with uuid, name, language and modified. */
static RecreDocument *
read_document (sqlite3_stmt *row, const char *kind, const char *body)
{
  return recre_document_new (kind, recre_sql_text (row, 0), recre_sql_text (row, 1),
                             recre_language_from_code (recre_sql_text (row, 2)), body,
                             sqlite3_column_int64 (row, 3));
}

static RecreDocument *
find_document (RecreSql *sql, const char *kind, const char *uuid)
{
  sqlite3_stmt *rows = recre_sql_query (
      sql, "SELECT uuid, name, language, modified, body FROM documents WHERE kind = ? AND uuid = ?",
      "ss", kind, uuid);

  return recre_sql_next (sql, rows) ? read_document (rows, kind, recre_sql_text (rows, 4)) : NULL;
}

static void
write_document (RecreSql *sql, const RecreDocument *self, const char *uuid, const char *name)
{
  recre_sql_run (sql,
                 "REPLACE INTO documents (kind, uuid, name, language, modified, body)"
                 " VALUES (?, ?, ?, ?, ?, ?)",
                 "ssssls", self->kind, uuid, name, recre_language_to_code (self->language),
                 self->modified, self->body);
}

static gboolean
delete_document (RecreSql *sql, gconstpointer pair)
{
  const char *const *key = pair;

  recre_sql_run (sql, "DELETE FROM documents WHERE kind = ? AND uuid = ?", "ss", key[0], key[1]);
  return FALSE;
}

/* A UUID for this version of the document, which is the same wherever it is worked out. */
static char *
identify_version (const RecreDocument *self)
{
  g_autofree char *content = g_strjoin ("\n", self->uuid, self->name,
                                        recre_language_to_code (self->language), self->body, NULL);
  g_autofree char *sum = g_compute_checksum_for_string (G_CHECKSUM_MD5, content, -1);

  return g_strdup_printf ("%.8s-%.4s-4%.3s-8%.3s-%.12s", sum, sum + 8, sum + 13, sum + 17,
                          sum + 20);
}

static gboolean
is_same_version (const RecreDocument *a, const RecreDocument *b)
{
  return a != NULL && a->language == b->language && g_str_equal (a->name, b->name)
         && g_str_equal (a->body, b->body);
}

/* Keeps @self as a new document, with a number after its name, unless that was done before. */
static gboolean
keep_version (RecreSql *sql, const RecreDocument *self)
{
  g_autofree char *uuid = identify_version (self);

  if (recre_sql_run (sql, "SELECT 1 FROM documents WHERE kind = ? AND uuid = ?", "ss", self->kind,
                     uuid))
    return FALSE;

  for (guint number = 2;; number++)
    {
      g_autofree char *name = g_strdup_printf ("%s (%u)", self->name, number);

      if (!recre_sql_run (sql, "SELECT 1 FROM documents WHERE kind = ? AND name = ?", "ss",
                          self->kind, name))
        {
          write_document (sql, self, uuid, name);
          return TRUE;
        }
    }
}

/* No clock can tell which of two versions is the later, so neither replaces the other. */
gboolean
recre_document_merge (RecreSql *sql, gconstpointer document)
{
  const RecreDocument *self = document;
  g_autoptr (RecreDocument) here = find_document (sql, self->kind, self->uuid);

  if (here != NULL)
    return !is_same_version (here, self) && keep_version (sql, self);
  write_document (sql, self, self->uuid, self->name);
  return TRUE;
}

typedef struct
{
  RecreDocument *before; /* as this store knew it, or NULL */
  RecreDocument *after;
} Edit;

static void
free_edit (gpointer data)
{
  Edit *edit = data;

  g_clear_pointer (&edit->before, recre_document_free);
  recre_document_free (edit->after);
  g_free (edit);
}

static gboolean
apply_edit (RecreSql *sql, gconstpointer data)
{
  const Edit *edit = data;
  g_autoptr (RecreDocument) here = find_document (sql, edit->after->kind, edit->after->uuid);

  if (here != NULL && !is_same_version (edit->before, here) && !is_same_version (edit->after, here))
    keep_version (sql, here);
  write_document (sql, edit->after, edit->after->uuid, edit->after->name);
  return TRUE;
}

gboolean
recre_store_put_document (RecreStore *self, const RecreDocument *document, GError **error)
{
  g_return_val_if_fail (document->name != NULL && document->body != NULL, FALSE);

  if (strlen (document->body) > RECRE_DOCUMENT_MAX_BYTES)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                   _ ("A text of more than %d MB cannot be saved"), RECRE_DOCUMENT_MAX_BYTES >> 20);
      return FALSE;
    }
  if (!g_utf8_validate (document->name, -1, NULL) || !g_utf8_validate (document->body, -1, NULL))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                           _ ("A text that is not in UTF-8 cannot be saved"));
      return FALSE;
    }

  Edit *edit = g_new (Edit, 1);

  edit->before = recre_store_load_document (self, document->kind, document->uuid);
  edit->after = recre_document_new (document->kind, document->uuid, document->name,
                                    document->language, document->body, document->modified);
  recre_store_push (self, recre_change_new (apply_edit, edit, free_edit));
  return TRUE;
}

void
recre_store_delete_document (RecreStore *self, const char *kind, const char *uuid)
{
  recre_store_push (self, recre_change_new_for (delete_document, kind, uuid));
}

RecreDocument *
recre_store_load_document (RecreStore *self, const char *kind, const char *uuid)
{
  g_auto (RecreReading) reading = recre_store_read (self);

  return find_document (reading.sql, kind, uuid);
}

GPtrArray *
recre_store_list_documents (RecreStore *self, const char *kind)
{
  g_auto (RecreReading) reading = recre_store_read (self);
  GPtrArray *documents = g_ptr_array_new_with_free_func ((GDestroyNotify) recre_document_free);
  sqlite3_stmt *rows = recre_sql_query (reading.sql,
                                        "SELECT uuid, name, language, modified FROM documents"
                                        " WHERE kind = ? ORDER BY modified DESC, uuid",
                                        "s", kind);

  while (recre_sql_next (reading.sql, rows))
    g_ptr_array_add (documents, read_document (rows, kind, NULL));
  return documents;
}
