/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/cards/recre-match-view.h"

#define RECRE_TYPE_EIGHTS_VIEW (recre_eights_view_get_type ())
G_DECLARE_FINAL_TYPE (RecreEightsView, recre_eights_view, RECRE, EIGHTS_VIEW, RecreMatchView)
