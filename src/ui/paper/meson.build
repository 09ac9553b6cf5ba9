gui_sources += files(
  'recre-print-dialog.c',
  'recre-print-job.c',
  'recre-print-panes.c',
  'recre-worksheet-form.c',
)
