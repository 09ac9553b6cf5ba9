/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/recre-game.h"
#include "store/recre-store.h"

/* docs/data.md describes the format of an export. */
#define RECRE_EXPORT_SIGNATURE "recre-export"
#define RECRE_EXPORT_FORMAT 2

/* Past the first limit a file is refused, and past the others a line is left out. */
#define RECRE_IMPORT_MAX_BYTES (256 << 20)
#define RECRE_IMPORT_MAX_LINE_BYTES (33 << 20)
#define RECRE_IMPORT_MAX_GAME_BYTES (2 << 20)

/* Why nothing was imported. Files that cannot be read or written give errors in G_IO_ERROR. */
#define RECRE_TRANSFER_ERROR (recre_transfer_error_quark ())

typedef enum
{
  RECRE_TRANSFER_ERROR_EMPTY,
  RECRE_TRANSFER_ERROR_NOT_AN_EXPORT,
  RECRE_TRANSFER_ERROR_TOO_LARGE,
  RECRE_TRANSFER_ERROR_NEWER,
  RECRE_TRANSFER_ERROR_DATABASE, /* the store itself cannot be written */
} RecreTransferError;

/* What an export wrote, or an import added, and what it could not. */
typedef struct
{
  guint players;
  guint games;
  guint documents;
  guint versions; /* of documents that were here in another version, and are now kept twice */
  guint members;

  guint n_left_out;
  GPtrArray *left_out; /* a translated sentence for each of the first few */
  char *warning;       /* translated: why more is missing than can be counted, or NULL */
} RecreTransferReport;

/* The type of recre_catalog_load (). */
typedef RecreGame *(*RecreReplayFunc) (const RecreRecord *record, GError **error);

GQuark recre_transfer_error_quark (void);

RecreTransferReport *recre_transfer_report_new (void);
void recre_transfer_report_free (RecreTransferReport *self);

/* Counts a row that was left out, and takes @sentence. */
void recre_transfer_report_leave_out (RecreTransferReport *self, char *sentence);

/* Writes all that can be read, even changes that the database could not take. @file is replaced
 * only once the export is written to its end. */
void recre_store_export_async (RecreStore *self, GFile *file, GAsyncReadyCallback callback,
                               gpointer user_data);
RecreTransferReport *recre_store_export_finish (RecreStore *self, GAsyncResult *result,
                                                GError **error);

/* Merges every valid row of @file, which in format 1 goes to the store's player. A game must pass
 * @replay and end as the file says, or be a loss by giving up, or be a result under other rules
 * than today's. Models translate their refusals, so rows are handled on the main context, a few
 * milliseconds at a time. */
void recre_store_import_async (RecreStore *self, GFile *file, RecreReplayFunc replay,
                               GAsyncReadyCallback callback, gpointer user_data);
RecreTransferReport *recre_store_import_finish (RecreStore *self, GAsyncResult *result,
                                                GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RecreTransferReport, recre_transfer_report_free)
