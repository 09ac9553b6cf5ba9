/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/recre-widgets.h"

#include "ui/compat/recre-compat.h"

void
recre_widget_set_label (gpointer widget, const char *label)
{
  recre_compat_set_label (widget, label);
}

void
recre_widget_set_description (gpointer widget, const char *description)
{
  recre_compat_set_description (widget, description);
}

void
recre_widget_set_class (gpointer widget, const char *css_class, gboolean present)
{
  if (present)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

void
recre_widget_remove_children (gpointer widget)
{
  while (gtk_widget_get_last_child (widget) != NULL)
    gtk_widget_unparent (gtk_widget_get_last_child (widget));
}

void
recre_widget_place (GtkWidget *child, int x, int y, int width, int height)
{
  int min_width, min_height;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &min_width, NULL, NULL, NULL);
  width = MAX (width, min_width);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, &min_height, NULL, NULL, NULL);
  gtk_widget_size_allocate (child, &(GtkAllocation){ x, y, width, MAX (height, min_height) }, -1);
}

gboolean
recre_widget_focus_as_one (GtkWidget *group, GtkDirectionType direction, GtkWidget *entry,
                           gpointer parent_class)
{
  if (gtk_widget_get_focus_child (group) == NULL)
    return entry != NULL && gtk_widget_grab_focus (entry);
  if (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD)
    return FALSE;
  return GTK_WIDGET_CLASS (parent_class)->focus (group, direction);
}

typedef struct
{
  GtkWidget *widget;
  double *value;
} AnimatedValue;

static void
store_and_redraw (double value, gpointer data)
{
  const AnimatedValue *animated = data;

  *animated->value = value;
  gtk_widget_queue_draw (animated->widget);
}

AdwAnimation *
recre_widget_new_animation (GtkWidget *widget, double *value, guint milliseconds, AdwEasing easing)
{
  AnimatedValue *animated = g_new (AnimatedValue, 1);

  animated->widget = widget;
  animated->value = value;

  AdwAnimation *animation = adw_timed_animation_new (
      widget, 0, 1, milliseconds,
      adw_callback_animation_target_new (store_and_redraw, animated, g_free));

  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (animation), easing);
  return animation;
}

void
recre_animation_run (AdwAnimation *animation, double from, double to)
{
  adw_timed_animation_set_value_from (ADW_TIMED_ANIMATION (animation), from);
  adw_timed_animation_set_value_to (ADW_TIMED_ANIMATION (animation), to);
  adw_animation_reset (animation);
  adw_animation_play (animation);
}

GtkStack *
recre_stack_new (void)
{
  return g_object_new (GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
}

void
recre_stack_show (GtkStack *stack, GtkWidget *child, GtkStackTransitionType transition)
{
  if (child != gtk_stack_get_visible_child (stack))
    recre_compat_close_popovers (stack);
  gtk_stack_set_transition_type (stack, transition);
  gtk_widget_set_visible (child, TRUE);
  gtk_stack_set_visible_child (stack, child);
  gtk_stack_set_transition_type (stack, GTK_STACK_TRANSITION_TYPE_NONE);
  recre_compat_hide_other_pages (stack);
}

GtkWidget *
recre_label_new (const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, NULL);

  if (css_class != NULL)
    gtk_widget_add_css_class (label, css_class);
  return label;
}

GtkWidget *
recre_button_new (const char *label, const char *detailed_action)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", label, "focus-on-click", FALSE, NULL);

  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), detailed_action);
  return button;
}

GtkWidget *
recre_icon_button_new (const char *icon_name, const char *label, const char *detailed_action)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon_name, "tooltip-text", label,
                                    "focus-on-click", FALSE, NULL);

  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), detailed_action);
  recre_widget_set_label (button, label);
  return button;
}

static void
build_popover (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, menu);
}

void
recre_menu_button_set_menu (GtkWidget *button, GMenu *menu)
{
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), build_popover,
                                         g_object_ref (menu), g_object_unref);
}

GtkWidget *
recre_menu_button_new (const char *icon_name, const char *label, GMenu *menu)
{
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", icon_name, "tooltip-text",
                                    label, "focus-on-click", FALSE, NULL);

  recre_menu_button_set_menu (button, menu);
  recre_compat_leave_focus_on_click (GTK_MENU_BUTTON (button));
  recre_widget_set_label (button, label);
  return button;
}

AdwToast *
recre_widget_toast (gpointer widget, const char *text)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY);
  AdwToast *toast = adw_toast_new ("");

  /* A title would be markup, and cut short in a narrow window. */
  adw_toast_set_custom_title (toast, recre_label_new (text, "toast-text"));
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), toast);
  recre_compat_announce (widget, text);
  return toast;
}
