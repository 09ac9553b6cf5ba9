gui_sources += files(
  'recre-calendar.c',
  'recre-canvas.c',
  'recre-chart.c',
  'recre-dates.c',
  'recre-face.c',
  'recre-icon-button.c',
  'recre-key.c',
  'recre-keyboard.c',
  'recre-language-row.c',
  'recre-letter-input.c',
  'recre-paint.c',
  'recre-palette.c',
  'recre-picture.c',
  'recre-ending.c',
  'recre-rows.c',
  'recre-seat-row.c',
  'recre-view.c',
  'recre-widgets.c',
  'recre-word-view.c',
  'recre-wrap-box.c',
)

subdir('cards')
subdir('compat')
subdir('lists')
subdir('paper')
