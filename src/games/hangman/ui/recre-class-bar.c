/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/ui/recre-class-bar.h"

#include "config.h"
#include "ui/compat/recre-compat.h"
#include "ui/recre-widgets.h"

#include <glib/gi18n.h>

#define SPACING 6

struct _RecreClassBar
{
  GtkWidget parent_instance;

  GtkWidget *start;
  GtkLabel *pupil_name;
  GtkWidget *exercise;
  GtkLabel *exercise_name;
  GMenu *menu;
  GtkWidget *revise;
  GtkWidget *restart;
  GtkWidget *results;
  GtkWidget *next_pupil;
};

G_DEFINE_FINAL_TYPE (RecreClassBar, recre_class_bar, GTK_TYPE_WIDGET)

static int
measure_natural (GtkWidget *child, GtkOrientation orientation)
{
  int natural;

  gtk_widget_measure (child, orientation, -1, NULL, &natural, NULL, NULL);
  return natural;
}

static void
recre_class_bar_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (RECRE_CLASS_BAR (widget)->start, orientation, -1, minimum, natural, NULL,
                      NULL);
}

/* The pupil and the menu are at the start, and the buttons come from the end for as long as they
 * fit. The last is worth cutting the name of the exercise short. */
static void
recre_class_bar_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const RecreClassBar *self = RECRE_CLASS_BAR (widget);
  int start_width = measure_natural (self->start, GTK_ORIENTATION_HORIZONTAL), end = width;

  for (GtkWidget *button = gtk_widget_get_last_child (widget); button != self->start;
       button = gtk_widget_get_prev_sibling (button))
    {
      int wanted = measure_natural (button, GTK_ORIENTATION_HORIZONTAL);
      gboolean fits = gtk_widget_get_visible (button)
                      && (end == width || end - wanted - SPACING >= start_width);

      gtk_widget_set_child_visible (button, fits);
      if (fits)
        {
          recre_widget_place (button, end - wanted, 0, wanted, height);
          end -= wanted + SPACING;
        }
    }
  recre_widget_place (self->start, 0, 0, MIN (start_width, end), height);
}

static void
recre_class_bar_dispose (GObject *object)
{
  recre_widget_remove_children (object);
  G_OBJECT_CLASS (recre_class_bar_parent_class)->dispose (object);
}

static void
recre_class_bar_class_init (RecreClassBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = recre_class_bar_dispose;
  widget_class->measure = recre_class_bar_measure;
  widget_class->size_allocate = recre_class_bar_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "classbar");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_TOOLBAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/games/hangman/ui/recre-class-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, RecreClassBar, exercise);
  gtk_widget_class_bind_template_child (widget_class, RecreClassBar, start);
  gtk_widget_class_bind_template_child (widget_class, RecreClassBar, pupil_name);
  gtk_widget_class_bind_template_child (widget_class, RecreClassBar, exercise_name);
  gtk_widget_class_bind_template_child (widget_class, RecreClassBar, menu);
  gtk_widget_class_bind_template_child (widget_class, RecreClassBar, revise);
  gtk_widget_class_bind_template_child (widget_class, RecreClassBar, restart);
  gtk_widget_class_bind_template_child (widget_class, RecreClassBar, results);
  gtk_widget_class_bind_template_child (widget_class, RecreClassBar, next_pupil);
}

static void
recre_class_bar_init (RecreClassBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  recre_widget_set_label (self, _ ("Exercise"));
  recre_menu_button_set_menu (self->exercise, self->menu);
  recre_compat_leave_focus_on_click (GTK_MENU_BUTTON (self->exercise));
}

GtkWidget *
recre_class_bar_new (void)
{
  return g_object_new (RECRE_TYPE_CLASS_BAR, NULL);
}

void
recre_class_bar_update (RecreClassBar *self, const RecreClassBarState *state)
{
  const char *const names[] = {
    [RECRE_EXERCISE_HANGMAN] = _ ("Hangman"),
    [RECRE_EXERCISE_WRITE] = _ ("Write the Word"),
    [RECRE_EXERCISE_WRITE_FROM_CLUE] = _ ("Write from the Clue"),
  };
  const char *name = state->is_revision ? _ ("Revision") : names[state->exercise];
  g_autofree char *label = g_strdup_printf (_ ("Exercise: %s"), name);
  g_autofree char *revise =
      g_strdup_printf (ngettext ("Revise %u Word", "Revise %u Words", state->n_due), state->n_due);
  gboolean is_shown = state->has_list || state->is_revision || state->n_due > 0
                      || state->exercise != RECRE_EXERCISE_HANGMAN;

  gtk_widget_set_visible (GTK_WIDGET (self->pupil_name), state->pupil != NULL);
  if (state->pupil != NULL)
    gtk_label_set_text (self->pupil_name, recre_profile_get_label (state->pupil));
  gtk_label_set_text (self->exercise_name, name);
  recre_widget_set_label (self->exercise, label);
  recre_widget_set_label (gtk_widget_get_first_child (self->exercise), label);
  gtk_button_set_label (GTK_BUTTON (self->revise), revise);
  gtk_widget_set_visible (self->revise, state->n_due > 0 && !state->is_revision);
  gtk_widget_set_visible (self->restart, state->has_list);
  gtk_widget_set_visible (self->results, state->has_list);
  gtk_widget_set_visible (self->next_pupil, state->has_list);
  if (!is_shown)
    recre_compat_close_popovers (self);
  gtk_widget_set_visible (GTK_WIDGET (self), is_shown);
}
