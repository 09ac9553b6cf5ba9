model_sources += files(
  'recre-duel.c',
  'recre-hangman-dealer.c',
  'recre-hangman-session.c',
  'recre-hangman-text.c',
  'recre-hangman.c',
  'recre-lesson.c',
  'recre-list-round.c',
  'recre-spelling.c',
  'recre-word-pool.c',
)

subdir('ui')
