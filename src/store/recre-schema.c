/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/recre-schema.h"

/* "Recr" */
#define APPLICATION_ID 1382376306

/* docs/data.md describes the columns. The two long indexes hold all that the statistics read. */
static const char format_1[] =
    "CREATE TABLE unfinished (game TEXT, mode TEXT, language TEXT, daily_date TEXT,"
    "  uuid TEXT UNIQUE, sequence INTEGER, saved INTEGER, record TEXT,"
    "  UNIQUE (game, mode, language, daily_date));"
    "CREATE INDEX unfinished_in_order ON unfinished (sequence);"

    "CREATE TABLE result_groups (game TEXT, mode TEXT, language TEXT,"
    "  UNIQUE (game, mode, language));"

    "CREATE TABLE results (game TEXT, mode TEXT, language TEXT, uuid TEXT UNIQUE,"
    "  sequence INTEGER, saved INTEGER, day INTEGER, timing INTEGER, outcome INTEGER,"
    "  score INTEGER, with_hints INTEGER, record TEXT);"
    "CREATE UNIQUE INDEX results_daily ON results (game, mode, language, day) WHERE timing > 0;"
    "CREATE INDEX results_in_order"
    "  ON results (game, mode, language, sequence, outcome, score, with_hints);"
    "CREATE INDEX results_by_day"
    "  ON results (game, mode, language, day, timing, outcome, score, with_hints);"

    "CREATE TABLE members (name TEXT, member TEXT, UNIQUE (name, member));"

    "CREATE TABLE documents (kind TEXT, uuid TEXT, name TEXT, language TEXT, modified INTEGER,"
    "  body TEXT, UNIQUE (kind, uuid));";

/* All but the documents now belongs to a player, and what was there goes to the first. */
static const char format_2[] =
    "CREATE TABLE players (id TEXT UNIQUE, name TEXT, face INTEGER, deleted INTEGER,"
    "  identities TEXT, settings TEXT);"
    "INSERT INTO players VALUES ('first', '', 0, 0, lower (hex (randomblob (16))), '');"

    "ALTER TABLE unfinished RENAME TO old;"
    "CREATE TABLE unfinished (game TEXT, mode TEXT, language TEXT, daily_date TEXT,"
    "  uuid TEXT, sequence INTEGER, saved INTEGER, record TEXT, player TEXT,"
    "  UNIQUE (uuid, player), UNIQUE (game, mode, language, player, daily_date));"
    "INSERT INTO unfinished SELECT *, 'first' FROM old;"
    "DROP TABLE old;"
    "CREATE INDEX unfinished_in_order ON unfinished (player, sequence);"

    "ALTER TABLE result_groups RENAME TO old;"
    "CREATE TABLE result_groups (game TEXT, mode TEXT, language TEXT, player TEXT,"
    "  UNIQUE (player, game, mode, language));"
    "INSERT INTO result_groups SELECT *, 'first' FROM old;"
    "DROP TABLE old;"

    "ALTER TABLE results RENAME TO old;"
    "CREATE TABLE results (game TEXT, mode TEXT, language TEXT, uuid TEXT,"
    "  sequence INTEGER, saved INTEGER, day INTEGER, timing INTEGER, outcome INTEGER,"
    "  score INTEGER, with_hints INTEGER, record TEXT, player TEXT, UNIQUE (uuid, player));"
    "INSERT INTO results SELECT *, 'first' FROM old;"
    "DROP TABLE old;"
    "CREATE UNIQUE INDEX results_daily"
    "  ON results (game, mode, language, player, day) WHERE timing > 0;"
    "CREATE INDEX results_in_order"
    "  ON results (game, mode, language, player, sequence, outcome, score, with_hints);"
    "CREATE INDEX results_by_day"
    "  ON results (game, mode, language, player, day, timing, outcome, score, with_hints);"

    "ALTER TABLE members RENAME TO old;"
    "CREATE TABLE members (name TEXT, member TEXT, player TEXT, UNIQUE (player, name, member));"
    "INSERT INTO members SELECT *, 'first' FROM old;"
    "DROP TABLE old;";

const char *const recre_schema_migrations[] = { format_1, format_2, NULL };

#define PRESENT_FORMAT ((gint64) G_N_ELEMENTS (recre_schema_migrations) - 1)

const RecreTableShape recre_schema_tables[] = {
  { "unfinished", "game,mode,language,daily_date,uuid,sequence,saved,record,player", "sssssiisp" },
  { "result_groups", "game,mode,language,player", "sssp" },
  { "results",
    "game,mode,language,uuid,sequence,saved,day,timing,outcome,score,with_hints,record,player",
    "ssssiiiiiiisp" },
  { "members", "name,member,player", "ssp" },
  { "players", "id,name,face,deleted,identities,settings", "psiiss" },
  { "documents", "kind,uuid,name,language,modified,body", "ssssis" },
  { NULL },
};

static gint64
read_format (RecreSql *sql, gint64 latest)
{
  /* Alone first: this version of SQLite may not understand the schema of a newer format. */
  if (recre_sql_read_number (sql, "PRAGMA user_version") > latest)
    recre_sql_fail (sql, RECRE_FAULT_NEWER);

  sqlite3_stmt *row = recre_sql_query (sql,
                                       "SELECT user_version, application_id,"
                                       " EXISTS (SELECT 1 FROM sqlite_schema)"
                                       " FROM pragma_user_version, pragma_application_id",
                                       "");
  gint64 format = recre_sql_first_number (sql, row);

  if (format > 0 ? sqlite3_column_int64 (row, 1) != APPLICATION_ID
                 : format < 0 || sqlite3_column_int (row, 2))
    recre_sql_fail (sql, RECRE_FAULT_DAMAGED);
  sqlite3_reset (row);
  return format;
}

gint64
recre_schema_read_format (RecreSql *sql)
{
  return read_format (sql, PRESENT_FORMAT);
}

gboolean
recre_schema_is_old (RecreSql *sql, const char *const *migrations)
{
  gint64 latest = g_strv_length ((GStrv) migrations);
  gint64 format = read_format (sql, latest);

  return format > 0 && format < latest;
}

RecreFault
recre_schema_migrate (RecreSql *sql, const char *const *migrations)
{
  gint64 latest = g_strv_length ((GStrv) migrations);

  /* A first look, which takes no write lock and so leaves a newer file as it is. */
  recre_sql_run_script (sql, "BEGIN");
  if (read_format (sql, latest) == latest)
    return recre_sql_roll_back (sql);

  g_autofree char *stamp = g_strdup_printf ("PRAGMA application_id = %d; PRAGMA user_version = %d",
                                            APPLICATION_ID, (int) latest);

  recre_sql_run_script (sql, "COMMIT; BEGIN IMMEDIATE");
  for (gint64 format = read_format (sql, latest); format >= 0 && format < latest; format++)
    recre_sql_run_script (sql, migrations[format]);
  recre_sql_run_script (sql, stamp);
  return recre_sql_commit (sql);
}

void
recre_schema_check (RecreSql *sql)
{
  if (recre_schema_read_format (sql) < PRESENT_FORMAT)
    recre_sql_fail (sql, RECRE_FAULT_OTHER);

  for (const RecreTableShape *table = recre_schema_tables; table->name != NULL; table++)
    {
      sqlite3_stmt *same =
          recre_sql_query (sql, "SELECT group_concat (name) = ? FROM pragma_table_info (?, 'main')",
                           "ss", table->columns, table->name);

      if (!recre_sql_first_number (sql, same))
        recre_sql_fail (sql, RECRE_FAULT_DAMAGED);
    }
}

/* SQLite's own check does not see that the last page of a long text has been wiped. */
void
recre_schema_verify (RecreSql *sql)
{
  sqlite3_stmt *verdict = recre_sql_query (sql, "PRAGMA integrity_check (1)", "");

  if (!recre_sql_next (sql, verdict) || !g_str_equal (recre_sql_text (verdict, 0), "ok")
      || recre_sql_run (sql,
                        "SELECT 1 FROM (SELECT record AS text FROM results"
                        " UNION ALL SELECT record FROM unfinished"
                        " UNION ALL SELECT body FROM documents)"
                        " WHERE instr (CAST (text AS BLOB), x'00')",
                        ""))
    recre_sql_fail (sql, RECRE_FAULT_DAMAGED);
}
