model_sources += files(
  'recre-war-events.c',
  'recre-war-round.c',
  'recre-war.c',
)

subdir('ui')
