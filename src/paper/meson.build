model_deps += dependency('pangocairo', version: '>= 1.50', include_type: 'system')
model_sources += files(
  'recre-crossword.c',
  'recre-handout.c',
  'recre-print-text.c',
  'recre-printout.c',
  'recre-puzzle-word.c',
  'recre-riddle.c',
  'recre-word-search.c',
  'recre-worksheet-copy.c',
  'recre-worksheet-crossword.c',
  'recre-worksheet-pen.c',
  'recre-worksheet-riddles.c',
  'recre-worksheet-search.c',
  'recre-worksheet.c',
)
