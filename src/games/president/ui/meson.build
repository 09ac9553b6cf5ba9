gui_sources += files(
  'recre-president-board.c',
  'recre-president-page.c',
  'recre-president-view.c',
)
