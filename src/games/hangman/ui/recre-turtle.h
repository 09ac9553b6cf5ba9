/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>

/* A turtle seen from above, some 75 units long, at the origin and heading right. Its legs swing
 * as @stride grows. */
void recre_turtle_draw (cairo_t *cr, double stride);
