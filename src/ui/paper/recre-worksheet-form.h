/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/recre-context.h"
#include "words/lists/recre-word-list.h"

#include <adwaita.h>

/* The choices of a worksheet, beside its preview. */
#define RECRE_TYPE_WORKSHEET_FORM (recre_worksheet_form_get_type ())
G_DECLARE_FINAL_TYPE (RecreWorksheetForm, recre_worksheet_form, RECRE, WORKSHEET_FORM, GtkBox)

/* Opens on the list or the theme whose UUID or id is @source. If there is none, it opens on the
 * first. */
void recre_worksheet_form_present (GtkWidget *parent, RecreContext *context, const char *source);

/* Puts @words on the clipboard as plain text, and says so in a toast over @widget. */
void recre_worksheet_form_copy_words (GtkWidget *widget, const RecreWordList *words);
