/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An identity is a random string that follows a player from one computer to the next. A player has
 * their own, and those of the players who were merged into them. Two who are merged only because
 * neither has a name may yet prove to be two people, so that identity is kept as a guess. */

#include "store/recre-arrivals.h"

#include "core/recre-text.h"
#include "store/recre-store-private.h"

#define GUESS "?"
#define IDENTITIES_PATTERN "^[-0-9a-f]{32,36}( \\??[-0-9a-f]{32,36}){0,999}$"

typedef struct
{
  RecreProfile *profile;
  GStrv identities;
  char *here;
} Arrival;

struct RecreArrivals
{
  RecreStore *store;
  GPtrArray *arrivals;
  guint n_settled;
};

/* Whether @arrival is the player @here, by one rule. */
typedef gboolean (*Rule) (RecreStore *store, const Arrival *arrival, const RecreProfile *here);

static void
free_arrival (gpointer data)
{
  Arrival *arrival = data;

  recre_profile_free (arrival->profile);
  g_strfreev (arrival->identities);
  g_free (arrival->here);
  g_free (arrival);
}

RecreArrivals *
recre_arrivals_new (RecreStore *store)
{
  RecreArrivals *self = g_new (RecreArrivals, 1);

  *self = (RecreArrivals){ store, g_ptr_array_new_with_free_func (free_arrival) };
  return self;
}

void
recre_arrivals_free (RecreArrivals *self)
{
  g_ptr_array_unref (self->arrivals);
  g_free (self);
}

static const Arrival *
find (const RecreArrivals *self, const char *id)
{
  for (guint i = 0; i < self->arrivals->len; i++)
    if (g_str_equal (((const Arrival *) self->arrivals->pdata[i])->profile->id, id))
      return self->arrivals->pdata[i];
  return NULL;
}

gboolean
recre_arrivals_add (RecreArrivals *self, const RecreProfile *profile, const char *identities)
{
  if (self->arrivals->len >= RECRE_MOST_PLAYERS || !recre_profile_id_is_valid (profile->id)
      || find (self, profile->id) != NULL
      || !g_regex_match_simple (IDENTITIES_PATTERN, identities, G_REGEX_DOLLAR_ENDONLY, 0))
    return FALSE;

  g_autofree char *name = recre_text_tidy_name (profile->name);
  Arrival *arrival = g_new0 (Arrival, 1);

  arrival->profile = recre_profile_new (profile->id, name, profile->face);
  arrival->identities = g_strsplit (identities, " ", -1);
  g_ptr_array_add (self->arrivals, arrival);
  return TRUE;
}

static GStrv
load_identities (RecreStore *store, const char *id)
{
  g_auto (RecreReading) reading = recre_store_read (store);
  sqlite3_stmt *rows =
      recre_sql_query (reading.sql, "SELECT identities FROM players WHERE id = ?", "s", id);

  return g_strsplit (recre_sql_next (reading.sql, rows) ? recre_sql_text (rows, 0) : "", " ", -1);
}

static const char *
strip_guess (const char *identity)
{
  return identity + g_str_has_prefix (identity, GUESS);
}

static gboolean
shares_identity (RecreStore *store, const Arrival *arrival, const RecreProfile *here)
{
  g_auto (GStrv) known = load_identities (store, here->id);
  gboolean trusts_guesses = *here->name == '\0' || *arrival->profile->name == '\0';

  for (GStrv ours = known; *ours != NULL; ours++)
    for (GStrv theirs = arrival->identities; *theirs != NULL; theirs++)
      if (g_str_equal (strip_guess (*ours), strip_guess (*theirs))
          && (trusts_guesses || (**ours != *GUESS && **theirs != *GUESS)))
        return TRUE;
  return FALSE;
}

static gboolean
shares_name (RecreStore *store, const Arrival *arrival, const RecreProfile *here)
{
  return recre_profile_names_match (arrival->profile->name, here->name);
}

/* On a computer where nobody has played, the file's first player becomes the first player. */
static gboolean
takes_empty_place (RecreStore *store, const Arrival *arrival, const RecreProfile *here)
{
  g_auto (RecreReading) reading = recre_store_read (store);

  return *here->name == '\0' && g_str_equal (arrival->profile->id, RECRE_FIRST_PLAYER)
         && !recre_sql_run (
             reading.sql,
             "SELECT 1 FROM players WHERE id != ?1"
             " UNION ALL SELECT 1 FROM result_groups UNION ALL SELECT 1 FROM unfinished"
             " UNION ALL SELECT 1 FROM members",
             "s", here->id);
}

static gboolean
set_identities (RecreSql *sql, gconstpointer strings)
{
  const char *const *row = strings;

  recre_sql_run (sql, "UPDATE players SET identities = ?2 WHERE id = ?1", "ss", row[0], row[1]);
  return FALSE;
}

static void
learn_identities (RecreStore *store, const Arrival *arrival, gboolean is_guess)
{
  g_auto (GStrv) known = load_identities (store, arrival->here);
  g_autofree char *before = g_strjoinv (" ", known);
  g_autoptr (GString) after = g_string_new (before);

  for (GStrv theirs = arrival->identities; *theirs != NULL; theirs++)
    {
      const char *sure = strip_guess (*theirs);
      g_autofree char *identity = is_guess ? g_strconcat (GUESS, sure, NULL) : g_strdup (*theirs);

      if (!g_strv_contains ((const char *const *) known, sure)
          && !g_strv_contains ((const char *const *) known, identity))
        g_string_append_printf (after, " %s", identity);
    }
  if (!g_str_equal (before, after->str))
    recre_store_push (store, recre_change_new_for (set_identities, arrival->here, after->str));
}

/* A name that was given here stands. */
static void
merge (RecreStore *store, Arrival *arrival, RecreProfile *here, const GPtrArray *players)
{
  const RecreProfile *profile = arrival->profile;

  if (*here->name == '\0' && *profile->name != '\0')
    {
      char *name = recre_profiles_find_free_name (players, profile->name);

      g_free (here->name);
      here->name = name;
      here->face = profile->face;
      recre_store_update_player (store, here);
    }
  arrival->here = g_strdup (here->id);
  learn_identities (store, arrival, *profile->name == '\0');
}

/* Moves out of @unclaimed the player that @rule finds, so that no two arrivals get the same. */
static void
try_rule (RecreStore *store, Arrival *arrival, Rule rule, GPtrArray *unclaimed,
          const GPtrArray *players)
{
  for (guint i = 0; arrival->here == NULL && i < unclaimed->len; i++)
    if (rule (store, arrival, unclaimed->pdata[i]))
      merge (store, arrival, g_ptr_array_remove_index (unclaimed, i), players);
}

static gboolean
add (RecreStore *store, Arrival *arrival, GPtrArray *players)
{
  if (arrival->here != NULL || players->len >= RECRE_MOST_PLAYERS)
    return FALSE;

  g_autofree char *name = recre_profiles_find_free_name (players, arrival->profile->name);
  RecreProfile *profile =
      recre_profile_new (arrival->here = g_uuid_string_random (), name, arrival->profile->face);

  g_ptr_array_add (players, profile);
  recre_store_add_player (store, profile);
  learn_identities (store, arrival, FALSE);
  return TRUE;
}

guint
recre_arrivals_settle (RecreArrivals *self)
{
  static const Rule rules[] = { shares_identity, shares_name, takes_empty_place };
  guint n_added = 0;

  if (self->n_settled == self->arrivals->len)
    return 0;

  g_autoptr (GPtrArray) players = recre_store_list_players (self->store);
  g_autoptr (GPtrArray) unclaimed = g_ptr_array_new ();

  g_ptr_array_extend (unclaimed, players, NULL, NULL);
  for (gsize rule = 0; rule < G_N_ELEMENTS (rules); rule++)
    for (guint i = self->n_settled; i < self->arrivals->len; i++)
      try_rule (self->store, self->arrivals->pdata[i], rules[rule], unclaimed, players);
  for (; self->n_settled < self->arrivals->len; self->n_settled++)
    n_added += add (self->store, self->arrivals->pdata[self->n_settled], players);
  return n_added;
}

const char *
recre_arrivals_look_up (const RecreArrivals *self, const char *id)
{
  const Arrival *arrival = find (self, id);

  return arrival != NULL ? arrival->here : NULL;
}
