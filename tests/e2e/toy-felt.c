/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A toy patience with a pile of every style, for test_felt.py. A label lists what its game is told.
 * Columns build down, the foundation takes an ace, and the hand takes anything. */

#include "cards/recre-card-set.h"
#include "config.h"
#include "ui/cards/recre-felt.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-widgets.h"

#include <string.h>

#define N_COLUMNS 8

enum
{
  STOCK,
  WASTE,
  FOUNDATION,
  HAND,
  FIRST_COLUMN,
};

static const struct
{
  const char *name;
  RecrePileStyle style;
  int x, y, width, height;
  const char *backs, *faces;
} deal[] = {
  { "Stock", RECRE_PILE_STACK, 0, 0, 1, 1, "2D3D", "" },
  { "Waste", RECRE_PILE_WASTE, 1, 0, 2, 1, "", "4D6DTDAH" },
  { "Foundation", RECRE_PILE_SQUARED, 7, 0, 1, 1, "", "" },
  { "Hand", RECRE_PILE_FAN, 0, 5, N_COLUMNS, 1, "", "JHQHKHAC" },
  { "Column 1", RECRE_PILE_COLUMN, 0, 1, 1, 4, "2C3C4C5C6CTC", "KSQSJSTS9S8S7S6S5S4S3S2SAS" },
  { "Column 2", RECRE_PILE_COLUMN, 1, 1, 1, 4, "2H3H", "7H6H" },
  { "Column 3", RECRE_PILE_COLUMN, 2, 1, 1, 4, "", "8C" },
  { "Column 4", RECRE_PILE_COLUMN, 3, 1, 1, 4, "", "" },
  { "Column 5", RECRE_PILE_COLUMN, 4, 1, 1, 4, "4H", "8D" },
  { "Column 6", RECRE_PILE_COLUMN, 5, 1, 1, 4, "", "KDQCJDTH" },
  { "Column 7", RECRE_PILE_COLUMN, 6, 1, 1, 4, "", "QD" },
  { "Column 8", RECRE_PILE_COLUMN, 7, 1, 1, 4, "", "KC" },
};

#define N_PILES G_N_ELEMENTS (deal)

typedef struct
{
  RecreFelt *felt;
  GtkLabel *log;
  RecrePileView *views[N_PILES];
  RecrePile piles[N_PILES];
  RecreCardSet backs, fresh;
} Toy;

static void
show (Toy *self)
{
  recre_felt_prepare (self->felt, TRUE);
  recre_pile_view_set_marks (self->views[HAND], &(RecreCardMarks){ .fresh = self->fresh });
  for (guint i = 0; i < N_PILES; i++)
    recre_pile_view_set_cards (self->views[i], deal[i].name, &self->piles[i], ~self->backs);
}

static void
note (Toy *self, const char *what, RecrePileView *view)
{
  g_autofree char *text =
      g_strdup_printf ("%s%s %s;", gtk_label_get_text (self->log), what,
                       view != NULL ? deal[recre_pile_view_get_id (view)].name : "cloth");

  gtk_label_set_text (self->log, text);
}

static gboolean
may_drag (gpointer data, const RecreDrop *drop)
{
  return recre_pile_view_get_id (drop->from) != STOCK;
}

static gboolean
may_drop (gpointer data, const RecreDrop *drop)
{
  guint to = recre_pile_view_get_id (drop->to);
  const RecrePile *pile = &((Toy *) data)->piles[to];
  RecreValue value = recre_card_id_get_value (drop->cards.cards[0]);

  if (to < FIRST_COLUMN)
    return to == HAND || (to == FOUNDATION && value == RECRE_VALUE_ACE);
  return pile->length == 0 ? value == RECRE_VALUE_ROI
                           : recre_card_id_get_value (pile->cards[pile->length - 1]) == value + 1;
}

static void
play (gpointer data, const RecreDrop *drop)
{
  Toy *self = data;
  RecrePile *to = &self->piles[recre_pile_view_get_id (drop->to)];
  RecrePile cards = drop->cards, result = { 0 };

  for (guint i = 0; i < cards.length; i++)
    recre_pile_remove (&self->piles[recre_pile_view_get_id (drop->from)], cards.cards[i]);
  self->fresh = drop->from != drop->to ? recre_pile_to_set (&cards) : 0;
  recre_pile_move (to, drop->position, &result);
  recre_pile_move (&cards, cards.length, &result);
  recre_pile_move (to, to->length, &result);
  *to = result;
  show (self);
}

static void
miss (gpointer data, const RecreDrop *drop)
{
  note (data, "missed", drop->to);
}

/* A click draws from the stock, and throws any other card away. */
static void
on_card_clicked (RecrePileView *view, guint card, Toy *self)
{
  recre_pile_remove (&self->piles[recre_pile_view_get_id (view)], card);
  if (view == self->views[STOCK])
    recre_pile_append (&self->piles[WASTE], card);
  self->backs &= ~RECRE_CARD_BIT (card);
  show (self);
}

static void
on_place_clicked (RecrePileView *view, Toy *self)
{
  note (self, "clicked", view);
}

static void
add_pile (Toy *self, GtkGrid *grid, guint id)
{
  g_autofree char *codes = g_strconcat (deal[id].backs, deal[id].faces, NULL);
  RecrePileView *view = recre_pile_view_new (deal[id].style, TRUE);

  recre_pile_parse (&self->piles[id], codes);
  for (guint i = 0; i < strlen (deal[id].backs) / RECRE_CARD_CODE_LENGTH; i++)
    self->backs |= RECRE_CARD_BIT (self->piles[id].cards[i]);
  self->views[id] = view;
  recre_pile_view_set_id (view, id);
  g_signal_connect (view, "card-clicked", G_CALLBACK (on_card_clicked), self);
  g_signal_connect (view, "place-clicked", G_CALLBACK (on_place_clicked), self);
  gtk_grid_attach (grid, GTK_WIDGET (view), deal[id].x, deal[id].y, deal[id].width,
                   deal[id].height);
}

static void
load_style (void)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  gtk_css_provider_load_from_resource (provider, APP_PATH "/styles/cards.css");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static void
on_activate (GtkApplication *application, Toy *self)
{
  static const RecreDropRules rules = { may_drag, may_drop, play, miss, .by_keyboard = TRUE };
  GtkGrid *grid =
      g_object_new (GTK_TYPE_GRID, "row-homogeneous", TRUE, "column-homogeneous", TRUE, NULL);

  recre_compat_init ();
  load_style ();
  self->felt = g_object_new (RECRE_TYPE_FELT, NULL);
  self->log = GTK_LABEL (recre_label_new ("", NULL));
  recre_felt_set_span (self->felt, 1.08 * N_COLUMNS, 6.3 * RECRE_PILE_HEIGHT);
  recre_felt_set_rules (self->felt, &rules, self);
  gtk_box_append (GTK_BOX (self->felt), GTK_WIDGET (grid));
  gtk_box_append (GTK_BOX (self->felt), GTK_WIDGET (self->log));

  for (guint id = 0; id < N_PILES; id++)
    add_pile (self, grid, id);
  recre_pile_view_set_repeats (self->views[STOCK], TRUE);
  recre_pile_view_set_emblem (self->views[STOCK], RECRE_EMBLEM_AGAIN);
  recre_pile_view_set_emblem (self->views[FOUNDATION], RECRE_EMBLEM_ACE);
  recre_pile_view_set_emblem (self->views[FIRST_COLUMN + 3], RECRE_EMBLEM_KING);
  recre_pile_view_set_ordered (self->views[HAND], TRUE);
  show (self);
  gtk_window_present (g_object_new (ADW_TYPE_APPLICATION_WINDOW, "application", application,
                                    "content", self->felt, "default-width", 800, "default-height",
                                    800, NULL));
}

static void
close_window (GtkApplication *application)
{
  gtk_window_destroy (gtk_application_get_active_window (application));
}

/* As the program does on GTK 4.8, to tell a screen reader where the focus is. */
static void
blink_focus (GtkApplication *application)
{
  GtkWindow *window = gtk_application_get_active_window (application);
  GtkWidget *focus = gtk_window_get_focus (window);

  gtk_window_set_focus (window, NULL);
  gtk_window_set_focus (window, focus);
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application =
      adw_application_new (APP_ID, G_APPLICATION_DEFAULT_FLAGS);
  g_autoptr (GSimpleAction) quit = g_simple_action_new ("quit", NULL);
  g_autoptr (GSimpleAction) blink = g_simple_action_new ("blink", NULL);
  Toy toy = { 0 };

  g_signal_connect (application, "activate", G_CALLBACK (on_activate), &toy);
  g_signal_connect_swapped (quit, "activate", G_CALLBACK (close_window), application);
  g_action_map_add_action (G_ACTION_MAP (application), G_ACTION (quit));
  g_signal_connect_swapped (blink, "activate", G_CALLBACK (blink_focus), application);
  g_action_map_add_action (G_ACTION_MAP (application), G_ACTION (blink));
  return g_application_run (G_APPLICATION (application), argc, argv);
}
