/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/recre-launch.h"

#include "app/recre-pages.h"
#include "config.h"
#include "core/recre-arguments.h"
#include "session/recre-context.h"
#include "session/recre-names.h"
#include "words/lists/recre-list-file.h"

#include <glib/gi18n.h>

static char *
list_games (void)
{
  GString *ids = g_string_new (NULL);

  for (const RecrePage *const *page = recre_pages; *page != NULL; page++)
    g_string_append_printf (ids, "%s%s", ids->len > 0 ? ", " : "", (*page)->id);
  return g_string_free (ids, FALSE);
}

static gboolean
check_game (const char *game, const char *word, GError **error)
{
  const RecrePage *page = recre_pages_find (game);
  g_autofree char *games = list_games ();

  if (game != NULL && page == NULL)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 _ ("Unknown game “%s”: choose among %s"), game, games);
  else if (word != NULL && (page == NULL || page->check_word == NULL))
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                         _ ("--word goes with --game=pendu or --game=motus"));
  else
    return word == NULL || page->check_word (word, error);
  return FALSE;
}

static gboolean
check_operands (GStrv operands, GError **error)
{
  gboolean has_too_many = g_strv_length (operands) > 1;

  if (has_too_many)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _ ("Unexpected argument “%s”"),
                 operands[1]);
  return !has_too_many;
}

static gboolean
add_list (GVariantDict *launch, const char *path, GError **error)
{
  g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), path);
  g_autoptr (GBytes) contents = recre_list_file_read (file, error);
  g_autofree char *base_name = g_path_get_basename (path);

  if (contents == NULL)
    {
      g_prefix_error (error, _ ("“%s”: "), path);
      return FALSE;
    }

  g_variant_dict_insert_value (
      launch, "list", g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, contents, TRUE));
  g_variant_dict_insert_value (launch, "list-name",
                               g_variant_new_take_string (g_utf8_make_valid (base_name, -1)));
  return TRUE;
}

static gboolean
add_player (GVariantDict *launch, const char *name, GError **error)
{
  g_autofree char *folder = recre_context_dup_folder ();
  g_autoptr (GPtrArray) players = recre_store_peek_players (folder);
  const RecreProfile *player = recre_names_look_up (players, name, error);

  if (player != NULL)
    g_variant_dict_insert (launch, "player", "s", player->id);
  return player != NULL;
}

GVariant *
recre_launch_parse (char **argv, GError **error)
{
  g_autofree char *game = NULL, *word = NULL, *seed_text = NULL, *code = NULL, *player = NULL;
  g_autofree char *codes = recre_language_join_codes ();
  gboolean version;
  /* As file names, values come as they were typed instead of being converted from the locale. */
  const GOptionEntry entries[] = {
    { "game", 0, 0, G_OPTION_ARG_FILENAME, &game, N_ ("Open this game"), "ID" },
    { "word", 0, 0, G_OPTION_ARG_FILENAME, &word, N_ ("Play this word"), N_ ("WORD") },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, &seed_text,
      N_ ("Make the same random choices as any run with this number"), "N" },
    { "lang", 0, 0, G_OPTION_ARG_FILENAME, &code, N_ ("Language of the messages and the words"),
      codes },
    { "player", 0, 0, G_OPTION_ARG_FILENAME, &player, N_ ("Open as this player"), N_ ("NAME") },
    { "version", 0, 0, G_OPTION_ARG_NONE, &version, N_ ("Print the version"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (N_ ("[FILE]"));
  g_autoptr (GVariantDict) launch = g_variant_dict_new (NULL);
  g_auto (GStrv) arguments = g_strdupv (argv);
  RecreLanguage language;
  guint64 seed = 0;

  if (!recre_arguments_use_language ((const char *const *) argv, &language, error))
    return NULL;

  g_autofree char *games = list_games ();
  g_autofree char *description = g_strdup_printf (_ ("Games: %s"), games);

  g_option_context_set_translation_domain (context, GETTEXT_PACKAGE);
  g_option_context_set_description (context, N_ ("FILE is a word list to import."));
  g_option_context_set_summary (context, description);
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!recre_arguments_parse (context, &arguments, error) || !check_operands (arguments + 1, error)
      || !check_game (game, word, error) || !recre_arguments_read_seed (seed_text, &seed, error))
    return NULL;

  if (arguments[1] != NULL && !add_list (launch, arguments[1], error))
    return NULL;
  if (player != NULL && !add_player (launch, player, error))
    return NULL;
  if (game != NULL)
    g_variant_dict_insert (launch, "game", "s", game);
  if (word != NULL)
    g_variant_dict_insert (launch, "word", "s", word);
  if (seed_text != NULL)
    g_variant_dict_insert (launch, "seed", "t", seed);
  if (code != NULL)
    g_variant_dict_insert (launch, "lang", "s", code);
  return g_variant_ref_sink (g_variant_dict_end (launch));
}
