/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/recre-catalog.h"
#include "recre-test-home.h"
#include "session/recre-names.h"
#include "session/recre-session.h"

static const char *
find_id (RecreRoster *roster, const char *name)
{
  return recre_names_look_up (recre_roster_list (roster), name, NULL)->id;
}

static void
assert_names (RecreRoster *roster, const char *expected)
{
  const GPtrArray *profiles = recre_roster_list (roster);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < profiles->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "|" : "",
                            recre_profile_get_label (profiles->pdata[i]));
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_split (void)
{
  static const char *const cases[][2] = {
    { "Léa\r\nTom\r\n\r\n", "Léa|Tom" },
    { "Léa, Tom; Jean-Luc\n", "Léa|Tom|Jean-Luc" },
    { "Prénom\nLe\u0301a\n\u00a0Tom ", "Léa|Tom" },
    { "N°\tNom\tPrénom\n1\tMARTIN\tLéa\n2\tDE LA TOUR\tTom", "MARTIN Léa|DE LA TOUR Tom" },
    { "1. Léa\n12) Tom\n- Zoé\n• Inès", "Léa|Tom|Zoé|Inès" },
    { "\"Martin\";\"Léa\"\nDurand, Tom", "Martin Léa|Durand Tom" },
    { "../<b>%s\n李明", "../<b>%s|李明" },
    { " \n\u200b\n", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (GStrv) names = recre_names_split (cases[i][0], 10);
      g_autofree char *joined = g_strjoinv ("|", names);

      g_assert_cmpstr (joined, ==, cases[i][1]);
    }
}

static void
assert_refused (gboolean done, GError **error, RecreRosterError code)
{
  g_assert_false (done);
  g_assert_error (*error, RECRE_ROSTER_ERROR, (int) code);
  g_clear_error (error);
}

static void
test_names (void)
{
  static const char class[] = "Zoé\nÉlise\nLéa\nEmma\nLéa";
  g_autoptr (RecreContext) context = recre_context_new (RECRE_SYSTEM_CLOCK);
  RecreRoster *roster = recre_context_get_roster (context);
  g_autoptr (GString) crowd = g_string_new (NULL);
  GError *error = NULL;

  for (int i = 0; i < RECRE_MOST_PLAYERS; i++)
    g_string_append_printf (crowd, "P%d\n", i);

  g_assert_true (recre_roster_add (roster, class, NULL, NULL));
  assert_refused (recre_roster_add (roster, class, NULL, &error), &error, RECRE_ROSTER_ERROR_TAKEN);
  assert_refused (recre_roster_add (roster, " ", NULL, &error), &error, RECRE_ROSTER_ERROR_NO_NAME);
  assert_refused (recre_roster_add (roster, crowd->str, NULL, &error), &error,
                  RECRE_ROSTER_ERROR_TOO_MANY);
  assert_refused (recre_roster_rename (roster, find_id (roster, "zoe"), "EMMA", &error), &error,
                  RECRE_ROSTER_ERROR_TAKEN);
  assert_refused (recre_roster_rename (roster, find_id (roster, "zoe"), "", &error), &error,
                  RECRE_ROSTER_ERROR_NO_NAME);
  assert_refused (recre_names_look_up (recre_roster_list (roster), "", &error) != NULL, &error,
                  RECRE_ROSTER_ERROR_UNKNOWN);
  g_assert_true (recre_roster_rename (roster, find_id (roster, "Léa (2)"), " Léa  M.", NULL));
  assert_names (roster, "Me|Élise|Emma|Léa|Léa M.|Zoé");

  recre_roster_switch (roster, find_id (roster, "Zoé"));
  g_assert_cmpstr (recre_roster_get_next (roster)->name, ==, "Élise");
}

static int
get_length (RecreContext *context)
{
  return g_settings_get_int (recre_context_get_settings (context, "Motus"), "length");
}

static void
test_settings (void)
{
  g_autoptr (RecreContext) context = recre_context_new (RECRE_SYSTEM_CLOCK);
  RecreRoster *roster = recre_context_get_roster (context);
  g_autoptr (GSettings) released = g_object_ref (recre_context_get_settings (context, "Motus"));

  g_settings_set_int (released, "length", 7);
  g_settings_set_string (recre_context_get_own_settings (context), RECRE_KEY_KEYBOARD, "bepo");
  recre_roster_add (roster, "Léa", NULL, NULL);
  recre_roster_switch (roster, find_id (roster, "Léa"));
  g_assert_cmpint (get_length (context), ==, 5);
  g_settings_set_int (recre_context_get_settings (context, "Motus"), "length", 4);
  recre_context_choose_words (context, recre_language_from_code ("fr"));
  g_assert_cmpint (g_settings_get_int (released, "length"), ==, 7);

  g_object_unref (context);
  context = recre_context_new (RECRE_SYSTEM_CLOCK);
  roster = recre_context_get_roster (context);

  g_autofree char *keyboard =
      g_settings_get_string (recre_context_get_own_settings (context), RECRE_KEY_KEYBOARD);

  g_assert_cmpstr (keyboard, ==, "bepo");
  g_assert_cmpint (get_length (context), ==, 4);
  g_assert_cmpstr (recre_language_to_code (recre_context_get_word_language (context)), ==, "fr");
  recre_roster_switch (roster, RECRE_FIRST_PLAYER);
  g_assert_cmpint (get_length (context), ==, 7);
  g_assert_cmpstr (recre_language_to_code (recre_context_get_word_language (context)), ==, "en");

  g_assert_true (recre_roster_delete (roster, RECRE_FIRST_PLAYER));
  recre_roster_erase_deleted (roster);
  g_assert_cmpint (g_settings_get_int (released, "length"), ==, 5);
}

static void
test_delete (void)
{
  g_autoptr (RecreContext) context = recre_context_new (RECRE_SYSTEM_CLOCK);
  RecreRoster *roster = recre_context_get_roster (context);

  g_assert_false (recre_roster_delete (roster, RECRE_FIRST_PLAYER));
  recre_roster_add (roster, "Léa, Tom", NULL, NULL);
  recre_roster_switch (roster, find_id (roster, "Léa"));
  g_assert_true (recre_roster_delete (roster, find_id (roster, "Léa")));
  g_assert_cmpstr (recre_roster_get_current (roster)->id, ==, RECRE_FIRST_PLAYER);

  recre_roster_add (roster, "Léa", NULL, NULL);
  recre_roster_undo_deletion (roster);
  g_assert_cmpstr (recre_roster_get_current (roster)->name, ==, "Léa (2)");

  recre_roster_delete (roster, find_id (roster, "Tom"));
  recre_roster_erase_deleted (roster);
  recre_roster_undo_deletion (roster);
  assert_names (roster, "Me|Léa|Léa (2)");
}

static RecreSession *
open_pendu (RecreContext *context)
{
  RecreSession *session = recre_catalog_new_session ("pendu", context);

  g_assert_true (recre_session_open (session, &(RecreRequest){ 0 }, NULL));
  return session;
}

static void
test_session_keeps_its_player (void)
{
  g_autoptr (RecreContext) context = recre_context_new (RECRE_SYSTEM_CLOCK);
  RecreRoster *roster = recre_context_get_roster (context);
  g_autoptr (RecreSession) mine = open_pendu (context);

  recre_roster_add (roster, "Léa", NULL, NULL);
  recre_roster_switch (roster, find_id (roster, "Léa"));
  g_assert_true (recre_game_play (recre_session_get_game (mine), "e", NULL));

  g_autoptr (RecreSession) hers = open_pendu (context);

  recre_roster_switch (roster, RECRE_FIRST_PLAYER);

  g_autoptr (RecreSession) again = open_pendu (context);

  g_assert_false (recre_session_is_under_way (hers));
  g_assert_cmpstr (recre_session_get_record (again)->uuid, ==,
                   recre_session_get_record (mine)->uuid);
  g_assert_cmpuint (recre_game_get_n_moves (recre_session_get_game (again)), ==, 1);
}

int
main (int argc, char **argv)
{
  recre_test_home_init ();
  recre_language_init ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/roster/split", test_split);
  recre_test_home_add ("/roster/names", test_names);
  recre_test_home_add ("/roster/settings", test_settings);
  recre_test_home_add ("/roster/delete", test_delete);
  recre_test_home_add ("/roster/session-keeps-its-player", test_session_keeps_its_player);
  return recre_test_home_run ();
}
