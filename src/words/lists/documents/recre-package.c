/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "words/lists/documents/recre-package.h"

#include "core/recre-text.h"
#include "words/lists/documents/recre-foreign-format.h"
#include "words/lists/documents/recre-workbook.h"

#include <archive.h>
#include <archive_entry.h>
#include <string.h>

#define BLOCK_SIZE 65536
#define PEEKED_SIZE 128
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* GMarkup holds a whole tag, text or comment in memory. */
#define MAX_TOKEN_SIZE (4 << 20)

/* Finding a part goes through the whole directory, which counts as this many bytes an entry. */
#define ENTRY_COST 256

typedef struct archive Archive;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Archive, archive_read_free)

struct _RecrePackage
{
  const char *data;
  gsize size;
  RecreListFault *fault;
  GHashTable *places; /* from the name of a part, in lower case, to its place from 1 */
  guint n_entries;
  gint64 allowance; /* the bytes that may still be unpacked */
};

typedef struct
{
  const RecreXmlFuncs *funcs;
  gpointer reader;
  guint depth;
  guint skipped_depth; /* that of the element being passed over, or 0 */
  gsize token_size;
} Parser;

static gboolean
refuse_damaged (const RecrePackage *self)
{
  return recre_list_fault_set (self->fault, RECRE_LIST_ERROR_BROKEN_DOCUMENT);
}

static gboolean
afford (const RecrePackage *self, gint64 size)
{
  return size <= self->allowance
         || recre_list_fault_set (self->fault, RECRE_LIST_ERROR_UNPACKS_TOO_LARGE);
}

static gboolean
spend (RecrePackage *self, gint64 size)
{
  if (!afford (self, size))
    return FALSE;
  self->allowance -= size;
  return TRUE;
}

/* If this fails, so does the reading of the first entry. */
static Archive *
open_archive (const RecrePackage *self)
{
  Archive *archive = archive_read_new ();

  archive_read_support_format_zip_seekable (archive);
  archive_read_open_memory (archive, self->data, self->size);
  return archive;
}

/* A name that the locale cannot spell is only a warning. */
static gboolean
has_entry (int status)
{
  return status == ARCHIVE_OK || status == ARCHIVE_WARN;
}

static gboolean
list_parts (RecrePackage *self)
{
  g_autoptr (Archive) archive = open_archive (self);
  struct archive_entry *entry;
  int status;

  while (has_entry (status = archive_read_next_header (archive, &entry)))
    {
      const char *name = archive_entry_pathname (entry);

      self->n_entries++;
      if (name == NULL)
        continue;
      if (!spend (self, ENTRY_COST) || !recre_foreign_format_check_mark (name, self->fault))
        return FALSE;
      g_hash_table_insert (self->places, g_ascii_strdown (name, -1),
                           GUINT_TO_POINTER (self->n_entries));
    }
  return status == ARCHIVE_EOF || refuse_damaged (self);
}

RecrePackage *
recre_package_open (const char *data, gsize size, RecreListFault *fault)
{
  g_autoptr (RecrePackage) self = g_new (RecrePackage, 1);

  *self = (RecrePackage){ data, size, fault,
                          g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                          .allowance = (gint64) RECRE_WORKBOOK_MAX_UNPACKED_MEGABYTES << 20 };
  return list_parts (self) ? g_steal_pointer (&self) : NULL;
}

void
recre_package_free (RecrePackage *self)
{
  g_hash_table_unref (self->places);
  g_free (self);
}

static guint
find_part (const RecrePackage *self, const char *part)
{
  g_autofree char *key = g_ascii_strdown (part, -1);

  return GPOINTER_TO_UINT (g_hash_table_lookup (self->places, key));
}

gboolean
recre_package_has (const RecrePackage *self, const char *part)
{
  return find_part (self, part) > 0;
}

static gboolean
go_to_part (RecrePackage *self, Archive *archive, const char *part)
{
  struct archive_entry *entry = NULL;

  if (!spend (self, (gint64) self->n_entries * ENTRY_COST))
    return FALSE;
  for (guint n_left = find_part (self, part); n_left > 0; n_left--)
    if (!has_entry (archive_read_next_header (archive, &entry)))
      return refuse_damaged (self);

  if (entry == NULL)
    return refuse_damaged (self);
  if (archive_entry_is_encrypted (entry))
    return recre_foreign_format_refuse_locked (self->fault);
  return afford (self, archive_entry_size (entry));
}

char *
recre_package_peek (RecrePackage *self, const char *part)
{
  g_autoptr (Archive) archive = open_archive (self);
  g_autofree char *start = g_malloc0 (PEEKED_SIZE + 1);

  if (!go_to_part (self, archive, part))
    return NULL;
  if (archive_read_data (archive, start, PEEKED_SIZE) >= 0)
    return g_steal_pointer (&start);

  refuse_damaged (self);
  return NULL;
}

static const char *
skip_prefix (const char *name)
{
  const char *colon = strchr (name, ':');

  return colon != NULL ? colon + 1 : name;
}

static void
on_start (GMarkupParseContext *context, const char *name, const char **keys, const char **values,
          gpointer data, GError **error)
{
  Parser *parser = data;
  const RecreElement element = { skip_prefix (name), name, keys, values };

  parser->token_size = 0;
  if (++parser->depth > RECRE_WORKBOOK_MAX_DEPTH)
    g_set_error_literal (error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT, "");
  else if (parser->skipped_depth == 0 && !parser->funcs->start (parser->reader, &element))
    parser->skipped_depth = parser->depth;
}

static void
on_end (GMarkupParseContext *context, const char *name, gpointer data, GError **error)
{
  Parser *parser = data;

  if (parser->skipped_depth == 0 && parser->funcs->end != NULL)
    parser->funcs->end (parser->reader, skip_prefix (name));
  if (parser->skipped_depth == parser->depth)
    parser->skipped_depth = 0;
  parser->depth--;
}

static void
on_text (GMarkupParseContext *context, const char *text, gsize size, gpointer data, GError **error)
{
  const Parser *parser = data;

  if (size > 0 && parser->skipped_depth == 0 && parser->funcs->text != NULL)
    parser->funcs->text (parser->reader, text, size);
}

gboolean
recre_package_parse (RecrePackage *self, const char *part, const RecreXmlFuncs *funcs,
                     gpointer reader)
{
  static const GMarkupParser callbacks = { on_start, on_end, on_text };
  Parser parser = { funcs, reader };
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&callbacks, G_MARKUP_TREAT_CDATA_AS_TEXT, &parser, NULL);
  g_autoptr (Archive) archive = open_archive (self);
  g_autofree char *block = g_malloc0 (BLOCK_SIZE + 1);
  gssize size;

  if (!go_to_part (self, archive, part))
    return FALSE;

  for (guint i = 0; (size = archive_read_data (archive, block, BLOCK_SIZE)) > 0; i++)
    {
      const char *start = i == 0 && recre_text_begins_with (block, BYTE_ORDER_MARK)
                              ? g_utf8_next_char (block)
                              : block;

      parser.token_size += size;
      if (!spend (self, size))
        return FALSE;
      if (parser.token_size > MAX_TOKEN_SIZE)
        return recre_list_fault_set (self->fault, RECRE_LIST_ERROR_TOO_COMPLEX);
      if (!g_markup_parse_context_parse (context, start, block + size - start, NULL))
        break;
    }

  if (parser.depth > RECRE_WORKBOOK_MAX_DEPTH)
    return recre_list_fault_set (self->fault, RECRE_LIST_ERROR_TOO_COMPLEX);
  return (size == 0 && g_markup_parse_context_end_parse (context, NULL)) || refuse_damaged (self);
}

typedef struct
{
  const char *folder; /* from the root of the package */
  GHashTable *relations;
} RelationReader;

static void
free_relation (gpointer data)
{
  RecreRelation *relation = data;

  g_free (relation->type);
  g_free (relation->part);
  g_free (relation);
}

static gboolean
start_relation (gpointer data, const RecreElement *element)
{
  const RelationReader *reader = data;
  const char *type = strrchr (recre_element_get (element, "Type"), '/');

  if (type == NULL)
    return TRUE;

  RecreRelation *relation = g_new (RecreRelation, 1);
  g_autofree char *path =
      g_canonicalize_filename (recre_element_get (element, "Target"), reader->folder);

  *relation = (RecreRelation){ g_strdup (type + 1), g_strdup (path + 1) };
  g_hash_table_insert (reader->relations, g_strdup (recre_element_get (element, "Id")), relation);
  return FALSE;
}

GHashTable *
recre_package_read_relations (RecrePackage *self, const char *part)
{
  static const RecreXmlFuncs funcs = { start_relation };
  const char *slash = strrchr (part, '/');
  const char *name = slash != NULL ? slash + 1 : part;
  g_autofree char *folder = g_strdup_printf ("/%.*s", (int) (name - part), part);
  g_autofree char *path = g_strconcat (folder + 1, "_rels/", name, ".rels", NULL);
  g_autoptr (GHashTable) relations =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_relation);
  RelationReader reader = { folder, relations };

  if (recre_package_has (self, path) && !recre_package_parse (self, path, &funcs, &reader))
    return NULL;
  return g_steal_pointer (&relations);
}

static gboolean
has_type (gpointer id, gpointer data, gpointer type)
{
  const RecreRelation *relation = data;

  return g_str_equal (relation->type, type);
}

const char *
recre_package_find_related (GHashTable *relations, const char *type)
{
  const RecreRelation *relation = g_hash_table_find (relations, has_type, (gpointer) type);

  return relation != NULL ? relation->part : NULL;
}

const char *
recre_element_get (const RecreElement *self, const char *key)
{
  for (gsize i = 0; self->keys[i] != NULL; i++)
    if (g_str_equal (skip_prefix (self->keys[i]), key))
      return self->values[i];
  return "";
}

guint
recre_element_get_number (const RecreElement *self, const char *key, guint fallback)
{
  const char *value = recre_element_get (self, key);
  guint64 number = g_ascii_isdigit (*value) ? g_ascii_strtoull (value, NULL, 10) : fallback;

  return MIN (number, G_MAXINT);
}
