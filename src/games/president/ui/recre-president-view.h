/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/cards/recre-match-view.h"

#define RECRE_TYPE_PRESIDENT_VIEW (recre_president_view_get_type ())
G_DECLARE_FINAL_TYPE (RecrePresidentView, recre_president_view, RECRE, PRESIDENT_VIEW,
                      RecreMatchView)
