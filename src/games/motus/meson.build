model_sources += files(
  'recre-challenge.c',
  'recre-daily.c',
  'recre-marks.c',
  'recre-motus-advice.c',
  'recre-motus-dealer.c',
  'recre-motus-draft.c',
  'recre-motus-example.c',
  'recre-motus-list.c',
  'recre-motus-look.c',
  'recre-motus-session.c',
  'recre-motus-share.c',
  'recre-motus-target.c',
  'recre-motus-today.c',
  'recre-motus.c',
)

subdir('solver')
subdir('ui')
