/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paper/recre-printout.h"

#include "paper/recre-print-text.h"

#include <cairo-pdf.h>
#include <langinfo.h>

#define MARGIN (15 * RECRE_MM)
#define FOOT (4 * RECRE_MM)
#define LETTER_MILLIMETRES 216

struct _RecrePrintout
{
  char *title;
  RecrePaper paper;
  RecreOrientation orientation;
  double width; /* of the paper */
  double height;
  GPtrArray *pages; /* of cairo_t, each on a recording surface */
};

RecrePaper
recre_paper_get_default (void)
{
#ifdef LC_PAPER_MASK
  /* The C library returns this number in the place of a pointer. */
  union
  {
    const char *text;
    guint millimetres;
  } width;

  width.text = nl_langinfo (_NL_PAPER_WIDTH);
  if (width.millimetres == LETTER_MILLIMETRES)
    return RECRE_PAPER_LETTER;
#endif
  return RECRE_PAPER_A4;
}

RecrePrintout *
recre_printout_new (const char *title, RecrePaper paper, RecreOrientation orientation)
{
  RecrePrintout *self = g_rc_box_new (RecrePrintout);
  double short_side = paper == RECRE_PAPER_A4 ? 210 * RECRE_MM : 612;
  double long_side = paper == RECRE_PAPER_A4 ? 297 * RECRE_MM : 792;

  *self = (RecrePrintout){
    .title = g_strdup (title),
    .paper = paper,
    .orientation = orientation,
    .width = orientation == RECRE_PORTRAIT ? short_side : long_side,
    .height = orientation == RECRE_PORTRAIT ? long_side : short_side,
    .pages = g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_destroy),
  };
  return self;
}

RecrePrintout *
recre_printout_ref (RecrePrintout *self)
{
  return g_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  RecrePrintout *self = data;

  g_free (self->title);
  g_ptr_array_unref (self->pages);
}

void
recre_printout_unref (RecrePrintout *self)
{
  g_rc_box_release_full (self, clear);
}

double
recre_printout_get_width (const RecrePrintout *self)
{
  return self->width - 2 * MARGIN;
}

double
recre_printout_get_height (const RecrePrintout *self)
{
  return self->height - 2 * MARGIN - FOOT;
}

cairo_t *
recre_printout_add_page (RecrePrintout *self)
{
  const cairo_rectangle_t paper = { 0, 0, self->width, self->height };
  cairo_surface_t *surface = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, &paper);
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  cairo_translate (cr, MARGIN, MARGIN);
  g_ptr_array_add (self->pages, cr);
  return cr;
}

const char *
recre_printout_get_title (const RecrePrintout *self)
{
  return self->title;
}

RecrePaper
recre_printout_get_paper (const RecrePrintout *self)
{
  return self->paper;
}

RecreOrientation
recre_printout_get_orientation (const RecrePrintout *self)
{
  return self->orientation;
}

guint
recre_printout_get_n_pages (const RecrePrintout *self)
{
  return self->pages->len;
}

static void
draw_foot (const RecrePrintout *self, guint page, cairo_t *cr)
{
  const RecreFont font = { 8 };
  g_autofree char *number = g_strdup_printf ("%u / %u", page + 1, self->pages->len);
  double baseline = self->height - MARGIN + 2 * RECRE_MM;
  double room = recre_printout_get_width (self);

  cairo_set_source_rgb (cr, 0.4, 0.4, 0.4);
  recre_print_line (cr, self->title, font, MARGIN, baseline, 0.85 * room, RECRE_ALIGN_START);
  recre_print_line (cr, number, font, MARGIN + room, baseline, 0.1 * room, RECRE_ALIGN_END);
}

void
recre_printout_draw_page (const RecrePrintout *self, guint page, cairo_t *cr, double width,
                          double height)
{
  double scale = MIN (width / self->width, height / self->height);

  g_return_if_fail (page < self->pages->len);
  if (scale <= 0)
    return;

  cairo_save (cr);
  cairo_translate (cr, (width - scale * self->width) / 2, (height - scale * self->height) / 2);
  cairo_scale (cr, scale, scale);
  cairo_rectangle (cr, 0, 0, self->width, self->height);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_fill (cr);
  cairo_set_source_surface (cr, cairo_get_target (self->pages->pdata[page]), 0, 0);
  cairo_paint (cr);
  draw_foot (self, page, cr);
  cairo_restore (cr);
}

static cairo_status_t
append_bytes (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

gboolean
recre_printout_save (const RecrePrintout *self, GFile *file, GError **error)
{
  g_autoptr (GByteArray) pdf = g_byte_array_new ();
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream (append_bytes, pdf, self->width, self->height);
  cairo_t *cr = cairo_create (surface);

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, self->title);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Récré");
  for (guint page = 0; page < self->pages->len; page++)
    {
      recre_printout_draw_page (self, page, cr, self->width, self->height);
      cairo_show_page (cr);
    }
  cairo_destroy (cr);
  cairo_surface_finish (surface);

  cairo_status_t status = cairo_surface_status (surface);

  cairo_surface_destroy (surface);
  if (status != CAIRO_STATUS_SUCCESS)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, cairo_status_to_string (status));
      return FALSE;
    }
  return g_file_replace_contents (file, (const char *) pdf->data, pdf->len, NULL, FALSE,
                                  G_FILE_CREATE_NONE, NULL, NULL, error);
}
