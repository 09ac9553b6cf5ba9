/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cards/recre-match.h"

/* Translated, plain text about a match as a whole. */

/* A few words each, and at least one: the round, the goal, the direction and the house rules. */
GStrv recre_match_list_facts (RecreMatch *match);

/* The title of @rule, translated. */
const char *recre_match_name_rule (const RecreHouseRule *rule);

/* The words of the big moment that the last move brought about, or NULL. */
char *recre_match_dup_cry (RecreMatch *match);
