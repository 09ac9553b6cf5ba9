/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/recre-motus-dealer.h"
#include "games/motus/recre-motus-example.h"
#include "games/motus/ui/recre-motus-grid.h"
#include "games/motus/ui/recre-motus-preferences.h"
#include "games/motus/ui/recre-motus-review-dialog.h"
#include "games/motus/ui/recre-motus-state.h"
#include "games/motus/ui/recre-motus-view.h"
#include "games/motus/ui/recre-tile.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-page.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

#define EXAMPLE_TILE_SIDE 46

/* Examples are words of the interface's language. */
static const RecreAlphabet *
get_alphabet (void)
{
  return recre_conventions_get_alphabet (recre_language_get_current_words ());
}

static void
draw_picture (cairo_t *cr, GtkWidget *widget, double width, double height)
{
  /* Translators: three words of five letters. The last is the answer. */
  const char *words = N_ ("learn class slate");

  recre_paint_rgba (cr, 0x6a62e0, 0.16);
  cairo_paint (cr);
  recre_paint_fit (cr, width, height, 240, 170);

  for (guint i = 0; i < 3; i++)
    {
      RecreMotusRow row = recre_motus_example_mark (get_alphabet (), words, _ (words), 2, i);

      for (guint j = 0; row.letters[j] != '\0'; j++)
        {
          cairo_save (cr);
          cairo_translate (cr, 20 + 41 * j, 27 + 41 * i);
          recre_tile_draw (cr, widget, recre_tile_state_of_row (&row, get_alphabet (), j), 37);
          cairo_restore (cr);
        }
    }
}

static GtkWidget *
new_example (const char *answer_and_guess)
{
  RecreMotusRow row =
      recre_motus_example_mark (get_alphabet (), answer_and_guess, _ (answer_and_guess), 0, 1);
  GtkWidget *box =
      g_object_new (GTK_TYPE_BOX, "spacing", 5, "accessible-role", GTK_ACCESSIBLE_ROLE_ROW, NULL);
  g_autofree char *label = recre_motus_row_describe (&row, get_alphabet ());

  recre_widget_set_label (box, label);
  for (guint i = 0; row.letters[i] != '\0'; i++)
    {
      GtkWidget *tile = recre_tile_new (i);

      gtk_widget_set_size_request (tile, EXAMPLE_TILE_SIDE, EXAMPLE_TILE_SIDE);
      recre_tile_set_state (RECRE_TILE (tile), recre_tile_state_of_row (&row, get_alphabet (), i),
                            FALSE);
      gtk_box_append (GTK_BOX (box), tile);
    }
  return box;
}

static GtkWidget *
new_colors_example (void)
{
  /* Translators: the answer, then the guess, of the example under “The Colours”. */
  return new_example (N_ ("slate chalk"));
}

static GtkWidget *
new_twice_example (void)
{
  /* Translators: the answer, then the guess, of the example under “The Same Letter Twice”. */
  return new_example (N_ ("chalk level"));
}

static const char *
name_mode (const char *mode)
{
  return recre_motus_mode_get_name (recre_motus_mode_from_id (mode));
}

static void
show_replay (GtkWidget *grid, RecreGame *game, const char *move)
{
  g_autofree char *marks = recre_motus_describe_guess (RECRE_MOTUS (game));

  recre_motus_grid_update (RECRE_MOTUS_GRID (grid), RECRE_MOTUS (game), NULL, move != NULL);
  if (*marks != '\0' && (move == NULL || recre_motus_move_is_guess (move)))
    recre_compat_announce (grid, marks);
}

static gboolean
can_review (RecreGame *game)
{
  return recre_motus_get_n_targets (RECRE_MOTUS (game)) == 1;
}

static gboolean
check_word (const char *word, GError **error)
{
  g_autoptr (RecreRecord) record =
      recre_motus_new_record (word, recre_language_get_current_words (), RECRE_MOTUS_CLASSIC);
  g_autoptr (RecreMotus) game = recre_motus_new (record, NULL, error);

  return game != NULL;
}

static char *
describe_score (guint score)
{
  return g_strdup_printf (ngettext ("%u try", "%u tries", score), score);
}

static const RecreRule rules[] = {
  { N_ ("The Aim"),
    N_ ("Find the word in six tries. Each guess must be a real word of the right length; one that is refused costs no try. Accents do not matter, but Ñ is a letter in Spanish, as are Ä, Ö and Ü in German.") },
  { N_ ("The Colours"),
    N_ ("Amber with a tick: the letter is well placed. Indigo with a ring: it is in the word, but elsewhere. Grey with a cross: it is absent. Here the word is SLATE."),
    new_colors_example },
  { N_ ("The Same Letter Twice"),
    N_ ("A letter lights up only as many times as it is in the word, right places first. CHALK has one L, so the second L of LEVEL stays grey."),
    new_twice_example },
  { N_ ("Word of the Day"),
    N_ ("Everyone has the same word on the same date. Your streak counts the days in a row won on the day itself; a game belongs to the day on which it began. Past words can be played too, and leave the streak alone.") },
  { N_ ("Today"),
    N_ ("Each day brings five puzzles, each with its own streak: the classic word, the TV word, a series of four longer and longer words under TV rules, two grids and four grids. One word missed ends the series.") },
  { N_ ("Two and Four Grids"),
    N_ ("Find two words in seven tries, or four in nine. Each guess goes into every grid that is still open. A key is split like the board, and shows what its letter is worth in each grid.") },
  { N_ ("TV Rules"),
    N_ ("The word has six to nine letters, and its first is given: type your guess with it or without it. Letters already placed show as a guide. A full stop takes the letter of the guide, or leaves a gap.") },
  { N_ ("Hard Mode"),
    N_ ("Well-placed letters must stay where they are, and misplaced ones must be used again.") },
  { N_ ("Strict Mode"),
    N_ ("Every guess must be a word that could still be the answer: absent letters are out, and a misplaced one must move.") },
  { N_ ("Longer and Longer"),
    N_ ("Begin with four letters. Each word found brings a longer one, up to ten; one loss ends the run.") },
  { N_ ("Timer"),
    N_ ("If you turn it on, it starts at your first key and stops when you leave the page. At zero the game is lost.") },
  { NULL },
};

static const RecreShortcut shortcuts[] = {
  { N_ ("A…Z"), N_ ("Type a letter") },
  { N_ ("Enter"), N_ ("Submit the word") },
  { N_ ("Backspace"), N_ ("Erase a letter") },
  { "← →", N_ ("Move along the row") },
  { "<Control>h", N_ ("Ask the coach for a hint"), "coach.hint" },
  { "<Control>t", N_ ("Show today’s puzzles"), "motus.today" },
  { N_ ("Space"), N_ ("Draw a new word") },
  { NULL },
};

const RecrePage recre_motus_page = {
  .id = RECRE_MOTUS_ID,
  .get_view_type = recre_motus_view_get_type,
  .group = RECRE_PAGE_GROUP_WORDS,
  .tagline = N_ ("One word, six tries"),
  .draw_picture = draw_picture,
  .picture_label = N_ ("Three rows of coloured letters"),
  .rules = rules,
  .shortcuts = shortcuts,
  .add_preferences = recre_motus_add_preferences,
  .name_mode = name_mode,
  .score_title = N_ ("Tries in Games Won"),
  .least_score = 1,
  .greatest_score = RECRE_MOTUS_TRIES,
  .describe_score = describe_score,
  .new_replay = recre_motus_grid_new,
  .show_replay = show_replay,
  .review = recre_motus_review_present,
  .can_review = can_review,
  .check_word = check_word,
};
