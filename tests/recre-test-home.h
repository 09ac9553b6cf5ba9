/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* For tests that make a RecreContext: each has an empty data folder and the default settings. */

/* Comes before anything asks for the data folder. */
void recre_test_home_init (void);
void recre_test_home_add (const char *path, GTestFunc test);
int recre_test_home_run (void);

/* For a test that is added in another way. */
void recre_test_home_empty (void);
