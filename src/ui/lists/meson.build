gui_sources += files(
  'recre-entry-form.c',
  'recre-lazy-list.c',
  'recre-list-editor.c',
  'recre-list-fields.c',
  'recre-list-preview.c',
  'recre-lists-dialog.c',
  'recre-lists-overview.c',
  'recre-lists-transfer.c',
  'recre-row-counter.c',
)
