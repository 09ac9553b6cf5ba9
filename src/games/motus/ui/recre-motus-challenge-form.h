/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/recre-view.h"

/* To play a challenge code, or to make one. */
#define RECRE_TYPE_MOTUS_CHALLENGE_FORM (recre_motus_challenge_form_get_type ())
G_DECLARE_FINAL_TYPE (RecreMotusChallengeForm, recre_motus_challenge_form, RECRE,
                      MOTUS_CHALLENGE_FORM, AdwPreferencesPage)

void recre_motus_challenge_form_present (RecreView *view);
