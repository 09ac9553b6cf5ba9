/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/ui/recre-chalk-word.h"

#include "games/hangman/recre-hangman-text.h"
#include "ui/recre-paint.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define LETTER_ASPECT 1.4
#define WRITE_MILLISECONDS 280

/* A letter that was not found is underlined as a teacher would, besides being red. */
#define DASH "M 14 126 C 38 124 62 127 86 125"
#define WAVY_DASH "M 14 126 C 23 112 29 140 38 126 C 47 112 53 140 62 126 C 71 112 77 140 86 126"

#define RECRE_TYPE_CHALK_LETTER (recre_chalk_letter_get_type ())
G_DECLARE_FINAL_TYPE (RecreChalkLetter, recre_chalk_letter, RECRE, CHALK_LETTER, GtkWidget)

struct _RecreChalkLetter
{
  GtkWidget parent_instance;

  char text[8]; /* empty while the letter is hidden */
  RecreColor color;
  gboolean on_dash;
  double written;
  AdwAnimation *writing;
};

G_DEFINE_FINAL_TYPE (RecreChalkLetter, recre_chalk_letter, GTK_TYPE_WIDGET)

static void
recre_chalk_letter_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const RecreChalkLetter *self = RECRE_CHALK_LETTER (widget);
  cairo_t *cr = recre_paint_begin (widget, snapshot);

  recre_paint_fit (cr, gtk_widget_get_width (widget), gtk_widget_get_height (widget), 100,
                   100 * LETTER_ASPECT);
  if (self->on_dash)
    {
      gboolean missed = self->color == RECRE_COLOR_CHALK_RED;

      recre_paint_outline (cr, missed ? WAVY_DASH : DASH);
      recre_paint_stroke (cr, recre_palette_get (missed ? self->color : RECRE_COLOR_CHALK), 5);
    }
  recre_paint_rgba (cr, recre_palette_get (self->color), self->written);
  recre_paint_text (cr, widget, self->text, 50, 70 - 16 * (1 - self->written), 88);
  cairo_destroy (cr);
}

static void
recre_chalk_letter_dispose (GObject *object)
{
  g_clear_object (&RECRE_CHALK_LETTER (object)->writing);
  G_OBJECT_CLASS (recre_chalk_letter_parent_class)->dispose (object);
}

static void
recre_chalk_letter_class_init (RecreChalkLetterClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = recre_chalk_letter_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = recre_chalk_letter_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
recre_chalk_letter_init (RecreChalkLetter *self)
{
  self->written = 1;
  self->writing = recre_widget_new_animation (GTK_WIDGET (self), &self->written, WRITE_MILLISECONDS,
                                              ADW_EASE_OUT_CUBIC);
}

static char *
describe_letter (const RecreChalkLetter *letter, const RecreHangmanPlace *place, guint position)
{
  if (place->letter == 0)
    return recre_hangman_text_character (place->character);
  if (letter->text[0] == '\0')
    return g_strdup_printf (_ ("Position %u, to find"), position);
  if (!place->found)
    return g_strdup_printf (_ ("%s, position %u, not found"), letter->text, position);
  return g_strdup_printf (_ ("%s, position %u"), letter->text, position);
}

static void
update_letter (RecreChalkLetter *letter, const RecreHangmanPlace *place, RecreOutcome outcome,
               gboolean lower_case, gboolean animate)
{
  gboolean was_hidden = letter->text[0] == '\0';
  gboolean shown = place->found || outcome != RECRE_OUTCOME_PLAYING;
  gunichar character = lower_case ? place->character : g_unichar_toupper (place->character);

  letter->text[shown ? g_unichar_to_utf8 (character, letter->text) : 0] = '\0';
  letter->on_dash = place->letter != 0;
  letter->color = outcome == RECRE_OUTCOME_WON ? RECRE_COLOR_CHALK_YELLOW
                  : shown && !place->found     ? RECRE_COLOR_CHALK_RED
                                               : RECRE_COLOR_CHALK;
  if (animate && shown && was_hidden)
    recre_animation_run (letter->writing, 0, 1);
  gtk_widget_queue_draw (GTK_WIDGET (letter));
}

struct _RecreChalkWord
{
  GtkWidget parent_instance;

  GPtrArray *letters;
};

G_DEFINE_FINAL_TYPE (RecreChalkWord, recre_chalk_word, GTK_TYPE_WIDGET)

static gboolean
can_break_after (const RecreChalkLetter *letter)
{
  return letter->text[0] == ' ' || letter->text[0] == '-';
}

/* Where the line that begins at @start ends. A word is cut only if it is longer than a line. */
static guint
find_line_end (RecreChalkWord *self, guint start, guint n_columns)
{
  if (start + n_columns >= self->letters->len)
    return self->letters->len;

  for (guint end = start + n_columns; end > start; end--)
    if (can_break_after (self->letters->pdata[end - 1]))
      return end;
  return start + n_columns;
}

static guint
count_lines (RecreChalkWord *self, guint n_columns)
{
  guint n_lines = 0;

  for (guint start = 0; start < self->letters->len; start = find_line_end (self, start, n_columns))
    n_lines++;
  return n_lines;
}

/* No word of a usual length is cut, however large that would let its letters be. */
static guint
count_least_columns (RecreChalkWord *self)
{
  const guint longest_uncut = 16;
  guint longest = 1;

  for (guint i = 0, run = 1; i < self->letters->len; i++, run++)
    {
      longest = MAX (longest, run);
      if (can_break_after (self->letters->pdata[i]))
        run = 0;
    }
  return MIN (longest, longest_uncut);
}

static double
get_pitch (RecreChalkWord *self, guint n_columns, int width, int height)
{
  return fmin ((double) width / n_columns,
               height / LETTER_ASPECT / MAX (count_lines (self, n_columns), 1));
}

static guint
choose_columns (RecreChalkWord *self, int width, int height)
{
  guint best = count_least_columns (self);

  for (guint n_columns = best; n_columns <= self->letters->len; n_columns++)
    if (get_pitch (self, n_columns, width, height) >= get_pitch (self, best, width, height))
      best = n_columns;
  return best;
}

int
recre_chalk_word_fit_height (RecreChalkWord *self, int width, int height, int line_height)
{
  guint n_columns = choose_columns (self, width, height);

  return ceil (fmin (get_pitch (self, n_columns, width, height) * LETTER_ASPECT, line_height)
               * count_lines (self, n_columns));
}

static void
recre_chalk_word_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RecreChalkWord *self = RECRE_CHALK_WORD (widget);
  guint n_columns = choose_columns (self, width, height);
  int pitch = get_pitch (self, n_columns, width, height);
  int line_height = pitch * LETTER_ASPECT;
  int y = (height - line_height * (int) count_lines (self, n_columns)) / 2;

  for (guint i = 0; i < self->letters->len; y += line_height)
    {
      guint end = find_line_end (self, i, n_columns);
      const RecreChalkLetter *last = self->letters->pdata[end - 1];
      int n_seen = (int) (end - i) - (last->text[0] == ' ');

      for (int x = (width - pitch * n_seen) / 2; i < end; i++, x += pitch)
        recre_widget_place (self->letters->pdata[i], x, y, pitch, line_height);
    }
}

static void
recre_chalk_word_dispose (GObject *object)
{
  g_clear_pointer (&RECRE_CHALK_WORD (object)->letters, g_ptr_array_unref);
  G_OBJECT_CLASS (recre_chalk_word_parent_class)->dispose (object);
}

static void
recre_chalk_word_class_init (RecreChalkWordClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = recre_chalk_word_dispose;
  GTK_WIDGET_CLASS (klass)->size_allocate = recre_chalk_word_size_allocate;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
recre_chalk_word_init (RecreChalkWord *self)
{
  self->letters = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_widget_unparent);
}

GtkWidget *
recre_chalk_word_new (void)
{
  return g_object_new (RECRE_TYPE_CHALK_WORD, NULL);
}

static void
resize (RecreChalkWord *self, guint n_letters)
{
  while (self->letters->len < n_letters)
    {
      GtkWidget *letter = g_object_new (RECRE_TYPE_CHALK_LETTER, NULL);

      gtk_widget_set_parent (letter, GTK_WIDGET (self));
      g_ptr_array_add (self->letters, letter);
    }
  g_ptr_array_set_size (self->letters, n_letters);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
recre_chalk_word_update (RecreChalkWord *self, RecreHangman *game, gboolean lower_case,
                         gboolean animate)
{
  guint n_places;
  const RecreHangmanPlace *places = recre_hangman_get_places (game, &n_places);
  g_autofree char *spoken = recre_hangman_text_spoken (game);
  g_autofree char *label = g_strdup_printf (
      _ ("Word to find: %s"),
      recre_game_is_over (RECRE_GAME (game)) ? recre_hangman_get_word (game) : spoken);

  resize (self, n_places);
  recre_widget_set_label (self, label);
  for (guint i = 0, position = 0; i < n_places; i++)
    {
      RecreChalkLetter *letter = self->letters->pdata[i];

      position += places[i].letter != 0;
      update_letter (letter, &places[i], recre_game_get_outcome (RECRE_GAME (game)), lower_case,
                     animate);

      g_autofree char *description = describe_letter (letter, &places[i], position);

      recre_widget_set_label (letter, description);
    }
}
