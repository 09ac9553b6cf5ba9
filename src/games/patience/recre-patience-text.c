/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/patience/recre-patience-text.h"

#include <glib/gi18n.h>

static RecreCardId
get_top (const RecrePile *pile)
{
  return pile->cards[pile->length - 1];
}

/* Takes @part. */
static void
append (GString *text, const char *separator, char *part)
{
  g_string_append_printf (text, "%s%s", text->len > 0 ? separator : "", part);
  g_free (part);
}

char *
recre_tableau_name_place (RecreTableauPlace place)
{
  RecreTableauPlace kind = recre_tableau_place_get_kind (place);

  if (kind == RECRE_TABLEAU_COLUMN)
    return g_strdup_printf (_ ("Column %u"), place - kind + 1);
  if (kind == RECRE_TABLEAU_CELL)
    return g_strdup_printf (_ ("Cell %u"), place - kind + 1);
  if (kind == RECRE_TABLEAU_FOUNDATION)
    /* Translators: %s is a suit. */
    return g_strdup_printf (_ ("Foundation of %s"), recre_suit_get_name (place - kind));
  return g_strdup (kind == RECRE_TABLEAU_STOCK ? _ ("Stock") : _ ("Waste"));
}

/* The whole of a column can be read, as many cards of the waste as a turn takes, and one of any
 * other pile. */
static guint
count_in_sight (const RecreTableau *self, RecreTableauPlace place)
{
  if (recre_tableau_place_get_kind (place) == RECRE_TABLEAU_COLUMN)
    return RECRE_N_CARDS;
  return place == RECRE_TABLEAU_WASTE ? recre_tableau_get_draw (self) : 1;
}

char *
recre_tableau_describe_place (const RecreTableau *self, RecreTableauPlace place)
{
  const RecrePile *pile = &self->piles[place];
  guint n_backs = recre_card_set_count (recre_pile_to_set (pile) & self->face_down);
  g_autofree char *name = recre_tableau_name_place (place);
  g_autoptr (GString) cards = g_string_new (NULL);

  if (n_backs > 0)
    g_string_printf (cards, ngettext ("%u card face down", "%u cards face down", n_backs), n_backs);
  for (guint i = n_backs; i < pile->length; i++)
    if (pile->length - i <= count_in_sight (self, place))
      append (cards, ", ", recre_card_id_dup_name (pile->cards[i]));

  g_autofree char *line = pile->length == 0
                              ? g_strdup_printf (C_ ("pile", "%s, empty"), name)
                              : g_strdup_printf (C_ ("name and value", "%s: %s"), name, cards->str);

  return g_strconcat (line, ".", NULL);
}

char *
recre_tableau_describe (const RecreTableau *self)
{
  GString *text = g_string_new (NULL);

  for (RecreTableauPlace place = 0; place < RECRE_TABLEAU_N_PLACES; place++)
    if (recre_tableau_has_place (self, place))
      append (text, " ", recre_tableau_describe_place (self, place));
  return g_string_free (text, FALSE);
}

static char *
describe_target (const RecreTableau *self, RecreTableauPlace to)
{
  if (recre_tableau_place_get_kind (to) == RECRE_TABLEAU_FOUNDATION)
    /* Translators: this and the next three end "Put the 7 of hearts…" and "You put…". */
    return g_strdup (_ ("on its foundation"));
  if (recre_tableau_place_get_kind (to) == RECRE_TABLEAU_CELL)
    return g_strdup_printf (_ ("in cell %u"), to - RECRE_TABLEAU_CELL + 1);
  if (self->piles[to].length == 0)
    return g_strdup_printf (_ ("in column %u"), to + 1);

  g_autofree char *base = recre_card_set_dup_names (RECRE_CARD_BIT (get_top (&self->piles[to])));

  return g_strdup_printf (_ ("on %s, in column %u"), base, to + 1);
}

char *
recre_tableau_describe_hint (const RecreTableau *self, RecreTableauMove move)
{
  if (recre_tableau_move_is_turn (move))
    return g_strdup (self->piles[RECRE_TABLEAU_STOCK].length > 0 ? _ ("Draw from the stock.")
                                                                 : _ ("Turn the waste over."));

  g_autofree char *card = recre_card_set_dup_names (RECRE_CARD_BIT (move.card));
  g_autofree char *target = describe_target (self, move.to);

  /* Translators: "Put the 7 of hearts on its foundation." */
  return g_strdup_printf (_ ("Put %s %s."), card, target);
}

static RecreCardSet
get_cards_home (const RecreTableau *self)
{
  RecreCardSet cards = 0;

  for (RecreSuit suit = 0; suit < RECRE_N_SUITS; suit++)
    cards |= recre_pile_to_set (&self->piles[RECRE_TABLEAU_FOUNDATION + suit]);
  return cards;
}

static void
append_top (GString *text, const RecreTableau *before, const RecreTableau *after,
            RecreTableauPlace place)
{
  const RecrePile *was = &before->piles[place], *is = &after->piles[place];

  if (is->length == 0 && was->length > 0)
    append (text, " ", recre_tableau_describe_place (after, place));
  if (is->length == 0 || (was->length > 0 && get_top (was) == get_top (is)))
    return;

  g_autofree char *name = recre_tableau_name_place (place);
  g_autofree char *top = recre_card_id_dup_name (get_top (is));

  append (text, " ", g_strdup_printf (_ ("%s. On top: %s."), name, top));
}

char *
recre_tableau_describe_move (const RecreTableau *self, RecreTableauMove move,
                             const RecreTableau *after)
{
  GString *text = g_string_new (NULL);
  RecreCardSet sent = get_cards_home (after) & ~get_cards_home (self) & ~RECRE_CARD_BIT (move.card);

  if (!recre_tableau_move_is_turn (move))
    {
      g_autofree char *card = recre_card_set_dup_names (RECRE_CARD_BIT (move.card));
      g_autofree char *target = describe_target (self, move.to);

      g_string_printf (text, _ ("You put %s %s."), card, target);
    }
  else if (self->piles[RECRE_TABLEAU_STOCK].length == 0)
    g_string_assign (text, _ ("You turn the waste over."));
  if (recre_tableau_is_won (after))
    return g_string_free (text, FALSE);

  if (sent != 0)
    {
      g_autofree char *cards = recre_card_set_dup_names (sent);

      append (text, " ", g_strdup_printf (_ ("Sent to the foundations: %s."), cards));
    }
  for (RecreTableauPlace place = 0; place < RECRE_TABLEAU_MAX_COLUMNS; place++)
    if (place != move.to)
      append_top (text, self, after, place);
  append_top (text, self, after, RECRE_TABLEAU_WASTE);
  return g_string_free (text, FALSE);
}

char *
recre_patience_describe_score (guint n_moves)
{
  return g_strdup_printf (ngettext ("%u move", "%u moves", n_moves), n_moves);
}
