/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/president/recre-president.h"
#include "games/president/ui/recre-president-board.h"
#include "games/president/ui/recre-president-view.h"
#include "ui/cards/recre-card-art.h"
#include "ui/cards/recre-narration.h"
#include "ui/recre-page.h"
#include "ui/recre-paint.h"

#include <glib/gi18n.h>

static void
draw_picture (cairo_t *cr, GtkWidget *widget, double width, double height)
{
  recre_paint_rgba (cr, 0x553a86, 1);
  cairo_paint (cr);
  recre_paint_fit (cr, width, height, 320, 238);
  recre_card_art_draw_at (cr, widget, "2C", 102, 144, -13);
  recre_card_art_draw_at (cr, widget, "2D", 160, 139, 0);
  recre_card_art_draw_at (cr, widget, "2S", 218, 144, 13);

  recre_paint_outline (cr, "M 128 62 L 120 24 L 143 42 L 160 16 L 177 42 L 200 24 L 192 62 Z");
  recre_paint_ellipse (cr, 120, 23, 5, 5);
  recre_paint_ellipse (cr, 160, 15, 5, 5);
  recre_paint_ellipse (cr, 200, 23, 5, 5);
  recre_paint_fill (cr, 0xf6c453);
  recre_paint_ellipse (cr, 160, 49, 5, 5);
  recre_paint_fill (cr, 0xc4242f);
}

static GtkWidget *
new_replay (void)
{
  return GTK_WIDGET (recre_match_board_new (RECRE_TYPE_PRESIDENT_BOARD, NULL));
}

static const RecreRule rules[] = {
  { N_ ("The Aim"),
    N_ ("Get rid of your cards before the others. Three to six players share the whole deck. Values run from the 3 up to the king, the ace, then the 2; suits do not count."),
    .figures = { { "3C4H5S6D7C8H9STDJCQHKSAD2C", N_ ("From the weakest to the strongest") } } },
  { N_ ("A Trick"),
    N_ ("The leader plays one to four cards of a value. The others follow with as many cards of a higher value, or pass until the trick ends. A 2 ends it at once. The last to play leads the next trick. The queen of hearts leads the first round, and the Sweeper the later ones."),
    .figures = { { "5H5S > 9D9C > 2H2S", N_ ("Pairs rise until the 2s end the trick") } } },
  { N_ ("Playing Several Cards"),
    N_ ("When you follow, click one card and its fellows go with it. When you lead, a click chooses all your cards of that value: click any that you want to keep, then press Play.") },
  { N_ ("Titles and Points"),
    N_ ("The first to finish is President and the last is Sweeper; four or more players also have a Vice-President and a Vice-Sweeper. You score a point for each player who finishes after you. After 1, 5 or 10 rounds, the highest total wins.") },
  { N_ ("The Exchange"),
    N_ ("Before the next round, the Sweeper gives their two best cards to the President, who gives any two back. The Vice-Sweeper and the Vice-President swap one card in the same way."),
    .figures = { { "AS2H", N_ ("The Sweeper’s two best") },
                 { "3D5C", N_ ("Any two from the President") } } },
  { N_ ("House Rules"),
    N_ ("The same or nothing: you may play an equal value, and the next player must then match it or miss that turn.\n\nFour close the trick: the fourth card of a value in a row ends the trick.\n\nRevolution: four cards played at once reverse the order for the rest of the round, and the 3 then ends tricks.\n\nNo finishing on a 2: whoever does goes last."),
    .figures = { { "7H > 7S", N_ ("The same or nothing!") }, { "6H6S6D6C", N_ ("Revolution!") } } },
  { N_ ("Playing Together"),
    N_ ("In a new game, any seat can go to a person or a computer. People pass the screen round, and each hand stays hidden until its player asks. A friend who enters the same deal number gets the same cards.") },
  { NULL },
};

static const RecreShortcut shortcuts[] = {
  { N_ ("Arrows"), N_ ("Move along a hand") },
  { N_ ("Enter"), N_ ("Play or choose the card") },
  { "j", N_ ("Play or give the chosen cards"), "president.confirm" },
  { "p", N_ ("Pass"), "president.pass" },
  { "h", N_ ("Hint"), "match.hint" },
  { "s", N_ ("Sort by suit or by value"), "match.sort" },
  { "l", N_ ("Last moves"), "match.moves" },
  RECRE_UNDO_SHORTCUTS,
  { NULL },
};

const RecrePage recre_president_page = {
  .id = RECRE_PRESIDENT_ID,
  .get_view_type = recre_president_view_get_type,
  .tagline = N_ ("Climb to the top"),
  .draw_picture = draw_picture,
  .picture_label = N_ ("Three 2s under a crown"),
  .rules = rules,
  .shortcuts = shortcuts,
  .score_title = N_ ("Points in Games Won"),
  .describe_score = recre_narrate_points,
  .new_replay = new_replay,
  .show_replay = recre_match_board_show_replay,
};
