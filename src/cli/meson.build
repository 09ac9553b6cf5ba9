cli_sources += files(
  'main.c',
  'recre-command-belote.c',
  'recre-command-cards.c',
  'recre-command-list.c',
  'recre-command-motus.c',
  'recre-command-patience.c',
  'recre-command-pendu.c',
  'recre-command-sheet.c',
  'recre-command-simulate.c',
  'recre-command-solver-input.c',
  'recre-command-solver.c',
  'recre-command-words.c',
  'recre-command.c',
  'recre-terminal.c',
)

recre_cli = executable('recre-cli', cli_sources, dependencies: models_dep, install: true)
