/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "words/lists/recre-word-table.h"

#include <string.h>

#define WORDS "chat\nchien\nlapin\n"
#define CLUES "chat\tIl miaule\nchien\tIl aboie\n"
#define COMMAS "bœuf\tIl tire, lentement\nchat\tIl miaule\n"
#define ACCENTS "élève\ngarçon\nà\n"

typedef struct
{
  const char *name;
  const char *data;
  const char *entries;
  const char *title;
} Form;

static const Form forms[] = {
  { "ends/mac", "chat\rchien\rlapin", WORDS },
  { "ends/mixed", "chat\r\r\nchien\u2028lapin\x1a", WORDS },
  { "encoding/windows", "\xe9l\xe8ve\ngar\xe7on\n\xe0", ACCENTS },
  { "encoding/mac", "\x8el\x8fve\rgar\x8don\r\x88", ACCENTS },
  { "encoding/dos", "\x82l\x8ave\r\ngar\x87on\r\n\x85", ACCENTS },
  { "encoding/mixed", "élève\ngar\xe7on\nà", ACCENTS },
  { "encoding/windows-quotes", "aujourd\x92hui\n\x9cil\x85", "aujourd’hui\nœil…\n" },
  { "encoding/invisible", "\ufeff\ufeffch\u00adat\u200b\n\ufeffchien\u00a0\n\u200elapin", WORDS },
  { "repeats/case-not-accent", "tâche\ntache\nTÂCHE\nl'eau\nL’eau", "tâche\ntache\nl'eau\n" },
  { "markers/bullets", "- chat\n*chien\n\uf0b7\tlapin", WORDS },
  { "markers/numbers", "1) chat\n2 - chien\n3.lapin", WORDS },
  { "markers/letters", "a) chat\nb. chien\no\tlapin", WORDS },
  { "markers/bare-numbers", "1 chat\n2 chien\n3 lapin", WORDS },
  { "markers/none", "101 dalmatiens\n4 saisons\n3-D", "101 dalmatiens\n4 saisons\n3-D\n" },
  { "markers/word-paste", "1.\tchat : Il miaule\n2.\tchien : Il aboie", CLUES },
  { "markers/before-tabs", "•\tchat\tIl miaule\n•\tchien\tIl aboie", CLUES },
  { "markers/dashes", "1 - chat - Il miaule\n2 - chien - Il aboie", CLUES },
  { "markers/indented", "\tchat\n    chien  \n\tlapin\t", WORDS },
  { "separator/bar", "| Mot | Indice |\n|---|---|\n| chat | Il miaule |\n| chien | Il aboie |",
    CLUES },
  { "separator/equals", "chat = Il miaule\nchien=Il aboie", CLUES },
  { "separator/arrow", "chat -> Il miaule\nchien -> Il aboie", CLUES },
  { "separator/dash", "chat\u00a0– Il miaule\nchien – Il aboie", CLUES },
  { "separator/aligned", "chat     Il miaule\nchien    Il aboie", CLUES },
  { "separator/declared", "sep=,\nchat,Il miaule\nchien,Il aboie", CLUES },
  { "separator/comma-in-clue", "bœuf,Il tire, lentement\nchat,Il miaule", COMMAS },
  { "separator/spaced-comma", "bœuf, Il tire, lentement\nchat, Il miaule", COMMAS },
  { "separator/comma-first", "Il tire la charrue, lentement;bœuf",
    "bœuf\tIl tire la charrue, lentement\n" },
  { "separator/colon-in-clue", "midi : Heure : 12:00\nchat :", "midi\tHeure : 12:00\nchat\n" },
  { "separator/one-clue", "chat\nchien : Il aboie\nlapin", "chat\nchien\tIl aboie\nlapin\n" },
  { "separator/one-entry", "chat;Il miaule", "chat\tIl miaule\n" },
  { "separator/phrases", "chat\nchien\nvite fait, bien fait",
    "chat\nchien\nvite fait, bien fait\n" },
  { "quotes/doubled", "chat,\"Il dit \"\"miaou\"\",\r\nle soir\"",
    "chat\tIl dit \"miaou\", le soir\n" },
  { "quotes/backslash", "\"chat\",\"Dit \\\"miaou\\\" le soir\"", "chat\tDit \"miaou\" le soir\n" },
  { "quotes/single", "'chat','Il miaule'\n'chien','Il aboie'", CLUES },
  { "quotes/padded", " \"chat\" ; \"Il miaule\" \n \"chien\" ; \"Il aboie\" ", CLUES },
  { "quotes/in-text", "chat;\"Miaou\" fait-il\nchien;Il aboie",
    "chat\t\"Miaou\" fait-il\nchien\tIl aboie\n" },
  { "run/semicolons", "chat;chien;lapin", WORDS },
  { "run/tabs", "chat\tchien\tlapin", WORDS },
  { "run/dashes", "chat - chien - lapin.", WORDS },
  { "run/two", "chat, chien", "chat\nchien\n" },
  { "run/lines", "chat, chien, lapin,\nloup, ours", WORDS "loup\nours\n" },
  { "run/trailing-commas", "chat,\nchien,\nlapin", WORDS },
  { "run/label", "Mots de la semaine : chat, chien, lapin", WORDS, "Mots de la semaine" },
  { "run/title", "Les animaux :\nchat, chien, lapin", WORDS, "Les animaux" },
  { "run/with-mot", "mot, chat, chien, lapin", "mot\n" WORDS },
  { "header/one-column", "Mots\nchat\nchien\nlapin", WORDS },
  { "header/swapped", "CLUE\tWORD\nIl miaule\tchat\nIl aboie\tchien", CLUES },
  { "header/languages", "Français,Anglais\nchat,cat\nchien,dog", "chat\tcat\nchien\tdog\n" },
  { "header/unknown", "Bête;Cri\nchat;miaule\nchien;aboie", "chat\tmiaule\nchien\taboie\n" },
  { "header/repeated", "Mot;Indice\nchat;Il miaule\nMot;Indice\nchien;Il aboie", CLUES },
  { "header/levels", "Thème;Mot;Niveau\nFerme;chat;facile\nFerme;chien;dur\nBois;lapin;moyen",
    WORDS },
  { "header/is-entry", "mot;Il est fait de lettres\nchat;Il miaule",
    "mot\tIl est fait de lettres\nchat\tIl miaule\n" },
  { "header/later-entry", "chat\nmot\nchien", "chat\nmot\nchien\n" },
  { "header/name-as-entry", "définition\tsens d’un mot\nchat\tfélin",
    "définition\tsens d’un mot\nchat\tfélin\n" },
  { "title/phrase", "Animaux de la ferme\nchat\nchien\nlapin", WORDS, "Animaux de la ferme" },
  { "title/proper-name", "Père Noël\nchat\nchien\nlapin", "Père Noël\n" WORDS },
  { "title/apart", "Les animaux\n\nchat\nchien\nlapin", WORDS, "Les animaux" },
  { "title/keyword", "Semaine 12\nchat\nchien\nlapin", WORDS, "Semaine 12" },
  { "title/with-dash", "Liste 3 - CE2\nchat\nchien\nlapin", WORDS, "Liste 3 - CE2" },
  { "title/above-bullets", "animaux\n- chat\n- chien\n- lapin", WORDS, "animaux" },
  { "title/above-table", "Animaux\nchat;Il miaule\nchien;Il aboie", CLUES, "Animaux" },
  { "title/comment", "# Animaux, CE2\nchat\n# fin\nchien\nlapin", WORDS, "Animaux, CE2" },
  { "title/sections", "Maison :\nchat\nchien\n\nFerme :\nlapin", WORDS, "Maison" },
  { "title/is-entry", "Paris\nchat\nchien", "Paris\nchat\nchien\n" },
  { "title/double-spaced", "Le Havre\n\nParis\n\nLyon", "Le Havre\nParis\nLyon\n" },
  { "columns/numbers", "1;chat;3,5\n2;chien;12 €\n3;lapin;25/12/2024", WORDS },
  { "columns/ticks", "chat,TRUE\nchien,FALSE\nlapin,TRUE", WORDS },
  { "columns/empty", ";;chat;;Il miaule;\n;;chien;;Il aboie;", CLUES },
  { "columns/category", "Zoo;lion;Roi\nZoo;zèbre;Rayé\nZoo;ours;Brun",
    "lion\tRoi\nzèbre\tRayé\nours\tBrun\n" },
  { "anki/columns",
    "#separator:Semicolon\n#guid column:1\n#tags column:4\nx9#a;chat;Il miaule;a b c d e\nq1;chien;Il aboie;",
    CLUES },
  { "anki/markup",
    "#html:true\n{{c1::chat::félin}}[sound:a.mp3]\t<div>Il</div>miaule\n&#99;hien\tIl&nbsp;aboie",
    CLUES },
  { "anki/entities", "#html:true\n&eacute;l&egrave;ve\t&amp;lt; &x; a < b",
    "élève\t&lt; &x; a < b\n" },
  { "anki/old", "chat\tIl<br>miaule\n<b>chien</b>\tIl aboie", CLUES },
  { "anki/unknown-tag", "chat\t<b>Il</b><br><sans queue>", "chat\tIl <sans queue>\n" },
  { "anki/saved-again",
    "#separator:tab;;\n#deck column:1;;\nZoo;chat;Il miaule\nZoo;chien;Il aboie", CLUES },
  { "text/fenced", "```csv\nchat,Il miaule\nchien,Il aboie\n```", CLUES },
  { "text/coloured", "\033[1;32mchat\033[0m\nchien\nlapin", WORDS },
  { "anki/not-html", "#separator:tab\n#html:false\nbalise\t<b>&amp;", "balise\t<b>&amp;\n" },
  { "text/stays-text", "chat\t%s%n <sans queue> & ../x", "chat\t%s%n <sans queue> & ../x\n" },
  { "kvtml/1",
    "<?xml version='1.0' encoding='ISO-8859-1'?><kvtml title='\xc9t\xe9'><e><o>chat<conjugation>x</conjugation></o><t>Il miaule</t></e><e><o>chien</o><t><![CDATA[Il aboie]]></t></e></kvtml>",
    CLUES, "Été" },
  { "kvtml/number-as-comment",
    "<kvtml><entries><entry><translation id='0'><text>deux</text><comment>2</comment></translation></entry></entries></kvtml>",
    "deux\t2\n" },
  { "kvtml/2",
    "<kvtml><information><title>Zoo</title></information><entries><entry><translation id='1'><text>cat</text></translation><translation id='0'><text>chat</text><comparison><text>x</text></comparison></translation></entry></entries></kvtml>",
    "chat\tcat\n", "Zoo" },
};

static RecreWordTable *
parse (const char *data, gsize size)
{
  g_autoptr (GError) error = NULL;
  RecreWordTable *table = recre_word_table_new (data, size, &error);

  g_assert_no_error (error);
  return table;
}

static void
assert_gives (const RecreWordTable *table, RecreColumnChoice choice, const char *entries)
{
  g_autoptr (RecreImport) import = recre_word_table_import (table, choice);
  g_autofree char *text = recre_word_list_to_text (import->list);

  g_assert_cmpstr (text, ==, entries);
}

static void
test_form (gconstpointer data)
{
  const Form *form = data;
  g_autoptr (RecreWordTable) table = parse (form->data, strlen (form->data));

  assert_gives (table, recre_word_table_get_guess (table), form->entries);
  g_assert_cmpstr (recre_word_table_get_title (table), ==, form->title);
}

static void
test_wide_encodings (void)
{
  static const char *const encodings[] = { "UTF-16LE", "UTF-16BE", "UTF-32LE",
                                           "UTF-32BE", "UTF-16",   "UTF-32" };

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      const char *text = g_str_has_prefix (encodings[i], "UTF-32") ? "\ufeff" COMMAS : COMMAS;
      gsize size;
      g_autofree char *data = g_convert (text, -1, encodings[i], "UTF-8", NULL, &size, NULL);
      g_autoptr (RecreWordTable) table = parse (data, size);

      assert_gives (table, recre_word_table_get_guess (table), COMMAS);
    }
}

static void
test_columns (void)
{
  const char *data = "N°;;Cri;Mot\n1;;miaou;chat\n2;;ouah;chien";
  g_autoptr (RecreWordTable) table = parse (data, strlen (data));
  const RecreColumn *column = recre_word_table_get_column (table, 1);

  g_assert_cmpuint (recre_word_table_get_n_columns (table), ==, 3);
  g_assert_false (recre_word_table_get_column (table, 0)->has_words);
  g_assert_cmpstr (column->name, ==, "Cri");
  g_assert_cmpstrv (column->samples, ((const char *[]){ "miaou", "ouah", NULL }));
  g_assert_cmpint (recre_word_table_get_guess (table).word, ==, 2);
  assert_gives (table, (RecreColumnChoice){ 1, 0 }, "miaou\t1\nouah\t2\n");
  assert_gives (table, (RecreColumnChoice){ 2, RECRE_COLUMN_NONE }, "chat\nchien\n");
  assert_gives (table, (RecreColumnChoice){ RECRE_COLUMN_EVERY, RECRE_COLUMN_NONE },
                "miaou\nouah\nchat\nchien\n");
}

static void
test_skipped_lines (void)
{
  static const RecreSkippedLine expected[] = {
    { 5, (char *) "CHAT;bis", RECRE_SKIP_REPEATED },
    { 6, (char *) ";seul", RECRE_SKIP_NO_WORD },
    { 7, (char *) "кот;russe", RECRE_SKIP_NO_LETTER },
    { 8, (char *) "Ã©tÃ©;saison", RECRE_SKIP_DAMAGED },
    { 9, (char *) "loup;\"Il hurle", RECRE_SKIP_OPEN_QUOTE },
  };
  const char *data =
      "Mot;Indice\nchat;\"Il\nmiaule\"\n\nCHAT;bis\n;seul\nкот;russe\nÃ©tÃ©;saison\nloup;\"Il hurle\nchien;\"Il aboie\"";
  g_autoptr (RecreWordTable) table = parse (data, strlen (data));
  g_autoptr (RecreImport) import =
      recre_word_table_import (table, recre_word_table_get_guess (table));

  assert_gives (table, recre_word_table_get_guess (table), CLUES);
  g_assert_cmpuint (import->skipped->len, ==, G_N_ELEMENTS (expected));
  for (gsize i = 0; i < G_N_ELEMENTS (expected); i++)
    {
      const RecreSkippedLine *skipped = &g_array_index (import->skipped, RecreSkippedLine, i);

      g_assert_cmpuint (skipped->line, ==, expected[i].line);
      g_assert_cmpstr (skipped->text, ==, expected[i].text);
      g_assert_cmpint (skipped->reason, ==, expected[i].reason);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autofree char *path = g_strconcat ("/lists/forms/", forms[i].name, NULL);

      g_test_add_data_func (path, &forms[i], test_form);
    }
  g_test_add_func ("/lists/wide-encodings", test_wide_encodings);
  g_test_add_func ("/lists/columns", test_columns);
  g_test_add_func ("/lists/skipped-lines", test_skipped_lines);
  return g_test_run ();
}
