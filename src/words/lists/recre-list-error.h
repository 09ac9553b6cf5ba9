/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#define RECRE_LIST_ERROR (recre_list_error_quark ())

/* Why a whole file is refused. Messages do not name the file. */
typedef enum
{
  RECRE_LIST_ERROR_UNREADABLE,
  RECRE_LIST_ERROR_FOLDER,
  RECRE_LIST_ERROR_TOO_LARGE,
  RECRE_LIST_ERROR_TOO_MANY_ENTRIES,
  RECRE_LIST_ERROR_EMPTY,
  RECRE_LIST_ERROR_BINARY,
  RECRE_LIST_ERROR_DOCUMENT,
  RECRE_LIST_ERROR_OTHER_FORMAT,
  RECRE_LIST_ERROR_BROKEN_TEXT,
  RECRE_LIST_ERROR_BROKEN_XML,
  RECRE_LIST_ERROR_NO_ENTRY,
  RECRE_LIST_ERROR_BROKEN_JSON,
  RECRE_LIST_ERROR_BROKEN_DOCUMENT,
  RECRE_LIST_ERROR_UNPACKS_TOO_LARGE,
  RECRE_LIST_ERROR_TOO_COMPLEX,
  RECRE_LIST_ERROR_DOCUMENTS_DISABLED,
} RecreListError;

typedef struct _RecreForeignFormat RecreForeignFormat;

/* A refusal that is not yet in words, since only the main thread translates. */
typedef struct
{
  RecreListError code;
  guint line;                       /* of broken XML or JSON */
  int error_number;                 /* the errno of an unreadable file */
  const RecreForeignFormat *format; /* of a document that is not read */
} RecreListFault;

GQuark recre_list_error_quark (void);

/* Sets the code of @self, and returns FALSE. */
gboolean recre_list_fault_set (RecreListFault *self, RecreListError code);
void recre_list_fault_to_error (const RecreListFault *self, GError **error);
