/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/recre-language.h"

#define FRENCH recre_language_from_code ("fr")
#define ENGLISH recre_language_from_code ("en")
#define SPANISH recre_language_from_code ("es")
#define GERMAN recre_language_from_code ("de")
