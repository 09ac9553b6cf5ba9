/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/recre-view.h"

/* Shows the score pad of the table of @view, and takes the points of another round. */
void recre_table_pad_present (RecreView *view);
