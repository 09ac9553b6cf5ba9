model_sources += files(
  'recre-patience.c',
  'recre-tableau-assist.c',
  'recre-tableau-notation.c',
  'recre-tableau.c',
)

subdir('solver')
