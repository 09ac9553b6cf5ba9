gui_sources += files(
  'recre-eights-board.c',
  'recre-eights-page.c',
  'recre-eights-view.c',
)
