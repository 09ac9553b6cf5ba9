/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "words/lists/recre-list-error.h"

#include "words/lists/documents/recre-foreign-format.h"
#include "words/lists/documents/recre-workbook.h"
#include "words/lists/recre-entry.h"

#include <glib/gi18n.h>

GQuark
recre_list_error_quark (void)
{
  return g_quark_from_static_string ("recre-list-error");
}

gboolean
recre_list_fault_set (RecreListFault *self, RecreListError code)
{
  self->code = code;
  return FALSE;
}

static char *
describe (const RecreListFault *self)
{
  switch (self->code)
    {
    case RECRE_LIST_ERROR_UNREADABLE:
      return g_strdup_printf (_ ("The file cannot be read: %s"), g_strerror (self->error_number));
    case RECRE_LIST_ERROR_FOLDER:
      return g_strdup (_ ("This is a folder, not a file"));
    case RECRE_LIST_ERROR_TOO_LARGE:
      return g_strdup_printf (_ ("The list is too large: the limit is %d MB"),
                              RECRE_LIST_MAX_MEGABYTES);
    case RECRE_LIST_ERROR_TOO_MANY_ENTRIES:
      return g_strdup_printf (_ ("The list is too long: the limit is %d words"),
                              RECRE_LIST_MAX_ENTRIES);
    case RECRE_LIST_ERROR_EMPTY:
      return g_strdup (_ ("The list is empty"));
    case RECRE_LIST_ERROR_BINARY:
      return g_strdup (_ ("This is a binary file, not a list of words"));
    case RECRE_LIST_ERROR_DOCUMENT:
      return recre_foreign_format_describe (self->format);
    case RECRE_LIST_ERROR_OTHER_FORMAT:
      return g_strdup (
          _ ("This XML file is not KVTML: export its words as CSV, or copy and paste them"));
    case RECRE_LIST_ERROR_BROKEN_JSON:
      return g_strdup_printf (_ ("The JSON is cut short or badly formed at line %u"), self->line);
    case RECRE_LIST_ERROR_BROKEN_DOCUMENT:
      return g_strdup (_ ("The document is damaged or cut short: save or download it again"));
    case RECRE_LIST_ERROR_UNPACKS_TOO_LARGE:
      return g_strdup_printf (
          _ ("The document unpacks to more than %d MB: save its words as CSV or plain text"),
          RECRE_WORKBOOK_MAX_UNPACKED_MEGABYTES);
    case RECRE_LIST_ERROR_TOO_COMPLEX:
      return g_strdup (_ (
          "The file is nested too deeply, or one of its elements is too large: copy and paste its words"));
    case RECRE_LIST_ERROR_DOCUMENTS_DISABLED:
      return g_strdup (_ (
          "This copy of Récré was built without support for office documents and JSON: save the file as CSV, or copy and paste its words"));
    case RECRE_LIST_ERROR_BROKEN_TEXT:
      return g_strdup (_ ("The text is damaged or cut short: save it again as UTF-8"));
    case RECRE_LIST_ERROR_BROKEN_XML:
      return g_strdup_printf (
          _ ("The KVTML file is broken at line %u: its XML is cut short, badly formed, or uses an entity"),
          self->line);
    case RECRE_LIST_ERROR_NO_ENTRY:
      return g_strdup (_ ("The list has no word that can be played"));
    }
  g_return_val_if_reached (NULL);
}

void
recre_list_fault_to_error (const RecreListFault *self, GError **error)
{
  g_autofree char *message = describe (self);

  g_set_error_literal (error, RECRE_LIST_ERROR, (int) self->code, message);
}
