/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/recre-palette.h"

#include <adwaita.h>

static const guint32 colors[RECRE_N_COLORS][RECRE_N_SCHEMES] = {
  [RECRE_COLOR_PAPER] = { 0xffffff, 0x2c2a2e },
  [RECRE_COLOR_INK] = { 0x2b2733, 0xf7f4ee },
  [RECRE_COLOR_OUTLINE] = { 0xd3cabb, 0x504c55 },
  [RECRE_COLOR_KEY] = { 0xe9e1d3, 0x66626d },
  [RECRE_COLOR_HIT] = { 0xf6b42c, 0xf0b030 },
  [RECRE_COLOR_ON_HIT] = { 0x33240a, 0x2b1e06 },
  [RECRE_COLOR_NEAR] = { 0x4b45c6, 0x5c56dc },
  [RECRE_COLOR_ON_NEAR] = { 0xffffff, 0xffffff },
  [RECRE_COLOR_MISS] = { 0x57555e, 0x38363c },
  [RECRE_COLOR_ON_MISS] = { 0xffffff, 0xcfccd4 },
  [RECRE_COLOR_GREEN_HIT] = { 0x25823b, 0x25823b },
  [RECRE_COLOR_YELLOW_NEAR] = { 0xf5d33f, 0xebc93a },
  [RECRE_COLOR_SPENT] = { 0xf3f1ed, 0x2e2d31 },
  [RECRE_COLOR_ON_SPENT] = { 0x6d6a72, 0x9d9aa3 },
  [RECRE_COLOR_TV_HIT] = { 0xd21f2c, 0xd21f2c },
  [RECRE_COLOR_TV_NEAR] = { 0xffcd2e, 0xffcd2e },
  [RECRE_COLOR_TV_GROUND] = { 0x0f62b8, 0x0d55a3 },
  [RECRE_COLOR_ON_TV] = { 0xffffff, 0xffffff },
  [RECRE_COLOR_SLATE] = { 0x2f4143, 0x263436 },
  [RECRE_COLOR_CHALK] = { 0xf6f3e8, 0xf6f3e8 },
  [RECRE_COLOR_CHALK_YELLOW] = { 0xffdf80, 0xffdf80 },
  [RECRE_COLOR_CHALK_RED] = { 0xffaba3, 0xffaba3 },
  [RECRE_COLOR_CARD] = { 0xfffdf7, 0xfffdf7 },
  [RECRE_COLOR_CARD_RED] = { 0xc4242f, 0xc4242f },
  [RECRE_COLOR_CARD_BLACK] = { 0x23222e, 0x23222e },
  [RECRE_COLOR_CARD_BLUE] = { 0x1a5fb4, 0x1a5fb4 },
  [RECRE_COLOR_CARD_GREEN] = { 0x1b7440, 0x1b7440 },
  [RECRE_COLOR_CARD_SHADE] = { 0x10281c, 0x10281c },
};

guint32
recre_palette_look_up (RecreColor color, RecreScheme scheme)
{
  return colors[color][scheme];
}

guint32
recre_palette_get (RecreColor color)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  if (color == RECRE_COLOR_OUTLINE && adw_style_manager_get_high_contrast (style))
    color = RECRE_COLOR_INK;
  return recre_palette_look_up (color, adw_style_manager_get_dark (style) ? RECRE_SCHEME_DARK
                                                                          : RECRE_SCHEME_LIGHT);
}

void
recre_palette_watch (GtkWidget *widget)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}
