/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/cards/recre-match-view.h"

#define RECRE_TYPE_BELOTE_VIEW (recre_belote_view_get_type ())
G_DECLARE_FINAL_TYPE (RecreBeloteView, recre_belote_view, RECRE, BELOTE_VIEW, RecreMatchView)
