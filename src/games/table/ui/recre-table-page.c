/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/table/recre-table.h"
#include "games/table/ui/recre-table-view.h"
#include "ui/cards/recre-card-art.h"
#include "ui/cards/recre-card-style.h"
#include "ui/recre-page.h"
#include "ui/recre-paint.h"

#include <glib/gi18n.h>

static void
draw_picture (cairo_t *cr, GtkWidget *widget, double width, double height)
{
  recre_paint_rgba (cr, 0x1f6b45, 1);
  cairo_paint (cr);
  recre_paint_fit (cr, width, height, 320, 226);
  cairo_translate (cr, 160, 244);
  recre_card_art_draw_fan (cr, widget, "ASJDKCQH");
}

static const RecreRule rules[] = {
  { N_ ("A Free Table"),
    N_ ("Here there are no rules but yours. Choose the players, deal, then drag any card to any hand or pile, or along its own hand. A right click or a long press turns a card over, and the name of a player opens their menu."),
    .figures = { { "KH7S9D > 7S9DKH", N_ ("Order a hand") } } },
  { N_ ("Playing"),
    N_ ("Click a card to play it. To take the trick, click the small pile beside your hand; to throw it away, click the discards. Write the points on the score pad, then gather the cards for the next deal."),
    .figures = { { "9HKH7HAH > ??", N_ ("Take a trick") } } },
  { N_ ("The Deck"),
    N_ ("Click the deck to draw a card, or drag one to your hand. Once it is empty, a click refills it with the discards and the played cards, but for the last.") },
  { N_ ("Secret Hands"),
    N_ ("Turn on Secret Hands in the game menu. The eye beside your name then shows your hand alone, and hides it again. Turning over one of your cards plays it face down.") },
  { N_ ("A Game to Try: Old Maid"),
    N_ ("Deal all the cards, and discard the jack of clubs. Lay down your pairs, of one value and one color. In turn, take a card from your neighbor without seeing it. Whoever is left with the jack of spades loses."),
    .figures = { { "7H7D", N_ ("A pair") }, { "JS", N_ ("The losing card") } } },
  { NULL },
};

static const RecreShortcut shortcuts[] = {
  { N_ ("Tab"), N_ ("Go to the next pile") },
  { N_ ("Arrows"), N_ ("Move along a hand") },
  { N_ ("Enter"), N_ ("Play or draw the card") },
  { N_ ("Space"), N_ ("Pick up a card, or put it down") },
  { "t", N_ ("Turn the card over"), "table.turn-focused" },
  { "h", N_ ("Hide the secret hand"), "table.hide" },
  RECRE_UNDO_SHORTCUTS,
  { NULL },
};

const RecrePage recre_table_page = {
  .id = RECRE_TABLE_ID,
  .get_view_type = recre_table_view_get_type,
  .tagline = N_ ("Shuffle, cut and deal"),
  .draw_picture = draw_picture,
  .picture_label = N_ ("A fan of cards on green felt"),
  .rules = rules,
  .shortcuts = shortcuts,
  .add_preferences = recre_card_style_add_preferences,
};
