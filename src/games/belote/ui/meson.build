gui_sources += files(
  'recre-belote-board.c',
  'recre-belote-cost-chart.c',
  'recre-belote-count-view.c',
  'recre-belote-narration.c',
  'recre-belote-page.c',
  'recre-belote-review-board.c',
  'recre-belote-review-dialog.c',
  'recre-belote-sign.c',
  'recre-belote-trick-view.c',
  'recre-belote-view.c',
)
