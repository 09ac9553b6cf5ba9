/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/belote/recre-belote.h"
#include "games/belote/ui/recre-belote-board.h"
#include "games/belote/ui/recre-belote-review-dialog.h"
#include "games/belote/ui/recre-belote-view.h"
#include "ui/cards/recre-card-art.h"
#include "ui/cards/recre-narration.h"
#include "ui/recre-page.h"
#include "ui/recre-paint.h"

#include <glib/gi18n.h>

static void
draw_picture (cairo_t *cr, GtkWidget *widget, double width, double height)
{
  recre_paint_rgba (cr, 0xa8561c, 1);
  cairo_paint (cr);
  recre_paint_fit (cr, width, height, 320, 238);
  recre_card_art_draw_at (cr, widget, "KH", 116, 148, -11);
  recre_card_art_draw_at (cr, widget, "QH", 204, 148, 11);

  recre_paint_rounded (cr, 88, 12, 144, 44, 22);
  recre_paint_fill (cr, 0xf6c453);
  recre_paint_outline (cr, "M 148 54 L 160 72 L 172 54 Z");
  recre_paint_fill (cr, 0xf6c453);
  recre_paint_rgba (cr, 0x2b2108, 1);
  recre_paint_text (cr, widget, _ ("Belote!"), 160, 34, 26);
}

static GtkWidget *
new_replay (void)
{
  return GTK_WIDGET (recre_match_board_new (RECRE_TYPE_BELOTE_BOARD, NULL));
}

static gboolean
can_review (RecreGame *game)
{
  return recre_belote_get_count (RECRE_BELOTE (game)) != NULL;
}

static const RecreRule
    rules
        [] = {
          { N_ ("The Aim"),
            N_ ("Two sides of two play with 32 cards, partners opposite. One side takes: it chooses trumps, and must then make more points than the other, the defense. The first side to 1,000 points wins; a shorter game goes to 500, or lasts one deal.") },
          { N_ ("Taking"),
            N_ ("Each player gets five cards, and one is turned up. In turn, each takes in its suit or passes. In a second round, each may name another suit. The taker gets the turned card, and all hands are filled to eight. If nobody takes, the next player deals."),
            .figures = { { "9HAHAS8C7D JH",
                           N_ ("With the turned jack, a hand to take in hearts") } } },
          { N_ ("The Cards"),
            N_ ("Any trump beats any other card. In trumps, the jack and the 9 come first; in the other suits, the ace and the 10."),
            .figures = { { "JH9HAHTHKHQH8H7H",
                           N_ ("Trumps: 20, 14, 11, 10, 4, 3, 0 and 0 points") },
                         { "ASTSKSQSJS9S8S7S",
                           N_ ("Other suits: 11, 10, 4, 3, 2, 0, 0 and 0 points") } } },
          { N_ ("A Trick"),
            N_ ("Follow the suit that was led. If you cannot, you must trump, unless your partner is winning: you may then play any card. When trumps are led, or when you must trump, beat the highest trump if you can. The winner leads the next trick. In these pictures, hearts are trumps."),
            .figures = { { "KS > AS", N_ ("Follow suit") },
                         { "AS > 7H", N_ ("No spade: trump") },
                         { "ASTH > 9H", N_ ("Beat the trump") } } },
          { N_ ("Scoring"),
            N_ ("Each side adds up the cards that it won. The last trick is worth 10 more, which makes 162 in all, or 252 for a side that wins all eight: a capot. Takers who are ahead score their points, and so does the defense. Takers who are behind give theirs to the defense. After a tie, theirs are held for the winners of the next deal.") },
          { N_ ("Belote and Rebelote"),
            N_ ("The king and queen of trumps in one hand are worth 20 points, which are never lost. The game says the words for you as you play them."),
            .figures = { { "KHQH", N_ ("20 points") } } },
          { N_ ("House Rules"),
            N_ ("Declarations: runs and fours of a kind are said for you in the first trick and shown in the second. Only the side with the best one scores. Four jacks are worth 200, four 9s 150, and four aces, 10s, kings or queens 100.\n\nNo duty to undertrump: if you cannot follow suit or beat an opponent’s trump, play any card.\n\nA tie loses the contract: no points are held.\n\nClockwise: the turn passes to the left."),
            .figures = { { "7C8C9C", N_ ("20 points") },
                         { "9DTDJDQD", N_ ("50 points") },
                         { "TSJSQSKSAS", N_ ("100 points") } } },
          { N_ ("The Review"), N_ ("After a deal, go through it with open hands to see what each card cost, or have the strong computer replay it in your seat. Costs are worked out with every card in sight, so even a sensible card can have one.") },
          { N_ ("Fair Deals"),
            N_ ("Before each deal, all 32 cards are shuffled afresh, every order as likely as any other. The shuffle follows from the deal number alone, never from the score or from who is playing. A computer, even your partner, sees only its own hand and what everybody has seen.") },
          { N_ ("Playing Together"),
            N_ ("In a new game, any seat can go to a person or a computer. People pass the screen round, and each hand stays hidden until its player asks. A friend who enters the same deal number gets the same cards.") },
          { NULL },
        };

static const RecreShortcut shortcuts[] = {
  { N_ ("Arrows"), N_ ("Move along a hand") },
  { N_ ("Enter"), N_ ("Play the card") },
  { "t", N_ ("Take in the suit of the turned card"), "belote.take" },
  { "p", N_ ("Pass"), "belote.pass" },
  { "d", N_ ("Show the last trick"), "belote.last-trick" },
  { "r", N_ ("Review the deal"), "belote.review" },
  { "h", N_ ("Hint"), "match.hint" },
  { "s", N_ ("Sort by suit or by value"), "match.sort" },
  { "l", N_ ("Last moves"), "match.moves" },
  RECRE_UNDO_SHORTCUTS,
  { NULL },
};

const RecrePage recre_belote_page = {
  .id = RECRE_BELOTE_ID,
  .get_view_type = recre_belote_view_get_type,
  .tagline = N_ ("Take, with a partner"),
  .draw_picture = draw_picture,
  .picture_label = N_ ("The king and queen of hearts"),
  .rules = rules,
  .shortcuts = shortcuts,
  .score_title = N_ ("Points in Games Won"),
  .describe_score = recre_narrate_points,
  .new_replay = new_replay,
  .show_replay = recre_match_board_show_replay,
  .review = recre_belote_review_dialog_present,
  .can_review = can_review,
};
