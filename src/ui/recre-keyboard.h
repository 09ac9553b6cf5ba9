/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/recre-key.h"
#include "words/recre-conventions.h"

/* The drawn keyboard. It emits "pressed" with the character of a key. */
#define RECRE_TYPE_KEYBOARD (recre_keyboard_get_type ())
G_DECLARE_FINAL_TYPE (RecreKeyboard, recre_keyboard, RECRE, KEYBOARD, GtkWidget)

GtkWidget *recre_keyboard_new (void);

/* Lays out the letters of @language. The automatic layout is that of @language if it has letters
 * of its own, and else that of the interface, which the player's fingers know. With @editing, there
 * are keys to enter and to erase. Keys keep their tones. */
void recre_keyboard_set_layout (RecreKeyboard *self, RecreLayout layout, RecreLanguage language,
                                gboolean editing);

void recre_keyboard_copy_layout (RecreKeyboard *self, RecreKeyboard *model, gboolean editing);

/* Adds a row of other lower-case @letters under the layout. "" takes it away. */
void recre_keyboard_set_extra_row (RecreKeyboard *self, const char *letters);

void recre_keyboard_set_lower_case (RecreKeyboard *self, gboolean lower_case);

/* @meaning is the tone in words, for screen readers. */
void recre_keyboard_set_tone (RecreKeyboard *self, gunichar letter, RecreTone tone,
                              const char *meaning);
void recre_keyboard_set_parts (RecreKeyboard *self, gunichar letter, const RecreKeyParts *parts,
                               const char *meaning);
