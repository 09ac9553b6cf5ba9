/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/recre-record.h"

#include <gio/gio.h>

#define RECRE_HOUSE_RULE_MAX_CHOICES 4

/* One option of a card game. The game lists them in a table, which ends with a NULL key: its
 * records, what it takes from its settings and the rows of its dialog all follow from that. */
typedef struct
{
  const char *key; /* in records, and in the settings unless @setting is set */

  /* Of the guint or gboolean that holds it in the game's instance. 0 if the setup reads it. */
  gsize offset;

  /* Untranslated. */
  const char *title;
  const char *subtitle;
  const char *context; /* of the title, or NULL */

  guint default_value;
  const char *setting;

  /* In the order of the schema's enum, which has these values. None for a switch. */
  struct
  {
    guint value;
    const char *title;
  } choices[RECRE_HOUSE_RULE_MAX_CHOICES + 1];
} RecreHouseRule;

const char *recre_house_rule_get_setting (const RecreHouseRule *self);
gboolean recre_house_rule_is_switch (const RecreHouseRule *self);

/* Gives @record the value that each of @rules has in @settings. */
void recre_house_rules_write (const RecreHouseRule *rules, GSettings *settings,
                              RecreRecord *record);

/* Sets the fields of @game. Returns FALSE if @record holds a value that is not a choice. */
gboolean recre_house_rules_read (const RecreHouseRule *rules, const RecreRecord *record,
                                 gpointer game);
