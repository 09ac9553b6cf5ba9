model_sources += files(
  'recre-patience-deals.c',
  'recre-patience-oracle.c',
  'recre-patience-session.c',
  'recre-patience-text.c',
  'recre-patience.c',
  'recre-tableau-assist.c',
  'recre-tableau-notation.c',
  'recre-tableau.c',
)

subdir('solver')
subdir('ui')
