/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/motus/recre-motus-look.h"

#define KEY_TV "tv-look"
#define KEY_GREEN "green-look"

RecreMotusLook
recre_motus_look_read (GSettings *settings)
{
  if (g_settings_get_boolean (settings, KEY_TV))
    return RECRE_MOTUS_LOOK_TV;
  return g_settings_get_boolean (settings, KEY_GREEN) ? RECRE_MOTUS_LOOK_GREEN
                                                      : RECRE_MOTUS_LOOK_AMBER;
}

void
recre_motus_look_write (RecreMotusLook look, GSettings *settings)
{
  g_settings_set_boolean (settings, KEY_GREEN, look == RECRE_MOTUS_LOOK_GREEN);
  g_settings_set_boolean (settings, KEY_TV, look == RECRE_MOTUS_LOOK_TV);
}

void
recre_motus_look_watch (GSettings *settings, GCallback changed, gpointer object)
{
  g_signal_connect_object (settings, "changed::" KEY_TV, changed, object, G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::" KEY_GREEN, changed, object, G_CONNECT_SWAPPED);
}
