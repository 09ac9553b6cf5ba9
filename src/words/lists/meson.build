model_sources += files(
  'recre-doubt.c',
  'recre-entry.c',
  'recre-import.c',
  'recre-list-anki.c',
  'recre-list-columns.c',
  'recre-list-csv.c',
  'recre-list-cues.c',
  'recre-list-decode.c',
  'recre-list-dialect.c',
  'recre-list-draft.c',
  'recre-list-error.c',
  'recre-list-file.c',
  'recre-list-headings.c',
  'recre-list-kvtml.c',
  'recre-list-markup.c',
  'recre-list-runs.c',
  'recre-list-text.c',
  'recre-sheet.c',
  'recre-word-list.c',
  'recre-word-table.c',
)

subdir('documents')
