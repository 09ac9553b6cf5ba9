model_sources += files(
  'recre-arguments.c',
  'recre-date.c',
  'recre-game.c',
  'recre-language.c',
  'recre-paths.c',
  'recre-random.c',
  'recre-record.c',
  'recre-text.c',
)
