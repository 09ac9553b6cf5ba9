model_sources += files(
  'recre-table-text.c',
  'recre-table.c',
)

subdir('ui')
