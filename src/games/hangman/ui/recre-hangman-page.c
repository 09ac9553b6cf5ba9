/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/recre-duel.h"
#include "games/hangman/recre-hangman-dealer.h"
#include "games/hangman/recre-hangman-text.h"
#include "games/hangman/recre-spelling.h"
#include "games/hangman/ui/recre-hangman-view.h"
#include "games/hangman/ui/recre-slate.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-page.h"
#include "ui/recre-paint.h"
#include "ui/recre-rows.h"

#include <glib/gi18n.h>

static void
draw_picture (cairo_t *cr, GtkWidget *widget, double width, double height)
{
  static const char *const letters[] = { "R", "É", "", "R", "É" };

  recre_paint_rgba (cr, 0xe8a04c, 0.22);
  cairo_paint (cr);
  recre_paint_fit (cr, width, height, 240, 170);
  cairo_translate (cr, 18, 20);
  recre_slate_draw (cr, 204, 134);

  for (gsize i = 0; i < G_N_ELEMENTS (letters); i++)
    {
      double x = 112 + 17.5 * i;

      cairo_move_to (cr, x - 6, 72);
      cairo_rel_line_to (cr, 12, 0);
      recre_paint_stroke (cr, recre_palette_get (RECRE_COLOR_CHALK), 1.5);
      recre_paint_text (cr, widget, letters[i], x, 60, 19);
    }

  cairo_translate (cr, 14, 14);
  recre_drawing_draw (cr, RECRE_SUBJECT_GALLOWS, 5, RECRE_HANGMAN_DEFAULT_ERRORS);
}

static void
add_preferences (AdwPreferencesGroup *group, RecreContext *context)
{
  GSettings *settings = recre_context_get_settings (context, RECRE_HANGMAN_SETTINGS);
  const char *const drawings[] = { _ ("Gallows"), _ ("Sailing Boat"), NULL };

  recre_rows_add_number (group, _ ("Error limit"), NULL, settings, "max-errors");
  recre_rows_add_enum (group, _ ("Drawing"), drawings, settings, "drawing");
  recre_rows_add_switch (group, _ ("Accents count"), _ ("E, É and È are different letters"),
                         settings, "accents-count");
  recre_rows_add_switch (group, _ ("Lower-case letters"), NULL, settings, "lower-case");
  recre_rows_add_switch (group, _ ("Show the article"),
                         _ ("In “the cat”, only “cat” is to be found"), settings, "show-article");
}

static const char *
name_mode (const char *mode)
{
  if (g_str_equal (mode, RECRE_MODE_LIST))
    return _ ("My Lists");
  if (g_str_equal (mode, RECRE_MODE_WRITE))
    return _ ("Write the Word");
  if (g_str_equal (mode, RECRE_MODE_REVISION))
    return _ ("Revision");
  if (g_str_equal (mode, RECRE_MODE_DUEL))
    return _ ("Two Players");
  return g_str_equal (mode, RECRE_MODE_CLASS) ? _ ("Class Mode") : NULL;
}

static void
show_replay (GtkWidget *slate, RecreGame *game, const char *move)
{
  guint drawing = recre_record_get_number (recre_game_get_record (game), RECRE_OPTION_DRAWING, 0);
  RecreSlateStyle style = { .subject = drawing == RECRE_SUBJECT_BOAT ? RECRE_SUBJECT_BOAT
                                                                     : RECRE_SUBJECT_GALLOWS };
  g_autofree char *state = recre_hangman_text_state (RECRE_HANGMAN (game));

  recre_slate_update (RECRE_SLATE (slate), RECRE_HANGMAN (game), &style, move != NULL);
  recre_compat_announce (slate, state);
}

static char *
describe_score (guint score)
{
  return g_strdup_printf (ngettext ("%u error", "%u errors", score), score);
}

static const RecreRule rules[] = {
  { N_ ("The Aim"),
    N_ ("Find the word before the turtle finishes its drawing. Each dash on the slate stands for one letter.") },
  { N_ ("Your Turn"),
    N_ ("Type a letter, or press its key on the screen. If it is in the word, it appears wherever it stands. If not, that is an error, and the turtle draws a little more.") },
  { N_ ("What Costs Nothing"),
    N_ ("Accents and capitals do not matter: E also reveals É, È and Ê. A letter that you already tried is no error, nor is a key that is not a letter. Œ and Æ count as two letters.") },
  { N_ ("Help and Guesses"),
    N_ ("The picture and the clue are free. Revealing a letter costs a chance, so it is refused when only one is left. You can also try the whole word: a wrong one costs a chance.") },
  { N_ ("The End"),
    N_ ("You lose at the tenth error, and the word is shown. You can change this limit in the preferences.") },
  { N_ ("Two Players"),
    N_ ("One player hides a word or a phrase, the other looks for it, then you swap. A word found is a point for the player who guessed; otherwise the point goes to the one who hid it.") },
  { N_ ("In Class"),
    N_ ("Class mode fills the screen and stays out of the statistics. Play one of your lists, and hand it on with “Next Pupil”. Missed words come back on later days, and “Results” tells who needs to revise what.") },
  { NULL },
};

static const RecreShortcut shortcuts[] = {
  { N_ ("A…Z"), N_ ("Try a letter") },
  { N_ ("Enter"), N_ ("Try the whole word") },
  { "<Control>g", N_ ("Show the picture"), "pendu.picture" },
  { "<Control>i", N_ ("Show the clue"), "pendu.clue" },
  { "<Control>r", N_ ("Reveal a letter"), "pendu.reveal" },
  { "<Control>t", N_ ("Choose the words"), "pendu.choose" },
  { "F11", N_ ("Enter or leave class mode"), "pendu.class-mode" },
  { NULL },
};

const RecrePage recre_hangman_page = {
  .id = RECRE_HANGMAN_ID,
  .get_view_type = recre_hangman_view_get_type,
  .group = RECRE_PAGE_GROUP_WORDS,
  .tagline = N_ ("One letter at a time"),
  .draw_picture = draw_picture,
  .picture_label = N_ ("A turtle draws on a slate"),
  .rules = rules,
  .shortcuts = shortcuts,
  .add_preferences = add_preferences,
  .name_mode = name_mode,
  .score_title = N_ ("Errors in Games Won"),
  .greatest_score = RECRE_HANGMAN_DEFAULT_ERRORS - 1,
  .describe_score = describe_score,
  .new_replay = recre_slate_new,
  .show_replay = show_replay,
  .check_word = recre_spelling_check,
};
