model_sources += files(
  'recre-alphabet.c',
  'recre-clue.c',
  'recre-conventions.c',
  'recre-crude-words.c',
  'recre-dictionary.c',
  'recre-fold.c',
  'recre-noun.c',
  'recre-theme.c',
)

subdir('lists')
