/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paper/recre-word-search.h"

#include "words/recre-conventions.h"

#include <math.h>
#include <string.h>

#define MOST_WORDS 20
#define SMALLEST_SIDE 8
#define SQUARES_PER_LETTER 1.7
#define TRIES_PER_SIDE 4
#define TRIES_PER_WAY 120

typedef struct
{
  const RecreConventions *conventions;
  RecreRandom *random;

  /* What must not appear by chance, forwards and backwards. */
  GHashTable *crude;
  GHashTable *hidden;

  RecreWordSearch *grid;
} Builder;

/* Words are written along the first three. */
static const RecreSquare axes[] = { { 1, 0 }, { 0, 1 }, { 1, 1 }, { 1, -1 } };

static void
free_grid (gpointer grid)
{
  g_array_unref (((RecreWordSearch *) grid)->placements);
  g_free (grid);
}

/* Words inside words */

static const char *
get_letters (const GPtrArray *words, guint index)
{
  return ((const RecrePuzzleWord *) words->pdata[index])->letters;
}

/* 1 if @part is read forwards from @text, -1 if it is read backwards to there, else 0. */
static int
match (const char *text, const char *part)
{
  gsize length = strlen (part), n_backwards = 0;

  if (strlen (text) < length)
    return 0;
  if (memcmp (text, part, length) == 0)
    return 1;

  while (n_backwards < length && text[n_backwards] == part[length - 1 - n_backwards])
    n_backwards++;
  return n_backwards == length ? -1 : 0;
}

static guint
count_matches (const char *text, const char *part)
{
  guint count = 0;

  for (; *text != '\0'; text++)
    count += match (text, part) != 0;
  return count;
}

/* Of two words that hold each other, such as "côte" and "côté", the first is the host. */
static gboolean
is_nested (const GPtrArray *words, guint index)
{
  const char *letters = get_letters (words, index);

  for (guint i = 0; i < words->len; i++)
    if (count_matches (get_letters (words, i), letters) > 0
        && (i < index || strlen (get_letters (words, i)) > strlen (letters)))
      return TRUE;
  return FALSE;
}

/* "bon" cannot share a grid with "bonbon", nor "chat" with both "chaton" and "achat". */
static gboolean
can_share_grid (const GPtrArray *words)
{
  guint counts[MOST_WORDS] = { 0 };

  for (guint host = 0; host < words->len; host++)
    {
      if (is_nested (words, host))
        continue;

      for (guint i = 0; i < words->len; i++)
        if ((counts[i] += count_matches (get_letters (words, host), get_letters (words, i))) > 1)
          return FALSE;
    }
  return TRUE;
}

static GPtrArray *
choose_words (const GPtrArray *waiting, guint most)
{
  GPtrArray *words = g_ptr_array_new ();

  for (guint i = 0; i < waiting->len && words->len < most; i++)
    {
      g_ptr_array_add (words, waiting->pdata[i]);
      if (!can_share_grid (words))
        g_ptr_array_remove_index (words, words->len - 1);
    }
  return words;
}

/* Puts first the words that the grid of @chosen refused, so that they get company in another. */
static void
advance_refused (GPtrArray *waiting, GPtrArray *chosen)
{
  for (guint i = 0, n_moved = 0; i < waiting->len; i++)
    if (!g_ptr_array_find (chosen, waiting->pdata[i], NULL))
      g_ptr_array_insert (waiting, (int) n_moved++, g_ptr_array_steal_index (waiting, i));
}

/* Writing letters */

static char
get_letter (const RecreWordSearch *grid, RecreSquare square)
{
  if (square.x < 0 || square.y < 0 || square.x >= grid->side || square.y >= grid->side)
    return 0;
  return grid->letters[square.y][square.x];
}

/* Whether a crude or a hidden word runs through the start of @line, other than between its squares
 * @first and @last. */
static gboolean
line_spells (const Builder *self, const RecrePlacement *line, int first, int last)
{
  int from = 0;

  while (get_letter (self->grid, recre_placement_get_square (line, from - 1)) != 0)
    from--;
  for (; from <= 0; from++)
    {
      char text[RECRE_GRID_MAX_SIDE + 1] = { 0 };

      for (int to = from; get_letter (self->grid, recre_placement_get_square (line, to)) != 0; to++)
        {
          text[to - from] = get_letter (self->grid, recre_placement_get_square (line, to));
          if (to >= 0 && (from < first || to > last)
              && (g_hash_table_contains (self->crude, text)
                  || g_hash_table_contains (self->hidden, text)))
            return TRUE;
        }
    }
  return FALSE;
}

static gboolean
spells_by_chance (const Builder *self, const RecrePlacement *written)
{
  for (int i = 0; i < written->length; i++)
    for (gsize axis = 0; axis < G_N_ELEMENTS (axes); axis++)
      {
        RecrePlacement line = { .start = recre_placement_get_square (written, i),
                                .step = axes[axis] };
        gboolean is_along = line.step.x == written->step.x && line.step.y == written->step.y;

        if (line_spells (self, &line, is_along ? -i : 0, is_along ? written->length - 1 - i : 0))
          return TRUE;
      }
  return FALSE;
}

/* Words may cross, but not run over each other. */
static gboolean
has_room (const RecreWordSearch *grid, const RecrePlacement *place, const char *letters)
{
  char previous = 0;

  for (int i = 0; i < place->length; i++)
    {
      char there = get_letter (grid, recre_placement_get_square (place, i));

      if (there != 0 && (there != letters[i] || previous != 0))
        return FALSE;
      previous = there;
    }
  return TRUE;
}

static gboolean
try_writing (const Builder *self, const RecrePlacement *place, const char *letters)
{
  if (!has_room (self->grid, place, letters))
    return FALSE;

  RecreWordSearch before = *self->grid;

  for (int i = 0; i < place->length; i++)
    {
      RecreSquare square = recre_placement_get_square (place, i);

      self->grid->letters[square.y][square.x] = letters[i];
    }
  if (!spells_by_chance (self, place))
    return TRUE;

  *self->grid = before;
  return FALSE;
}

static gboolean
write_word (const Builder *self, RecrePlacement *place)
{
  int side = self->grid->side;

  /* A long diagonal would cut the grid in two, and force the other words to lie along it. */
  guint n_ways = 3 * place->length > 2 * side ? 2 : 3;
  guint first_way = recre_random_below (self->random, n_ways);

  for (guint i = 0; i < n_ways * TRIES_PER_WAY; i++)
    {
      place->step = axes[(first_way + i / TRIES_PER_WAY) % n_ways];
      place->start.x =
          (int) recre_random_below (self->random, side - place->step.x * (place->length - 1));
      place->start.y =
          (int) recre_random_below (self->random, side - place->step.y * (place->length - 1));
      if (try_writing (self, place, place->word->letters))
        return TRUE;
    }
  return FALSE;
}

/* The language's common letters come more often, so that the words do not stand out. */
static gboolean
fill_square (const Builder *self, RecreSquare square)
{
  const RecreAlphabet *alphabet = &self->conventions->alphabet;
  const RecrePlacement place = { .start = square, .step = axes[0], .length = 1 };
  guint size = recre_alphabet_get_size (alphabet);
  guint rank = recre_random_below (self->random, 1 + recre_random_below (self->random, size));

  for (guint i = 0; i < size; i++)
    {
      const char *at =
          g_utf8_offset_to_pointer (self->conventions->by_frequency, (rank + i) % size);
      const char letter[] = { recre_alphabet_pack_letter (alphabet, g_utf8_get_char (at)), '\0' };

      if (try_writing (self, &place, letter))
        return TRUE;
    }
  return FALSE;
}

static gboolean
try_side (const Builder *self, const GPtrArray *hosts, int side)
{
  RecreWordSearch *grid = self->grid;

  grid->side = side;
  memset (grid->letters, 0, sizeof grid->letters);
  for (guint i = 0; i < hosts->len; i++)
    if (!write_word (self, hosts->pdata[i]))
      return FALSE;
  for (int y = 0; y < side; y++)
    for (int x = 0; x < side; x++)
      if (grid->letters[y][x] == 0 && !fill_square (self, (RecreSquare){ x, y }))
        return FALSE;
  return TRUE;
}

static int
compare_lengths (gconstpointer a, gconstpointer b)
{
  return (*(const RecrePlacement *const *) b)->length
         - (*(const RecrePlacement *const *) a)->length;
}

static gboolean
write_hosts (const Builder *self, GPtrArray *hosts)
{
  int side = SMALLEST_SIDE, n_letters = 0;

  g_ptr_array_sort (hosts, compare_lengths);
  for (guint i = 0; i < hosts->len; i++)
    {
      const RecrePlacement *host = hosts->pdata[i];

      n_letters += host->length;
      side = MAX (side, host->length);
    }
  side = CLAMP ((int) ceil (sqrt (SQUARES_PER_LETTER * n_letters)), side, RECRE_GRID_MAX_SIDE);

  for (; side <= RECRE_GRID_MAX_SIDE; side++)
    for (guint i = 0; i < TRIES_PER_SIDE; i++)
      if (try_side (self, hosts, side))
        return TRUE;
  return FALSE;
}

static void
find_in_host (RecrePlacement *place, const RecrePlacement *host)
{
  for (int i = 0; i < host->length; i++)
    {
      int way = match (host->word->letters + i, place->word->letters);

      if (way != 0)
        {
          place->start = recre_placement_get_square (host, way > 0 ? i : i + place->length - 1);
          place->step = (RecreSquare){ way * host->step.x, way * host->step.y };
        }
    }
}

static void
add_both_ways (GHashTable *set, const char *letters)
{
  g_hash_table_add (set, g_strdup (letters));
  g_hash_table_add (set, g_strreverse (g_strdup (letters)));
}

static RecreWordSearch *
make_grid (Builder *self, const GPtrArray *words)
{
  g_autoptr (GPtrArray) hosts = g_ptr_array_new ();
  RecreWordSearch *grid = self->grid = g_new0 (RecreWordSearch, 1);

  g_hash_table_remove_all (self->hidden);
  grid->placements = g_array_new (FALSE, TRUE, sizeof (RecrePlacement));
  g_array_set_size (grid->placements, words->len);
  for (guint i = 0; i < words->len; i++)
    {
      RecrePlacement *place = &g_array_index (grid->placements, RecrePlacement, i);

      place->word = words->pdata[i];
      place->length = (int) strlen (place->word->letters);
      add_both_ways (self->hidden, place->word->letters);
      if (!is_nested (words, i))
        g_ptr_array_add (hosts, place);
    }

  if (!write_hosts (self, hosts))
    {
      free_grid (grid);
      return NULL;
    }

  grid->has_nested_word = hosts->len < words->len;
  for (guint i = 0; i < words->len; i++)
    for (guint host = 0; host < hosts->len && is_nested (words, i); host++)
      find_in_host (&g_array_index (grid->placements, RecrePlacement, i), hosts->pdata[host]);
  return grid;
}

/* Takes the words of one grid from @waiting: fewer if they do not fit together. */
static void
add_grid (Builder *self, GPtrArray *waiting, guint most, GPtrArray *grids, GPtrArray *left_out)
{
  for (guint share = recre_puzzle_words_share (waiting->len, most); share > 0; share /= 2)
    {
      g_autoptr (GPtrArray) words = choose_words (waiting, share);
      RecreWordSearch *grid = make_grid (self, words);

      if (grid != NULL)
        {
          g_ptr_array_add (grids, grid);
          for (guint i = 0; i < words->len; i++)
            g_ptr_array_remove (waiting, words->pdata[i]);
          return;
        }
    }
  g_ptr_array_add (left_out, g_ptr_array_steal_index (waiting, 0));
}

GPtrArray *
recre_word_search_make_all (const GPtrArray *words, RecreLanguage language,
                            const char *const *crude, RecreRandom *random, GPtrArray *left_out)
{
  g_autoptr (GHashTable) banned = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) hidden = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) waiting = g_ptr_array_copy ((GPtrArray *) words, NULL, NULL);
  g_autoptr (GPtrArray) first = choose_words (words, MOST_WORDS);
  Builder builder = { recre_conventions_get (language), random, banned, hidden };
  GPtrArray *grids = g_ptr_array_new_with_free_func (free_grid);

  /* A short list that needs two grids fills both, rather than leave a word alone on the second. */
  guint most = first->len < words->len ? MIN (MOST_WORDS, (words->len + 1) / 2) : MOST_WORDS;

  if (words->len <= MOST_WORDS)
    advance_refused (waiting, first);
  for (; *crude != NULL; crude++)
    add_both_ways (banned, *crude);
  while (waiting->len > 0)
    add_grid (&builder, waiting, grids->len == 0 ? most : MOST_WORDS, grids, left_out);
  return grids;
}
