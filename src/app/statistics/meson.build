gui_sources += files(
  'recre-transfer-bar.c',
  'recre-figures.c',
  'recre-history.c',
  'recre-match-figures.c',
  'recre-replay.c',
  'recre-statistics-dialog.c',
)
