model_sources += files(
  'recre-belote-annonces.c',
  'recre-belote-cards.c',
  'recre-belote-count.c',
  'recre-belote-events.c',
  'recre-belote-guess.c',
  'recre-belote-manner.c',
  'recre-belote-play.c',
  'recre-belote-player.c',
  'recre-belote-reason.c',
  'recre-belote-review.c',
  'recre-belote-round.c',
  'recre-belote-search.c',
  'recre-belote-solver.c',
  'recre-belote-table.c',
  'recre-belote-tactics.c',
  'recre-belote.c',
)

subdir('ui')
