/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/ui/recre-round-end.h"

#include "config.h"
#include "games/hangman/ui/recre-word-chips.h"
#include "ui/recre-paint.h"
#include "ui/recre-widgets.h"
#include "ui/recre-wrap-box.h"

#include <glib/gi18n.h>
#include <math.h>

struct _RecreRoundEnd
{
  AdwBin parent_instance;

  GtkDrawingArea *stars;
  GtkLabel *heading;
  GtkLabel *score;
  GtkWidget *missed_group;
  GtkWidget *found_group;
  RecreWrapBox *missed;
  RecreWrapBox *found;
  RecreWrapBox *buttons;
  GtkWidget *suggested;
};

G_DEFINE_FINAL_TYPE (RecreRoundEnd, recre_round_end, ADW_TYPE_BIN)

static void
draw_stars (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer n_won)
{
  recre_paint_fit (cr, width, height, 300, 110);
  for (guint star = 0; star < 3; star++)
    {
      double radius = star == 1 ? 52 : 40;

      for (guint point = 0; point < 10; point++)
        {
          double angle = G_PI * (point / 5.0 + (star - 1.0) / 14);
          double reach = point % 2 == 0 ? radius : radius / 2;

          cairo_line_to (cr, 50 + 100 * star + reach * sin (angle),
                         (star == 1 ? 58 : 68) - reach * cos (angle));
        }
      cairo_close_path (cr);
      if (star < GPOINTER_TO_UINT (n_won))
        {
          recre_paint_rgba (cr, 0xf9c23c, 1);
          cairo_fill_preserve (cr);
        }
      recre_paint_stroke (cr, star < GPOINTER_TO_UINT (n_won) ? 0xd9930d : 0x9a968e, 3);
    }
}

static gboolean
recre_round_end_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (RECRE_ROUND_END (widget)->suggested);
}

static void
recre_round_end_class_init (RecreRoundEndClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = recre_round_end_grab_focus;
  g_type_ensure (RECRE_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/games/hangman/ui/recre-round-end.ui");
  gtk_widget_class_bind_template_child (widget_class, RecreRoundEnd, stars);
  gtk_widget_class_bind_template_child (widget_class, RecreRoundEnd, heading);
  gtk_widget_class_bind_template_child (widget_class, RecreRoundEnd, score);
  gtk_widget_class_bind_template_child (widget_class, RecreRoundEnd, missed_group);
  gtk_widget_class_bind_template_child (widget_class, RecreRoundEnd, found_group);
  gtk_widget_class_bind_template_child (widget_class, RecreRoundEnd, missed);
  gtk_widget_class_bind_template_child (widget_class, RecreRoundEnd, found);
  gtk_widget_class_bind_template_child (widget_class, RecreRoundEnd, buttons);
}

static void
recre_round_end_init (RecreRoundEnd *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
add_button (RecreRoundEnd *self, const char *label, const char *action)
{
  GtkWidget *button = recre_button_new (label, action);

  if (self->suggested == NULL)
    self->suggested = button;
  gtk_widget_add_css_class (self->suggested, "suggested-action");
  gtk_widget_add_css_class (button, "round");
  recre_wrap_box_append (self->buttons, button);
}

static void
add_buttons (RecreRoundEnd *self, const RecreRoundSummary *summary, gboolean has_class)
{
  if (summary->list == NULL)
    {
      add_button (self, _ ("Keep Playing"), "view.new-game");
      add_button (self, _ ("My Boxes"), "class.revision");
      return;
    }

  if (has_class)
    add_button (self, _ ("Next Pupil"), "class.next-pupil");
  if (summary->missed->len > 0)
    add_button (self, _ ("Play the Missed Words"), "view.new-game");
  add_button (self, _ ("Play the List Again"), "pendu.restart-list");
  add_button (self, _ ("Other Words…"), "pendu.choose");
}

static char *
write_heading (const RecreRoundSummary *summary, const RecreProfile *pupil)
{
  if (pupil != NULL && *pupil->name != '\0')
    return g_strdup_printf (summary->missed->len == 0 ? _ ("Well done, %s!") : _ ("All done, %s!"),
                            pupil->name);
  return g_strdup (summary->list != NULL ? _ ("End of the list")
                                         : _ ("Revision is done for today"));
}

GtkWidget *
recre_round_end_new (const RecreRoundSummary *summary, const RecreProfile *pupil)
{
  RecreRoundEnd *self = g_object_new (RECRE_TYPE_ROUND_END, NULL);
  guint n_stars = recre_round_summary_count_stars (summary);
  g_autofree char *heading = write_heading (summary, pupil);
  g_autofree char *score = recre_round_summary_dup_score (summary);
  g_autofree char *stars = g_strdup_printf (ngettext ("%u star", "%u stars", n_stars), n_stars);

  gtk_drawing_area_set_draw_func (self->stars, draw_stars, GUINT_TO_POINTER (n_stars), NULL);
  recre_widget_set_label (self->stars, stars);
  gtk_label_set_text (self->heading, heading);
  gtk_label_set_text (self->score, score);
  recre_word_chips_add (self->missed, summary->missed, "missed");
  recre_word_chips_add (self->found, summary->found, "found");
  gtk_widget_set_visible (self->missed_group, summary->missed->len > 0);
  gtk_widget_set_visible (self->found_group, summary->found->len > 0);
  add_buttons (self, summary, pupil != NULL);
  return GTK_WIDGET (self);
}

char *
recre_round_end_describe (RecreRoundEnd *self)
{
  return g_strjoin ("\n", gtk_label_get_text (self->heading), gtk_label_get_text (self->score),
                    NULL);
}
