/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Every difference between Debian 12's GTK and today's, and every way round a fault of GTK. Nothing
 * here calls the rest of Récré. */

/* Comes once the display is open, and before any window. */
void recre_compat_init (void);

/* Keeps the focus of @window usable, and known to screen readers. Dialogs are watched already. */
void recre_compat_watch_window (GtkWindow *window);

/* Dialogs are typed as plain widgets: they are windows on the old stack and sheets on the new. */

/* Presents @content under a header bar. */
GtkWidget *recre_compat_present_dialog (GtkWidget *parent, const char *title, GtkWidget *content,
                                        int width, int height);

/* Presents @page as the preferences. */
GtkWidget *recre_compat_present_preferences (GtkWidget *parent, AdwPreferencesPage *page);
void recre_compat_replace_preferences (AdwPreferencesPage *old_page, AdwPreferencesPage *new_page);

/* Takes the properties that AdwAboutWindow and AdwAboutDialog share. */
GtkWidget *recre_compat_new_about (void);
void recre_compat_add_legal_section (GtkWidget *about, const char *title, const char *markup);

/* An alert with a "cancel" response, which is the default until a harmless one is added. It emits
 * "response" with the id chosen, and has an "extra-child" property. */
GtkWidget *recre_compat_new_alert (const char *heading, const char *body, const char *cancel_label);
void recre_compat_add_response (GtkWidget *alert, const char *id, const char *label,
                                AdwResponseAppearance appearance);

/* Like all the others, the dialog closes if @parent leaves its window, as a view does when the
 * language changes. It may therefore use @parent without holding a reference. */
void recre_compat_present (GtkWidget *dialog, GtkWidget *parent);

/* Closes the dialog that is, or that holds, @widget. */
void recre_compat_close (GtkWidget *widget);

/* Has a screen reader say @text, which callers also show in some way. It is said after any move of
 * the focus that the same event causes. */
void recre_compat_announce (GtkWidget *widget, const char *text);

void recre_compat_set_label (GtkWidget *widget, const char *label);
void recre_compat_set_description (GtkWidget *widget, const char *description);
void recre_compat_label_drop_down (GtkDropDown *drop_down, const char *label);

/* Has a screen reader give the choice of a row of strings, and not only its title. */
void recre_compat_tell_choice (AdwComboRow *row);

/* Takes out of a screen reader's reach all but the page shown, once the transition ends. */
void recre_compat_hide_other_pages (GtkStack *stack);

/* Comes before the removal of widgets whose menu may be open: on GTK 4.8, the window would never
 * again take a key or a click. */
void recre_compat_close_popovers (gpointer widget);
void recre_compat_open_menu (GtkMenuButton *button);
void recre_compat_leave_focus_on_click (GtkMenuButton *button);

/* For a widget that draws its own keyboard, and wants no other on the screen. */
GtkIMContext *recre_compat_new_input_method (void);

/* A target that takes copies alone: after a move, the source would delete its original. */
GtkDropTarget *recre_compat_new_drop_target (void);

/* The colour of the text of @widget. */
GdkRGBA recre_compat_get_color (GtkWidget *widget);

/* Has all of @bounds redrawn in this frame. It comes before the many things that move there: past
 * 30 small patches, GTK gives up and redraws all that holds them. */
void recre_compat_redraw_whole (GtkSnapshot *snapshot, const graphene_rect_t *bounds);

/* Pixels of the screen for each of @widget. Only since GTK 4.12 may it be a fraction. */
double recre_compat_get_scale (GtkWidget *widget);

void recre_compat_show_uri (GtkWidget *parent, const char *uri);

/* Asks for a file to open, or with @save_name for one to write. @chosen is called with @parent,
 * unless the player cancels. */
typedef void (*RecreFileFunc) (GtkWidget *parent, GFile *file);
void recre_compat_choose_file (GtkWidget *parent, const char *title, const char *save_name,
                               RecreFileFunc chosen);

/* Asks for a file to open, among those of the first of @filters at first. */
void recre_compat_open_file (GtkWidget *parent, const char *title, GListModel *filters,
                             RecreFileFunc chosen);
