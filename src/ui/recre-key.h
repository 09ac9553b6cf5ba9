/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/recre-paint.h"

/* What the two keys that type no letter send. */
#define RECRE_KEY_ENTER '\n'
#define RECRE_KEY_ERASE '\b'

#define RECRE_KEY_MAX_PARTS 4

/* What a key tells of its letter in each of several grids, which are @n_columns abreast. */
typedef struct
{
  RecreTone tones[RECRE_KEY_MAX_PARTS];
  guint n_parts;
  guint n_columns;
} RecreKeyParts;

/* One key of the drawn keyboard. */
#define RECRE_TYPE_KEY (recre_key_get_type ())
G_DECLARE_FINAL_TYPE (RecreKey, recre_key, RECRE, KEY, GtkButton)

GtkWidget *recre_key_new (gunichar character);
gunichar recre_key_get_character (RecreKey *self);

/* Keys show capitals unless told otherwise. */
void recre_key_set_lower_case (RecreKey *self, gboolean lower_case);

/* @meaning is the tone in words, for screen readers, or NULL. */
void recre_key_set_tone (RecreKey *self, RecreTone tone, const char *meaning);

/* The same for several grids. @meaning is NULL for a letter that was not tried. */
void recre_key_set_parts (RecreKey *self, const RecreKeyParts *parts, const char *meaning);
