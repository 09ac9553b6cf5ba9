gui_sources += files(
  'recre-chalk-word.c',
  'recre-class-mode.c',
  'recre-confetti.c',
  'recre-drawing.c',
  'recre-hangman-ending.c',
  'recre-hangman-page.c',
  'recre-hangman-view.c',
  'recre-helpers.c',
  'recre-slate.c',
  'recre-turtle.c',
  'recre-word-chooser.c',
  'recre-word-prompt.c',
)
