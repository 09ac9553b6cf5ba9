/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Keeps quick clicks from being lost, in every window and popover shown from now on. */
void recre_click_guard_install (void);
