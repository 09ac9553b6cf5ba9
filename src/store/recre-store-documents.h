/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/recre-language.h"
#include "store/recre-store.h"

#define RECRE_DOCUMENT_MAX_BYTES (16 << 20)

/* A text of the player's, such as a word list. Its kind and its UUID identify it. */
typedef struct
{
  char *kind;
  char *uuid;
  char *name;
  RecreLanguage language;
  char *body;      /* NULL in a listing */
  gint64 modified; /* in seconds since the Unix epoch */
} RecreDocument;

/* A NULL @uuid gives the document a new one. */
RecreDocument *recre_document_new (const char *kind, const char *uuid, const char *name,
                                   RecreLanguage language, const char *body, gint64 modified);
void recre_document_free (RecreDocument *self);

/* Adds or replaces. Refuses only a body that is too large, or text that is not UTF-8. If another
 * process saves the document between this store's last read and the write, that version is kept as
 * a new document. */
gboolean recre_store_put_document (RecreStore *self, const RecreDocument *document, GError **error);

void recre_store_delete_document (RecreStore *self, const char *kind, const char *uuid);

/* A new document, or NULL. */
RecreDocument *recre_store_load_document (RecreStore *self, const char *kind, const char *uuid);

/* The RecreDocument of a kind, last modified first, without their bodies. The array owns them. */
GPtrArray *recre_store_list_documents (RecreStore *self, const char *kind);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RecreDocument, recre_document_free)
