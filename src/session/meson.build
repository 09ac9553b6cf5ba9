model_sources += files(
  'recre-context.c',
  'recre-lists.c',
  'recre-match-session.c',
  'recre-session.c',
)
