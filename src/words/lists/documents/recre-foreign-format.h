/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "words/lists/recre-list-error.h"

/* The formats that are known and not read, each with its name and the way to get its words. */

/* Each returns FALSE, and names the format in @fault, if it knows one: by the first bytes of a
 * file, by the start of its text, or by a @mark, which is the name of a part of its archive or
 * the media type that it declares. */
gboolean recre_foreign_format_check_bytes (const char *data, gsize size, RecreListFault *fault);
gboolean recre_foreign_format_check_text (const char *text, RecreListFault *fault);
gboolean recre_foreign_format_check_mark (const char *mark, RecreListFault *fault);

/* Both name the format in @fault, and return FALSE. */
gboolean recre_foreign_format_refuse_archive (RecreListFault *fault);
gboolean recre_foreign_format_refuse_locked (RecreListFault *fault);

/* A translated sentence with no final stop. */
char *recre_foreign_format_describe (const RecreForeignFormat *self);
