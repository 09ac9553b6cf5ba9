/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/cards/recre-match-view.h"

#define RECRE_TYPE_WAR_VIEW (recre_war_view_get_type ())
G_DECLARE_FINAL_TYPE (RecreWarView, recre_war_view, RECRE, WAR_VIEW, RecreMatchView)
