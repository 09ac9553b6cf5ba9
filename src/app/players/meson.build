gui_sources += files(
  'recre-player-badge.c',
  'recre-player-picker.c',
  'recre-player-row.c',
  'recre-players-dialog.c',
)
