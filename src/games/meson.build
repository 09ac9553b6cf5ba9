model_sources += files('recre-catalog.c')

subdir('hangman')
subdir('motus')
subdir('table')
subdir('war')
subdir('eights')
subdir('president')
subdir('patience')
