/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/war/recre-war.h"
#include "games/war/ui/recre-war-board.h"
#include "games/war/ui/recre-war-view.h"
#include "ui/cards/recre-card-art.h"
#include "ui/recre-page.h"
#include "ui/recre-paint.h"

#include <glib/gi18n.h>
#include <math.h>

static void
draw_picture (cairo_t *cr, GtkWidget *widget, double width, double height)
{
  const guint n_points = 24;

  recre_paint_rgba (cr, 0x9c3038, 1);
  cairo_paint (cr);
  recre_paint_fit (cr, width, height, 320, 226);
  for (guint i = 0; i < n_points; i++)
    {
      double angle = 2 * G_PI * i / n_points, reach = i % 2 == 0 ? 104 : 58;

      cairo_line_to (cr, 160 + reach * sin (angle), 113 + reach * cos (angle));
    }
  recre_paint_fill (cr, 0xf6c453);
  recre_card_art_draw_at (cr, widget, NULL, 76, 124, -26);
  recre_card_art_draw_at (cr, widget, NULL, 244, 124, 26);
  recre_card_art_draw_at (cr, widget, "KS", 96, 116, -12);
  recre_card_art_draw_at (cr, widget, "KH", 224, 116, 12);
}

static GtkWidget *
new_replay (void)
{
  return GTK_WIDGET (recre_match_board_new (RECRE_TYPE_WAR_BOARD, NULL));
}

static char *
describe_score (guint score)
{
  return g_strdup_printf (ngettext ("%u trick", "%u tricks", score), score);
}

static const RecreRule rules[] = {
  { N_ ("The Aim"),
    N_ ("Win all the cards. Each of the two players has half the deck, face down.") },
  { N_ ("A Trick"),
    N_ ("Both players turn over their top card. The higher one wins, and the ace is highest. The winner puts their own cards under their pile, then the loser’s."),
    .figures = { { "9D KS", N_ ("The king beats the 9") },
                 { "KH AC", N_ ("The ace beats the king") } } },
  { N_ ("A Battle"),
    N_ ("Equal cards start a battle: each player lays one card face down and one face up, again if need be, and the winner takes them all. Whoever cannot finish a battle loses; if neither can, the larger pile wins."),
    .figures = { { "7H??QD 7S??4C", N_ ("Two 7s, then the queen takes all six cards") } } },
  { N_ ("House Rules"),
    N_ ("Play with 52 cards, or with 32 for a quicker game. A short game goes through the piles only once, and whoever won the most cards wins. A game that would go round for ever is a tie.") },
  { N_ ("Sit Back"),
    N_ ("Luck alone decides, so the game can play by itself. The game menu sets its speed.") },
  { NULL },
};

static const RecreShortcut shortcuts[] = {
  { N_ ("Enter"), N_ ("Turn the card over") },
  { "a", N_ ("Let the game play by itself, or pause it"), "war.autoplay" },
  { "l", N_ ("Last moves"), "match.moves" },
  RECRE_UNDO_SHORTCUTS,
  { NULL },
};

const RecrePage recre_war_page = {
  .id = RECRE_WAR_ID,
  .get_view_type = recre_war_view_get_type,
  .tagline = N_ ("The higher card wins"),
  .draw_picture = draw_picture,
  .picture_label = N_ ("Two kings face each other"),
  .rules = rules,
  .shortcuts = shortcuts,
  .score_title = N_ ("Tricks in Games Won"),
  .describe_score = describe_score,
  .new_replay = new_replay,
  .show_replay = recre_match_board_show_replay,
};
