/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>
#include <gio/gio.h>

/* Lengths on paper are in points. */
#define RECRE_MM (72 / 25.4)

typedef enum
{
  RECRE_PAPER_A4,
  RECRE_PAPER_LETTER,
} RecrePaper;

typedef enum
{
  RECRE_PORTRAIT,
  RECRE_LANDSCAPE,
} RecreOrientation;

/* That of the user's locale. */
RecrePaper recre_paper_get_default (void);

/* Pages that are drawn once, and can then be previewed, printed or saved as PDF. The foot of each
 * has the title and its number. */
typedef struct _RecrePrintout RecrePrintout;

RecrePrintout *recre_printout_new (const char *title, RecrePaper paper,
                                   RecreOrientation orientation);
RecrePrintout *recre_printout_ref (RecrePrintout *self);
void recre_printout_unref (RecrePrintout *self);

/* The room inside the margins. */
double recre_printout_get_width (const RecrePrintout *self);
double recre_printout_get_height (const RecrePrintout *self);

/* Returns a context that draws in black on a new page, from the top left of that room. It lasts as
 * long as the printout. */
cairo_t *recre_printout_add_page (RecrePrintout *self);

const char *recre_printout_get_title (const RecrePrintout *self);
RecrePaper recre_printout_get_paper (const RecrePrintout *self);
RecreOrientation recre_printout_get_orientation (const RecrePrintout *self);
guint recre_printout_get_n_pages (const RecrePrintout *self);

/* Draws the whole of a page on white, as large as fits in the middle of @width by @height. */
void recre_printout_draw_page (const RecrePrintout *self, guint page, cairo_t *cr, double width,
                               double height);

/* Writes a PDF. A file that was there stays whole if this fails. */
gboolean recre_printout_save (const RecrePrintout *self, GFile *file, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RecrePrintout, recre_printout_unref)
