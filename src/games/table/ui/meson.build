gui_sources += files(
  'recre-table-menu.c',
  'recre-table-page.c',
  'recre-table-seat.c',
  'recre-table-view.c',
)
