/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/table/recre-table-move.h"

#include <string.h>

#define DOWN "-down"
#define TRICKS "tricks-"

typedef enum
{
  END,
  NUMBER,
  SEAT,
  PLACE,
  CARD,
  CARDS,
  POINTS,
} Operand;

static const struct
{
  const char *name;
  Operand operands[4];
  gboolean has_side;
} verbs[RECRE_TABLE_N_VERBS] = {
  [RECRE_TABLE_SHUFFLE] = { "shuffle", { CARDS } },
  [RECRE_TABLE_CUT] = { "cut", { NUMBER } },
  [RECRE_TABLE_DRAW] = { "draw", { SEAT }, TRUE },
  [RECRE_TABLE_DEAL] = { "deal", { NUMBER, NUMBER }, TRUE },
  [RECRE_TABLE_DEAL_ALL] = { "deal-all", { NUMBER }, TRUE },
  [RECRE_TABLE_PLAY] = { "play", { CARD } },
  [RECRE_TABLE_PUT] = { "put", { CARD, PLACE, NUMBER }, TRUE },
  [RECRE_TABLE_SLIDE] = { "slide", { CARD, NUMBER } },
  [RECRE_TABLE_SWEEP] = { "sweep", { PLACE, PLACE }, TRUE },
  [RECRE_TABLE_REFILL] = { "refill", { CARDS } },
  [RECRE_TABLE_GATHER] = { "gather" },
  [RECRE_TABLE_TURN] = { "turn", { CARD } },
  [RECRE_TABLE_TURN_HAND] = { "turn-hand", { SEAT } },
  [RECRE_TABLE_SORT_SUIT] = { "sort-suit", { SEAT } },
  [RECRE_TABLE_SORT_VALUE] = { "sort-value", { SEAT } },
  [RECRE_TABLE_MIX] = { "mix", { SEAT, CARDS } },
  [RECRE_TABLE_SCORE] = { "score", { POINTS } },
  [RECRE_TABLE_STRIKE] = { "strike", { NUMBER } },
  [RECRE_TABLE_HIDE] = { "hide" },
  [RECRE_TABLE_PEEK] = { "peek", { SEAT } },
};

static const char *const place_names[RECRE_TABLE_N_PLACES] = {
  [RECRE_TABLE_PLAYED] = "played",
  [RECRE_TABLE_DISCARDS] = "discards",
  [RECRE_TABLE_DECK] = "deck",
};

RecreTablePlace
recre_table_place_of_tricks (guint seat)
{
  return RECRE_TABLE_FIRST_TRICKS + seat - 1;
}

gboolean
recre_table_place_is_hand (RecreTablePlace place)
{
  return place > RECRE_TABLE_DRAWN && place < RECRE_TABLE_FIRST_TRICKS;
}

gboolean
recre_table_place_is_tricks (RecreTablePlace place)
{
  return place >= RECRE_TABLE_FIRST_TRICKS && place < RECRE_TABLE_PLAYED;
}

guint
recre_table_place_get_seat (RecreTablePlace place)
{
  if (recre_table_place_is_tricks (place))
    return place - RECRE_TABLE_FIRST_TRICKS + 1;
  return recre_table_place_is_hand (place) ? place : 0;
}

static gboolean
read_number (const char *word, guint least, guint greatest, guint *number)
{
  guint64 wide;

  if (!g_ascii_string_to_unsigned (word, 10, least, greatest, &wide, NULL))
    return FALSE;
  *number = wide;
  return TRUE;
}

static gboolean
read_place (const char *word, guint *place)
{
  guint seat;

  if (g_str_has_prefix (word, TRICKS)
      && read_number (word + strlen (TRICKS), 1, RECRE_TABLE_MAX_PLAYERS, &seat))
    {
      *place = recre_table_place_of_tricks (seat);
      return TRUE;
    }
  for (*place = RECRE_TABLE_PLAYED; *place < RECRE_TABLE_N_PLACES; ++*place)
    if (g_str_equal (word, place_names[*place]))
      return TRUE;
  return read_number (word, 0, RECRE_TABLE_MAX_PLAYERS, place);
}

static gboolean
read_points (const char *word, RecreTableScore *score)
{
  g_auto (GStrv) numbers = g_strsplit (word, ",", RECRE_TABLE_MAX_PLAYERS);
  gint64 wide;

  for (GStrv number = numbers; *number != NULL; number++)
    {
      if (!g_ascii_string_to_signed (*number, 10, -RECRE_TABLE_MAX_POINTS, RECRE_TABLE_MAX_POINTS,
                                     &wide, NULL))
        return FALSE;
      score->points[score->n_seats++] = (int) wide;
    }
  return score->n_seats > 0;
}

static gboolean
read_operand (RecreTableMove *self, Operand operand, const char *word, guint *n_numbers)
{
  switch (operand)
    {
    case NUMBER:
      return read_number (word, 0, G_MAXUINT, &self->numbers[(*n_numbers)++]);
    case SEAT:
      return read_number (word, 0, RECRE_TABLE_MAX_PLAYERS, &self->numbers[(*n_numbers)++]);
    case PLACE:
      return read_place (word, &self->numbers[(*n_numbers)++]);
    case CARD:
      return recre_pile_parse (&self->cards, word) && self->cards.length == 1;
    case CARDS:
      return recre_pile_parse (&self->cards, word);
    case POINTS:
      return read_points (word, &self->score);
    case END:
    default:
      return FALSE;
    }
}

static gboolean
read_verb (RecreTableMove *self, const char *word)
{
  for (self->verb = 0; self->verb < RECRE_TABLE_N_VERBS; self->verb++)
    if (g_str_has_prefix (word, verbs[self->verb].name))
      {
        const char *rest = word + strlen (verbs[self->verb].name);

        self->face_down = verbs[self->verb].has_side && g_str_equal (rest, DOWN);
        if (self->face_down || *rest == '\0')
          return TRUE;
      }
  return FALSE;
}

gboolean
recre_table_move_parse (RecreTableMove *self, const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  guint n_numbers = 0;

  *self = (RecreTableMove){ 0 };
  if (words[0] == NULL || !read_verb (self, words[0]))
    return FALSE;

  const Operand *operand = verbs[self->verb].operands;

  for (GStrv word = words + 1; *word != NULL; word++)
    if (!read_operand (self, *operand++, *word, &n_numbers))
      return FALSE;
  return *operand == END;
}

static void
write_place (GString *text, RecreTablePlace place)
{
  if (place_names[place] != NULL)
    g_string_append (text, place_names[place]);
  else
    g_string_append_printf (text, "%s%u", recre_table_place_is_tricks (place) ? TRICKS : "",
                            recre_table_place_get_seat (place));
}

char *
recre_table_move_to_string (const RecreTableMove *self)
{
  GString *text = g_string_new (verbs[self->verb].name);
  const guint *number = self->numbers;

  if (self->face_down)
    g_string_append (text, DOWN);
  for (const Operand *operand = verbs[self->verb].operands; *operand != END; operand++)
    {
      g_string_append_c (text, ' ');
      if (*operand == PLACE)
        write_place (text, *number++);
      else if (*operand == NUMBER || *operand == SEAT)
        g_string_append_printf (text, "%u", *number++);
      else if (*operand == POINTS)
        for (guint i = 0; i < self->score.n_seats; i++)
          g_string_append_printf (text, "%s%d", i > 0 ? "," : "", self->score.points[i]);
      else
        for (guint i = 0; i < self->cards.length; i++)
          recre_card_id_append_code (self->cards.cards[i], text);
    }
  return g_string_free (text, FALSE);
}
