gui_sources += files(
  'recre-war-board.c',
  'recre-war-page.c',
  'recre-war-view.c',
)
