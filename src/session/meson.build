model_sources += files(
  'recre-context.c',
  'recre-lists.c',
)
