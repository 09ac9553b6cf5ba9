/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/cards/recre-exchange-view.h"

#include "cards/recre-story.h"
#include "ui/cards/recre-card-art.h"
#include "ui/recre-paint.h"
#include "ui/recre-widgets.h"

#define CAPTION_CHARACTERS 24

static void
draw_card (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer card)
{
  recre_paint_fit (cr, width, height, RECRE_CARD_WIDTH + 2 * RECRE_CARD_SHADOW,
                   RECRE_CARD_HEIGHT + 2 * RECRE_CARD_SHADOW);
  cairo_translate (cr, RECRE_CARD_SHADOW, RECRE_CARD_SHADOW);
  recre_card_art_draw_face (cr, GTK_WIDGET (area), GPOINTER_TO_UINT (card));
}

static GtkWidget *
new_card (RecreCardId card)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                                  "css-name", "gift", NULL);
  g_autofree char *name = recre_card_set_dup_names (RECRE_CARD_BIT (card));

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_card, GUINT_TO_POINTER (card),
                                  NULL);
  recre_widget_set_label (area, name);
  return area;
}

static GtkWidget *
new_gift (const RecreEvent *event, const RecreSetup *setup, guint viewer)
{
  GtkBox *gift = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  GtkBox *cards = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, NULL);
  g_autofree char *story = recre_story_tell (event, 1, setup, viewer);
  GtkWidget *caption = recre_label_new (story, NULL);

  for (RecreCardSet rest = recre_event_seen_by (event, viewer).cards; rest != 0;)
    gtk_box_append (cards, new_card (recre_card_set_pop (&rest)));
  gtk_label_set_max_width_chars (GTK_LABEL (caption), CAPTION_CHARACTERS);
  gtk_box_append (gift, GTK_WIDGET (cards));
  gtk_box_append (gift, caption);
  return GTK_WIDGET (gift);
}

GtkWidget *
recre_exchange_view_new (RecreMatch *match, guint viewer, guint first)
{
  guint n_events;
  const RecreEvent *events = recre_match_get_round_events (match, &n_events);
  GtkBox *box = NULL;

  for (guint i = first; i < n_events; i++)
    if (recre_event_awaits (&events[i], viewer))
      {
        if (box == NULL)
          box = g_object_new (GTK_TYPE_BOX, "css-name", "exchange", "homogeneous", TRUE, NULL);
        gtk_box_append (box, new_gift (&events[i], recre_match_get_setup (match), viewer));
      }
  return GTK_WIDGET (box);
}
