/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paper/recre-crossword.h"

#include <string.h>

#define MOST_WORDS 16
#define USUAL_SIDE 18
#define N_DRAFTS 60

/* The first word starts in the middle, and the grid may grow to its full size on any side of it. */
#define MIDDLE (RECRE_GRID_MAX_SIDE + 1)
#define BOARD_SIDE (2 * MIDDLE + 1)

typedef struct
{
  RecreSquare first;
  RecreSquare last;
} Bounds;

typedef struct
{
  int largest_side;
  char letters[BOARD_SIDE][BOARD_SIDE];
  Bounds bounds;
  RecrePlacement placements[MOST_WORDS];
  guint n_placements;
  int n_crossings;
  int n_apart;
} Draft;

/* The best place found so far for a word. */
typedef struct
{
  RecrePlacement place;
  int n_crossings; /* -1 until there is one */
  int bulk;
} Choice;

static const RecreSquare across = { 1, 0 }, down = { 0, 1 };

static Bounds
extend (Bounds bounds, const RecrePlacement *place)
{
  RecreSquare end = recre_placement_get_square (place, place->length - 1);

  return (Bounds){ { MIN (bounds.first.x, place->start.x), MIN (bounds.first.y, place->start.y) },
                   { MAX (bounds.last.x, end.x), MAX (bounds.last.y, end.y) } };
}

static RecreSquare
measure (Bounds bounds)
{
  return (RecreSquare){ bounds.last.x - bounds.first.x + 1, bounds.last.y - bounds.first.y + 1 };
}

/* Height costs more than width, since the clues go under the grid. */
static int
measure_bulk (Bounds bounds)
{
  return 2 * measure (bounds).x + 3 * measure (bounds).y;
}

static char
get_letter (const Draft *self, RecreSquare square)
{
  return self->letters[square.y][square.x];
}

/* -1 if the word cannot go there. */
static int
count_crossings (const Draft *self, const RecrePlacement *place)
{
  RecreSquare size = measure (extend (self->bounds, place));
  int n_crossings = 0;
  char previous = 0;

  if (MAX (size.x, size.y) > self->largest_side
      || get_letter (self, recre_placement_get_square (place, -1)) != 0
      || get_letter (self, recre_placement_get_square (place, place->length)) != 0)
    return -1;

  for (int i = 0; i < place->length; i++)
    {
      RecrePlacement sideways = { .start = recre_placement_get_square (place, i),
                                  .step = { place->step.y, place->step.x } };
      char there = get_letter (self, sideways.start);

      if (there != 0 ? there != place->word->letters[i] || previous != 0
                     : get_letter (self, recre_placement_get_square (&sideways, -1)) != 0
                           || get_letter (self, recre_placement_get_square (&sideways, 1)) != 0)
        return -1;
      n_crossings += there != 0;
      previous = there;
    }
  return n_crossings;
}

static void
consider (const Draft *self, Choice *choice, RecreSquare start, RecreSquare step)
{
  RecrePlacement place = { choice->place.word, start, step, choice->place.length };
  int n_crossings = count_crossings (self, &place);
  int bulk = measure_bulk (extend (self->bounds, &place));

  if (n_crossings > choice->n_crossings
      || (n_crossings == choice->n_crossings && bulk < choice->bulk))
    *choice = (Choice){ place, n_crossings, bulk };
}

static void
consider_crossing (const Draft *self, Choice *choice)
{
  for (const RecrePlacement *other = self->placements;
       other < self->placements + self->n_placements; other++)
    for (int i = 0; i < other->length; i++)
      for (int j = 0; j < choice->place.length; j++)
        if (other->word->letters[i] == choice->place.word->letters[j])
          {
            RecrePlacement from = { .start = recre_placement_get_square (other, i),
                                    .step = { other->step.y, other->step.x } };

            consider (self, choice, recre_placement_get_square (&from, -j), from.step);
          }
}

static void
consider_anywhere (const Draft *self, Choice *choice)
{
  if (self->n_placements == 0)
    {
      consider (self, choice, self->bounds.first, across);
      return;
    }

  for (int y = self->bounds.first.y; y <= self->bounds.last.y + 2; y++)
    for (int x = self->bounds.first.x; x <= self->bounds.last.x + 2; x++)
      {
        consider (self, choice, (RecreSquare){ x, y }, across);
        consider (self, choice, (RecreSquare){ x, y }, down);
      }
}

/* Writes the first of @words for which @search finds a place, and removes it from them. */
static gboolean
write_one (Draft *self, GPtrArray *words, void (*search) (const Draft *, Choice *))
{
  for (guint i = 0; i < words->len; i++)
    {
      const RecrePuzzleWord *word = words->pdata[i];
      Choice choice = { { .word = word, .length = (int) strlen (word->letters) }, -1 };

      search (self, &choice);
      if (choice.n_crossings < 0)
        continue;

      for (int j = 0; j < choice.place.length; j++)
        {
          RecreSquare square = recre_placement_get_square (&choice.place, j);

          self->letters[square.y][square.x] = word->letters[j];
        }
      self->placements[self->n_placements++] = choice.place;
      self->bounds = extend (self->bounds, &choice.place);
      self->n_crossings += choice.n_crossings;
      self->n_apart += choice.n_crossings == 0;
      g_ptr_array_remove_index (words, i);
      return TRUE;
    }
  return FALSE;
}

/* Tries the first @n_words of @waiting in a random order. */
static void
write_draft (Draft *self, const GPtrArray *waiting, guint n_words, RecreRandom *random)
{
  g_autoptr (GPtrArray) words = g_ptr_array_new ();

  *self =
      (Draft){ .largest_side = USUAL_SIDE, .bounds = { { MIDDLE, MIDDLE }, { MIDDLE, MIDDLE } } };
  for (guint i = 0; i < n_words; i++)
    {
      RecrePuzzleWord *word = waiting->pdata[i];

      self->largest_side = MAX (self->largest_side, (int) strlen (word->letters));
      g_ptr_array_insert (words, (int) recre_random_below (random, i + 1), word);
    }
  while (words->len > 0)
    if (!write_one (self, words, consider_crossing) && !write_one (self, words, consider_anywhere))
      return;
}

/* Each term outweighs the next: all the words, in one piece, well knit and small. */
static int
rate (const Draft *self)
{
  return 10000 * (int) self->n_placements - 300 * self->n_apart + 6 * self->n_crossings
         - measure_bulk (self->bounds);
}

static int
compare_starts (gconstpointer a, gconstpointer b)
{
  RecreSquare first = ((const RecrePlacement *) a)->start;
  RecreSquare second = ((const RecrePlacement *) b)->start;

  return first.y != second.y ? first.y - second.y : first.x - second.x;
}

static RecreCrossword *
finish (const Draft *draft)
{
  RecreCrossword *self = g_new (RecreCrossword, 1);
  guint number = 0;

  self->width = measure (draft->bounds).x;
  self->height = measure (draft->bounds).y;
  self->placements = g_array_new (FALSE, FALSE, sizeof (RecrePlacement));
  g_array_append_vals (self->placements, draft->placements, draft->n_placements);
  g_array_sort (self->placements, compare_starts);
  for (guint i = 0; i < self->placements->len; i++)
    {
      RecrePlacement *place = &g_array_index (self->placements, RecrePlacement, i);

      place->start.x -= draft->bounds.first.x;
      place->start.y -= draft->bounds.first.y;
      number += i == 0 || compare_starts (place - 1, place) != 0;
      place->number = number;
    }
  return self;
}

static void
free_crossword (gpointer crossword)
{
  g_array_unref (((RecreCrossword *) crossword)->placements);
  g_free (crossword);
}

GPtrArray *
recre_crossword_make_all (const GPtrArray *words, RecreRandom *random)
{
  g_autoptr (GPtrArray) waiting = g_ptr_array_copy ((GPtrArray *) words, NULL, NULL);
  GPtrArray *grids = g_ptr_array_new_with_free_func (free_crossword);

  while (waiting->len > 0)
    {
      guint n_words = recre_puzzle_words_share (waiting->len, MOST_WORDS);
      Draft best, draft;

      write_draft (&best, waiting, n_words, random);
      for (guint i = 1; i < N_DRAFTS; i++)
        {
          write_draft (&draft, waiting, n_words, random);
          if (rate (&draft) > rate (&best))
            best = draft;
        }

      g_ptr_array_add (grids, finish (&best));
      for (guint i = 0; i < best.n_placements; i++)
        g_ptr_array_remove (waiting, (gpointer) best.placements[i].word);
    }
  return grids;
}
