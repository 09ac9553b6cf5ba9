model_sources += files(
  'recre-freecell-position.c',
  'recre-freecell-search.c',
  'recre-key-table.c',
  'recre-klondike-position.c',
  'recre-klondike-search.c',
  'recre-patience-dealer.c',
  'recre-patience-novice.c',
  'recre-patience-plan.c',
  'recre-patience-route.c',
  'recre-patience-solver.c',
)
