gui_sources += files(
  'recre-table-menu.c',
  'recre-table-middle.c',
  'recre-table-pad.c',
  'recre-table-page.c',
  'recre-table-players.c',
  'recre-table-ring.c',
  'recre-table-seat.c',
  'recre-table-view.c',
)
