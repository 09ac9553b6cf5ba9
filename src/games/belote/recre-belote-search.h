/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/belote/recre-belote-table.h"

/* The strong level. It tries each of its moves on many guesses at the hidden cards, and keeps the
 * one that scores best on the whole. It counts in integers and never reads a clock, so its choice
 * is the same on every machine. @hand is that of the seat to move, ranked for the table's trumps.
 */

/* Whether to take, and then in which @suit. */
gboolean recre_belote_search_take (const RecreBeloteTable *table, guint seat, RecreBeloteCards hand,
                                   RecreRandom *random, RecreSuit *suit);

RecreBeloteCard recre_belote_search_card (const RecreBeloteTable *table, RecreBeloteCards hand,
                                          RecreRandom *random);
