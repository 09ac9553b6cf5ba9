/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/recre-word-view.h"

#define RECRE_TYPE_HANGMAN_VIEW (recre_hangman_view_get_type ())
G_DECLARE_FINAL_TYPE (RecreHangmanView, recre_hangman_view, RECRE, HANGMAN_VIEW, RecreWordView)
