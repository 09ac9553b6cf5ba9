/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Small things that many widgets need. */

/* What a screen reader says of @widget. */
void recre_widget_set_label (gpointer widget, const char *label);
void recre_widget_set_description (gpointer widget, const char *description);

void recre_widget_set_class (gpointer widget, const char *css_class, gboolean present);
void recre_widget_remove_children (gpointer widget);

/* Allocates @child, with no less than its minimum size. */
void recre_widget_place (GtkWidget *child, int x, int y, int width, int height);

/* For the focus () of a group of many small widgets: Tab enters it at @entry and then leaves it,
 * and the arrows move inside it, through the focus () of @parent_class. */
gboolean recre_widget_focus_as_one (GtkWidget *group, GtkDirectionType direction, GtkWidget *entry,
                                    gpointer parent_class);

/* An animation of @widget that stores its value in @value, and redraws the widget. */
AdwAnimation *recre_widget_new_animation (GtkWidget *widget, double *value, guint milliseconds,
                                          AdwEasing easing);

/* Plays a timed animation between new bounds. */
void recre_animation_run (AdwAnimation *animation, double from, double to);

/* A stack as large as the page that it shows. Any stack changes page through recre_stack_show ()
 * alone. */
GtkStack *recre_stack_new (void);
void recre_stack_show (GtkStack *stack, GtkWidget *child, GtkStackTransitionType transition);

/* A wrapping, centred label. @css_class may be NULL. */
GtkWidget *recre_label_new (const char *text, const char *css_class);

/* Buttons that leave the focus on the board when they are clicked. */
GtkWidget *recre_button_new (const char *label, const char *detailed_action);
GtkWidget *recre_icon_button_new (const char *icon_name, const char *label,
                                  const char *detailed_action);
GtkWidget *recre_menu_button_new (const char *icon_name, const char *label, GMenu *menu);

/* Builds the popover only when it is first opened: most never are, and they are costly. */
void recre_menu_button_set_menu (GtkWidget *button, GMenu *menu);

/* Shows @text, which is never read as markup, in the window of @widget. The toast is returned so
 * that it can be given a button. */
AdwToast *recre_widget_toast (gpointer widget, const char *text);
