/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/recre-view.h"

/* The calendar of past words of the day. */
void recre_motus_present_archive (RecreView *view);

/* To play a challenge code, or to make one. */
void recre_motus_present_challenge (RecreView *view);
