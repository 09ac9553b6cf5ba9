/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "words/lists/documents/recre-foreign-format.h"

#include <glib/gi18n.h>
#include <string.h>

#define SNIFFED_SIZE 4096

#define COMPOUND_FILE "\xd0\xcf\x11\xe0"
#define OPEN_DOCUMENT "application/vnd.oasis.opendocument."

typedef enum
{
  KIND_PAGE,
  KIND_TEXT,
  KIND_SPREADSHEET,
  KIND_PICTURE,
  KIND_ARCHIVE,
  KIND_APPLE,
  KIND_ANKI,
  KIND_GOOGLE,
  KIND_LOCKED,
} Kind;

struct _RecreForeignFormat
{
  Kind kind;
  const char *name;
  const char *start;
  const char *inside; /* what the file must also hold, or NULL */
};

/* In each table, the first that fits wins. A compound file names its streams in UTF-16. */
static const RecreForeignFormat by_bytes[] = {
  { KIND_PAGE, "PDF", "%PDF-" },
  { KIND_TEXT, "RTF", "{\\rtf" },
  { KIND_LOCKED, NULL, COMPOUND_FILE, "EncryptedPackage" },
  { KIND_TEXT, "Word 97–2003 (.doc)", COMPOUND_FILE, "WordDocument" },
  { KIND_PAGE, "PowerPoint 97–2003 (.ppt)", COMPOUND_FILE, "PowerPoint Document" },
  { KIND_SPREADSHEET, "Excel 97–2003 (.xls)", COMPOUND_FILE, "Workbook" },
  { KIND_PAGE, "Publisher (.pub)", COMPOUND_FILE, "Quill" },
  { KIND_PAGE, "Microsoft Office 97–2003", COMPOUND_FILE },
  { KIND_PICTURE, "PNG", "\x89PNG" },
  { KIND_PICTURE, "JPEG", "\xff\xd8\xff" },
  { KIND_PICTURE, "GIF", "GIF89a" },
  { KIND_ARCHIVE, "gzip", "\x1f\x8b" },
  { KIND_ARCHIVE, "7z", "7z\xbc\xaf" },
  { KIND_ARCHIVE, "RAR", "Rar!\x1a" },
};

static const RecreForeignFormat by_text[] = {
  { KIND_PAGE, "HTML", "<!doctype html" },
  { KIND_PAGE, "HTML", "<html" },
  { KIND_PAGE, "HTML", "<table" },
  { KIND_PAGE, "HTML", "<?xml", "<html" },
  { KIND_SPREADSHEET, "Flat OpenDocument (.fods)", "<", OPEN_DOCUMENT "spreadsheet" },
  { KIND_TEXT, "Flat OpenDocument (.fodt)", "<", "<office:document" },
  { KIND_SPREADSHEET, "Excel 2003 XML", "<", "schemas-microsoft-com:office:spreadsheet" },
  { KIND_TEXT, "Word XML", "<", "progid=\"Word.Document\"" },
  { KIND_PAGE, "HTML", "<", "schemas-microsoft-com:office" },
  { KIND_GOOGLE, NULL, "{", "\"doc_id\"" },
};

static const RecreForeignFormat by_mark[] = {
  { KIND_PAGE, "OpenDocument Presentation (.odp)", OPEN_DOCUMENT "presentation" },
  { KIND_PAGE, "OpenDocument Drawing (.odg)", OPEN_DOCUMENT "graphics" },
  { KIND_PAGE, "EPUB", "application/epub+zip" },
  { KIND_TEXT, "OpenOffice.org 1 (.sxw)", "application/vnd.sun.xml.writer" },
  { KIND_SPREADSHEET, "OpenOffice.org 1 (.sxc)", "application/vnd.sun.xml.calc" },
  { KIND_PAGE, "PowerPoint (.pptx)", "ppt/presentation.xml" },
  { KIND_SPREADSHEET, "Excel (.xlsb)", "xl/workbook.bin" },
  { KIND_APPLE, NULL, "Index/Document.iwa" },
  { KIND_ANKI, NULL, "collection.anki2" },
  { KIND_LOCKED, NULL, "encrypted-package" },
};

static gboolean
refuse (const RecreForeignFormat *format, RecreListFault *fault)
{
  fault->format = format;
  return recre_list_fault_set (fault, RECRE_LIST_ERROR_DOCUMENT);
}

static gboolean
has_stream (const char *data, gsize size, const char *name)
{
  gsize length = 2 * strlen (name);
  g_autofree char *wide = g_malloc0 (length);

  for (gsize i = 0; name[i] != '\0'; i++)
    wide[2 * i] = name[i];
  return memmem (data, size, wide, length) != NULL;
}

gboolean
recre_foreign_format_check_bytes (const char *data, gsize size, RecreListFault *fault)
{
  for (gsize i = 0; i < G_N_ELEMENTS (by_bytes); i++)
    {
      const RecreForeignFormat *format = &by_bytes[i];

      if (size >= strlen (format->start)
          && memcmp (data, format->start, strlen (format->start)) == 0
          && (format->inside == NULL || has_stream (data, size, format->inside)))
        return refuse (format, fault);
    }
  return TRUE;
}

gboolean
recre_foreign_format_check_text (const char *text, RecreListFault *fault)
{
  const char *start = text + strspn (text, " \t\n");

  for (gsize i = 0; i < G_N_ELEMENTS (by_text); i++)
    {
      const RecreForeignFormat *format = &by_text[i];

      if (g_ascii_strncasecmp (start, format->start, strlen (format->start)) == 0
          && (format->inside == NULL || g_strstr_len (start, SNIFFED_SIZE, format->inside) != NULL))
        return refuse (format, fault);
    }
  return TRUE;
}

gboolean
recre_foreign_format_check_mark (const char *mark, RecreListFault *fault)
{
  for (gsize i = 0; i < G_N_ELEMENTS (by_mark); i++)
    if (g_str_has_prefix (mark, by_mark[i].start))
      return refuse (&by_mark[i], fault);
  return TRUE;
}

gboolean
recre_foreign_format_refuse_archive (RecreListFault *fault)
{
  static const RecreForeignFormat archive = { KIND_ARCHIVE, "ZIP" };

  return refuse (&archive, fault);
}

gboolean
recre_foreign_format_refuse_locked (RecreListFault *fault)
{
  static const RecreForeignFormat locked = { KIND_LOCKED };

  return refuse (&locked, fault);
}

char *
recre_foreign_format_describe (const RecreForeignFormat *self)
{
  switch (self->kind)
    {
    case KIND_PAGE:
      /* Translators: %s is the name of a format, such as PDF. */
      return g_strdup_printf (
          _ ("This file is in the %s format: open it, then copy and paste its words"), self->name);
    case KIND_TEXT:
      return g_strdup_printf (
          _ ("This document is in the %s format: save it as .odt or .docx, or copy and paste its words"),
          self->name);
    case KIND_SPREADSHEET:
      return g_strdup_printf (
          _ ("This spreadsheet is in the %s format: save it as .ods or .xlsx, or copy and paste its cells"),
          self->name);
    case KIND_PICTURE:
      return g_strdup_printf (
          _ ("This is a picture (%s), whose words cannot be read: type them in a new list"),
          self->name);
    case KIND_ARCHIVE:
      return g_strdup_printf (
          _ ("This is an archive (%s): extract it, then import one of its files"), self->name);
    case KIND_APPLE:
      return g_strdup (_ (
          "This file is from Pages, Numbers or Keynote: export it for Word or Excel, or copy and paste its words"));
    case KIND_ANKI:
      return g_strdup (_ ("This is an Anki deck: in Anki, export it as “Notes in Plain Text”"));
    case KIND_GOOGLE:
      return g_strdup (_ (
          "This is only a link to Google Drive: open it, then download the file as .docx or .xlsx"));
    case KIND_LOCKED:
      return g_strdup (
          _ ("This file has a password: save a copy without one, or copy and paste its words"));
    }
  g_return_val_if_reached (NULL);
}
