/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Compiled once: reading it takes three quarters of the time of each file. */
#include <adwaita.h>
