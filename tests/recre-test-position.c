/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "recre-test-position.h"
#include "cards/recre-story.h"

#include "games/belote/recre-belote.h"
#include "games/eights/recre-eights.h"
#include "games/hangman/recre-hangman.h"
#include "games/motus/recre-motus.h"
#include "games/patience/recre-patience.h"
#include "games/president/recre-president.h"
#include "games/table/recre-table.h"
#include "games/war/recre-war.h"

#define WRITE_NUMBERS(text, ...)                                                                   \
  write_numbers (text, (guint64[]){ __VA_ARGS__ }, G_N_ELEMENTS (((guint64[]){ __VA_ARGS__ })))

static void
write_numbers (GString *text, const guint64 *numbers, gsize n_numbers)
{
  for (gsize i = 0; i < n_numbers; i++)
    g_string_append_printf (text, "%" G_GUINT64_FORMAT " ", numbers[i]);
  g_string_append_c (text, '\n');
}

/* Takes @line. */
static void
write_line (GString *text, char *line)
{
  g_string_append_printf (text, "%s\n", line != NULL ? line : "");
  g_free (line);
}

static void
write_hangman (GString *text, RecreHangman *game)
{
  const GPtrArray *words = recre_hangman_get_wrong_words (game);

  write_line (text, g_strdup (recre_hangman_get_word (game)));
  write_line (text, recre_hangman_dup_pattern (game));
  write_line (text, g_strdup (recre_hangman_get_tried (game)));
  write_line (text, g_strdup (recre_hangman_get_shown_clue (game)));
  for (guint i = 0; i < words->len; i++)
    write_line (text, g_strdup (words->pdata[i]));
  WRITE_NUMBERS (text, recre_hangman_get_errors (game), recre_hangman_get_max_errors (game));
}

static void
write_motus (GString *text, RecreMotus *game)
{
  write_line (text, g_strdup (recre_motus_get_word (game)));
  WRITE_NUMBERS (text, recre_motus_get_rules (game), recre_motus_is_timed_out (game));
  for (guint i = 0; i < recre_motus_get_n_rows (game); i++)
    {
      const RecreMotusRow *row = recre_motus_get_row (game, i);

      for (guint j = 0; j < recre_motus_get_length (game); j++)
        g_string_append_printf (text, "%c%d ", row->letters[j], (int) row->marks[j]);
    }
}

static void
write_table (GString *text, RecreTable *table)
{
  for (RecreTablePlace place = 0; place < RECRE_TABLE_N_PLACES; place++)
    write_line (text, recre_pile_to_string (recre_table_get_pile (table, place)));
  for (guint seat = 1; seat <= RECRE_TABLE_MAX_PLAYERS; seat++)
    WRITE_NUMBERS (text, recre_table_count_tricks (table, seat),
                   recre_table_get_total (table, seat));
  WRITE_NUMBERS (text, recre_table_get_face_up (table));
}

static void
write_patience (GString *text, RecrePatience *patience)
{
  const RecreTableau *tableau = recre_patience_get_tableau (patience);

  for (RecreTableauPlace place = 0; place < RECRE_TABLEAU_N_PLACES; place++)
    write_line (text, recre_pile_to_string (&tableau->piles[place]));
  WRITE_NUMBERS (text, tableau->rules, tableau->face_down);
}

static void
write_war (GString *text, RecreWar *war)
{
  for (guint seat = 0; seat < RECRE_WAR_SEATS; seat++)
    {
      write_line (text, recre_pile_to_string (recre_war_get_pile (war, seat)));
      write_line (text, recre_pile_to_string (recre_war_get_stake (war, seat)));
      write_line (text, recre_pile_to_string (recre_war_get_winnings (war, seat)));
    }
}

/* The order of the stock shows only as it is drawn. */
static void
write_eights (GString *text, RecreEights *eights)
{
  const RecreEightsTable *table = recre_eights_get_table (eights);

  WRITE_NUMBERS (text, table->top, table->suit, table->discards, table->n_stock, table->reversed,
                 table->threat, table->n_passes, recre_eights_get_drawn (eights));
}

static void
write_president (GString *text, RecrePresident *president)
{
  const RecrePresidentTable *table = recre_president_get_table (president);

  WRITE_NUMBERS (text, table->played, table->trick, table->top, table->passed, table->must_match,
                 table->reversed, table->n_to_give, table->finished);
  for (guint seat = 0; seat < RECRE_MAX_SEATS; seat++)
    WRITE_NUMBERS (text, table->past_titles[seat], table->titles[seat]);
}

static void
write_belote (GString *text, RecreBelote *belote)
{
  const RecreBeloteTable *table = recre_belote_get_table (belote);

  WRITE_NUMBERS (text, table->stage, table->turned, table->n_passes, table->held, table->taker,
                 table->trump, table->belote_seat, table->play.points[0], table->play.points[1]);
  for (guint i = 0; i < table->n_laid; i++)
    g_string_append_printf (text, "%u:%u ", table->laid[i].seat, table->laid[i].card);
}

static void
write_match (GString *text, RecreMatch *match)
{
  guint n_round_events, n_events;
  const RecreEvent *events = recre_match_get_events (match, &n_events);

  recre_match_get_round_events (match, &n_round_events);
  WRITE_NUMBERS (text, recre_match_get_round (match), recre_match_get_phase (match),
                 recre_match_get_turn (match), recre_match_count_turns (match),
                 recre_match_get_playable (match), recre_match_can_undo (match), n_round_events);
  for (guint seat = 0; seat < recre_match_get_n_seats (match); seat++)
    WRITE_NUMBERS (text, recre_match_get_hand (match, seat), recre_match_get_total (match, seat));
  for (guint i = 0; i < n_events; i++)
    write_line (text,
                recre_event_describe (&events[i], recre_match_get_setup (match), events[i].seat));
}

char *
recre_test_dup_position (RecreGame *game)
{
  GString *text = g_string_new (NULL);

  WRITE_NUMBERS (text, recre_game_get_outcome (game), recre_game_get_score (game));
  if (RECRE_IS_MATCH (game))
    write_match (text, RECRE_MATCH (game));

  if (RECRE_IS_HANGMAN (game))
    write_hangman (text, RECRE_HANGMAN (game));
  else if (RECRE_IS_MOTUS (game))
    write_motus (text, RECRE_MOTUS (game));
  else if (RECRE_IS_TABLE (game))
    write_table (text, RECRE_TABLE (game));
  else if (RECRE_IS_PATIENCE (game))
    write_patience (text, RECRE_PATIENCE (game));
  else if (RECRE_IS_WAR (game))
    write_war (text, RECRE_WAR (game));
  else if (RECRE_IS_EIGHTS (game))
    write_eights (text, RECRE_EIGHTS (game));
  else if (RECRE_IS_PRESIDENT (game))
    write_president (text, RECRE_PRESIDENT (game));
  else if (RECRE_IS_BELOTE (game))
    write_belote (text, RECRE_BELOTE (game));
  else
    g_error ("Teach %s the position of a %s", __FILE__, G_OBJECT_TYPE_NAME (game));
  return g_string_free (text, FALSE);
}
