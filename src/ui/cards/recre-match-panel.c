/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/cards/recre-match-panel.h"

#include "config.h"
#include "ui/cards/recre-narration.h"
#include "ui/recre-ending.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

struct _RecreMatchPanel
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkWidget *bar;
  GtkWidget *undo;
  GtkWidget *controls;
  GtkWidget *hint;
  GtkWidget *sort;
  GtkWidget *handover;
  GtkWidget *request;
  GtkWidget *reveal;
  RecreEnding *round_ending; /* these two are made when first shown */
  RecreEnding *match_ending;

  gboolean with_hands;
  char *notice;
};

G_DEFINE_FINAL_TYPE (RecreMatchPanel, recre_match_panel, ADW_TYPE_BIN)

static gboolean
recre_match_panel_grab_focus (GtkWidget *widget)
{
  const RecreMatchPanel *self = RECRE_MATCH_PANEL (widget);
  GtkWidget *page = gtk_stack_get_visible_child (self->stack);

  if (page == self->bar)
    return gtk_widget_child_focus (self->controls, GTK_DIR_TAB_FORWARD)
           || gtk_widget_grab_focus (self->sort);
  return gtk_widget_grab_focus (page == self->handover ? self->reveal : page);
}

static void
recre_match_panel_finalize (GObject *object)
{
  g_free (RECRE_MATCH_PANEL (object)->notice);
  G_OBJECT_CLASS (recre_match_panel_parent_class)->finalize (object);
}

static void
recre_match_panel_class_init (RecreMatchPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = recre_match_panel_finalize;
  widget_class->grab_focus = recre_match_panel_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/ui/cards/recre-match-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, RecreMatchPanel, stack);
  gtk_widget_class_bind_template_child (widget_class, RecreMatchPanel, bar);
  gtk_widget_class_bind_template_child (widget_class, RecreMatchPanel, undo);
  gtk_widget_class_bind_template_child (widget_class, RecreMatchPanel, hint);
  gtk_widget_class_bind_template_child (widget_class, RecreMatchPanel, sort);
  gtk_widget_class_bind_template_child (widget_class, RecreMatchPanel, handover);
  gtk_widget_class_bind_template_child (widget_class, RecreMatchPanel, request);
  gtk_widget_class_bind_template_child (widget_class, RecreMatchPanel, reveal);
}

static void
recre_match_panel_init (RecreMatchPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  recre_widget_set_label (self->undo, gtk_widget_get_tooltip_text (self->undo));
  recre_widget_set_label (self->hint, gtk_widget_get_tooltip_text (self->hint));
  recre_widget_set_label (self->sort, gtk_widget_get_tooltip_text (self->sort));
}

RecreMatchPanel *
recre_match_panel_new (GtkWidget *controls, gboolean with_hands)
{
  RecreMatchPanel *self = g_object_new (RECRE_TYPE_MATCH_PANEL, NULL);

  self->controls = controls;
  self->with_hands = with_hands;
  gtk_box_insert_child_after (GTK_BOX (self->bar), controls, self->undo);
  gtk_widget_set_visible (self->hint, with_hands);
  gtk_widget_set_visible (self->sort, with_hands);
  return self;
}

/* Takes @notice. */
static void
show_page (RecreMatchPanel *self, GtkWidget *page, char *notice)
{
  if (gtk_widget_get_parent (page) == NULL)
    gtk_stack_add_child (self->stack, page);
  recre_stack_show (self->stack, page, GTK_STACK_TRANSITION_TYPE_NONE);
  g_free (self->notice);
  self->notice = notice;
}

void
recre_match_panel_show_controls (RecreMatchPanel *self, gboolean sensitive)
{
  gtk_widget_set_sensitive (self->controls, sensitive);
  show_page (self, self->bar, NULL);
}

void
recre_match_panel_show_handover (RecreMatchPanel *self, RecreMatch *match)
{
  g_autofree char *name =
      recre_setup_dup_seat_name (recre_match_get_setup (match), recre_match_get_turn (match));
  char *request = g_strdup_printf (_ ("Pass the screen to %s."), name);

  gtk_label_set_text (GTK_LABEL (self->request), request);
  show_page (self, self->handover, request);
}

static RecreEnding *
new_ending (RecreMatchPanel *self, gboolean of_match)
{
  RecreEnding *ending = RECRE_ENDING (recre_ending_new ());

  if (of_match)
    {
      recre_ending_add_button (ending, _ ("Play Again"), "match.again");
      recre_ending_add (ending, recre_icon_button_new ("view-refresh-symbolic",
                                                       _ ("Replay This Deal"), "match.replay"));
    }
  else
    recre_ending_add_button (ending, _ ("Next Round"), "match.next-round");
  if (self->with_hands)
    recre_ending_add_button (ending, _ ("Scores"), "match.scores");
  return ending;
}

void
recre_match_panel_show_result (RecreMatchPanel *self, RecreMatch *match, const char *standings)
{
  gboolean over = recre_game_is_over (RECRE_GAME (match));
  RecreEnding **ending = over ? &self->match_ending : &self->round_ending;
  g_autofree char *result = recre_narrate_result (match);

  if (*ending == NULL)
    *ending = new_ending (self, over);
  recre_ending_set_text (*ending, result, standings);
  show_page (self, GTK_WIDGET (*ending), g_strjoin (" ", result, standings, NULL));
}

const char *
recre_match_panel_get_notice (RecreMatchPanel *self)
{
  return self->notice;
}
