/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/recre-command.h"

#include "config.h"

#include <glib/gi18n.h>
#include <string.h>

struct _RecreInvocation
{
  GHashTable *values;
  const char *const *operands;
};

static gboolean
store_value (const char *option, const char *value, gpointer values, GError **error)
{
  g_hash_table_insert (values, g_strdup (option + strlen ("--")),
                       g_strdup (value != NULL ? value : ""));
  return TRUE;
}

static void
add_option (GOptionGroup *group, const RecreOption *option)
{
  /* As a file name, a value comes as it was typed instead of being converted from the locale. */
  GOptionFlags flags = option->value_name != NULL ? G_OPTION_FLAG_FILENAME : G_OPTION_FLAG_NO_ARG;
  const GOptionEntry entries[] = {
    { option->name, 0, (int) (flags | (option->value_is_optional ? G_OPTION_FLAG_OPTIONAL_ARG : 0)),
      G_OPTION_ARG_CALLBACK, store_value, option->description, option->value_name },
    G_OPTION_ENTRY_NULL,
  };

  g_option_group_add_entries (group, entries);
}

static char *
format_usage (const RecreCommand *command)
{
  return g_strjoin (" ", command->name, command->operands != NULL ? _ (command->operands) : NULL,
                    NULL);
}

static gboolean
parse (const RecreCommand *command, GStrv *arguments, GHashTable *values, GError **error)
{
  g_autofree char *codes = recre_language_join_codes ();
  const RecreOption language = { "lang", codes, N_ ("Language of the messages and the words") };
  g_autofree char *usage = format_usage (command);
  g_autoptr (GOptionContext) context = g_option_context_new (usage);
  GOptionGroup *group = g_option_group_new (NULL, NULL, NULL, values, NULL);

  for (const RecreOption *option = command->options; option != NULL && option->name != NULL;
       option++)
    add_option (group, option);
  add_option (group, &language);

  g_option_group_set_translation_domain (group, GETTEXT_PACKAGE);
  g_option_context_set_main_group (context, group);
  g_option_context_set_summary (context, _ (command->summary));
  return recre_arguments_parse (context, arguments, error);
}

static gboolean
check_operands (const RecreCommand *command, GStrv operands, GError **error)
{
  guint count = g_strv_length (operands);

  if (count > command->max_operands)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _ ("Unexpected argument “%s”"),
                 operands[command->max_operands]);
  else if (count < command->min_operands)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _ ("Missing argument: %s takes %s"),
                 command->name, _ (command->operands));
  else
    return TRUE;
  return FALSE;
}

gboolean
recre_command_run (const RecreCommand *command, GStrv *arguments, GError **error)
{
  g_autoptr (GHashTable) values = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  if (!parse (command, arguments, values, error)
      || !check_operands (command, *arguments + 1, error))
    return FALSE;

  const RecreInvocation invocation = { values, (const char *const *) *arguments + 1 };

  return command->run (&invocation, error);
}

const char *const *
recre_invocation_get_operands (const RecreInvocation *self)
{
  return self->operands;
}

const char *
recre_invocation_get (const RecreInvocation *self, const char *name)
{
  return g_hash_table_lookup (self->values, name);
}

gboolean
recre_invocation_has (const RecreInvocation *self, const char *name)
{
  return g_hash_table_contains (self->values, name);
}

gboolean
recre_invocation_get_number (const RecreInvocation *self, const char *name, guint min, guint max,
                             guint *number, GError **error)
{
  g_autofree char *option = g_strconcat ("--", name, NULL);

  return recre_arguments_read_number (option, recre_invocation_get (self, name), min, max, number,
                                      error);
}

gboolean
recre_invocation_get_random (const RecreInvocation *self, RecreRandom *random, GError **error)
{
  guint64 seed = recre_random_fresh_seed ();

  if (!recre_arguments_read_seed (recre_invocation_get (self, "seed"), &seed, error))
    return FALSE;
  *random = recre_random_seeded (seed);
  return TRUE;
}

gboolean
recre_invocation_require (const RecreInvocation *self, const char *name, GError **error)
{
  if (recre_invocation_has (self, name))
    return TRUE;

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _ ("The option --%s is required"),
               name);
  return FALSE;
}

gboolean
recre_invocation_exclude (const RecreInvocation *self, const char *name, const char *other,
                          GError **error)
{
  if (!recre_invocation_has (self, name) || !recre_invocation_has (self, other))
    return TRUE;

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
               _ ("--%s and --%s cannot be used together"), name, other);
  return FALSE;
}

const RecreAlphabet *
recre_command_get_alphabet (void)
{
  return recre_conventions_get_alphabet (recre_language_get_current_words ());
}

char *
recre_command_read_word (const char *text, GError **error)
{
  if (recre_conventions_require (recre_language_get_current_words (), error) == NULL)
    return NULL;

  char *packed = recre_alphabet_pack_word (recre_command_get_alphabet (), text);

  if (packed == NULL)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 _ ("“%s” is not a word made of letters alone"), text);
  return packed;
}
