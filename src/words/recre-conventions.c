/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "words/recre-conventions.h"

#include "words/recre-fold.h"

#include <glib/gi18n.h>
#include <string.h>

static const char plain_text[] = "[Language]\nName=-\nNumber=1\nLocale=\nDefinitions=https://\n"
                                 "[Letters]\nOwn=\nAccented=\nByFrequency=" RECRE_PLAIN_LETTERS "\n"
                                 "Articles=\n"
                                 "[Keyboard]\nLayout=qwerty\nTopRow=\nHomeRow=\nBottomRow=\n"
                                 "[Lists]\nCsvHeading=Word,Clue\n";

/* Remembers the first fault, so that reading goes on without a test at each key. */
typedef struct
{
  GKeyFile *file;
  const char *group;
  const char *key;
  GError *fault;
} Reader;

/* Said of the key that was read last. */
static void
expect (Reader *reader, gboolean holds, const char *rule)
{
  if (!holds && reader->fault == NULL)
    g_set_error (&reader->fault, G_KEY_FILE_ERROR, G_KEY_FILE_ERROR_INVALID_VALUE, "[%s] %s %s",
                 reader->group, reader->key, rule);
}

static char *
read_text (Reader *reader, const char *key)
{
  g_autofree char *text = g_key_file_get_string (reader->file, reader->group, key, NULL);

  reader->key = key;
  expect (reader, text != NULL, "is missing, or is not UTF-8");
  return recre_tidy (text != NULL ? text : "");
}

static GStrv
read_list (Reader *reader, const char *key)
{
  g_autofree char *text = read_text (reader, key);
  GStrv items = g_strsplit (text, ",", -1);

  for (GStrv item = items; *item != NULL; item++)
    expect (reader, *g_strstrip (*item) != '\0', "has an empty item");
  return items;
}

static int
compare_characters (gconstpointer a, gconstpointer b)
{
  return (int) *(const gunichar *) a - (int) *(const gunichar *) b;
}

static char *
sort_characters (const char *text)
{
  glong length;
  g_autofree gunichar *characters = g_utf8_to_ucs4_fast (text, -1, &length);

  qsort (characters, length, sizeof *characters, compare_characters);
  return g_ucs4_to_utf8 (characters, length, NULL, NULL, NULL);
}

static char *
read_other_letters (Reader *reader, const char *key)
{
  char *letters = read_text (reader, key);

  for (const char *c = letters; *c != '\0'; c = g_utf8_next_char (c))
    {
      gunichar letter = g_utf8_get_char (c);

      expect (reader,
              letter > 'z' && g_unichar_islower (letter) && g_unichar_toupper (letter) != letter,
              "takes only lower-case letters that have a capital, beyond a to z");
      expect (reader, g_utf8_strchr (letters, -1, letter) == c, "repeats a letter");
    }
  return letters;
}

static void
read_identity (RecreConventions *self, Reader *reader)
{
  guint64 number = 0;

  reader->group = "Language";
  self->name = read_text (reader, "Name");
  expect (reader, *self->name != '\0', "is empty");

  g_autofree char *digits = read_text (reader, "Number");

  expect (reader,
          g_ascii_string_to_unsigned (digits, 10, 1, RECRE_MAX_LANGUAGE_NUMBER, &number, NULL),
          "must be from 1 to " G_STRINGIFY (RECRE_MAX_LANGUAGE_NUMBER));
  self->number = number;
  self->locale = read_text (reader, "Locale");
  self->definition_uri = read_text (reader, "Definitions");
  expect (reader, g_str_has_prefix (self->definition_uri, "https://"), "must begin with https://");
}

static void
read_alphabet (RecreAlphabet *alphabet, Reader *reader)
{
  g_autofree char *own = read_other_letters (reader, "Own");
  g_autofree char *sorted = sort_characters (own);
  const char *c = sorted;

  for (guint i = 0; i < RECRE_MAX_OWN_LETTERS && *c != '\0'; i++, c = g_utf8_next_char (c))
    alphabet->own[i] = g_utf8_get_char (c);
  expect (reader, *c == '\0', "has more than " G_STRINGIFY (RECRE_MAX_OWN_LETTERS) " letters");
}

static char *
read_whole_alphabet (const RecreAlphabet *alphabet, Reader *reader, const char *key)
{
  char *text = read_text (reader, key);
  g_autofree char *sorted = sort_characters (text);
  g_autofree char *letters = recre_alphabet_dup_letters (alphabet);

  expect (reader, g_str_equal (sorted, letters), "must have each letter of the alphabet once");
  return text;
}

static void
read_letters (RecreConventions *self, Reader *reader)
{
  reader->group = "Letters";
  read_alphabet (&self->alphabet, reader);

  self->accented = read_other_letters (reader, "Accented");
  for (const gunichar *own = self->alphabet.own; *own != 0; own++)
    expect (reader, g_utf8_strchr (self->accented, -1, *own) == NULL, "has a letter of Own");

  self->in_order = g_key_file_has_key (reader->file, reader->group, "InOrder", NULL)
                       ? read_whole_alphabet (&self->alphabet, reader, "InOrder")
                       : recre_alphabet_dup_letters (&self->alphabet);
  self->by_frequency = read_whole_alphabet (&self->alphabet, reader, "ByFrequency");

  self->articles = read_list (reader, "Articles");
  self->cues[RECRE_CUE_ARTICLE] = g_strdupv (self->articles);
  for (GStrv article = self->articles; *article != NULL; article++)
    {
      g_autofree char *written = *article;

      *article = g_strconcat (written, g_str_has_suffix (written, "'") ? "" : " ", NULL);
    }
}

static void
read_keyboard (RecreConventions *self, Reader *reader)
{
  static const char *const layouts[] = {
    [RECRE_LAYOUT_AZERTY] = "azerty",
    [RECRE_LAYOUT_QWERTY] = "qwerty",
    [RECRE_LAYOUT_QWERTZ] = "qwertz",
    [RECRE_LAYOUT_BEPO] = "bepo",
  };
  static const char *const rows[RECRE_KEYBOARD_N_ROWS] = { "TopRow", "HomeRow", "BottomRow" };
  g_autoptr (GString) keys = g_string_new (RECRE_PLAIN_LETTERS);

  reader->group = "Keyboard";

  g_autofree char *layout = read_text (reader, "Layout");

  for (RecreLayout each = 0; each < G_N_ELEMENTS (layouts); each++)
    if (g_strcmp0 (layouts[each], layout) == 0)
      self->layout = each;
  expect (reader, self->layout != RECRE_LAYOUT_AUTOMATIC, "must be azerty, qwerty, qwertz or bepo");

  for (guint row = 0; row < RECRE_KEYBOARD_N_ROWS; row++)
    {
      self->row_ends[row] = read_text (reader, rows[row]);
      g_string_append (keys, self->row_ends[row]);
    }

  g_autofree char *sorted = sort_characters (keys->str);
  g_autofree char *letters = recre_alphabet_dup_letters (&self->alphabet);

  expect (reader, g_str_equal (sorted, letters),
          "and the other rows must have each letter of Own once");
}

static void
read_lists (RecreConventions *self, Reader *reader)
{
  static const char *const keys[] = {
    [RECRE_CUE_WORD] = "WordHeadings",
    [RECRE_CUE_MAYBE_WORD] = "MaybeWordHeadings",
    [RECRE_CUE_CLUE] = "ClueHeadings",
    [RECRE_CUE_MAYBE_CLUE] = "MaybeClueHeadings",
    [RECRE_CUE_OTHER] = "OtherHeadings",
    [RECRE_CUE_TITLE] = "Titles",
    [RECRE_CUE_NUMBERED_TITLE] = "NumberedTitles",
    [RECRE_CUE_NO_WORD] = "NoWords",
    [RECRE_CUE_FORM] = "FormHeadings",
    [RECRE_CUE_GROUP] = "Groups",
    [RECRE_CUE_MARK] = "Marks",
    [RECRE_CUE_ENDING] = "Endings",
  };

  reader->group = "Lists";
  self->csv_heading = read_text (reader, "CsvHeading");
  self->csv_separator = self->csv_heading[strcspn (self->csv_heading, ",;")];
  expect (reader, self->csv_separator != '\0',
          "must be two headings around a comma or a semicolon");

  for (RecreCue cue = 0; cue < G_N_ELEMENTS (keys); cue++)
    self->cues[cue] = g_key_file_has_key (reader->file, reader->group, keys[cue], NULL)
                          ? read_list (reader, keys[cue])
                          : g_new0 (char *, 1);
}

static RecreConventions *
read_all (GKeyFile *file, GError **error)
{
  g_autoptr (RecreConventions) self = g_new0 (RecreConventions, 1);
  Reader reader = { .file = file };

  read_identity (self, &reader);
  read_letters (self, &reader);
  read_keyboard (self, &reader);
  read_lists (self, &reader);
  if (reader.fault == NULL)
    return g_steal_pointer (&self);

  g_propagate_error (error, reader.fault);
  return NULL;
}

RecreConventions *
recre_conventions_new_from_file (const char *path, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  return g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, error) ? read_all (file, error)
                                                                        : NULL;
}

void
recre_conventions_free (RecreConventions *self)
{
  g_free (self->name);
  g_free (self->locale);
  g_free (self->definition_uri);
  g_free (self->accented);
  g_free (self->in_order);
  g_free (self->by_frequency);
  g_strfreev (self->articles);
  for (guint row = 0; row < RECRE_KEYBOARD_N_ROWS; row++)
    g_free (self->row_ends[row]);
  g_free (self->csv_heading);
  for (RecreCue cue = 0; cue < RECRE_N_CUES; cue++)
    g_strfreev (self->cues[cue]);
  g_free (self);
}

static gpointer
read_plain (gpointer data)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_key_file_load_from_data (file, plain_text, strlen (plain_text), G_KEY_FILE_NONE, NULL);
  return read_all (file, NULL);
}

/* NULL if they cannot be read. */
static const RecreConventions *
look_up (RecreLanguage language)
{
  static GMutex mutex;
  static GData *known;
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&mutex);

  if (g_datalist_id_get_data (&known, language) == NULL)
    {
      g_autofree char *path = recre_language_find_file (language, RECRE_CONVENTIONS_FILE);

      g_datalist_id_set_data (&known, language, recre_conventions_new_from_file (path, NULL));
    }
  return g_datalist_id_get_data (&known, language);
}

const RecreConventions *
recre_conventions_get (RecreLanguage language)
{
  static GOnce plain = G_ONCE_INIT;
  const RecreConventions *self = language != RECRE_LANGUAGE_NONE ? look_up (language) : NULL;

  return self != NULL ? self : g_once (&plain, read_plain, NULL);
}

const RecreConventions *
recre_conventions_require (RecreLanguage language, GError **error)
{
  if (language == RECRE_LANGUAGE_NONE || look_up (language) != NULL)
    return recre_conventions_get (language);

  g_autofree char *path = recre_language_find_file (language, RECRE_CONVENTIONS_FILE);

  if (recre_language_serves (language, RECRE_LANGUAGE_FOR_WORDS))
    g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_FAILED,
                 _ ("The dictionary “%s” is missing or damaged: install Récré again"), path);
  else
    /* Translators: a code such as “nl”. */
    g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_NOENT, _ ("The language “%s” is not installed"),
                 recre_language_to_code (language));
  return NULL;
}

const RecreAlphabet *
recre_conventions_get_alphabet (RecreLanguage language)
{
  return &recre_conventions_get (language)->alphabet;
}

static gpointer
gather_cues (gpointer data)
{
  g_autoptr (GArray) languages = recre_language_list (RECRE_LANGUAGE_FOR_WORDS);
  GHashTable **sets = g_new (GHashTable *, RECRE_N_CUES);

  for (RecreCue cue = 0; cue < RECRE_N_CUES; cue++)
    {
      sets[cue] = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      for (guint i = 0; i < languages->len; i++)
        for (GStrv name =
                 recre_conventions_get (g_array_index (languages, RecreLanguage, i))->cues[cue];
             *name != NULL; name++)
          g_hash_table_add (sets[cue], recre_fold (*name));
    }
  return sets;
}

gboolean
recre_conventions_have_cue (RecreCue cue, const char *folded)
{
  static GOnce once = G_ONCE_INIT;
  GHashTable **sets = g_once (&once, gather_cues, NULL);

  return g_hash_table_contains (sets[cue], folded);
}

/* As on the other layouts, the last row leaves room for the keys that enter and erase. */
static char *
dup_alphabetical_row (const RecreConventions *self, guint row)
{
  const guint spare = 3;
  guint n_letters = recre_alphabet_get_size (&self->alphabet);
  guint length = (n_letters + spare + RECRE_KEYBOARD_N_ROWS - 1) / RECRE_KEYBOARD_N_ROWS;
  guint start = row * length, end = MIN (start + length, n_letters);

  return g_utf8_substring (self->in_order, start, end);
}

char *
recre_conventions_dup_key_row (const RecreConventions *self, RecreLayout layout, guint row)
{
  static const char *const layouts[][RECRE_KEYBOARD_N_ROWS] = {
    [RECRE_LAYOUT_AZERTY] = { "azertyuiop", "qsdfghjklm", "wxcvbn" },
    [RECRE_LAYOUT_QWERTY] = { "qwertyuiop", "asdfghjkl", "zxcvbnm" },
    [RECRE_LAYOUT_QWERTZ] = { "qwertzuiop", "asdfghjkl", "yxcvbnm" },
    [RECRE_LAYOUT_BEPO] = { "bpovdljzw", "auiectsrnm", "yxkqghf" },
  };

  if (layout == RECRE_LAYOUT_ALPHABETICAL)
    return dup_alphabetical_row (self, row);
  return g_strconcat (layouts[layout != RECRE_LAYOUT_AUTOMATIC ? layout : self->layout][row],
                      self->row_ends[row], NULL);
}
