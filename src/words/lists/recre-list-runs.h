/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "words/lists/recre-sheet.h"
#include "words/lists/recre-split.h"

/* Lines that hold several entries each. */

/* Tells "chat, chien, lapin" from the rows of a table. */
gboolean recre_runs_fill (const RecreSheet *sample, const char *separator);

/* Tells "Noms : chat, chien, lapin" from words with their clues. */
gboolean recre_runs_have_labels (const char *text);

/* The label of @line, or NULL. @run is set to where its words start. */
char *recre_runs_take_label (const char *line, const char **run);

/* Cards such as "chat,cat;chien,dog", with a card a line. NULL for any other text. */
char *recre_runs_split_cards (const char *text, RecreSplit split);

/* How many words start @run, or 0 if it reads like a clue. */
guint recre_runs_count_words (const char *run);
