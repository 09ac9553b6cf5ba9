/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/recre-roster.h"

#include <adwaita.h>

/* Chooses who takes a seat: one of the players, a guest, or a computer. A row under it takes the
 * name of a guest. Someone who plays alone is offered no players, and their guest is just a person.
 * It emits "chosen" when the choice or the name changes. */
#define RECRE_TYPE_SEAT_ROW (recre_seat_row_get_type ())
G_DECLARE_FINAL_TYPE (RecreSeatRow, recre_seat_row, RECRE, SEAT_ROW, AdwComboRow)

/* Adds both rows to @group, with a guest chosen. @seat counts from 0. @computers are the labels of
 * their kinds, or NULL. */
RecreSeatRow *recre_seat_row_add (AdwPreferencesGroup *group, RecreRoster *roster, guint seat,
                                  const char *title, const char *const *computers);

/* Shows or hides both rows. Where there is nothing to choose, only the name is asked. */
void recre_seat_row_set_shown (RecreSeatRow *self, gboolean shown);

/* A player who is chosen in one of the two rows leaves the other to a guest. */
void recre_seat_row_keep_apart (RecreSeatRow *self, RecreSeatRow *other);

/* NULL for anyone but a player. Setting an id that is not offered does nothing. */
const RecreProfile *recre_seat_row_get_profile (RecreSeatRow *self);
void recre_seat_row_set_player (RecreSeatRow *self, const char *id);

/* The kind of computer, from 1, or 0 for a person. */
guint recre_seat_row_get_computer (RecreSeatRow *self);
void recre_seat_row_set_computer (RecreSeatRow *self, guint kind);

/* The tidy name of the guest. Empty for anyone else. */
char *recre_seat_row_dup_guest (RecreSeatRow *self);
GtkEditable *recre_seat_row_get_entry (RecreSeatRow *self);
