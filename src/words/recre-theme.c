/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "words/recre-theme.h"

#include "core/recre-paths.h"

#include <glib/gi18n.h>
#include <string.h>

/* The fields of a line. */
enum
{
  WORD,
  RATING, /* from 1 (everyday) to 3 (rare) */
  CLUE,
  THING,
  ARTICLE, /* followed by " m" or " f" where it hides the gender */
  N_FIELDS,
};

static const RecreTheme themes[] = {
  { "animals", N_ ("Animals"), "🦁" },
  { "birds-and-insects", N_ ("Birds and Insects"), "🦋" },
  { "sea", N_ ("The Sea"), "🐬" },
  { "nature", N_ ("Nature"), "🌳" },
  { "fruit-and-vegetables", N_ ("Fruit and Vegetables"), "🍓" },
  { "food", N_ ("Food"), "🧀" },
  { "house", N_ ("The House"), "🏠" },
  { "clothes", N_ ("Clothes"), "👕" },
  { "body", N_ ("The Body"), "✋" },
  { "school", N_ ("School"), "🎒" },
  { "jobs", N_ ("Jobs"), "🧑‍🍳" },
  { "transport", N_ ("Transport"), "🚂" },
  { "sports-and-games", N_ ("Sports and Games"), "⚽" },
  { "music-and-arts", N_ ("Music and Arts"), "🎨" },
  { "tales", N_ ("Tales"), "🏰" },
  { "countries", N_ ("Countries"), "🌍" },
  { "space-and-science", N_ ("Space and Science"), "🚀" },
};

const RecreTheme *
recre_theme_get_all (gsize *n_themes)
{
  *n_themes = G_N_ELEMENTS (themes);
  return themes;
}

const RecreTheme *
recre_theme_find (const char *id)
{
  for (gsize i = 0; i < G_N_ELEMENTS (themes); i++)
    if (g_strcmp0 (themes[i].id, id) == 0)
      return &themes[i];
  return NULL;
}

static void
clear_word (gpointer data)
{
  RecreRatedWord *word = data;

  g_free (word->word);
  g_free (word->clue);
  g_free (word->thing);
  g_free (word->with_article);
}

GArray *
recre_rated_words_new (void)
{
  GArray *words = g_array_new (FALSE, FALSE, sizeof (RecreRatedWord));

  g_array_set_clear_func (words, clear_word);
  return words;
}

static GStrv
read_lines (const char *name, GError **error)
{
  g_autofree char *folder = recre_paths_find (RECRE_FOLDER_LANGUAGES);
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *text = NULL;

  return g_file_get_contents (path, &text, NULL, error) ? g_strsplit (text, "\n", -1) : NULL;
}

static char *
add_article (const char *word, const char *field)
{
  g_autofree char *article = g_strndup (field, strcspn (field, " "));
  g_autofree char *phrase = g_strconcat (
      article, *article == '\0' || g_str_has_suffix (article, "’") ? "" : " ", word, NULL);

  if (g_str_has_suffix (field, " m"))
    return g_strdup_printf (C_ ("a masculine noun", "%s (m.)"), phrase);
  if (g_str_has_suffix (field, " f"))
    return g_strdup_printf (C_ ("a feminine noun", "%s (f.)"), phrase);
  return g_steal_pointer (&phrase);
}

static gboolean
append_word (GArray *words, const char *line)
{
  g_auto (GStrv) fields = g_strsplit (line, "\t", -1);
  guint64 rating;

  if (!g_utf8_validate (line, -1, NULL) || g_strv_length (fields) != N_FIELDS
      || *fields[WORD] == '\0' || *fields[CLUE] == '\0'
      || !g_ascii_string_to_unsigned (fields[RATING], 10, 1, 3, &rating, NULL))
    return FALSE;

  RecreRatedWord word = { g_strdup (fields[WORD]), g_strdup (fields[CLUE]), (rating - 1) / 2.0 };

  if (*fields[THING] != '\0')
    {
      word.thing = g_strdup (fields[THING]);
      word.with_article = add_article (fields[WORD], fields[ARTICLE]);
    }
  g_array_append_val (words, word);
  return TRUE;
}

GArray *
recre_theme_load (const RecreTheme *self, RecreLanguage language, GError **error)
{
  g_autofree char *name =
      g_strdup_printf ("%s/themes/%s.tsv", recre_language_to_code (language), self->id);
  g_auto (GStrv) lines = read_lines (name, error);
  g_autoptr (GArray) words = recre_rated_words_new ();
  guint i = 0;

  if (lines == NULL)
    return NULL;

  while (lines[i] != NULL && append_word (words, lines[i]))
    i++;
  if (i > 0 && (lines[i] == NULL || (*lines[i] == '\0' && lines[i + 1] == NULL)))
    return g_steal_pointer (&words);

  g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_INVAL, _ ("Line %u of “%s” is damaged"), i + 1,
               name);
  return NULL;
}

const RecreRatedWord *
recre_rated_words_find (const GArray *words, const char *thing)
{
  for (guint i = 0; words != NULL && thing != NULL && i < words->len; i++)
    if (g_strcmp0 (g_array_index (words, RecreRatedWord, i).thing, thing) == 0)
      return &g_array_index (words, RecreRatedWord, i);
  return NULL;
}

char *
recre_theme_dup_picture (const char *thing)
{
  g_auto (GStrv) lines = read_lines ("pictures.tsv", NULL);
  g_autofree char *start = g_strconcat (thing, "\t", NULL);

  for (GStrv line = lines; line != NULL && *line != NULL; line++)
    if (g_str_has_prefix (*line, start))
      return g_utf8_make_valid (*line + strlen (start), -1);
  return NULL;
}
