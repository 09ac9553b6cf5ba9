/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Run by the build: compile-languages SOURCE OUTPUT [CATALOG.po...]
 *
 * Checks every part of each language's folder in SOURCE, and writes in OUTPUT what the programs
 * read: a folder for each language, and their index. OUTPUT.d tells the build what was read. */

#include "games/motus/recre-motus.h"
#include "words/compiler/recre-dictionary-compiler.h"
#include "words/recre-crude-words.h"
#include "words/recre-dictionary-format.h"
#include "words/recre-theme.h"

#include <stdlib.h>
#include <string.h>

#define PICTURES_FILE "pictures.tsv"
#define MIN_THEME_WORDS 3 /* one for each level */

typedef struct
{
  const char *source;
  const char *output;
  GKeyFile *index;
  GString *dependencies;
} Build;

typedef struct
{
  Build *build;
  const char *source;
  const char *output;
  const RecreAlphabet *alphabet;
} Folder;

static void
append_escaped (GString *rule, const char *path)
{
  for (; *path != '\0'; path++)
    {
      if (strchr (" #$", *path) != NULL)
        g_string_append_c (rule, *path == '$' ? '$' : '\\');
      g_string_append_c (rule, *path);
    }
}

static void
depend_on (Build *build, const char *path)
{
  append_escaped (g_string_append_c (build->dependencies, ' '), path);
}

static RecreSourceFile *
read_part (const Folder *folder, const char *name)
{
  RecreSourceFile *file = recre_source_file_read (folder->source, name);

  depend_on (folder->build, file->path);
  return file;
}

static void
compile_crude_words (const Folder *folder)
{
  g_autoptr (RecreSourceFile) file = read_part (folder, RECRE_CRUDE_WORDS_FILE);

  for (guint i = 0; i < file->n_lines; i++)
    if (!g_regex_match_simple ("^(#.*|(\\p{Ll}+\\*?( |$))+)$", file->lines[i], 0, 0))
      recre_source_file_refuse_line (file, i, "not lower-case words with spaces between them");
  recre_source_file_copy (file, folder->output, RECRE_CRUDE_WORDS_FILE);
}

static void
compile_dictionary (const Folder *folder)
{
  g_autoptr (RecreSourceFile) accepted = read_part (folder, "accepted.txt");
  g_autoptr (RecreSourceFile) answers = read_part (folder, "answers.txt");
  g_autoptr (GVariant) dictionary = recre_dictionary_compile (folder->alphabet, accepted, answers);

  recre_source_write (folder->output, RECRE_DICTIONARY_FILE, g_variant_get_data (dictionary),
                      g_variant_get_size (dictionary));
}

static void
compile_schedule (const Folder *folder, const char *name, gsize min_length, gsize max_length)
{
  g_autoptr (RecreSourceFile) file = read_part (folder, name);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < file->n_lines; i++)
    {
      char *packed = recre_alphabet_pack_word (folder->alphabet, file->lines[i]);

      if (packed == NULL || strlen (packed) < min_length || strlen (packed) > max_length)
        recre_source_file_refuse_line (file, i, "not a word of a length that these rules play");
      if (!g_hash_table_add (seen, packed))
        recre_source_file_refuse_line (file, i, "repeated");
    }
  recre_source_file_copy (file, folder->output, name);
}

static gboolean
has_part (const Folder *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder->source, name, NULL);

  depend_on (folder->build, folder->source);
  return g_file_test (path, G_FILE_TEST_EXISTS);
}

static void
compile_homographs (const Folder *folder)
{
  if (!has_part (folder, RECRE_HOMOGRAPHS_FILE))
    return;

  g_autoptr (RecreSourceFile) file = read_part (folder, RECRE_HOMOGRAPHS_FILE);

  recre_source_file_copy (file, folder->output, RECRE_HOMOGRAPHS_FILE);
}

/* A language may go without a schedule of several words a day, and then has no such puzzle. Each
 * digit of @lengths is the length of a word. */
static void
compile_companion (const Folder *folder, const char *name, const char *lengths)
{
  if (!has_part (folder, name))
    return;

  g_autoptr (RecreSourceFile) file = read_part (folder, name);

  for (guint i = 0; i < file->n_lines; i++)
    {
      g_auto (GStrv) words = g_strsplit (file->lines[i], RECRE_MOTUS_SEPARATOR, -1);
      g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

      if (g_strv_length (words) != strlen (lengths))
        recre_source_file_refuse_line (file, i, "not the number of words that these rules play");
      for (guint j = 0; words[j] != NULL; j++)
        {
          char *packed = recre_alphabet_pack_word (folder->alphabet, words[j]);

          if (packed == NULL || (int) strlen (packed) != g_ascii_digit_value (lengths[j]))
            recre_source_file_refuse_line (file, i, "not a word of a length that these rules play");
          if (!g_hash_table_add (seen, packed))
            recre_source_file_refuse_line (file, i, "repeated");
        }
    }
  recre_source_file_copy (file, folder->output, name);
}

static gboolean
has_letter (const RecreAlphabet *alphabet, const char *word)
{
  g_autofree char *folded = recre_alphabet_fold (alphabet, word);

  for (const char *c = folded; *c != '\0'; c = g_utf8_next_char (c))
    if (recre_alphabet_pack_letter (alphabet, g_utf8_get_char (c)) != 0)
      return TRUE;
  return FALSE;
}

static void
compile_theme (const Folder *folder, const RecreTheme *theme)
{
  static const char *const ratings[] = { "1", "2", "3", NULL };
  g_autofree char *name = g_strdup_printf ("themes/%s.tsv", theme->id);
  g_autoptr (RecreSourceFile) file = read_part (folder, name);

  for (guint i = 0; i < file->n_lines; i++)
    {
      g_auto (GStrv) fields = g_strsplit (file->lines[i], "\t", -1);

      if (g_strv_length (fields) != 5)
        recre_source_file_refuse_line (file, i, "not five fields with tabs between them");
      if (!has_letter (folder->alphabet, fields[0]) || !g_strv_contains (ratings, fields[1])
          || *fields[2] == '\0')
        recre_source_file_refuse_line (file, i, "not a word, a rating from 1 to 3 and a clue");
    }
  if (file->n_lines < MIN_THEME_WORDS)
    recre_source_refuse (file->path, "a theme needs three words at least");
  recre_source_file_copy (file, folder->output, name);
}

static void
add_to_index (GKeyFile *index, const char *code, const RecreConventions *conventions,
              const char *path)
{
  g_auto (GStrv) others = g_key_file_get_groups (index, NULL);

  for (GStrv other = others; *other != NULL; other++)
    if (g_key_file_get_uint64 (index, *other, "Number", NULL) == conventions->number)
      {
        g_autofree char *problem =
            g_strdup_printf ("[Language] Number is already that of %s", *other);

        recre_source_refuse (path, problem);
      }

  g_key_file_set_string (index, code, "Name", conventions->name);
  g_key_file_set_uint64 (index, code, "Number", conventions->number);
  if (*conventions->locale != '\0')
    g_key_file_set_string (index, code, "Locale", conventions->locale);
}

static void
compile_folder (Build *build, const char *code)
{
  g_autofree char *source = g_build_filename (build->source, code, NULL);
  g_autofree char *output = g_build_filename (build->output, code, NULL);
  Folder folder = { build, source, output, NULL };
  g_autoptr (RecreSourceFile) file = read_part (&folder, RECRE_CONVENTIONS_FILE);
  g_autoptr (GError) error = NULL;
  g_autoptr (RecreConventions) conventions = recre_conventions_new_from_file (file->path, &error);
  gsize n_themes;
  const RecreTheme *themes = recre_theme_get_all (&n_themes);

  if (conventions == NULL)
    recre_source_refuse (file->path, error->message);
  add_to_index (build->index, code, conventions, file->path);
  recre_source_file_copy (file, output, RECRE_CONVENTIONS_FILE);

  folder.alphabet = &conventions->alphabet;
  compile_crude_words (&folder);
  compile_dictionary (&folder);
  compile_homographs (&folder);
  compile_schedule (&folder, "daily-classic.txt", RECRE_MOTUS_DEFAULT_LENGTH,
                    RECRE_MOTUS_DEFAULT_LENGTH);
  compile_schedule (&folder, "daily-tv.txt", RECRE_MOTUS_TV_MIN_LENGTH, RECRE_MOTUS_TV_MAX_LENGTH);
  compile_companion (&folder, "daily-series.txt", "6789");
  compile_companion (&folder, "daily-two.txt", "55");
  compile_companion (&folder, "daily-four.txt", "5555");
  for (gsize i = 0; i < n_themes; i++)
    compile_theme (&folder, &themes[i]);
}

/* A language that has no folder gives its name in the header of its catalog. */
static void
index_catalog (GKeyFile *index, const char *code, const char *path)
{
  g_autoptr (GRegex) header =
      g_regex_new ("^\"X-Native-Name: *(.+)\\\\n\"", G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *text = NULL;

  if (!g_file_get_contents (path, &text, NULL, NULL) || !g_utf8_validate (text, -1, NULL))
    recre_source_refuse (path, "the file cannot be read as UTF-8");

  if (!g_key_file_has_group (index, code) && g_regex_match (header, text, 0, &match))
    {
      g_autofree char *name = g_match_info_fetch (match, 1);

      g_key_file_set_string (index, code, "Name", name);
    }
  g_key_file_set_boolean (index, code, "Catalog", TRUE);
}

static void
compile_pictures (Build *build)
{
  const Folder folder = { build, build->source, build->output, NULL };
  g_autoptr (RecreSourceFile) file = read_part (&folder, PICTURES_FILE);

  for (guint i = 0; i < file->n_lines; i++)
    if (!g_regex_match_simple ("^[^\t]+\t[^\t]+$", file->lines[i], 0, 0))
      recre_source_file_refuse_line (file, i, "not a thing, a tab and a picture");
  recre_source_file_copy (file, build->output, PICTURES_FILE);
}

static void
add_code (GTree *codes, const char *code, const char *path, const char *catalog)
{
  if (recre_language_from_code (code) == RECRE_LANGUAGE_NONE)
    recre_source_refuse (path, "the name must be the code of a language, such as fr or pt_PT");
  g_tree_insert (codes, (gpointer) g_intern_string (code), (gpointer) catalog);
}

/* Maps each code, in order, to the path of its catalog or to NULL. */
static GTree *
list_languages (const char *source, char **catalogs)
{
  GTree *codes = g_tree_new ((GCompareFunc) strcmp);
  g_autoptr (GDir) folder = g_dir_open (source, 0, NULL);

  if (folder == NULL)
    recre_source_refuse (source, "the folder is missing");
  for (const char *name; (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *path = g_build_filename (source, name, NULL);

      if (g_file_test (path, G_FILE_TEST_IS_DIR))
        add_code (codes, name, path, NULL);
    }

  for (; *catalogs != NULL; catalogs++)
    {
      g_autofree char *code = g_path_get_basename (*catalogs);

      code[strcspn (code, ".")] = '\0';
      add_code (codes, code, *catalogs, *catalogs);
    }
  return codes;
}

static gboolean
compile_language (gpointer code, gpointer catalog, gpointer data)
{
  Build *build = data;
  g_autofree char *folder = g_build_filename (build->source, code, NULL);

  if (g_file_test (folder, G_FILE_TEST_IS_DIR))
    compile_folder (build, code);
  if (catalog != NULL)
    index_catalog (build->index, code, catalog);
  return FALSE;
}

int
main (int argc, char **argv)
{
  if (argc < 3)
    recre_source_refuse ("compile-languages", "it takes SOURCE OUTPUT [CATALOG.po...]");

  g_autoptr (GKeyFile) index = g_key_file_new ();
  g_autoptr (GString) dependencies = g_string_new (NULL);
  g_autoptr (GTree) codes = list_languages (argv[1], argv + 3);
  Build build = { argv[1], argv[2], index, dependencies };

  append_escaped (dependencies, build.output);
  g_string_append_c (dependencies, ':');
  depend_on (&build, build.source);
  g_tree_foreach (codes, compile_language, &build);
  compile_pictures (&build);

  g_autofree char *text = g_key_file_to_data (index, NULL, NULL);
  g_autofree char *rule_path = g_strconcat (build.output, ".d", NULL);

  g_string_append_c (dependencies, '\n');
  recre_source_write (build.output, RECRE_LANGUAGE_INDEX, text, strlen (text));
  recre_source_write ("", rule_path, dependencies->str, dependencies->len);
  return EXIT_SUCCESS;
}
