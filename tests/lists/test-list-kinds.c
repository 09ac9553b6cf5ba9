/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/hangman/recre-hangman.h"
#include "recre-test-languages.h"
#include "words/lists/recre-doubt.h"
#include "words/lists/recre-word-table.h"
#include "words/recre-clue.h"

#include <string.h>

#define WORDS "chat|chien|lapin|"
#define PAIRS "chat=cat|chien=dog|"
#define CLASSES "Noms: chat|chien|Verbes: ranger|lire|"
#define WEEKS "Semaine 1: chat|chien|Semaine 2: loup|ours|"

/* A result has "=" before a clue, "|" after an entry, and "Name: " before a group. */
typedef struct
{
  const char *name;
  const char *text;
  const char *result;
  const char *title;
  RecreSplit split;
} Kind;

static const Kind kinds[] = {
  { "labels/classes", "Noms : chat, chien\nVerbes : ranger, lire", CLASSES },
  { "labels/title", "Dictée 4, CE2\n\nNoms\u00a0: chat ; chien.\n\nVerbes: ranger - lire", CLASSES,
    "Dictée 4, CE2" },
  { "labels/bold", "# Dictée\n- **Noms :** chat, chien\n- **Verbes** : ranger, *lire*", CLASSES,
    "Dictée" },
  { "labels/next-line", "Noms :\nchat,\nchien\nVerbes : ranger, lire", CLASSES },
  { "labels/one-word", "NOMS : une pomme de terre, un chat\nAdjectif : lourd(e)\nAdverbe : vite",
    "NOMS: une pomme de terre|un chat|Adjectif: lourd|Adverbe: vite|" },
  { "labels/unknown", "Animaux : chat, chien, lapin\nFruits : pomme, poire",
    "Animaux: " WORDS "Fruits: pomme|poire|" },
  { "labels/lower-case", "animaux : chat, chien, lapin\nfruits : pomme, poire, kiwi",
    "animaux: " WORDS "fruits: pomme|poire|kiwi|" },
  { "labels/german", "Lernwörter\nNomen: der Hund, die Katze\nVerben: laufen, lesen",
    "Nomen: der Hund|die Katze|Verben: laufen|lesen|", "Lernwörter" },
  { "labels/spanish", "Sustantivos: el niño / la casa\nVerbos: comer / leer",
    "Sustantivos: el niño|la casa|Verbos: comer|leer|" },
  { "labels/days", "Monday: said, they\nTuesday: were, said",
    "Monday: said|they|Tuesday: were|said|" },
  { "labels/brackets", "Adjectifs : beau (-elle, -eaux), grand(e)", "beau|grand|", "Adjectifs" },
  { "labels/table", "Noms\tchat, chien\nVerbes\tranger, lire", CLASSES },
  { "labels/rows", "Semaine 1;chat;chien\nSemaine 2;loup;ours", WEEKS },
  { "labels/one-line", "Noms : chat, chien ; Verbes : ranger, lire", CLASSES },
  { "labels/form", "Nom : ........ Date : __/__\nNoms : chat, chien\nVerbes : ranger, lire",
    CLASSES },
  { "labels/articles", "Les noms : chat\nLes verbes : lire", "Les noms: chat|Les verbes: lire|" },
  { "labels/signs", "Noms – chat, chien\nVerbes → ranger, lire", CLASSES },
  { "labels/subtitle", "Dictée 4 : les animaux\nNoms : chat, chien\nVerbes : ranger, lire", CLASSES,
    "Dictée 4 : les animaux" },
  { "labels/title-of-words", "Semaine 3 : les animaux\nchat\nchien\nlapin", WORDS,
    "Semaine 3 : les animaux" },
  { "labels/title-of-pairs", "Leçon 3 : animaux, plantes\nchat;cat\nchien;dog", PAIRS,
    "Leçon 3 : animaux, plantes" },
  { "labels/words-to-copy", "chat : ......\nchien : ......\nlapin : ......", WORDS },
  { "labels/translations", "grand : big, tall, large\nchat : cat\nvite : fast, quickly",
    "grand=big, tall, large|chat=cat|vite=fast, quickly|" },
  { "labels/clues", "Bœuf : Il tire, lentement, fort\nChat : Il miaule, dort, mange",
    "Bœuf=Il tire, lentement, fort|Chat=Il miaule, dort, mange|" },
  { "labels/days-as-words", "Lundi : Monday\nMardi : Tuesday", "Lundi=Monday|Mardi=Tuesday|" },
  { "sections/bare", "Noms\nchat\nchien\nVerbes\nranger\nlire", CLASSES },
  { "sections/weeks", "Semaine 1\nchat\nchien\nSemaine 2\nloup\nours", WEEKS },
  { "sections/blocks", "Ferme\nchat\nchien\n\nForêt\nloup\nours",
    "Ferme: chat|chien|Forêt: loup|ours|", "Ferme" },
  { "sections/runs", "Noms\nchat, chien, lapin\nVerbes\nranger, lire, dire",
    "Noms: " WORDS "Verbes: ranger|lire|dire|" },
  { "sections/markdown",
    "# Zoo\n## Noms\nÀ savoir par cœur.\n- chat\n- chien\n## Verbes\n- ranger\n- lire", CLASSES,
    "Zoo" },
  { "sections/anki", "#separator:tab\n# Noms\nchat\nchien\n# Verbes\nranger\nlire", CLASSES },
  { "sections/german-nouns", "Hund\nlaufen\n\nHaus\nlesen\nBaum", "Hund|laufen|Haus|lesen|Baum|" },
  { "sections/days-as-words", "Lundi\nMardi\nMercredi\nsemaine", "Lundi|Mardi|Mercredi|semaine|" },
  { "columns/classes", "Dictée 2\nNoms,Verbes\nchat,ranger\nchien,lire", CLASSES, "Dictée 2" },
  { "columns/numbered", "N°;Semaine 1;Semaine 2\n1;chat;loup\n2;chien;ours", WEEKS },
  { "columns/ragged", "Week 1,Week 2,Week 3\ncat,dog,owl\n,fox,\n,bee,ant",
    "Week 1: cat|Week 2: dog|fox|bee|Week 3: owl|ant|" },
  { "columns/blocks", "S1;S2\nchat;chien\n;\nS3;S4\nloup;ours",
    "S1: chat|S2: chien|S3: loup|S4: ours|" },
  { "columns/markdown", "| Noms | Verbes |\n|:--|:--|\n| chat | ranger |\n| chien | lire |",
    CLASSES },
  { "columns/runs", "Noms\tVerbes\nchat, chien\tranger, lire", CLASSES },
  { "columns/italian", "Nomi\tVerbi\ngatto\tleggere\ncane\tdire",
    "Nomi: gatto|cane|Verbi: leggere|dire|" },
  { "columns/week-of-each", "Semaine;Mot\n1;chat\n1;chien\n2;loup\n2;ours", WEEKS },
  { "columns/class-of-each", "Noms;chat\nNoms;chien\nVerbes;ranger\nVerbes;lire", CLASSES },
  { "columns/days-as-words", "lundi;Monday\nmardi;Tuesday", "lundi=Monday|mardi=Tuesday|" },
  { "columns/two-languages", "Verbe;Verb\nlire;read\ndire;say", "lire=read|dire=say|" },
  { "clues/plurals", "cheval;chevaux\nhibou;hiboux\nchat;chats", "cheval|hibou|chat|" },
  { "clues/german", "der Hund;die Hunde;dog\ndas Haus;die Häuser;house",
    "der Hund=dog|das Haus=house|" },
  { "clues/sentences", "le chat\tMon chat dort ici.\tcat\nle chien\tCes chiens jouent bien.\tdog",
    "le chat=cat|le chien=dog|" },
  { "clues/named-example", "Mot;Exemple\naller;Je vais au parc.\nêtre;Tu es là.", "aller|être|" },
  { "clues/translated-example",
    "chat;cat;The cat sleeps all day.\nchien;dog;The dog barks at night.", PAIRS },
  { "clues/genders", "chat;n.m.;cat\nchien;n.m.;dog", PAIRS },
  { "clues/codes", "fr,en\nchat,cat\nchien,dog", PAIRS },
  { "clues/cognates", "lion;lion\nchat;cat\nchien;dog", "lion=lion|" PAIRS },
  { "clues/named-by-author", "Mot;Indice\nchat;Le chat dort\nloup;Le loup hurle",
    "chat=Le chat dort|loup=Le loup hurle|" },
  { "brackets/endings", "lourd(e)\nheureux (-euse)\nami(e)s\n(se) laver\n(s’)endormir",
    "lourd|heureux|amis|laver|endormir|" },
  { "brackets/grammar",
    "chat (n. m.)\nchien [ʃjɛ̃]\nlapin {m}\nHund (der)\nlire (verbe)\ncheval (chevaux)",
    WORDS "Hund|lire|cheval|" },
  { "brackets/clues", "chat (m) (félin, doux)\nchien (dog)\nlundi (Monday)",
    "chat=félin, doux|chien=dog|lundi=Monday|" },
  { "brackets/long", "chat (n. m.) - cat\nchien (nom masculin) - dog", PAIRS },
  { "brackets/none", "chat n. m. = cat\nchien, m. = dog\nil y a. = ago", PAIRS "il y a.=ago|" },
  { "brackets/run", "chat (m), chien (m), lapin (m)", WORDS },
  { "brackets/unclosed", "chat (m\n[[chien]]\nlapin)", WORDS },
  { "brackets/quoted", "\"Mot\",\"Indice\"\n\"chat (m)\",\"cat\"\n\"chien (m)\",\"dog\"", PAIRS },
  { "arrows/any", "chat <-> cat\nchien ⇒ dog\nloup ==> wolf\nours-->bear",
    PAIRS "loup=wolf|ours=bear|" },
  { "arrows/mixed", "chat : cat\nchien : dog\nloup --> wolf", PAIRS "loup=wolf|" },
  { "arrows/dashes", "chat -- cat\nchien — dog", PAIRS },
  { "arrows/colons", "chat::cat\nchien :: dog", PAIRS },
  { "markdown/emphasis", "* *chat*\n* __chien__\n* `lapin`\n* ***loup***\n* ==ours==\n* ra**t**",
    WORDS "loup|ours|rat|" },
  { "markdown/colon-in-bold", "1. **chat :** cat\n2. **chien:** _dog_", PAIRS },
  { "markdown/links",
    "- [Haut](#haut)\n- [chat](https://example.org/Chat_(animal))\n- chien ![photo](a.png)\n- [ ] lapin",
    WORDS },
  { "markdown/page", "---\ntitle: Zoo\n---\nLes bêtes\n=========\n\nchat\nchien\n\n***\n\nlapin",
    WORDS, "Les bêtes" },
  { "markdown/prose",
    "# Vocabulaire\n\nÀ lire, puis à écrire.\n\n* **chat** – cat\n* **chien** – dog\n\n> Note : réviser",
    PAIRS, "Vocabulaire" },
  { "markdown/glossary",
    "# Zoo\n\n### Chat\n\nIl miaule, et il dort\nau soleil.\n\nVoir aussi le lion.\n\n"
    "### **Chien** ###\nIl aboie.\n",
    "Chat=Il miaule, et il dort au soleil.|Chien=Il aboie.|", "Zoo" },
  { "markdown/glossary-in-groups",
    "## Noms\n### chat\ncat\n### chien\ndog\n## Verbes\n### lire\nread",
    "Noms: " PAIRS "Verbes: lire=read|" },
  { "markdown/no-glossary", "## Ferme\nchat, chien, lapin.\n## Forêt\nloup, ours, cerf.",
    "Ferme: " WORDS "Forêt: loup|ours|cerf|", "Ferme" },
  { "markdown/lower-case-groups", "## ferme\nchat, chien, lapin\n## forêt\nloup, ours, cerf",
    "ferme: " WORDS "forêt: loup|ours|cerf|", "ferme" },
  { "markdown/groups-of-one", "## Maison\nchat : cat\n## Niche\nchien : dog",
    "Maison: chat=cat|Niche: chien=dog|", "Maison" },
  { "markdown/table", "| bête | en anglais |\n|---|---|\n| **chat** | cat |\n| chien | dog |",
    PAIRS },
  { "html/any-tag",
    "<x-word>chat</x-word>,<span style=\"a:b; c:d\">cat</span>\n<o:p>chien</o:p>,dog<br/>", PAIRS },
  { "html/one-column", "<font color=red>chat</font>&nbsp;\nchien&nbsp;\n<style>b{}</style>lapin",
    WORDS },
  { "html/cloze", "{{c1::chat::félin}}\tcat\n{{c1::{{c2::chien}}}}\tdog", PAIRS },
  { "anki/comments", "# a\n\n#separator:comma\n# b: c\n#columns:fr,en\nchat,cat\nchien,dog",
    PAIRS },
  { "cards/dashes", "chat - cat;chien - dog;\n", PAIRS },
  { "cards/tabs", "chat\tcat;chien\tdog", PAIRS },
  { "cards/bars", "chat:cat|chien:dog", PAIRS },
  { "cards/commas", "chat=cat, chien=dog", PAIRS },
  { "cards/doubled", "chat;cat;;chien;dog", PAIRS },
  { "cards/lines", "chat,cat;\nchien,dog;\n", PAIRS },
  { "cards/blank-lines", "chat,cat\n\nchien,dog\n\n", PAIRS },
  { "cards/comma-in-clue", "chat,cat, puss;chien,dog", "chat=cat, puss|chien=dog|" },
  { "split/none", "chat, chien\nloup : ours", "chat, chien|loup : ours|", NULL, RECRE_SPLIT_NONE },
  { "split/colon", "gai : joyeux, ravi, content", "gai=joyeux, ravi, content|", NULL,
    RECRE_SPLIT_COLON },
  { "split/space", "chat chien  lapin", WORDS, NULL, RECRE_SPLIT_SPACE },
  { "split/space-pairs", "chat cat\nchien dog", PAIRS, NULL, RECRE_SPLIT_SPACE },
  { "split/space-labels", "Noms : chat chien\nVerbes : ranger lire", CLASSES, NULL,
    RECRE_SPLIT_SPACE },
  { "split/dash", "a;b - cat\nc;d - dog", "a;b=cat|c;d=dog|", NULL, RECRE_SPLIT_DASH },
};

static void
append_list (GString *result, const RecreWordList *list)
{
  g_autofree char *text = recre_word_list_to_text (list);

  g_string_append (result, g_strdelimit (g_strdelimit (text, "\t", '='), "\n", '|'));
}

static RecreImport *
import_text (const char *text, RecreSplit split, const char *title)
{
  g_autoptr (RecreWordTable) table =
      recre_word_table_parse_text (text, split, &(RecreListFault){ 0 });

  g_assert_cmpstr (recre_word_table_get_title (table), ==, title);
  return recre_word_table_import (table, recre_word_table_get_guess (table));
}

static void
test_kind (gconstpointer data)
{
  const Kind *kind = data;
  g_autoptr (RecreImport) import = import_text (kind->text, kind->split, kind->title);
  g_autoptr (GString) result = g_string_new (NULL);

  for (guint i = 0; i < import->groups->len; i++)
    {
      const RecreWordGroup *group = &g_array_index (import->groups, RecreWordGroup, i);

      g_string_append_printf (result, "%s: ", group->name);
      append_list (result, group->list);
    }
  if (import->groups->len == 0)
    append_list (result, import->list);
  g_assert_cmpstr (result->str, ==, kind->result);
  for (guint i = 0; i < import->skipped->len; i++)
    g_assert_cmpint (g_array_index (import->skipped, RecreSkippedLine, i).reason, ==,
                     RECRE_SKIP_REPEATED);
}

static void
test_too_many_groups (void)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i <= RECRE_IMPORT_MAX_GROUPS; i++)
    g_string_append_printf (text, "Semaine %u : chat%u, chien%u\n", i, i, i);

  g_autoptr (RecreImport) import = import_text (text->str, RECRE_SPLIT_GUESS, NULL);

  g_assert_cmpuint (import->groups->len, ==, 0);
  g_assert_cmpuint (import->headings->len, ==, RECRE_IMPORT_MAX_GROUPS + 1);
  g_assert_cmpuint (recre_word_list_get_length (import->list), ==, 2 * import->headings->len);
}

static void
test_masks (void)
{
  static const char *const cases[][3] = {
    { "la forêt", "La FORET et ses forêts.", "La … et ses …." },
    { "l’escargot", "L'escargot bave", "L'… bave" },
    { "cheval", "Des chevaux, un chevalier", "Des …, un chevalier" },
    { "des bijoux", "Un bijou brille", "Un … brille" },
    { "chat", "Un achat au château", "Un achat au château" },
    { "mer", "Ma mère aime les mers", "Ma mère aime les …" },
    { "pomme de terre", "Les pommes de terre sont sous terre", "Les … sont sous terre" },
    { "arc-en-ciel", "Un arc en ciel", "Un …" },
    { "se laver", "Il faut laver ses mains", "Il faut … ses mains" },
    { "das Haus", "Viele Häuser", "Viele …" },
    { "baby", "Two babies", "Two …" },
    { "il gatto", "Due gatti", "Due …" },
    { "sœur", "Ma soeur", "Ma …" },
    { "?", "Rien", "Rien" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *masked = recre_clue_mask (cases[i][1], cases[i][0]);

      g_assert_cmpstr (masked, ==, cases[i][2]);
    }
}

static void
test_mask_in_play (void)
{
  g_autoptr (RecreRecord) record =
      recre_hangman_new_record ("chat", FRENCH, RECRE_HANGMAN_DEFAULT_ERRORS);

  recre_hangman_record_set_clue (record, "Le chat dort");

  g_autoptr (RecreHangman) game = recre_hangman_new (record, NULL);

  g_assert_true (recre_game_play (RECRE_GAME (game), RECRE_HANGMAN_MOVE_CLUE, NULL));
  g_assert_cmpstr (recre_hangman_get_shown_clue (game), ==, "Le … dort");
  for (const char *letter = "chat"; *letter != '\0'; letter++)
    g_assert_true (recre_game_play (RECRE_GAME (game), (const char[]){ *letter, '\0' }, NULL));
  g_assert_cmpstr (recre_hangman_get_shown_clue (game), ==, "Le chat dort");
}

static void
test_doubts (void)
{
  g_autoptr (RecreDictionary) dictionary = recre_dictionary_open (FRENCH, NULL);
  g_autoptr (RecreWordList) list = recre_word_list_new_from_text (
      "la maison\nla maizon\nl’École\nun gateau\naujourd’hui\narc-en-ciel\nos\nélevé\nsoufflé\nanniversaire\n"
      "une tache\nla tâche\nMarche\nle marché\nla côte\nun mûr\nle chât\nun coeur\n");
  g_autoptr (GArray) doubts = recre_doubt_find_all (list, dictionary);
  const RecreDoubt *found = &g_array_index (doubts, RecreDoubt, 0);

  g_assert_cmpuint (doubts->len, ==, 4);
  g_assert_cmpuint (found[0].position, ==, 1);
  g_assert_cmpstr (found[0].word, ==, "maizon");
  g_assert_null (found[0].spelling);
  g_assert_cmpstr (found[1].spelling, ==, "gâteau");
  g_assert_cmpstr (recre_word_list_get (list, found[1].position)->word, ==, "un gateau");
  g_assert_cmpstr (found[2].spelling, ==, "chat");
  g_assert_cmpstr (found[3].spelling, ==, "cœur");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      g_autofree char *path = g_strconcat ("/lists/kinds/", kinds[i].name, NULL);

      g_test_add_data_func (path, &kinds[i], test_kind);
    }
  g_test_add_func ("/lists/too-many-groups", test_too_many_groups);
  g_test_add_func ("/lists/masks", test_masks);
  g_test_add_func ("/lists/mask-in-play", test_mask_in_play);
  g_test_add_func ("/lists/doubts", test_doubts);
  return g_test_run ();
}
