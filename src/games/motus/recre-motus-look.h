/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* The colours that the player has chosen for the marks. */
typedef enum
{
  RECRE_MOTUS_LOOK_AMBER,
  RECRE_MOTUS_LOOK_GREEN,
  RECRE_MOTUS_LOOK_TV,
  RECRE_MOTUS_N_LOOKS,
} RecreMotusLook;

RecreMotusLook recre_motus_look_read (GSettings *settings);
void recre_motus_look_write (RecreMotusLook look, GSettings *settings);

/* Calls @changed with @object whenever the look may have changed, for as long as @object lives. */
void recre_motus_look_watch (GSettings *settings, GCallback changed, gpointer object);
