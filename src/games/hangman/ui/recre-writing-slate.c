/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/ui/recre-writing-slate.h"

#include "games/hangman/recre-correction.h"
#include "games/hangman/ui/recre-slate.h"
#include "ui/recre-paint.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_ASPECT 2.4
#define LETTER_ASPECT 1.6
#define LEAST_COLUMNS 7
#define LONGEST_UNCUT 18
#define PICTURE_CARD 0xefe6cf

typedef enum
{
  STAGE_LOOK,
  STAGE_WRITE,
  STAGE_RIGHT,
  STAGE_CORRECTED,
} Stage;

struct _RecreWritingSlate
{
  GtkWidget parent_instance;

  Stage stage;
  GArray *letters; /* of RecreCorrectedLetter. An empty one is the place of the next letter */
  gboolean lower_case;
  char *caption;
  char *clue; /* these two may be NULL */
  char *picture;
  char *state;
};

G_DEFINE_FINAL_TYPE (RecreWritingSlate, recre_writing_slate, GTK_TYPE_WIDGET)

/* Centres @text in @area, at @size or less if it would not fit. */
static void
draw_text (GtkWidget *widget, cairo_t *cr, const char *text, const char *face, double size,
           graphene_rect_t area)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  PangoFontDescription *font = pango_font_description_from_string (face);
  int height;

  pango_layout_set_width (layout, pango_units_from_double (area.size.width));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  do
    {
      pango_font_description_set_absolute_size (font, fmax (size, 1) * PANGO_SCALE);
      pango_layout_set_font_description (layout, font);
      pango_layout_get_pixel_size (layout, NULL, &height);
      size *= 0.9;
    }
  while (height > area.size.height && size > 10);
  pango_font_description_free (font);

  pango_layout_set_height (layout, pango_units_from_double (area.size.height));
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  cairo_move_to (cr, area.origin.x, area.origin.y + fmax (0, area.size.height - height) / 2);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

/* The picture stands on a card, since dark ones would be lost on the slate. */
static void
draw_help (RecreWritingSlate *self, cairo_t *cr, graphene_rect_t area)
{
  float side = self->picture != NULL ? fminf (area.size.height, area.size.width * 0.3F) : 0;
  float text_width = fminf (area.size.width - side * 1.15F, area.size.height * 5);
  float x = area.origin.x + (area.size.width - text_width - side * 1.15F) / 2;
  float y = area.origin.y + (area.size.height - side) / 2;

  if (self->picture != NULL)
    {
      recre_paint_rounded (cr, x, y, side, side, side / 8);
      recre_paint_fill (cr, PICTURE_CARD);
      draw_text (GTK_WIDGET (self), cr, self->picture, "emoji", side * 0.62,
                 GRAPHENE_RECT_INIT (x, y, side, side));
    }
  recre_paint_color (cr, RECRE_COLOR_CHALK);
  draw_text (GTK_WIDGET (self), cr, self->clue, "Italic",
             fmax (15, fmin (area.size.height * 0.24, area.size.width / 22)),
             GRAPHENE_RECT_INIT (x + side * 1.15F, area.origin.y, text_width, area.size.height));
}

/* A letter has a cell of 100 by 160, with its baseline at 112. */
static void
draw_character (RecreWritingSlate *self, cairo_t *cr, gunichar character, RecreColor color,
                gboolean shows_space)
{
  g_autofree char *text = recre_spelling_write (character, self->lower_case);

  recre_paint_color (cr, color);
  recre_paint_text (cr, GTK_WIDGET (self), text, 50, 74, self->lower_case ? 112 : 104);
  if (character == ' ' && shows_space)
    {
      recre_paint_outline (cr, "M 24 96 L 24 112 L 76 112 L 76 96");
      recre_paint_stroke (cr, recre_palette_get (color), 8);
    }
}

static void
draw_corrected (RecreWritingSlate *self, cairo_t *cr, const RecreCorrectedLetter *letter)
{
  gboolean differs = letter->slip != RECRE_SLIP_NONE;

  if (differs)
    {
      recre_paint_rounded (cr, 2, 4, 96, 312, 18);
      recre_paint_rgba (cr, 0xffffff, 0.11);
      cairo_fill (cr);
    }
  draw_character (self, cr, letter->written, differs ? RECRE_COLOR_CHALK_RED : RECRE_COLOR_CHALK,
                  differs);
  if (differs)
    {
      recre_paint_outline (cr, letter->slip == RECRE_SLIP_MISSING  ? "M 28 116 L 50 76 L 72 116"
                               : letter->slip == RECRE_SLIP_ACCENT ? "M 16 134 L 84 134"
                                                                   : "M 16 120 L 84 36");
      recre_paint_stroke (cr, recre_palette_get (RECRE_COLOR_CHALK_RED), 7);
    }
  cairo_translate (cr, 0, 160);
  draw_character (self, cr, letter->expected, RECRE_COLOR_CHALK_YELLOW, differs);
}

static void
draw_letter (RecreWritingSlate *self, cairo_t *cr, const RecreCorrectedLetter *letter)
{
  if (self->stage == STAGE_CORRECTED)
    draw_corrected (self, cr, letter);
  else if (letter->expected != 0)
    draw_character (self, cr, letter->expected,
                    self->stage == STAGE_RIGHT ? RECRE_COLOR_CHALK_YELLOW : RECRE_COLOR_CHALK,
                    FALSE);
  else
    {
      recre_paint_outline (cr, "M 14 116 C 38 114 62 117 86 115");
      recre_paint_stroke (cr, recre_palette_get (RECRE_COLOR_CHALK_YELLOW), 7);
    }
}

/* Where the line that begins at @start ends: after a space, unless a word is longer than a line. */
static guint
find_line_end (const GArray *letters, guint start, guint n_columns)
{
  if (start + n_columns >= letters->len)
    return letters->len;

  for (guint end = start + n_columns; end > start; end--)
    if (g_array_index (letters, RecreCorrectedLetter, end - 1).expected == ' ')
      return end;
  return start + n_columns;
}

static guint
count_lines (const GArray *letters, guint n_columns)
{
  guint n_lines = 0;

  for (guint start = 0; start < letters->len; start = find_line_end (letters, start, n_columns))
    n_lines++;
  return MAX (n_lines, 1);
}

static void
draw_letters (RecreWritingSlate *self, cairo_t *cr, graphene_rect_t area)
{
  const GArray *letters = self->letters;
  double aspect = LETTER_ASPECT * (self->stage == STAGE_CORRECTED ? 2 : 1), pitch = 0;
  guint least = CLAMP (letters->len, LEAST_COLUMNS, LONGEST_UNCUT), best = least;

  for (guint n_columns = least; n_columns <= MAX (letters->len, least); n_columns++)
    {
      double fitting = fmin (area.size.width / n_columns,
                             area.size.height / aspect / count_lines (letters, n_columns));

      if (fitting >= pitch)
        {
          pitch = fitting;
          best = n_columns;
        }
    }

  double y = area.origin.y + (area.size.height - count_lines (letters, best) * pitch * aspect) / 2;

  for (guint i = 0; i < letters->len && pitch > 0; y += pitch * aspect)
    {
      guint end = find_line_end (letters, i, best);

      for (double x = area.origin.x + (area.size.width - pitch * (end - i)) / 2; i < end;
           i++, x += pitch)
        {
          cairo_save (cr);
          cairo_translate (cr, x, y);
          cairo_scale (cr, pitch / 100, pitch / 100);
          draw_letter (self, cr, &g_array_index (letters, RecreCorrectedLetter, i));
          cairo_restore (cr);
        }
    }
}

/* Takes a band from the top of @area. */
static graphene_rect_t
cut_band (graphene_rect_t *area, float height)
{
  graphene_rect_t band = { area->origin, { area->size.width, height } };

  area->origin.y += height;
  area->size.height -= height;
  return band;
}

static void
recre_writing_slate_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RecreWritingSlate *self = RECRE_WRITING_SLATE (widget);
  float height = gtk_widget_get_height (widget);
  float width = fminf (gtk_widget_get_width (widget), height * MAX_ASPECT);
  float inset = CLAMP (fminf (width, height) * 0.075F, 10, 48);
  graphene_rect_t area = GRAPHENE_RECT_INIT (inset, inset, width - 2 * inset, height - 2 * inset);

  if (area.size.width <= 0 || area.size.height <= 0)
    return;

  cairo_t *cr = recre_paint_begin (widget, snapshot);
  double caption = fmaxf (14, fminf (height / 17, width / 26));

  cairo_translate (cr, roundf ((gtk_widget_get_width (widget) - width) / 2), 0);
  recre_slate_draw (cr, width, height);
  recre_paint_color (cr, RECRE_COLOR_CHALK_YELLOW);
  draw_text (widget, cr, self->caption, "Bold", caption, cut_band (&area, caption * 3));
  if (self->clue != NULL && self->stage != STAGE_CORRECTED)
    draw_help (self, cr, cut_band (&area, area.size.height * 0.42F));
  draw_letters (self, cr, area);
  cairo_destroy (cr);
}

static void
clear_texts (RecreWritingSlate *self)
{
  g_clear_pointer (&self->caption, g_free);
  g_clear_pointer (&self->clue, g_free);
  g_clear_pointer (&self->picture, g_free);
  g_clear_pointer (&self->state, g_free);
}

static void
recre_writing_slate_finalize (GObject *object)
{
  clear_texts (RECRE_WRITING_SLATE (object));
  g_array_unref (RECRE_WRITING_SLATE (object)->letters);
  G_OBJECT_CLASS (recre_writing_slate_parent_class)->finalize (object);
}

static void
recre_writing_slate_class_init (RecreWritingSlateClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = recre_writing_slate_finalize;
  widget_class->snapshot = recre_writing_slate_snapshot;
  gtk_widget_class_set_css_name (widget_class, "slate");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
recre_writing_slate_init (RecreWritingSlate *self)
{
  self->letters = g_array_new (FALSE, TRUE, sizeof (RecreCorrectedLetter));
  self->caption = g_strdup ("");
  recre_palette_watch (GTK_WIDGET (self));
}

GtkWidget *
recre_writing_slate_new (void)
{
  return g_object_new (RECRE_TYPE_WRITING_SLATE, NULL);
}

static void
add_letters (RecreWritingSlate *self, const char *text)
{
  for (const char *c = text; *c != '\0'; c = g_utf8_next_char (c))
    {
      RecreCorrectedLetter letter = { RECRE_SLIP_NONE, g_utf8_get_char (c), g_utf8_get_char (c) };

      g_array_append_val (self->letters, letter);
    }
}

/* Returns what the letters say. */
static char *
lay_out (RecreWritingSlate *self, RecreHangman *game, const char *draft)
{
  const char *word = recre_hangman_get_word (game);
  g_autofree char *article = g_strndup (word, recre_hangman_get_bare_word (game) - word);

  g_array_set_size (self->letters, 0);
  add_letters (self, article);
  if (self->stage == STAGE_WRITE)
    {
      add_letters (self, draft);
      g_array_set_size (self->letters, self->letters->len + 1);
      return g_strdup_printf (_ ("Written so far: %s%s"), article, draft);
    }
  if (self->stage != STAGE_CORRECTED)
    {
      add_letters (self, recre_hangman_get_bare_word (game));
      return g_strdup_printf (_ ("Word to write: %s"), word);
    }

  g_autoptr (GArray) correction = recre_hangman_correct (game);

  g_array_append_vals (self->letters, correction->data, correction->len);
  return recre_correction_describe (correction, self->lower_case);
}

static Stage
find_stage (RecreHangman *game, const char *draft)
{
  if (!recre_game_is_over (RECRE_GAME (game)))
    return draft != NULL ? STAGE_WRITE : STAGE_LOOK;
  return recre_game_get_outcome (RECRE_GAME (game)) == RECRE_OUTCOME_WON ? STAGE_RIGHT
                                                                         : STAGE_CORRECTED;
}

void
recre_writing_slate_update (RecreWritingSlate *self, RecreHangman *game,
                            const RecreWritingStyle *style)
{
  const char *const prompts[] = {
    [STAGE_LOOK] = _ ("Look carefully, then hide the word"),
    [STAGE_WRITE] = _ ("Write the word"),
    [STAGE_RIGHT] = _ ("Not one mistake!"),
    [STAGE_CORRECTED] = _ ("What you wrote, and the word below"),
  };

  clear_texts (self);
  self->stage = find_stage (game, style->draft);
  self->lower_case = style->lower_case;
  self->clue = g_strdup (recre_hangman_get_shown_clue (game));
  self->picture = g_strdup (style->picture);
  self->caption = style->heading != NULL
                      ? g_strjoin ("\n", style->heading, prompts[self->stage], NULL)
                      : g_strdup (prompts[self->stage]);

  g_autofree char *letters = lay_out (self, game, style->draft);
  g_autofree char *clue = self->clue != NULL ? g_strdup_printf (_ ("Clue: %s"), self->clue) : NULL;

  self->state = g_strjoin ("\n", self->caption, letters, clue, NULL);
  recre_widget_set_label (self, self->state);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const char *
recre_writing_slate_get_state (RecreWritingSlate *self)
{
  return self->state;
}
