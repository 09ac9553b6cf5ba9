/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/patience/recre-tableau-notation.h"

char *
recre_tableau_format_move (const RecreTableau *self, RecreTableauMove move)
{
  if (recre_tableau_move_is_turn (move))
    return g_strdup ("t");

  RecreTableauPlace kind = recre_tableau_place_get_kind (move.to);
  GString *text = g_string_new (NULL);

  recre_card_id_append_code (move.card, text);
  g_string_append_c (text, ':');
  if (kind != RECRE_TABLEAU_COLUMN)
    g_string_append_c (text, kind == RECRE_TABLEAU_CELL ? 'c' : 'f');
  if (kind == RECRE_TABLEAU_COLUMN
      || (kind == RECRE_TABLEAU_CELL && move.to != recre_tableau_find_empty (self, kind)))
    g_string_append_c (text, '1' + move.to - kind);
  return g_string_free (text, FALSE);
}

static RecreTableauPlace
parse_numbered (const char *text, RecreTableauPlace kind, int n_places)
{
  int number = g_ascii_digit_value (text[0]);

  if (number < 1 || number > n_places || text[1] != '\0')
    return RECRE_TABLEAU_NOWHERE;
  return kind + number - 1;
}

static RecreTableauPlace
parse_place (const RecreTableau *self, const char *text, RecreCardId card)
{
  if (g_str_equal (text, "f"))
    return recre_tableau_move_home (card).to;

  /* With no free cell, the move is to a full one, so that its refusal names the rule. */
  if (g_str_equal (text, "c"))
    return MIN (recre_tableau_find_empty (self, RECRE_TABLEAU_CELL), RECRE_TABLEAU_FOUNDATION - 1);
  if (text[0] == 'c')
    return parse_numbered (text + 1, RECRE_TABLEAU_CELL, RECRE_TABLEAU_N_CELLS);
  return parse_numbered (text, RECRE_TABLEAU_COLUMN, RECRE_TABLEAU_MAX_COLUMNS);
}

gboolean
recre_tableau_parse_move (const RecreTableau *self, const char *text, RecreTableauMove *move)
{
  if (g_str_equal (text, "t"))
    *move = RECRE_TABLEAU_TURN;
  else if (recre_card_id_from_code (text, &move->card) && text[RECRE_CARD_CODE_LENGTH] == ':')
    move->to = parse_place (self, text + RECRE_CARD_CODE_LENGTH + 1, move->card);
  else
    return FALSE;
  return recre_tableau_has_place (self, move->to);
}
