model_sources += files(
  'recre-war-round.c',
  'recre-war.c',
)

subdir('ui')
