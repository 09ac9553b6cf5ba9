/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/eights/recre-eights.h"
#include "games/eights/ui/recre-eights-board.h"
#include "games/eights/ui/recre-eights-view.h"
#include "ui/cards/recre-card-art.h"
#include "ui/cards/recre-narration.h"
#include "ui/recre-page.h"
#include "ui/recre-paint.h"

#include <glib/gi18n.h>

static void
draw_picture (cairo_t *cr, GtkWidget *widget, double width, double height)
{
  recre_paint_rgba (cr, 0x1d6a86, 1);
  cairo_paint (cr);
  recre_paint_fit (cr, width, height, 320, 226);
  recre_card_art_draw_at (cr, widget, "5C", 152, 114, -16);
  recre_card_art_draw_at (cr, widget, "8H", 164, 113, 7);
  for (RecreSuit suit = 0; suit < RECRE_N_SUITS; suit++)
    recre_card_art_draw_suit_token (cr, suit, suit % 3 == 0 ? 48 : 272, suit < 2 ? 68 : 158, 26);
}

static GtkWidget *
new_replay (void)
{
  return GTK_WIDGET (recre_match_board_new (RECRE_TYPE_EIGHTS_BOARD, NULL));
}

static const RecreRule rules[] = {
  { N_ ("The Aim"),
    N_ ("Be the first with no card left. Two to six players get seven cards each, or five when they are five or six.") },
  { N_ ("Your Turn"),
    N_ ("Play a card of the same suit or the same value as the top discard: click it, or drag it to the table. If you cannot, or would rather not, draw a card, which you may play at once. With nothing left to draw, you pass."),
    .figures = { { "5C > 9C", N_ ("The same suit") }, { "5C > 5H", N_ ("The same value") } } },
  { N_ ("Special Cards"),
    N_ ("An 8 goes on anything and asks for a suit. A 2 makes the next player draw two cards and miss their turn. A jack skips the next player. An ace reverses the direction of play, and with two players it skips."),
    .figures = { { "8H", N_ ("Asks for a suit") },
                 { "2S > ????", N_ ("The next player draws two") },
                 { "JD", N_ ("Skips a player") },
                 { "AC", N_ ("Reverses play") } } },
  { N_ ("Scoring"),
    N_ ("The cards left in a hand cost points: 50 for an 8, 20 for a jack, an ace or a 2, 10 for a king or a queen, and their value for the others. The game ends after one round, or when someone reaches 200 or 500 points. The lowest total wins."),
    .figures = { { "8S", N_ ("50 points") },
                 { "JHAD2C", N_ ("20 points each") },
                 { "KSQH", N_ ("10 points each") } } },
  { N_ ("House Rules"),
    N_ ("Stacking 2s: you may answer a 2 with a 2, and the cards to draw add up.\n\nNo finishing on an 8: if your only card is an 8, you must draw.\n\nCalling “Last card!”: press that button before you play your last card but one, or draw two cards.") },
  { N_ ("Playing Together"),
    N_ ("In a new game, any seat can go to a person or a computer. People pass the screen round, and each hand stays hidden until its player asks. A friend who enters the same deal number gets the same cards.") },
  { NULL },
};

static const RecreShortcut shortcuts[] = {
  { N_ ("Arrows"), N_ ("Move along a hand") },
  { N_ ("Enter"), N_ ("Play the card") },
  { "p", N_ ("Draw, or pass"), "eights.decline" },
  { "c", N_ ("Call “Last card!”"), "eights.call" },
  { "h", N_ ("Hint"), "match.hint" },
  { "s", N_ ("Sort by suit or by value"), "match.sort" },
  { "l", N_ ("Last moves"), "match.moves" },
  RECRE_UNDO_SHORTCUTS,
  { NULL },
};

const RecrePage recre_eights_page = {
  .id = RECRE_EIGHTS_ID,
  .get_view_type = recre_eights_view_get_type,
  .tagline = N_ ("Empty your hand first"),
  .draw_picture = draw_picture,
  .picture_label = N_ ("An 8 among the four suits"),
  .rules = rules,
  .shortcuts = shortcuts,
  .score_title = N_ ("Points in Games Won"),
  .describe_score = recre_narrate_points,
  .new_replay = new_replay,
  .show_replay = recre_match_board_show_replay,
};
