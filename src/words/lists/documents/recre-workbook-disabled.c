/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "words/lists/documents/recre-workbook-formats.h"

/* For a build without libarchive and json-glib. */

gboolean
recre_workbook_read_office (GArray *tabs, const char *data, gsize size, RecreListFault *fault)
{
  return recre_list_fault_set (fault, RECRE_LIST_ERROR_DOCUMENTS_DISABLED);
}

gboolean
recre_workbook_read_json (GArray *tabs, const char *text, RecreListFault *fault)
{
  return recre_list_fault_set (fault, RECRE_LIST_ERROR_DOCUMENTS_DISABLED);
}
