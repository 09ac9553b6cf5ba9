/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Two stores on one folder stand for two processes that have the same list open. */

#include "recre-test-home.h"
#include "session/recre-lists.h"
#include "tests/recre-test-languages.h"

typedef struct
{
  RecreStore *store;
  RecreDocument *list;
} Side;

typedef struct
{
  Side ours;
  Side theirs;
} Fixture;

static RecreListSaving
save (Side *side, const char *name, const char *text)
{
  g_autoptr (RecreWordList) words = recre_word_list_new_from_text (text);
  RecreListSaving saving = recre_lists_save (side->store, &side->list, name, ENGLISH, words, NULL);

  g_assert_true (recre_store_flush (side->store));
  return saving;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return g_strcmp0 ((*(RecreDocument *const *) a)->name, (*(RecreDocument *const *) b)->name);
}

static void
assert_stored (const Fixture *fixture, const char *expected)
{
  g_assert_true (recre_store_flush (fixture->ours.store));

  RecreStore *store = fixture->theirs.store;
  g_autoptr (GPtrArray) lists = recre_store_list_documents (store, RECRE_LIST_KIND);
  g_autoptr (GString) text = g_string_new (NULL);

  g_ptr_array_sort (lists, compare_names);
  for (guint i = 0; i < lists->len; i++)
    {
      const RecreDocument *listed = g_ptr_array_index (lists, i);
      g_autoptr (RecreDocument) list =
          recre_store_load_document (store, RECRE_LIST_KIND, listed->uuid);

      g_string_append_printf (text, "%s: %s", list->name, list->body);
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  Side *ours = &fixture->ours, *theirs = &fixture->theirs;

  ours->store = recre_store_open (g_get_user_data_dir ());
  ours->list = recre_document_new (RECRE_LIST_KIND, NULL, "Pets", ENGLISH, NULL, 0);
  g_assert_cmpint (save (ours, "Pets", "cat"), ==, RECRE_LIST_SAVED);
  theirs->store = recre_store_open (g_get_user_data_dir ());
  theirs->list = recre_store_load_document (theirs->store, RECRE_LIST_KIND, ours->list->uuid);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  recre_document_free (fixture->ours.list);
  recre_document_free (fixture->theirs.list);
  g_object_unref (fixture->ours.store);
  g_object_unref (fixture->theirs.store);
  recre_test_home_empty ();
}

static void
test_both_change (Fixture *fixture, gconstpointer data)
{
  g_assert_cmpint (save (&fixture->theirs, "Pets", "dog"), ==, RECRE_LIST_SAVED);
  g_assert_cmpint (save (&fixture->ours, "Pets", "hen"), ==, RECRE_LIST_SAVED_APART);
  assert_stored (fixture, "Pets: dog\nPets (other version): hen\n");

  g_assert_cmpint (save (&fixture->theirs, "Pets", "pig"), ==, RECRE_LIST_SAVED);
  g_assert_cmpint (save (&fixture->ours, "Birds", "owl"), ==, RECRE_LIST_SAVED);
  assert_stored (fixture, "Birds: owl\nPets: pig\n");
}

static void
test_renamed_elsewhere (Fixture *fixture, gconstpointer data)
{
  save (&fixture->theirs, "Cats", "cat");
  g_assert_cmpint (save (&fixture->ours, "Pets", "hen"), ==, RECRE_LIST_SAVED_APART);
  assert_stored (fixture, "Cats: cat\nPets (other version): hen\n");
}

static void
test_unchanged_here (Fixture *fixture, gconstpointer data)
{
  save (&fixture->theirs, "Pets", "dog");
  g_assert_cmpint (save (&fixture->ours, "Pets", "cat"), ==, RECRE_LIST_SAVED);
  assert_stored (fixture, "Pets: dog\n");
}

/* An import writes through the same store as the editor. */
static void
test_imported (Fixture *fixture, gconstpointer data)
{
  const RecreDocument *list = fixture->ours.list;
  g_autoptr (RecreDocument) imported = recre_document_new (list->kind, list->uuid, list->name,
                                                           list->language, "dog\n", list->modified);

  g_assert_true (recre_store_put_document (fixture->ours.store, imported, NULL));
  g_assert_cmpint (save (&fixture->ours, "Pets", "hen"), ==, RECRE_LIST_SAVED_APART);
  assert_stored (fixture, "Pets: dog\nPets (other version): hen\n");
}

/* A name from an import is shown tidy, which is no change to the list. */
static void
test_untidy_name (Fixture *fixture, gconstpointer data)
{
  Side *ours = &fixture->ours;
  g_autoptr (RecreDocument) imported = recre_document_new (RECRE_LIST_KIND, ours->list->uuid,
                                                           "Week\n\xe2\x80\xae"
                                                           "12\xe2\x80\xac",
                                                           ENGLISH, "dog\n", 0);

  g_assert_true (recre_store_put_document (ours->store, imported, NULL));

  g_autoptr (GPtrArray) lists = recre_lists_list_documents (ours->store);
  g_autofree char *free_name = recre_lists_find_free_name (ours->store, "Week 12");

  g_assert_cmpstr (((const RecreDocument *) lists->pdata[0])->name, ==, "Week 12");
  g_assert_cmpstr (free_name, ==, "Week 12 (2)");

  recre_document_free (ours->list);
  ours->list = recre_lists_load_document (ours->store, imported->uuid);
  g_assert_cmpstr (ours->list->name, ==, "Week 12");
  g_assert_cmpint (save (ours, ours->list->name, "hen"), ==, RECRE_LIST_SAVED);
  assert_stored (fixture, "Week 12: hen\n");
}

static void
test_blank_and_long_names (void)
{
  g_autofree char *endless = g_strnfill (100000, 'a');
  g_autofree char *cut = recre_lists_tidy_name (endless);
  g_autofree char *blank = recre_lists_tidy_name (" \n");

  g_assert_cmpint (g_utf8_strlen (cut, -1), ==, 160);
  g_assert_cmpstr (blank, ==, "Untitled List");
}

static void
test_deletion (Fixture *fixture, gconstpointer data)
{
  Side *ours = &fixture->ours;

  g_assert_true (recre_lists_delete (ours->store, ours->list));
  assert_stored (fixture, "");
  g_assert_cmpint (recre_lists_restore (ours->store, ours->list), ==, RECRE_LIST_SAVED);
  assert_stored (fixture, "Pets: cat\n");

  g_assert_true (recre_lists_delete (ours->store, ours->list));
  assert_stored (fixture, "");
  g_assert_cmpint (save (&fixture->theirs, "Pets", "dog"), ==, RECRE_LIST_SAVED);
  g_assert_false (recre_lists_delete (ours->store, ours->list));
  g_assert_cmpint (recre_lists_restore (ours->store, ours->list), ==, RECRE_LIST_SAVED_APART);
  assert_stored (fixture, "Pets: dog\nPets (other version): cat\n");
}

int
main (int argc, char **argv)
{
  recre_test_home_init ();
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/list-versions/both-change", Fixture, NULL, set_up, test_both_change, tear_down);
  g_test_add ("/list-versions/renamed", Fixture, NULL, set_up, test_renamed_elsewhere, tear_down);
  g_test_add ("/list-versions/unchanged", Fixture, NULL, set_up, test_unchanged_here, tear_down);
  g_test_add ("/list-versions/imported", Fixture, NULL, set_up, test_imported, tear_down);
  g_test_add ("/list-versions/untidy-name", Fixture, NULL, set_up, test_untidy_name, tear_down);
  g_test_add_func ("/list-versions/blank-and-long-names", test_blank_and_long_names);
  g_test_add ("/list-versions/deletion", Fixture, NULL, set_up, test_deletion, tear_down);
  return recre_test_home_run ();
}
