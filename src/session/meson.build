model_sources += files(
  'recre-context.c',
  'recre-lists.c',
  'recre-match-screen.c',
  'recre-match-session.c',
  'recre-names.c',
  'recre-player-settings.c',
  'recre-roster.c',
  'recre-session.c',
)
