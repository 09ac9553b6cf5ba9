model_sources += files(
  'recre-correction.c',
  'recre-duel.c',
  'recre-hangman-dealer.c',
  'recre-hangman-session.c',
  'recre-hangman-text.c',
  'recre-hangman.c',
  'recre-lesson.c',
  'recre-list-round.c',
  'recre-marks.c',
  'recre-results-report.c',
  'recre-results-table.c',
  'recre-results.c',
  'recre-revision.c',
  'recre-round-summary.c',
  'recre-spelling.c',
  'recre-word-pool.c',
)

subdir('ui')
