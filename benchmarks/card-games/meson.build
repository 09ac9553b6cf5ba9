benchmark('card-strength', find_program('strength.py'),
  args: recre_cli,
  suite: 'card-games',
  timeout: 3600,
)

benchmark('card-thinking-time',
  executable('thinking-time', 'thinking-time.c', dependencies: models_dep),
  suite: 'card-games',
  timeout: 600,
)

benchmark('card-hint-strength',
  executable('hint-strength', 'hint-strength.c', dependencies: models_dep),
  suite: 'card-games',
  timeout: 3600,
)
