gui_sources += files(
  'recre-compat.c',
  'recre-focus-guard.c',
)
