model_sources += files(
  'recre-dictionary.c',
  'recre-fold.c',
  'recre-theme.c',
)

subdir('lists')
