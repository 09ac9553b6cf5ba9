model_sources += files(
  'recre-president-advice.c',
  'recre-president-events.c',
  'recre-president-guess.c',
  'recre-president-player.c',
  'recre-president-round.c',
  'recre-president-tactics.c',
  'recre-president.c',
)

subdir('ui')
