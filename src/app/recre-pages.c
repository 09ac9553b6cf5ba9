/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/recre-pages.h"

#include "games/recre-catalog.h"

#include <glib/gi18n.h>

extern const RecrePage recre_hangman_page;
extern const RecrePage recre_motus_page;
extern const RecrePage recre_table_page;
extern const RecrePage recre_war_page;
extern const RecrePage recre_eights_page;
extern const RecrePage recre_president_page;
extern const RecrePage recre_belote_page;
extern const RecrePage recre_reussite_page;
extern const RecrePage recre_freecell_page;

const RecrePage *const recre_pages[] = {
  &recre_hangman_page,   &recre_motus_page,
  &recre_war_page,       &recre_eights_page,
  &recre_president_page, &recre_belote_page,
  &recre_reussite_page,  &recre_freecell_page,
  &recre_table_page,     NULL,
};

const RecrePage *
recre_pages_find (const char *id)
{
  for (const RecrePage *const *page = recre_pages; *page != NULL; page++)
    if (g_strcmp0 ((*page)->id, id) == 0)
      return *page;
  return NULL;
}

const char *
recre_page_get_name (const RecrePage *page)
{
  return _ (recre_catalog_find (page->id)->name);
}
