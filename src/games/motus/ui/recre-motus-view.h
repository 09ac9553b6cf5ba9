/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/recre-word-view.h"

#define RECRE_TYPE_MOTUS_VIEW (recre_motus_view_get_type ())
G_DECLARE_FINAL_TYPE (RecreMotusView, recre_motus_view, RECRE, MOTUS_VIEW, RecreWordView)
