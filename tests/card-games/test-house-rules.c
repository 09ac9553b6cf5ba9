/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A game's table of house rules and its settings schema say the same. */

#include "games/recre-catalog.h"
#include "recre-test-home.h"
#include "recre-test-match.h"

static guint
deal_and_read (RecreSession *session, const RecreHouseRule *rule)
{
  const guint64 seed = 1;

  g_assert_true (recre_session_open (session, &(RecreRequest){ .seed = &seed }, NULL));
  return recre_record_get_number (recre_session_get_record (session), rule->key, G_MAXUINT);
}

/* The dialog pairs the titles of the table with the schema's choices, in order. */
static void
check_choices (RecreSession *session, const RecreHouseRule *rule)
{
  GSettings *settings = recre_session_get_settings (session);
  const char *setting = recre_house_rule_get_setting (rule);
  g_autoptr (GSettingsSchema) schema = NULL;
  g_autoptr (GVariant) nicks = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);

  g_autoptr (GSettingsSchemaKey) key = g_settings_schema_get_key (schema, setting);
  g_autoptr (GVariant) range = g_settings_schema_key_get_range (key);

  g_variant_get (range, "(&sv)", NULL, &nicks);
  g_assert_cmpuint (g_variant_n_children (nicks), <=, RECRE_HOUSE_RULE_MAX_CHOICES);
  g_assert_null (rule->choices[g_variant_n_children (nicks)].title);
  for (guint i = 0; i < g_variant_n_children (nicks); i++)
    {
      g_autoptr (GVariant) nick = g_variant_get_child_value (nicks, i);

      g_settings_set_value (settings, setting, nick);
      g_assert_cmpuint (deal_and_read (session, rule), ==, rule->choices[i].value);
    }
}

static void
test_settings_reach_the_record (gconstpointer data)
{
  const RecreCatalogEntry *entry = data;
  g_autoptr (RecreMatchClass) klass = g_type_class_ref (entry->get_type ());
  g_autoptr (RecreContext) context = recre_context_new (RECRE_SYSTEM_CLOCK);
  g_autoptr (RecreSession) session = recre_catalog_new_session (entry->id, context);

  g_assert_nonnull (klass->house_rules[0].key);
  for (const RecreHouseRule *rule = klass->house_rules; rule->key != NULL; rule++)
    {
      g_assert_cmpuint (deal_and_read (session, rule), ==, rule->default_value);
      if (recre_house_rule_is_switch (rule))
        {
          g_settings_set_boolean (recre_session_get_settings (session),
                                  recre_house_rule_get_setting (rule), !rule->default_value);
          g_assert_cmpuint (deal_and_read (session, rule), ==, !rule->default_value);
        }
      else
        check_choices (session, rule);
    }
}

int
main (int argc, char **argv)
{
  gsize n_entries;
  const RecreCatalogEntry *entries = recre_catalog_get_all (&n_entries);

  recre_test_home_init ();
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < n_entries; i++)
    if (g_type_is_a (entries[i].get_type (), RECRE_TYPE_MATCH))
      {
        g_autofree char *path = g_strconcat ("/house-rules/", entries[i].id, NULL);

        g_test_add_data_func (path, &entries[i], test_settings_reach_the_record);
      }
  return recre_test_home_run ();
}
