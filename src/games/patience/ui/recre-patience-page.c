/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/patience/recre-patience-deals.h"
#include "games/patience/recre-patience-text.h"
#include "games/patience/ui/recre-patience-board.h"
#include "games/patience/ui/recre-patience-view.h"
#include "ui/cards/recre-card-art.h"
#include "ui/recre-page.h"
#include "ui/recre-paint.h"

#include <glib/gi18n.h>

static void
begin_picture (cairo_t *cr, guint32 ground, double width, double height)
{
  recre_paint_rgba (cr, ground, 1);
  cairo_paint (cr);
  recre_paint_fit (cr, width, height, 484, 342);
}

static void
draw_in_column (cairo_t *cr, GtkWidget *widget, const char *code, double x, double y)
{
  RecreCardId card;

  cairo_save (cr);
  cairo_translate (cr, x - RECRE_CARD_WIDTH / 2, y - RECRE_CARD_HEIGHT / 2);
  if (recre_card_id_from_code (code, &card))
    recre_card_art_draw_styled_face (cr, widget, card, RECRE_FACE_FOR_COLUMNS);
  cairo_restore (cr);
}

/* The staircase of a new deal. */
static void
draw_reussite (cairo_t *cr, GtkWidget *widget, double width, double height)
{
  static const char *const tops[] = { "AH", "JS", "QD", "KC" };

  begin_picture (cr, 0xb83d6e, width, height);
  for (guint column = 0; column < G_N_ELEMENTS (tops); column++)
    {
      double x = 74 + 112 * column;

      for (guint row = 0; row < column; row++)
        recre_card_art_draw_at (cr, widget, NULL, x, 105 + 44 * row, 0);
      draw_in_column (cr, widget, tops[column], x, 105 + 44 * column);
    }
}

/* Four cells, over runs that go out of the picture. */
static void
draw_freecell (cairo_t *cr, GtkWidget *widget, double width, double height)
{
  static const char *const columns[][4] = {
    { "KS", "QH", "JC", "TD" }, { "9H", "8S" }, { "7C", "6D", "5S" }, { "KD" }
  };

  begin_picture (cr, 0xc2661a, width, height);
  for (guint column = 0; column < G_N_ELEMENTS (columns); column++)
    {
      double x = 74 + 112 * column;

      recre_paint_rounded (cr, x - 48, 22, 96, 136, RECRE_CARD_RADIUS);
      recre_paint_rgba (cr, 0x000000, 0.16);
      cairo_fill_preserve (cr);
      recre_paint_stroke (cr, 0xf6c453, 4);
      for (guint row = 0; row < G_N_ELEMENTS (columns[0]) && columns[column][row] != NULL; row++)
        draw_in_column (cr, widget, columns[column][row], x, 250 + 36 * row);
    }
  recre_card_art_draw_at (cr, widget, "QS", 74, 90, 0);
  recre_card_art_draw_at (cr, widget, "AH", 196, 104, 12);
}

/* clang-format off */
#define AIM_RULE \
  { N_ ("The Aim"), \
    N_ ("Send every card home to the four foundations: one for each suit, from the ace up to the king."), \
    .figures = { { "AH2H3H > KH", N_ ("A foundation") } } }

#define MOVING_RULE \
  { N_ ("Moving Cards"), \
    N_ ("Click a card to send it to the best place, or drag it where you like. Cards that are no longer needed go home by themselves, and so do the last ones.") }

#define SIGN_RULE \
  { N_ ("Always a Way to Win"), \
    N_ ("Every deal can be won, unless you ask for it by its number. The fewer times a computer that plays like a beginner wins it, the harder its level. The sign under the cards says whether you can still win, and if not, it can take you back.") }

#define SHARED_SHORTCUTS \
  { N_ ("Arrows"), N_ ("Go to another card") }, \
  { N_ ("Digits"), N_ ("Go to a column, and read it out") }, \
  { N_ ("Enter"), N_ ("Send the card to the best place") }, \
  { N_ ("Space"), N_ ("Pick the card up, or put it down") }, \
  { "h", N_ ("Hint"), "patience.hint" }, \
  { "b", N_ ("Go back to the last position that could be won"), "patience.go-back" }, \
  { "f", N_ ("Send the last cards home"), "patience.finish" }, \
  { "<Control>r", N_ ("Restart this deal"), "patience.restart" }, \
  RECRE_UNDO_SHORTCUTS
/* clang-format on */

static const RecreRule reussite_rules[] = {
  AIM_RULE,
  { N_ ("The Columns"),
    N_ ("A card goes on the next higher card of the other colour, and takes along those that lie on it. A hidden card turns over once it is uncovered. Only a king goes on an empty column."),
    .figures = { { "9S8H7C", N_ ("Down, in alternate colours") },
                 { "????5D > ??QC", N_ ("A card is uncovered") } } },
  { N_ ("The Stock"),
    N_ ("Click the stock to draw one card, or three. The top card of the waste can be played. Go through the stock as often as you like."),
    .figures = { { "?? > 7HQS4D", N_ ("Only the 4 can be played") } } },
  MOVING_RULE,
  SIGN_RULE,
  { N_ ("Hints"),
    N_ ("Follow the hints, and you win. Like the sign, they look at the hidden cards, so they know more than you can. The statistics count the games played with hints.") },
  { NULL },
};

static const RecreRule freecell_rules[] = {
  AIM_RULE,
  { N_ ("The Columns"),
    N_ ("A card goes on the next higher card of the other colour. Any card goes on an empty column."),
    .figures = { { "9S8H7C", N_ ("Down, in alternate colours") } } },
  { N_ ("The Cells"),
    N_ ("Each of the four cells keeps one card out of the way. A run moves whole if there is room: one card, plus one for each free cell, and twice as many for each other empty column."),
    .figures = { { "JDTC9H > QSJDTC9H", N_ ("Three cards need two free cells") } } },
  MOVING_RULE,
  SIGN_RULE,
  { N_ ("Hints"),
    N_ ("Follow the hints, and you win. The statistics count the games played with hints.") },
  { NULL },
};

static const RecreShortcut reussite_shortcuts[] = {
  { "d", N_ ("Draw from the stock"), "patience.turn" },
  SHARED_SHORTCUTS,
  { NULL },
};

static const RecreShortcut freecell_shortcuts[] = {
  SHARED_SHORTCUTS,
  { NULL },
};

const RecrePage recre_reussite_page = {
  .id = RECRE_REUSSITE_ID,
  .get_view_type = recre_patience_view_get_type,
  .group = RECRE_PAGE_GROUP_ALONE,
  .tagline = N_ ("From the ace to the king"),
  .draw_picture = draw_reussite,
  .picture_label = N_ ("Columns of cards, like a staircase"),
  .rules = reussite_rules,
  .shortcuts = reussite_shortcuts,
  .name_mode = recre_patience_name_mode,
  .score_title = N_ ("Moves in Games Won"),
  .describe_score = recre_patience_describe_score,
  .new_replay = recre_patience_board_new_replay,
  .show_replay = recre_patience_board_show_replay,
};

const RecrePage recre_freecell_page = {
  .id = RECRE_FREECELL_ID,
  .get_view_type = recre_patience_view_get_type,
  .group = RECRE_PAGE_GROUP_ALONE,
  .tagline = N_ ("Every card in sight"),
  .draw_picture = draw_freecell,
  .picture_label = N_ ("Four cells above columns of cards"),
  .rules = freecell_rules,
  .shortcuts = freecell_shortcuts,
  .name_mode = recre_patience_name_mode,
  .score_title = N_ ("Moves in Games Won"),
  .describe_score = recre_patience_describe_score,
  .new_replay = recre_patience_board_new_replay,
  .show_replay = recre_patience_board_show_replay,
};
