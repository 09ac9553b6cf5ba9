/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/recre-view.h"

#define RECRE_TYPE_TABLE_VIEW (recre_table_view_get_type ())
G_DECLARE_FINAL_TYPE (RecreTableView, recre_table_view, RECRE, TABLE_VIEW, RecreView)
