/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/president/ui/recre-president-board.h"

#include "games/president/recre-president.h"
#include "ui/cards/recre-narration.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

struct _RecrePresidentBoard
{
  RecreMatchBoard parent_instance;

  RecrePileView *played;
  RecrePileView *top;
  GtkWidget *owner;
  GtkWidget *sign;
};

G_DEFINE_FINAL_TYPE (RecrePresidentBoard, recre_president_board, RECRE_TYPE_MATCH_BOARD)

/* It stays in sight after its trick is over: otherwise nobody would see a closing 2. */
static RecreEvent
find_last_play (RecreMatch *match)
{
  guint n_events;
  const RecreEvent *events = recre_match_get_round_events (match, &n_events);

  while (n_events-- > 0)
    if (events[n_events].kind == &recre_event_played)
      return events[n_events];
  return (RecreEvent){ .seat = RECRE_NO_SEAT };
}

static char *
describe_trick (const RecrePresidentTable *table)
{
  if (table->n_to_give > 0)
    return g_strdup (_ ("Exchange of cards"));
  if (table->count == 0)
    return g_strdup (_ ("New trick"));
  if (table->must_match)
    return g_strdup (_ ("The same or nothing!"));
  return g_strdup_printf (ngettext ("%u card at a time", "%u cards at a time", table->count),
                          table->count);
}

static void
recre_president_board_show_middle (RecreMatchBoard *board, RecreMatch *match, guint near)
{
  RecrePresidentBoard *self = RECRE_PRESIDENT_BOARD (board);
  const RecrePresidentTable *table = recre_president_get_table (RECRE_PRESIDENT (match));
  RecreEvent last = find_last_play (match);
  RecrePile top = recre_card_set_to_pile (last.cards);
  RecrePile played = recre_match_list_laid (match, ~last.cards);
  g_autofree char *owner = last.cards != 0 ? recre_narrate_seat_label (match, last.seat) : NULL;
  g_autofree char *trick = describe_trick (table);
  g_autofree char *sign = g_strjoin ("\n", trick, table->reversed ? _ ("Revolution!") : NULL, NULL);

  recre_pile_view_set_marks (self->played, &(RecreCardMarks){ .dimmed = RECRE_ALL_CARDS });
  recre_pile_view_set_cards (self->played, _ ("Played"), &played, table->trick);
  recre_pile_view_set_marks (self->top, &(RecreCardMarks){ .dimmed = ~table->top });
  recre_pile_view_set_cards (self->top, table->top != 0 ? _ ("To beat") : _ ("Last played"), &top,
                             RECRE_ALL_CARDS);
  gtk_label_set_text (GTK_LABEL (self->owner), owner != NULL ? owner : _ ("To beat"));
  gtk_label_set_text (GTK_LABEL (self->sign), sign);
  gtk_widget_set_visible (self->sign, recre_match_get_phase (match) == RECRE_PHASE_TURN);
}

static char *
recre_president_board_describe_middle (RecreMatch *match)
{
  const RecrePresidentTable *table = recre_president_get_table (RECRE_PRESIDENT (match));
  g_autofree char *top = recre_card_set_dup_values (table->top);
  GString *text = g_string_new (NULL);

  if (recre_match_get_phase (match) != RECRE_PHASE_TURN)
    return g_string_free (text, FALSE);

  if (table->n_to_give > 0)
    g_string_assign (text, _ ("Cards are being exchanged."));
  else if (table->top == 0)
    g_string_assign (text, _ ("A new trick begins."));
  else
    g_string_printf (text, _ ("To beat: %s."), top);
  recre_narration_add (text, table->must_match ? _ ("The same or nothing!") : NULL);
  recre_narration_add (text, table->reversed ? _ ("Revolution!") : NULL);
  return g_string_free (text, FALSE);
}

static char *
recre_president_board_describe_seat (RecreMatch *match, guint seat)
{
  const RecrePresidentTable *table = recre_president_get_table (RECRE_PRESIDENT (match));

  if (table->passed & ~table->finished & 1U << seat)
    return g_strdup (_ ("passed"));
  return table->titles[seat] != RECRE_PRESIDENT_TITLE_NONE
             ? g_strdup (recre_president_title_get_name (table->titles[seat]))
             : NULL;
}

static char *
recre_president_board_describe_past (RecreMatch *match, guint seat)
{
  RecrePresidentTitle title =
      recre_president_get_table (RECRE_PRESIDENT (match))->past_titles[seat];

  if (title == RECRE_PRESIDENT_TITLE_NONE || title == RECRE_PRESIDENT_TITLE_NEUTRAL)
    return NULL;
  /* Translators: a title of the last round, such as “President”. Keep it short. */
  return g_strdup_printf (_ ("was %s"), recre_president_title_get_name (title));
}

static void
recre_president_board_build_middle (RecreMatchBoard *board, GtkGrid *middle, gboolean interactive)
{
  RecrePresidentBoard *self = RECRE_PRESIDENT_BOARD (board);

  self->played = recre_pile_view_new (RECRE_PILE_HEAP, FALSE);
  self->top = recre_pile_view_new (RECRE_PILE_FAN, FALSE);
  recre_match_board_set_target (board, self->top);
  self->owner = gtk_label_new (NULL);
  self->sign = recre_label_new ("", "sign");
  gtk_grid_attach (middle,
                   recre_felt_new_spot (GTK_WIDGET (self->played), gtk_label_new (_ ("Played"))), 0,
                   0, 2, 1);
  gtk_grid_attach (middle, g_object_new (ADW_TYPE_BIN, "child", self->sign, NULL), 5, 0, 2, 1);
  gtk_grid_attach (middle, recre_felt_new_spot (GTK_WIDGET (self->top), self->owner), 2, 0, 3, 1);
}

static void
recre_president_board_class_init (RecrePresidentBoardClass *klass)
{
  RecreMatchBoardClass *board_class = RECRE_MATCH_BOARD_CLASS (klass);

  board_class->lowest_value = RECRE_PRESIDENT_LOWEST_VALUE;
  board_class->build_middle = recre_president_board_build_middle;
  board_class->show_middle = recre_president_board_show_middle;
  board_class->describe_middle = recre_president_board_describe_middle;
  board_class->describe_seat = recre_president_board_describe_seat;
  board_class->describe_past = recre_president_board_describe_past;
}

static void
recre_president_board_init (RecrePresidentBoard *self)
{
}
