/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/table/recre-table-session.h"

/* The table in words. None of them names a card that is not seen. */

char *recre_table_name_place (RecreTableSession *session, RecreTablePlace place);

/* What @move, just played, did. */
char *recre_table_describe_move (RecreTableSession *session, const RecreTableMove *move);

/* Whose secret hand is in sight, if anyone's. */
char *recre_table_describe_viewer (RecreTableSession *session);

/* Such as "2 tricks", or NULL for none. */
char *recre_table_describe_tricks (RecreTable *table, guint seat);

/* A line for each pile, and for each total of the pad. */
char *recre_table_describe_state (RecreTableSession *session);
