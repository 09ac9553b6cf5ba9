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
    N_ ("Here there are no rules but yours: a deck of cards, for any game that you know."),
    .figures = { { "?????? > ASKHQD", N_ ("The cards are dealt") }, { "7H7D", N_ ("Played") } } },
  { N_ ("The Deck"),
    N_ ("Shuffle it, cut it, or draw its top card. Choose how many players and how many cards each, then deal. Gather puts every card back.") },
  { N_ ("The Hands"),
    N_ ("Click a card to play it. A right click or a long press turns it over. The name of a player opens a menu to sort that hand, turn it over or draw a card for it.") },
  { N_ ("Secret Hands"),
    N_ ("Turn on Secret Hands in the game menu, and cards are dealt face down. Click your hand to look at it: the others turn back over.") },
  { NULL },
};

static const RecreShortcut shortcuts[] = {
  { N_ ("Tab"), N_ ("Go to the next pile") },
  { N_ ("Arrows"), N_ ("Move along a hand") },
  { N_ ("Enter"), N_ ("Play or draw the card") },
  { "t", N_ ("Turn the card over"), "table.turn-card" },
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
