/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/recre-widgets.h"

#include "ui/compat/recre-compat.h"

#define DESCRIPTION_KEY "recre-description"

void
recre_widget_set_label (gpointer widget, const char *label)
{
  /* A button is labelled by its icon, which a screen reader would call "GtkImage". */
  if (GTK_IS_BUTTON (widget) || GTK_IS_MENU_BUTTON (widget))
    gtk_accessible_reset_relation (widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  if (GTK_IS_MENU_BUTTON (widget))
    {
      GtkWidget *inner = gtk_widget_get_first_child (widget);

      recre_widget_set_label (inner, label);
      recre_widget_set_description (inner, "");
      gtk_accessible_reset_relation (GTK_ACCESSIBLE (inner), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
    }

  /* The tooltip is the default description, and the name would be said twice. */
  if (g_strcmp0 (gtk_widget_get_tooltip_text (widget), label) == 0)
    recre_widget_set_description (widget, "");
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

void
recre_widget_set_description (gpointer widget, const char *description)
{
  g_object_set_data_full (widget, DESCRIPTION_KEY, g_strdup (description), g_free);
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

const char *
recre_widget_get_description (gpointer widget)
{
  const char *description = g_object_get_data (widget, DESCRIPTION_KEY);

  return description != NULL ? description : "";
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
recre_widget_close_popovers (gpointer widget)
{
  if (!gtk_widget_get_mapped (widget))
    return;

  if (GTK_IS_POPOVER (widget))
    gtk_popover_popdown (widget);
  else
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      recre_widget_close_popovers (child);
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

static void
hide_other_pages (GtkStack *stack)
{
  if (gtk_stack_get_transition_running (stack))
    return;

  for (GtkWidget *page = gtk_widget_get_first_child (GTK_WIDGET (stack)); page != NULL;
       page = gtk_widget_get_next_sibling (page))
    if (page != gtk_stack_get_visible_child (stack))
      gtk_widget_set_visible (page, FALSE);
}

GtkStack *
recre_stack_new (void)
{
  GtkStack *stack =
      g_object_new (GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);

  g_signal_connect (stack, "notify::transition-running", G_CALLBACK (hide_other_pages), NULL);
  return stack;
}

void
recre_stack_show (GtkStack *stack, GtkWidget *child, GtkStackTransitionType transition)
{
  if (child != gtk_stack_get_visible_child (stack))
    recre_widget_close_popovers (stack);
  gtk_stack_set_transition_type (stack, transition);
  gtk_widget_set_visible (child, TRUE);
  gtk_stack_set_visible_child (stack, child);
  gtk_stack_set_transition_type (stack, GTK_STACK_TRANSITION_TYPE_NONE);
  hide_other_pages (stack);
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
  /* It is the inner button that takes clicks and the focus. */
  gtk_widget_set_focus_on_click (gtk_widget_get_first_child (button), FALSE);
  recre_widget_set_label (button, label);
  return button;
}

GMenu *
recre_menu_add_section (GMenu *menu)
{
  g_autoptr (GMenu) section = g_menu_new ();

  g_menu_append_section (menu, NULL, G_MENU_MODEL (section));
  return section;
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
