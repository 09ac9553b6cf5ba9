/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/recre-view.h"

#define RECRE_TYPE_PATIENCE_VIEW (recre_patience_view_get_type ())
G_DECLARE_FINAL_TYPE (RecrePatienceView, recre_patience_view, RECRE, PATIENCE_VIEW, RecreView)
