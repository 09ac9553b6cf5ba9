model_sources += files(
  'recre-table-session.c',
  'recre-table-text.c',
  'recre-table.c',
)

subdir('ui')
