/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Every difference between Debian 12's GTK and today's. Dialogs are typed as plain widgets: they
 * are windows on the old stack and sheets on the new. */

/* Presents @content under a header bar. */
GtkWidget *recre_compat_present_dialog (GtkWidget *parent, const char *title, GtkWidget *content,
                                        int width, int height);

/* Presents @page as the preferences. */
GtkWidget *recre_compat_present_preferences (GtkWidget *parent, AdwPreferencesPage *page);
void recre_compat_replace_preferences (GtkWidget *dialog, AdwPreferencesPage *old_page,
                                       AdwPreferencesPage *new_page);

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

/* Has a screen reader say @text, which callers also show in some way. */
void recre_compat_announce (GtkWidget *widget, const char *text);

/* Has a screen reader name the focused widget whenever the player comes to @window. */
void recre_compat_announce_focus (GtkWindow *window);

/* The colour of the text of @widget. */
GdkRGBA recre_compat_get_color (GtkWidget *widget);

void recre_compat_show_uri (GtkWidget *parent, const char *uri);

/* Asks for a file to open, or with @save_name for one to write. @chosen is called with @parent,
 * unless the player cancels. */
typedef void (*RecreFileFunc) (GtkWidget *parent, GFile *file);
void recre_compat_choose_file (GtkWidget *parent, const char *title, const char *save_name,
                               RecreFileFunc chosen);
