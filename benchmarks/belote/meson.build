benchmark('belote-strength', find_program('belote-strength.py'),
  args: recre_cli,
  suite: 'belote',
  timeout: 3600,
)

benchmark('belote-manners',
  executable('benchmark-manners', 'benchmark-manners.c', dependencies: models_dep),
  suite: 'belote',
  timeout: 600,
)
