model_sources += files(
  'recre-table-move.c',
  'recre-table-seats.c',
  'recre-table-session.c',
  'recre-table-text.c',
  'recre-table.c',
)

subdir('ui')
