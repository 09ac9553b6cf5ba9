/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/solver/recre-motus-hint.h"

/* What a letter would tell the player, from the least to the most. */
typedef enum
{
  NEWS_NONE,
  NEWS_LIKELY_LETTER,
  NEWS_POSITION,
  NEWS_LETTER,
  NEWS_LETTER_AND_POSITION,
} News;

typedef struct
{
  guint n_holders;
  guint certain_places; /* a bit a position, as below */
  guint shown_places;
  gboolean is_shown;
} Letter;

static void
read_suspects (Letter *letters, const RecreMotusPosition *position)
{
  RecreMotusSubset suspects = position->situation.answers;

  for (guint i = 0; i < suspects.size; i++)
    {
      guint16 places[RECRE_N_LETTERS];

      recre_motus_word_locate_letters (&position->lexicon->words[suspects.words[i]], places);
      for (guint letter = 0; letter < RECRE_N_LETTERS; letter++)
        {
          letters[letter].n_holders += places[letter] != 0;
          letters[letter].certain_places =
              i == 0 ? places[letter] : letters[letter].certain_places & places[letter];
        }
    }
}

static void
show (Letter *letters, char letter, guint places)
{
  letters[letter - 'a'].is_shown = TRUE;
  letters[letter - 'a'].shown_places |= places;
}

static void
read_board (Letter *letters, const RecreMotusBoard *board)
{
  if (board->first_letter != 0)
    show (letters, board->first_letter, 1);

  for (const RecreMotusRow *row = board->rows; row < board->rows + board->n_rows; row++)
    for (guint i = 0; row->letters[i] != '\0'; i++)
      show (letters, row->letters[i], row->marks[i] == RECRE_MARK_PLACED ? 1U << i : 0);
}

static News
get_news (const Letter *letter, guint n_suspects)
{
  gboolean has_place = (letter->certain_places & ~letter->shown_places) != 0;

  if (letter->is_shown)
    return has_place ? NEWS_POSITION : NEWS_NONE;
  if (letter->n_holders == n_suspects)
    return has_place ? NEWS_LETTER_AND_POSITION : NEWS_LETTER;
  return letter->n_holders > 0 ? NEWS_LIKELY_LETTER : NEWS_NONE;
}

static RecreMotusLetterHint
choose_letter (const RecreMotusBoard *board, const RecreMotusPosition *position)
{
  Letter letters[RECRE_N_LETTERS] = { 0 };
  RecreMotusLetterHint best = { .position = -1 };
  News best_news = NEWS_NONE;

  read_suspects (letters, position);
  read_board (letters, board);

  for (guint i = 0; i < RECRE_N_LETTERS; i++)
    {
      const Letter *letter = &letters[i];
      News news = get_news (letter, position->situation.answers.size);

      if (news == NEWS_NONE || news < best_news
          || (news == best_news && letter->n_holders <= best.n_holders))
        continue;
      best_news = news;
      best = (RecreMotusLetterHint){
        .letter = (char) ('a' + i),
        .n_holders = letter->n_holders,
        .position = g_bit_nth_lsf (letter->certain_places & ~letter->shown_places, -1),
      };
    }
  return best;
}

RecreMotusHint *
recre_motus_hint_new (const RecreMotusBoard *board, RecreMotusProgressFunc progress, gpointer data)
{
  g_autoptr (RecreMotusLexicon) lexicon = recre_motus_board_new_lexicon (board);
  g_autoptr (RecreMotusPosition) position =
      recre_motus_board_new_position (board, lexicon, board->n_rows);
  g_autoptr (RecreMotusHint) self = g_new0 (RecreMotusHint, 1);

  self->suspects = position->suspects;
  self->n_remaining = position->situation.answers.size;
  self->letter.position = -1;
  if (self->suspects == RECRE_MOTUS_SUSPECTS_NONE)
    return g_steal_pointer (&self);

  g_autoptr (RecreMotusSolver) solver =
      recre_motus_solver_new (lexicon, board->hard, progress, data);
  RecreMotusChoice choice = recre_motus_position_advise (position, solver);

  if (choice.guess == RECRE_MOTUS_NO_WORD)
    return NULL;

  self->letter = choose_letter (board, position);
  g_strlcpy (self->guess, lexicon->words[choice.guess].letters, sizeof self->guess);
  return g_steal_pointer (&self);
}

void
recre_motus_hint_free (RecreMotusHint *self)
{
  g_free (self);
}
