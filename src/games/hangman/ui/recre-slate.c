/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/ui/recre-slate.h"

#include "games/hangman/recre-hangman-text.h"
#include "games/hangman/recre-spelling.h"
#include "games/hangman/ui/recre-chalk-word.h"
#include "games/hangman/ui/recre-confetti.h"
#include "ui/recre-paint.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define WOOD 0xd9a35f
#define WOOD_SHADE 0xa8733a
#define MAX_ASPECT 2.0
#define WIDE_ASPECT 1.4

/* Shares of the height that is left when each row is taken. */
#define CHEER_SHARE 0.22
#define WORD_SHARE 0.3
#define CLASS_WORD_SHARE 0.36
#define NARROW_WORD_SHARE 0.48
#define NARROW_CLUE_SHARE 0.2
#define CLUE_UNDER_PICTURE_SHARE 0.42

#define HELP_COLUMN_SHARE 0.38
#define PICTURE_FILL 0.88
#define LEAST_TEXT_SCALE 0.6

struct _RecreSlate
{
  GtkWidget parent_instance;

  GtkWidget *ground;
  GtkWidget *confetti;
  GtkWidget *cheer;
  GtkWidget *drawing;
  GtkWidget *notes;
  GtkWidget *heading;
  GtkWidget *chances;
  GtkWidget *tried;
  GtkWidget *picture;
  GtkWidget *clue;
  GtkWidget *word;
  gboolean for_class;
};

G_DEFINE_FINAL_TYPE (RecreSlate, recre_slate, GTK_TYPE_WIDGET)

static double
get_frame_width (double width, double height)
{
  return round (CLAMP (MIN (width, height) * 0.045, 6, 30));
}

static void
draw_frame (cairo_t *cr, double width, double height, double frame)
{
  recre_paint_rounded (cr, 0, frame / 4, width, height - frame / 4, frame);
  recre_paint_fill (cr, WOOD_SHADE);
  recre_paint_rounded (cr, 0, 0, width, height - frame / 4, frame);
  recre_paint_fill (cr, WOOD);

  /* The mitres of the four corners. */
  for (guint corner = 0; corner < 4; corner++)
    {
      gboolean right = corner % 2, bottom = corner / 2;
      double dx = right ? -frame : frame;
      double dy = bottom ? -frame : frame;

      cairo_move_to (cr, right * width + 0.36 * dx, bottom * (height - frame / 4) + 0.36 * dy);
      cairo_rel_line_to (cr, dx, dy);
    }
  recre_paint_stroke (cr, WOOD_SHADE, 1);
}

void
recre_slate_draw (cairo_t *cr, double width, double height)
{
  double frame = get_frame_width (width, height);

  draw_frame (cr, width, height, frame);
  recre_paint_rounded (cr, frame, frame, width - 2 * frame, height - 2.25 * frame, frame / 3);
  recre_paint_color (cr, RECRE_COLOR_SLATE);
  cairo_fill_preserve (cr);
  recre_paint_stroke (cr, WOOD_SHADE, 1.5);

  /* What the sponge left of the last lesson. */
  cairo_save (cr);
  cairo_scale (cr, width / 100, height / 100);
  recre_paint_outline (cr, "M 14 34 C 30 14 52 16 66 20 C 50 30 34 42 26 56 "
                           "C 48 50 70 34 86 32 C 80 50 62 62 54 74 C 66 74 78 68 86 62");
  cairo_restore (cr);
  cairo_set_line_width (cr, MIN (width, height) * 0.13);
  recre_paint_rgba (cr, 0xffffff, 0.014);
  cairo_stroke (cr);
}

/* The slate is centred, and no wider than a real one unless it is a blackboard. */
static GdkRectangle
get_bounds (GtkWidget *widget)
{
  int height = gtk_widget_get_height (widget);
  int room = gtk_widget_get_width (widget);
  int width = RECRE_SLATE (widget)->for_class ? room : MIN (room, height * MAX_ASPECT);

  return (GdkRectangle){ (room - width) / 2, 0, width, height };
}

/* The ground is a widget of its own, so that it is not drawn again while the turtle walks. */
static void
draw_ground (GtkDrawingArea *ground, cairo_t *cr, int width, int height, gpointer data)
{
  recre_slate_draw (cr, width, height);
}

static int
measure_height (GtkWidget *text, int width)
{
  int needed;

  gtk_widget_measure (text, GTK_ORIENTATION_VERTICAL, width, &needed, NULL, NULL, NULL);
  return needed;
}

/* These two cut a part off @room, and return it. */
static GdkRectangle
take_bottom (GdkRectangle *room, int height)
{
  room->height -= height;
  return (GdkRectangle){ room->x, room->y + room->height, room->width, height };
}

static GdkRectangle
take_left (GdkRectangle *room, int width)
{
  room->x += width;
  room->width -= width;
  return (GdkRectangle){ room->x - width, room->y, width, room->height };
}

static void
place (GtkWidget *child, GdkRectangle room)
{
  recre_widget_place (child, room.x, room.y, room.width, room.height);
}

/* Text grows with the slate through a transform, since styles cannot change in a layout. */
static void
place_scaled (GtkWidget *child, graphene_point_t corner, int width, int height, float scale)
{
  gtk_widget_allocate (child, width, height, -1,
                       gsk_transform_scale (gsk_transform_translate (NULL, &corner), scale, scale));
}

/* @text is given @scale, or less if it would not fit. */
static void
place_text (GtkWidget *text, float scale, GdkRectangle room)
{
  int width = MAX (room.width, 80);

  while (scale > LEAST_TEXT_SCALE && measure_height (text, width / scale) * scale > room.height)
    scale *= 0.92F;
  place_scaled (text, (graphene_point_t){ room.x, room.y }, width / scale,
                MAX (measure_height (text, width / scale), room.height / scale), scale);
}

/* Scales @child to its room, in the middle of which it stands. */
static void
place_picture (GtkWidget *child, GdkRectangle room)
{
  GtkRequisition size;

  gtk_widget_get_preferred_size (child, NULL, &size);
  size.width = MAX (size.width, size.height);

  float scale =
      PICTURE_FILL * fmin (fmax (room.width, 1) / size.width, fmax (room.height, 1) / size.height);
  graphene_point_t corner = { room.x + (room.width - size.width * scale) / 2,
                              room.y + (room.height - size.height * scale) / 2 };

  place_scaled (child, corner, size.width, size.height, scale);
}

/* The picture and the clue have a column between the drawing and the notes, so that asking for them
 * takes no height from the drawing. */
static void
place_columns (RecreSlate *self, GdkRectangle room, float scale, gboolean with_clue)
{
  gboolean with_picture = gtk_widget_get_visible (self->picture);
  int middle = with_clue || with_picture ? room.width * HELP_COLUMN_SHARE : 0;

  place (self->drawing, take_left (&room, (room.width - middle) / 2));

  GdkRectangle help = take_left (&room, middle);

  if (with_clue)
    place_text (self->clue, scale,
                take_bottom (&help, help.height * (with_picture ? CLUE_UNDER_PICTURE_SHARE : 1)));
  if (with_picture)
    place_picture (self->picture, help);
  place_text (self->notes, scale, room);
}

/* Puts the confetti round @room and the cheer at its top, and returns what they leave. */
static GdkRectangle
place_celebration (RecreSlate *self, GdkRectangle room)
{
  int border = MIN (room.width, room.height) * 0.065;

  place (self->confetti, (GdkRectangle){ room.x - border / 2, room.y - border / 2,
                                         room.width + border, room.height + border });
  room = (GdkRectangle){ room.x + border, room.y + border, room.width - 2 * border,
                         room.height - 2 * border };

  GdkRectangle left = take_bottom (&room, room.height * (1 - CHEER_SHARE));

  place_picture (self->cheer, room);
  return left;
}

/* A narrow slate has no room for a column of text: the clue takes a row. The word may take more
 * lines there, and gives back the height that it does not use. */
static void
recre_slate_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RecreSlate *self = RECRE_SLATE (widget);
  GdkRectangle room = get_bounds (widget);
  int inset = get_frame_width (room.width, room.height) * 1.6;

  place (self->ground, room);
  room = (GdkRectangle){ room.x + inset, inset, room.width - 2 * inset, height - 2 * inset };

  gboolean is_narrow = room.width < room.height * WIDE_ASPECT;
  gboolean has_clue = gtk_widget_get_visible (self->clue);
  double share = self->for_class ? CLASS_WORD_SHARE : WORD_SHARE;
  float scale =
      CLAMP (MIN (room.width / 420.0, room.height / (self->for_class ? 150.0 : 215.0)), 1, 8);

  if (gtk_widget_get_visible (self->cheer))
    room = place_celebration (self, room);
  if (is_narrow && has_clue)
    place_text (self->clue, scale, take_bottom (&room, room.height * NARROW_CLUE_SHARE));

  int word = recre_chalk_word_fit_height (RECRE_CHALK_WORD (self->word), room.width,
                                          room.height * (is_narrow ? NARROW_WORD_SHARE : share),
                                          room.height * share);

  place (self->word, take_bottom (&room, word));
  place_columns (self, room, scale, has_clue && !is_narrow);
}

static void
recre_slate_dispose (GObject *object)
{
  recre_widget_remove_children (object);
  G_OBJECT_CLASS (recre_slate_parent_class)->dispose (object);
}

static void
recre_slate_class_init (RecreSlateClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = recre_slate_dispose;
  widget_class->size_allocate = recre_slate_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "slate");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
recre_slate_init (RecreSlate *self)
{
  self->ground = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role",
                               GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  self->confetti = recre_confetti_new ();
  self->cheer = g_object_new (GTK_TYPE_LABEL, "css-name", "cheer", "label", _ ("Well done!"), NULL);
  self->drawing = recre_drawing_new ();
  self->heading = recre_label_new ("", "subject");
  self->clue = recre_label_new ("", "clue");
  self->picture = g_object_new (GTK_TYPE_LABEL, "css-name", "emoji", NULL);
  self->chances = recre_label_new ("", "chances");
  self->tried = recre_label_new ("", "tried");
  self->notes = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                              "valign", GTK_ALIGN_CENTER, NULL);
  self->word = recre_chalk_word_new ();

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->ground), draw_ground, NULL, NULL);
  g_object_set (self->heading, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  g_object_set (self->clue, "lines", 6, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_box_append (GTK_BOX (self->notes), self->heading);
  gtk_box_append (GTK_BOX (self->notes), self->chances);
  gtk_box_append (GTK_BOX (self->notes), self->tried);
  gtk_widget_set_parent (self->ground, GTK_WIDGET (self));
  gtk_widget_set_parent (self->cheer, GTK_WIDGET (self));
  gtk_widget_set_parent (self->word, GTK_WIDGET (self));
  gtk_widget_set_parent (self->picture, GTK_WIDGET (self));
  gtk_widget_set_parent (self->clue, GTK_WIDGET (self));
  gtk_widget_set_parent (self->notes, GTK_WIDGET (self));
  gtk_widget_set_parent (self->drawing, GTK_WIDGET (self));
  gtk_widget_set_parent (self->confetti, GTK_WIDGET (self));
  recre_palette_watch (self->ground);
}

GtkWidget *
recre_slate_new (void)
{
  return g_object_new (RECRE_TYPE_SLATE, NULL);
}

/* What is wrong is struck out as well as red. */
static void
append_try (GString *markup, const char *text, gboolean right)
{
  g_autofree char *escaped = g_markup_escape_text (text, -1);

  if (right)
    g_string_append_printf (markup, "<b>%s</b> ", escaped);
  else
    g_string_append_printf (markup, "<span color='#%06x'><b><s>%s</s></b></span> ",
                            recre_palette_get (RECRE_COLOR_CHALK_RED), escaped);
}

static void
update_tried (RecreSlate *self, RecreHangman *game, gboolean lower_case)
{
  const char *tried = recre_hangman_get_tried (game);
  const GPtrArray *words = recre_hangman_get_wrong_words (game);
  g_autoptr (GString) markup = g_string_new (NULL);

  if (*tried != '\0')
    g_string_printf (markup, "<small>%s</small>\n", _ ("Letters tried"));
  for (const char *c = tried; *c != '\0'; c = g_utf8_next_char (c))
    {
      g_autofree char *letter = recre_spelling_write (g_utf8_get_char (c), lower_case);

      append_try (markup, letter, recre_hangman_has_letter (game, g_utf8_get_char (c)));
    }

  if (*tried != '\0')
    g_string_overwrite (markup, markup->len - 1, "\n");
  for (guint i = 0; i < words->len; i++)
    append_try (markup, words->pdata[i], FALSE);
  gtk_label_set_markup (GTK_LABEL (self->tried), g_strchomp (markup->str));
}

static void
show_text (GtkWidget *label, const char *text)
{
  gtk_label_set_text (GTK_LABEL (label), text != NULL ? text : "");
  gtk_widget_set_visible (label, text != NULL);
}

static gboolean
is_won (RecreHangman *game)
{
  return recre_game_get_outcome (RECRE_GAME (game)) == RECRE_OUTCOME_WON;
}

/* Screen readers name an emoji in the listener's language, which is as much as the eye is given. A
 * win shows the picture alone, where there is one. */
static void
update_help (RecreSlate *self, RecreHangman *game, const RecreSlateStyle *style)
{
  const char *picture = recre_hangman_shows_picture (game) ? style->picture : NULL;
  const char *clue = is_won (game) && picture != NULL ? NULL : recre_hangman_get_shown_clue (game);

  if (clue != NULL && style->clue != NULL)
    clue = style->clue;
  show_text (self->picture, picture);
  show_text (self->clue, clue);
  gtk_widget_set_tooltip_text (self->clue, clue);
}

static void
update_celebration (RecreSlate *self, gboolean won, gboolean animate)
{
  gtk_widget_set_visible (self->cheer, won);
  gtk_widget_set_visible (self->confetti, won);
  gtk_widget_set_visible (self->tried, !won);
  recre_drawing_set_won (RECRE_DRAWING (self->drawing), won, animate);
  if (won && animate)
    recre_confetti_throw (RECRE_CONFETTI (self->confetti));
}

void
recre_slate_update (RecreSlate *self, RecreHangman *game, const RecreSlateStyle *style,
                    gboolean animate)
{
  guint length = recre_hangman_count_letters (game);
  g_autofree char *label = g_strdup_printf (
      ngettext ("Slate, word of %u letter", "Slate, word of %u letters", length), length);
  g_autofree char *chances = recre_hangman_text_chances (game);

  self->for_class = style->for_class;
  gtk_widget_queue_allocate (GTK_WIDGET (self));

  /* Scaled text overflows the area that GTK redraws for it, and would leave specks. */
  gtk_widget_queue_draw (self->ground);

  recre_widget_set_label (self, label);
  show_text (self->chances, is_won (game) && recre_hangman_get_errors (game) > 0 ? NULL : chances);
  show_text (self->heading, style->heading);
  update_help (self, game, style);
  update_tried (self, game, style->lower_case);
  recre_drawing_set_subject (RECRE_DRAWING (self->drawing), style->subject);
  recre_drawing_set_errors (RECRE_DRAWING (self->drawing), recre_hangman_get_errors (game),
                            recre_hangman_get_max_errors (game), animate);
  update_celebration (self, is_won (game), animate);
  recre_chalk_word_update (RECRE_CHALK_WORD (self->word), game, style->lower_case, animate);
}
