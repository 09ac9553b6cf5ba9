/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "words/lists/documents/recre-package.h"
#include "words/lists/documents/recre-transcript.h"

/* Both add to @tabs, an array of RecreWorkbookTab. */
gboolean recre_workbook_read_office (GArray *tabs, const char *data, gsize size,
                                     RecreListFault *fault);
gboolean recre_workbook_read_json (GArray *tabs, const char *text, RecreListFault *fault);

/* What an office file may be. @part is the main part of @package. */
gboolean recre_workbook_read_odf (RecreTranscript *transcript, RecrePackage *package);
gboolean recre_workbook_read_xlsx (RecreTranscript *transcript, RecrePackage *package,
                                   const char *part);
gboolean recre_workbook_read_docx (RecreTranscript *transcript, RecrePackage *package,
                                   const char *part);
