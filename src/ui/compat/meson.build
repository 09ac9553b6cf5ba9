gui_sources += files(
  'recre-click-guard.c',
  'recre-compat.c',
  'recre-focus-guard.c',
)
