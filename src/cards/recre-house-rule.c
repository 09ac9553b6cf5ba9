/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cards/recre-house-rule.h"

const char *
recre_house_rule_get_setting (const RecreHouseRule *self)
{
  return self->setting != NULL ? self->setting : self->key;
}

gboolean
recre_house_rule_is_switch (const RecreHouseRule *self)
{
  return self->choices[0].title == NULL;
}

void
recre_house_rules_write (const RecreHouseRule *rules, GSettings *settings, RecreRecord *record)
{
  for (const RecreHouseRule *rule = rules; rule->key != NULL; rule++)
    {
      const char *setting = recre_house_rule_get_setting (rule);

      recre_record_set_number (record, rule->key,
                               recre_house_rule_is_switch (rule)
                                   ? g_settings_get_boolean (settings, setting)
                                   : g_settings_get_enum (settings, setting));
    }
}

static gboolean
is_choice (const RecreHouseRule *self, guint value)
{
  for (guint i = 0; self->choices[i].title != NULL; i++)
    if (self->choices[i].value == value)
      return TRUE;
  return FALSE;
}

gboolean
recre_house_rules_read (const RecreHouseRule *rules, const RecreRecord *record, gpointer game)
{
  for (const RecreHouseRule *rule = rules; rule->key != NULL; rule++)
    {
      guint value = recre_record_get_number (record, rule->key, rule->default_value);

      if (recre_house_rule_is_switch (rule))
        value = value != 0;
      else if (!is_choice (rule, value))
        return FALSE;
      if (rule->offset != 0)
        G_STRUCT_MEMBER (guint, game, rule->offset) = value;
    }
  return TRUE;
}
