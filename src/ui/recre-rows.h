/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Rows of preferences. Each is added to @group, and returned. Their texts are never markup. */

AdwPreferencesGroup *recre_rows_add_group (AdwPreferencesPage *page, const char *title);

/* @subtitle and @suffix may be NULL. */
AdwActionRow *recre_rows_add (AdwPreferencesGroup *group, const char *title, const char *subtitle,
                              GtkWidget *suffix);

/* A row that only shows @content. It takes the focus, so that the keyboard scrolls the page and a
 * screen reader says @label. */
GtkWidget *recre_rows_new_card (GtkWidget *content, const char *label);
void recre_rows_add_card (AdwPreferencesGroup *group, GtkWidget *content, const char *label);

AdwComboRow *recre_rows_add_choice (AdwPreferencesGroup *group, const char *title,
                                    const char *const *labels, guint selected);

/* For an enum key, with @labels in the order of the schema. */
AdwComboRow *recre_rows_add_enum (AdwPreferencesGroup *group, const char *title,
                                  const char *const *labels, GSettings *settings, const char *key);

/* The same, for a row of a template. */
void recre_rows_bind_enum (AdwComboRow *row, GSettings *settings, const char *key);

/* For an integer key with a range. */
AdwActionRow *recre_rows_add_number (AdwPreferencesGroup *group, const char *title,
                                     const char *subtitle, GSettings *settings, const char *key);

AdwActionRow *recre_rows_add_switch (AdwPreferencesGroup *group, const char *title,
                                     const char *subtitle, GSettings *settings, const char *key);
