/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <archive.h>
#include <archive_entry.h>
#include <glib.h>
#include <string.h>

#define RECRE_TEST_PART "@@ "

static inline la_ssize_t
recre_test_keep_block (struct archive *archive, void *zip, const void *block, size_t size)
{
  g_byte_array_append (zip, block, size);
  return (la_ssize_t) size;
}

/* A ZIP archive of @parts, in which a line "@@ NAME" opens each part. */
static inline GBytes *
recre_test_zip (const char *parts)
{
  g_auto (GStrv) texts = g_strsplit (parts + strlen (RECRE_TEST_PART), "\n" RECRE_TEST_PART, 0);
  GByteArray *zip = g_byte_array_new ();
  struct archive *archive = archive_write_new ();

  archive_write_set_format_zip (archive);
  archive_write_set_bytes_in_last_block (archive, 1);
  archive_write_open (archive, zip, NULL, recre_test_keep_block, NULL);
  for (gsize i = 0; texts[i] != NULL; i++)
    {
      struct archive_entry *entry = archive_entry_new ();
      char *content = texts[i];

      archive_entry_set_pathname (entry, strsep (&content, "\n"));
      archive_entry_set_filetype (entry, AE_IFREG);
      if (archive_write_header (archive, entry) == ARCHIVE_OK && content != NULL)
        archive_write_data (archive, content, strlen (content));
      archive_entry_free (entry);
    }
  archive_write_free (archive);
  return g_byte_array_free_to_bytes (zip);
}

/* What comes before and after the content of each format. */
#define RECRE_TEST_ODS "@@ content.xml\n<office:document-content><office:body><office:spreadsheet>"
#define RECRE_TEST_ODS_END "</office:spreadsheet></office:body></office:document-content>"
#define RECRE_TEST_ODT "@@ content.xml\n<office:document-content><office:body><office:text>"
#define RECRE_TEST_ODT_END "</office:text></office:body></office:document-content>"
#define RECRE_TEST_DOCX                                                                            \
  "@@ _rels/.rels\n<Relationship Type='/officeDocument' Target='word/document.xml'/>\n"            \
  "@@ word/document.xml\n<w:document><w:body>"
#define RECRE_TEST_DOCX_END "</w:body></w:document>"
#define RECRE_TEST_XLSX                                                                            \
  "@@ _rels/.rels\n<Relationship Type='/officeDocument' Target='xl/workbook.xml'/>\n"              \
  "@@ xl/workbook.xml\n<sheet name='A' r:id='a'/>\n"                                               \
  "@@ xl/_rels/workbook.xml.rels\n<Relationship Id='a' Type='/worksheet' Target='a.xml'/>\n"       \
  "@@ xl/a.xml\n<worksheet><sheetData>"
#define RECRE_TEST_XLSX_END "</sheetData></worksheet>"
