gui_sources += files(
  'recre-print-dialog.c',
  'recre-print-job.c',
)
