gui_sources += files(
  'recre-card-ring.c',
  'recre-patience-board.c',
  'recre-patience-dialog.c',
  'recre-patience-page.c',
  'recre-patience-signpost.c',
  'recre-patience-view.c',
)
