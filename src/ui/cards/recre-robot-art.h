/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>
#include <glib.h>

/* The round portrait of the robot of a seat, in the square of side @size at the origin. */
void recre_robot_art_draw (cairo_t *cr, guint seat, double size);
