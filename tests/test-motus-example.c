/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/recre-motus-example.h"

#include <string.h>

static void
assert_marked (const char *translation, const char *letters, const char *marks)
{
  RecreMotusRow row =
      recre_motus_example_mark (&(RecreAlphabet){ 0 }, "slate chalk", translation, 0, 1);
  g_autofree char *text = recre_marks_to_string (row.marks, strlen (row.letters));

  g_assert_cmpstr (row.letters, ==, letters);
  g_assert_cmpstr (text, ==, marks);
}

static void
test_accents_are_folded (void)
{
  assert_marked ("École écrue", "ecrue", "==..=");
  assert_marked ("cœur sœur", "soeur", ".====");
}

static void
test_a_bad_translation_gives_the_original (void)
{
  static const char *const translations[] = {
    "",
    "craie",
    "craie mot",
    "mot craie",
    "école  craie",
    "школа доска",
    "l'eau craie",
    "anticonstitutionnel anticonstitutionnel",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (translations); i++)
    assert_marked (translations[i], "chalk", "..=+.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/motus-example/accents-are-folded", test_accents_are_folded);
  g_test_add_func ("/motus-example/bad-translation", test_a_bad_translation_gives_the_original);
  return g_test_run ();
}
