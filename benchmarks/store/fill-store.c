/* SPDX-License-Identifier: GPL-3.0-or-later */

/* fill-store FOLDER N [MODE]
 *
 * Adds N finished games of French Motus to the store in FOLDER, the last of them today. A mode that
 * begins with "daily" gets one game a date, and any other a game an hour. */

#include "games/motus/recre-motus.h"
#include "store/recre-store-games.h"

#define GAMES_PER_FLUSH 5000

/* The player grows likelier to find the word with each try, and wins about nine games in ten. */
static RecreMotus *
play (const RecreRecord *record, RecreDictionary *dictionary, RecreRandom *random)
{
  static const guint chances[RECRE_MOTUS_TRIES] = { 1, 7, 25, 45, 50, 50 };
  RecreMotus *motus = recre_motus_new (record, dictionary, NULL);

  for (guint row = 0; row < RECRE_MOTUS_TRIES && !recre_game_is_over (RECRE_GAME (motus)); row++)
    {
      g_autofree char *guess =
          recre_random_below (random, 100) < chances[row]
              ? g_strdup (record->deal)
              : recre_dictionary_pick_answer (dictionary, RECRE_MOTUS_DEFAULT_LENGTH, random);

      if (!recre_motus_guess (motus, guess, NULL))
        g_error ("The guess “%s” was refused", guess);
    }
  return motus;
}

static void
add_game (RecreStore *store, const char *mode, guint age, RecreDictionary *dictionary)
{
  RecreRandom random = recre_random_seeded (age);
  gboolean daily = g_str_has_prefix (mode, "daily");
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (GDateTime) then =
      daily ? g_date_time_add_days (now, -(int) age) : g_date_time_add_hours (now, -(int) age);
  g_autofree char *word =
      recre_dictionary_pick_answer (dictionary, RECRE_MOTUS_DEFAULT_LENGTH, &random);
  g_autoptr (RecreRecord) record =
      recre_motus_new_record (word, recre_language_from_code ("fr"), RECRE_MOTUS_CLASSIC);

  recre_record_set_mode (record, mode);
  recre_record_stamp (record, then);
  record->daily_date = daily ? g_strdup (record->date) : NULL;

  g_autoptr (RecreGame) game = RECRE_GAME (play (record, dictionary, &random));

  recre_store_save (store, recre_game_get_record (game), recre_game_get_outcome (game),
                    recre_game_get_score (game), then);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RecreDictionary) dictionary =
      recre_dictionary_open (recre_language_from_code ("fr"), &error);
  guint64 n_games;

  if (argc < 3 || argc > 4 || dictionary == NULL
      || !g_ascii_string_to_unsigned (argv[2], 10, 0, 500000, &n_games, &error))
    {
      g_printerr ("%s\n", error != NULL ? error->message : "Usage: fill-store FOLDER N [MODE]");
      return 2;
    }

  g_autoptr (RecreStore) store = recre_store_open (argv[1]);

  for (guint age = n_games; age-- > 0;)
    {
      add_game (store, argc > 3 ? argv[3] : RECRE_MODE_FREE, age, dictionary);
      if (age % GAMES_PER_FLUSH == 0 && !recre_store_flush (store))
        {
          g_printerr ("Cannot write to %s\n", argv[1]);
          return 1;
        }
    }
  return 0;
}
