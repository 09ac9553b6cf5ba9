sqlite_dep = dependency('sqlite3', version: '>= 3.37', include_type: 'system')

model_deps += sqlite_dep
model_sources += files(
  'recre-arrivals.c',
  'recre-backups.c',
  'recre-change.c',
  'recre-database.c',
  'recre-export.c',
  'recre-fields.c',
  'recre-import.c',
  'recre-profile.c',
  'recre-recovery.c',
  'recre-saved-game.c',
  'recre-schema.c',
  'recre-sql.c',
  'recre-statistics.c',
  'recre-store-documents.c',
  'recre-store-draw.c',
  'recre-store-games.c',
  'recre-store-players.c',
  'recre-store-sets.c',
  'recre-store-transfer.c',
  'recre-store.c',
  'recre-writer.c',
)
