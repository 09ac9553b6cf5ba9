/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tests/lists/documents/recre-test-archive.h"
#include "words/lists/recre-word-table.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define N_ENTRIES 100000
#define TARGET_SECONDS 1.0

/* Four times the input may take this many times longer; quadratic time would take sixteen. */
#define MAX_GROWTH 8
#define NOISE_SECONDS 0.02

#define ODS_CELL "<table:table-cell office:value-type='string' calcext:value-type='string'><text:p>"

/* A text is @head, then @before, a number and @after again and again, then @tail. */
typedef struct
{
  const char *name;
  const char *head;
  const char *before;
  const char *after;
  const char *tail;
} Shape;

static const Shape lists[] = {
  { "words", "", "éléphant", "\n", "" },
  { "one line", "", "éléphant", ", ", "" },
  { "CSV", "Mot;Indice\r\n", "\"éléphant", "\";\"Il a une trompe, et de grandes oreilles\"\r\n",
    "" },
  { "Windows-1252", "", "\xe9l\xe9phant", ";Il a une trompe\r\n", "" },
  { "decomposed", "", "e\u0301le\u0301phant", "\tIl a une trompe\n", "" },
  { "Anki", "#html:true\n", "<b>éléphant", "</b>\tIl a une&nbsp;trompe\n", "" },
  { "Markdown", "# Mots\n", "- **éléphant", "** (n.m.) : Il a une *trompe*\n", "" },
  { "brackets", "", "éléphant", " (il a une trompe)\n", "" },
  { "groups", "Verbes : ", "éléphant", ", ", "\nNoms : éléphant0" },
  { "cards", "", "éléphant", ",Il a une trompe;", "" },
  { "KVTML", "<kvtml><entries>", "<entry><translation id=\"0\"><text>éléphant",
    "</text><comment>Il a une trompe</comment></translation></entry>\n", "</entries></kvtml>" },
  { "JSON", "[{\"word\": \"\"}", ",\n{\"word\": \"éléphant", "\", \"clue\": \"Il a une trompe\"}",
    "]" },
  { "ODS", RECRE_TEST_ODS "<table:table>",
    "<table:table-row table:style-name='ro1'>" ODS_CELL "éléphant",
    "</text:p></table:table-cell>" ODS_CELL
    "Il a une trompe</text:p></table:table-cell></table:table-row>",
    "</table:table>" RECRE_TEST_ODS_END },
  { "XLSX", RECRE_TEST_XLSX, "<row spans='1:2'><c t='inlineStr'><is><t>éléphant",
    "</t></is></c><c t='inlineStr'><is><t>Il a une trompe</t></is></c></row>",
    RECRE_TEST_XLSX_END },
  { "ODT", RECRE_TEST_ODT, "<text:list-item><text:p text:style-name='P3'>éléphant",
    "</text:p></text:list-item>", RECRE_TEST_ODT_END },
  { "DOCX", RECRE_TEST_DOCX,
    "<w:p><w:pPr><w:pStyle w:val='Normal'/><w:numPr><w:ilvl w:val='0'/><w:numId w:val='2'/></w:numPr></w:pPr><w:r><w:t>éléphant",
    "</w:t></w:r></w:p>", RECRE_TEST_DOCX_END },
};

/* Each repeats what a careless reader would scan again and again. */
static const struct
{
  const char *head;
  const char *unit;
} traps[] = {
  { "", "\"" },
  { "", "\"a,\n" },
  { "a,", "\"\\\"x," },
  { "", "\\\"," },
  { "", ";" },
  { "a", " " },
  { "a  b\nc  d\ne", " " },
  { "", "\n" },
  { "a", "\u0301\u0323" },
  { "", "e\u0301" },
  { "", "1" },
  { "a,b,", "c, " },
  { "", "\xe9" },
  { "", "'" },
  { "#html:true\n", "<a" },
  { "#html:true\n", "&" },
  { "#html:true\n", "{{c1::" },
  { "#html:true\n", "[sound:" },
  { "#html:true\n", "a" },
  { "a ", "(" },
  { "a (", "()" },
  { "", "[a](" },
  { "", "*" },
  { "", " *a" },
  { "", "==a" },
  { "a", "-" },
  { "", "<style>" },
  { "", "#\n" },
  { "Noms : ", "a " },
  { "", "a,b;" },
  { "a;b\n", "a " },
  { "<kvtml>", "<a>" },
  { "<kvtml><!--", ">" },
  { "<kvtml><e><o>", "&amp;" },
  { "[\"a\"", ",\"éléphant rose\"" },
  { RECRE_TEST_ODS, "<table:table-cell/>" },
  { RECRE_TEST_DOCX, "<w:p/>" },
};

static double
time_import (const GString *text, guint *n_entries)
{
  g_autoptr (GBytes) file = g_str_has_prefix (text->str, RECRE_TEST_PART)
                                ? recre_test_zip (text->str)
                                : g_bytes_new_static (text->str, text->len);
  clock_t start = clock ();
  g_autoptr (RecreWordTable) table =
      recre_word_table_new (g_bytes_get_data (file, NULL), g_bytes_get_size (file), NULL);
  g_autoptr (RecreImport) import =
      table != NULL ? recre_word_table_import (table, recre_word_table_get_guess (table)) : NULL;

  *n_entries = import != NULL ? recre_word_list_get_length (import->list) : 0;
  return (double) (clock () - start) / CLOCKS_PER_SEC;
}

static gboolean
measure_list (const Shape *shape)
{
  g_autoptr (GString) text = g_string_new (shape->head);
  guint n_entries;

  for (guint i = 0; i < N_ENTRIES; i++)
    g_string_append_printf (text, "%s%u%s", shape->before, i, shape->after);
  g_string_append (text, shape->tail);

  double seconds = time_import (text, &n_entries);

  printf ("%-14s %u entries, %.1f MB: %.2f s\n", shape->name, n_entries,
          (double) text->len / (1 << 20), seconds);
  return n_entries == N_ENTRIES && seconds < TARGET_SECONDS;
}

static double
time_trap (const char *head, const char *unit, gsize size)
{
  g_autoptr (GString) text = g_string_new (head);
  guint n_entries;

  while (text->len + strlen (unit) <= size)
    g_string_append (text, unit);
  return time_import (text, &n_entries);
}

static gboolean
measure_trap (const char *head, const char *unit)
{
  double quarter = time_trap (head, unit, RECRE_LIST_MAX_BYTES / 4);
  double whole = time_trap (head, unit, RECRE_LIST_MAX_BYTES);
  g_autofree char *name = g_strescape (unit, NULL);

  printf ("%-18s 4 MB: %.2f s, 16 MB: %.2f s\n", name, quarter, whole);
  return whole < MAX_GROWTH * (quarter + NOISE_SECONDS);
}

int
main (void)
{
  gboolean passed = TRUE;

  setvbuf (stdout, NULL, _IOLBF, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    passed &= measure_list (&lists[i]);
  for (gsize i = 0; i < G_N_ELEMENTS (traps); i++)
    passed &= measure_trap (traps[i].head, traps[i].unit);
  return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
