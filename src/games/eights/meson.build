model_sources += files(
  'recre-eights-advice.c',
  'recre-eights-events.c',
  'recre-eights-guess.c',
  'recre-eights-player.c',
  'recre-eights-round.c',
  'recre-eights-tactics.c',
  'recre-eights.c',
)

subdir('ui')
