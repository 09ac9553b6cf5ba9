benchmark('patience-help',
  executable('benchmark-help', 'benchmark-help.c', dependencies: models_dep),
  suite: 'patience',
  timeout: 600,
)
