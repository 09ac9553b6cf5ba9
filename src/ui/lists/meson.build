gui_sources += files(
  'recre-entry-form.c',
  'recre-lazy-list.c',
  'recre-lazy-row.c',
  'recre-list-editor.c',
  'recre-list-fields.c',
  'recre-list-name.c',
  'recre-list-preview.c',
  'recre-lists-dialog.c',
  'recre-lists-opener.c',
  'recre-lists-overview.c',
  'recre-lists-transfer.c',
  'recre-row-counter.c',
)
