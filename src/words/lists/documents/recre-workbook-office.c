/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "words/lists/documents/recre-foreign-format.h"
#include "words/lists/documents/recre-workbook-formats.h"

#define MANIFEST "META-INF/manifest.xml"

static gboolean
find_encryption (gpointer data, const RecreElement *element)
{
  gboolean *is_locked = data;

  *is_locked |= g_str_equal (element->name, "encryption-data");
  return TRUE;
}

static gboolean
check_open_document (RecrePackage *package, RecreListFault *fault)
{
  static const RecreXmlFuncs funcs = { find_encryption };
  gboolean is_locked = FALSE;

  if (recre_package_has (package, "mimetype"))
    {
      g_autofree char *type = recre_package_peek (package, "mimetype");

      if (type == NULL || !recre_foreign_format_check_mark (type, fault))
        return FALSE;
    }
  if (recre_package_has (package, MANIFEST)
      && !recre_package_parse (package, MANIFEST, &funcs, &is_locked))
    return FALSE;
  return !is_locked || recre_foreign_format_refuse_locked (fault);
}

static gboolean
read_package (RecreTranscript *transcript, RecrePackage *package, RecreListFault *fault)
{
  if (!check_open_document (package, fault))
    return FALSE;
  if (recre_package_has (package, "content.xml"))
    return recre_workbook_read_odf (transcript, package);

  g_autoptr (GHashTable) relations = recre_package_read_relations (package, "");

  if (relations == NULL)
    return FALSE;

  const char *part = recre_package_find_related (relations, "officeDocument");

  if (part != NULL && g_str_has_prefix (part, "xl/"))
    return recre_workbook_read_xlsx (transcript, package, part);
  if (part != NULL && g_str_has_prefix (part, "word/"))
    return recre_workbook_read_docx (transcript, package, part);
  return recre_foreign_format_refuse_archive (fault);
}

gboolean
recre_workbook_read_office (GArray *tabs, const char *data, gsize size, RecreListFault *fault)
{
  g_autoptr (RecrePackage) package = recre_package_open (data, size, fault);
  g_autoptr (RecreTranscript) transcript = recre_transcript_new (tabs);

  return package != NULL && read_package (transcript, package, fault)
         && recre_transcript_check (transcript, fault);
}
