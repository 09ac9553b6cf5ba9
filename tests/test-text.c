/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/recre-text.h"

#include <pango/pangocairo.h>
#include <string.h>

/* Compilers warn of these in a string. */
#define OVERRIDE "\xe2\x80\xae"
#define ISOLATE "\xe2\x81\xa7"
#define POP "\xe2\x81\xa9"

#define WALES "\U0001f3f4\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"
#define SARAH "\u05e9\u05e8\u05d4"
#define ALI "\u0639\u0644\u064a"

static void
test_names_are_cleaned (void)
{
  static const char *const cases[][2] = {
    { " Zoé\r\n\tMartin\u2028B ", "Zoé Martin B" },
    { OVERRIDE "Zoé", "Zoé" },
    { "Z" ISOLATE "oé" POP POP "\u200f\u061c", "Zoé" },
    { "\ufeffZ\u200bo\u00adé\x1b\x7f\u2060", "Zoé" },
    { "Zoe\u0301\U000e0041", "Zoé" },
    { WALES "\U000e0041", WALES },
    { "Zo\xff", "Zo\ufffd" },
    { "\n" OVERRIDE, "" },
    { "\u200d \u3164\u2800\ufe0f", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *name = recre_text_tidy_name (cases[i][0]);

      g_assert_cmpstr (name, ==, cases[i][1]);
    }
}

static void
test_real_names_stay (void)
{
  static const char *const names[] = {
    "Jean-Éloi d’Arc",
    "Nguyễn",
    "さくら",
    "민준",
    SARAH,
    (ALI "\u200c\u0631\u0636\u0627"),
    "\U0001f469\u200d\U0001f469\u200d\U0001f467",
    "\u2764\ufe0f",
    "\U0001f44d\U0001f3fd",
    "\U0001f1eb\U0001f1f7",
    WALES,
    "<b>%s",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *name = recre_text_tidy_name (names[i]);

      g_assert_cmpstr (name, ==, names[i]);
    }
}

static void
test_long_name (void)
{
  g_autofree char *endless = g_strnfill (100000, 'a');
  g_autofree char *name = recre_text_tidy_name (endless);

  g_assert_cmpuint (strlen (name), ==, RECRE_LONGEST_NAME);
}

/* Whether Pango draws @parts, joined into a sentence, from left to right in that order. */
static gboolean
is_drawn_in_order (const char *const *parts)
{
  g_autoptr (PangoFontMap) fonts = pango_cairo_font_map_new ();
  g_autoptr (GObject) context = G_OBJECT (pango_font_map_create_context (fonts));
  g_autoptr (PangoLayout) layout = pango_layout_new (PANGO_CONTEXT (context));
  g_autofree char *sentence = g_strjoinv (" ", (GStrv) parts);
  PangoRectangle place;
  int previous = -1;

  pango_layout_set_text (layout, sentence, -1);
  for (int start = 0; *parts != NULL; start += (int) strlen (*parts++) + 1)
    {
      pango_layout_index_to_pos (layout, start, &place);
      if (place.x <= previous)
        return FALSE;
      previous = place.x;
    }
  return TRUE;
}

static void
test_sentence_keeps_its_order (void)
{
  g_autofree char *sarah = recre_text_isolate (SARAH);
  g_autofree char *ali = recre_text_isolate (ALI);
  g_autofree char *zoe = recre_text_isolate ("Zoé");

  g_assert_false (is_drawn_in_order ((const char *[]){ SARAH, "passes.", NULL }));
  g_assert_true (is_drawn_in_order ((const char *[]){ sarah, "passes.", NULL }));
  g_assert_false (is_drawn_in_order ((const char *[]){ "Zoé", SARAH, "12", ALI, "7", NULL }));
  g_assert_true (is_drawn_in_order ((const char *[]){ "Zoé", sarah, "12", ali, "7", NULL }));
  g_assert_cmpstr (zoe, ==, "Zoé");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/text/names-are-cleaned", test_names_are_cleaned);
  g_test_add_func ("/text/real-names-stay", test_real_names_stay);
  g_test_add_func ("/text/long-name", test_long_name);
  g_test_add_func ("/text/sentence-keeps-its-order", test_sentence_keeps_its_order);
  return g_test_run ();
}
