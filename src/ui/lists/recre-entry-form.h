/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "words/lists/recre-entry.h"

#include <gtk/gtk.h>

/* The fields of a word and its clue. It activates "editor.submit" and "editor.cancel", and
 * "lists.add-text" with several lines or cells that are pasted into the word. */
#define RECRE_TYPE_ENTRY_FORM (recre_entry_form_get_type ())
G_DECLARE_FINAL_TYPE (RecreEntryForm, recre_entry_form, RECRE, ENTRY_FORM, GtkBox)

/* The entry to change, or NULL for a new one. */
void recre_entry_form_set_entry (RecreEntryForm *self, const RecreEntry *entry);

/* As typed, and valid until the fields change. */
RecreEntry recre_entry_form_get_entry (RecreEntryForm *self);

/* Shows @reason until the fields change. */
void recre_entry_form_refuse (RecreEntryForm *self, const char *reason);

/* NULL unless one is shown. */
const char *recre_entry_form_get_refusal (RecreEntryForm *self);
