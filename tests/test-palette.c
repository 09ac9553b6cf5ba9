/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"
#include "ui/recre-palette.h"

#include <math.h>
#include <string.h>

/* What WCAG 2 asks of text at level AA. */
#define LEAST_CONTRAST 4.5

static const RecreColor text_on_ground[][2] = {
  { RECRE_COLOR_INK, RECRE_COLOR_PAPER },          { RECRE_COLOR_INK, RECRE_COLOR_KEY },
  { RECRE_COLOR_ON_HIT, RECRE_COLOR_HIT },         { RECRE_COLOR_ON_NEAR, RECRE_COLOR_NEAR },
  { RECRE_COLOR_ON_MISS, RECRE_COLOR_MISS },       { RECRE_COLOR_ON_TV, RECRE_COLOR_TV_HIT },
  { RECRE_COLOR_ON_TV, RECRE_COLOR_TV_GROUND },    { RECRE_COLOR_ON_HIT, RECRE_COLOR_TV_NEAR },
  { RECRE_COLOR_CHALK, RECRE_COLOR_SLATE },        { RECRE_COLOR_CHALK_YELLOW, RECRE_COLOR_SLATE },
  { RECRE_COLOR_CHALK_RED, RECRE_COLOR_SLATE },    { RECRE_COLOR_CARD_RED, RECRE_COLOR_CARD },
  { RECRE_COLOR_CARD_BLACK, RECRE_COLOR_CARD },    { RECRE_COLOR_CARD_BLUE, RECRE_COLOR_CARD },
  { RECRE_COLOR_CARD_GREEN, RECRE_COLOR_CARD },    { RECRE_COLOR_ON_NEAR, RECRE_COLOR_GREEN_HIT },
  { RECRE_COLOR_ON_HIT, RECRE_COLOR_YELLOW_NEAR }, { RECRE_COLOR_ON_SPENT, RECRE_COLOR_SPENT },
};

static double
linearize (guint8 channel)
{
  double value = channel / 255.0;

  return value <= 0.04045 ? value / 12.92 : pow ((value + 0.055) / 1.055, 2.4);
}

static double
get_luminance (guint32 rgb)
{
  return 0.2126 * linearize (rgb >> 16) + 0.7152 * linearize (rgb >> 8) + 0.0722 * linearize (rgb);
}

static double
get_contrast (guint32 first, guint32 second)
{
  double ratio = (get_luminance (first) + 0.05) / (get_luminance (second) + 0.05);

  return fmax (ratio, 1 / ratio);
}

static void
test_text_contrast (void)
{
  g_assert_cmpfloat_with_epsilon (get_contrast (0x000000, 0xffffff), 21, 0.001);
  for (RecreScheme scheme = 0; scheme < RECRE_N_SCHEMES; scheme++)
    for (gsize i = 0; i < G_N_ELEMENTS (text_on_ground); i++)
      g_assert_cmpfloat (get_contrast (recre_palette_look_up (text_on_ground[i][0], scheme),
                                       recre_palette_look_up (text_on_ground[i][1], scheme)),
                         >=, LEAST_CONTRAST);
}

static guint32
get_shaded (RecreColor color, RecreScheme scheme)
{
  guint32 below = recre_palette_look_up (color, scheme), mixed = 0;
  guint32 shade = recre_palette_look_up (RECRE_COLOR_CARD_SHADE, scheme);

  for (guint shift = 0; shift < 24; shift += 8)
    mixed |= (guint32) round ((below >> shift & 0xff) * (1 - RECRE_CARD_SHADE_ALPHA)
                              + (shade >> shift & 0xff) * RECRE_CARD_SHADE_ALPHA)
             << shift;
  return mixed;
}

static void
test_shaded_cards (void)
{
  for (RecreScheme scheme = 0; scheme < RECRE_N_SCHEMES; scheme++)
    for (RecreColor ink = RECRE_COLOR_CARD_RED; ink <= RECRE_COLOR_CARD_GREEN; ink++)
      g_assert_cmpfloat (
          get_contrast (get_shaded (ink, scheme), get_shaded (RECRE_COLOR_CARD, scheme)), >=,
          LEAST_CONTRAST);
}

static guint32
fetch_color (const GMatchInfo *match)
{
  g_autofree char *digits = g_match_info_fetch (match, 1);

  return g_ascii_strtoull (digits, NULL, 16);
}

/* Checks each ground in @rule against its text, or against the last text colour seen. */
static guint
check_rule (const char *rule, guint32 *ink)
{
  g_autoptr (GRegex) text = g_regex_new ("\\scolor: #(\\w{6});", 0, 0, NULL);
  g_autoptr (GRegex) ground =
      g_regex_new ("(?:background-color: |gradient\\(|, )#(\\w{6})", 0, 0, NULL);
  g_autoptr (GMatchInfo) text_match = NULL;
  g_autoptr (GMatchInfo) grounds = NULL;
  guint n_checked = 0;

  if (g_regex_match (text, rule, 0, &text_match))
    *ink = fetch_color (text_match);
  else if (strstr (rule, "gradient") == NULL)
    return 0;

  for (g_regex_match (ground, rule, 0, &grounds); g_match_info_matches (grounds);
       g_match_info_next (grounds, NULL), n_checked++)
    g_assert_cmpfloat (get_contrast (*ink, fetch_color (grounds)), >=, LEAST_CONTRAST);
  return n_checked;
}

static void
test_style_sheet (gconstpointer path)
{
  g_autoptr (GBytes) sheet = g_resources_lookup_data (path, 0, NULL);
  g_auto (GStrv) rules = g_strsplit (g_bytes_get_data (sheet, NULL), "}", -1);
  guint32 ink = 0;
  guint n_checked = 0;

  for (GStrv rule = rules; *rule != NULL; rule++)
    n_checked += check_rule (*rule, &ink);
  g_assert_cmpuint (n_checked, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/palette/text-contrast", test_text_contrast);
  g_test_add_func ("/palette/shaded-cards", test_shaded_cards);
  g_test_add_data_func ("/palette/styles/common", APP_PATH "/styles/common.css", test_style_sheet);
  g_test_add_data_func ("/palette/styles/cards", APP_PATH "/styles/cards.css", test_style_sheet);
  return g_test_run ();
}
