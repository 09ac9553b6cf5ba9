model_sources += files(
  'recre-foreign-format.c',
  'recre-workbook.c',
)

if reads_documents
  model_deps += [archive_dep, json_dep]
  model_sources += files(
    'recre-package.c',
    'recre-transcript.c',
    'recre-workbook-docx.c',
    'recre-workbook-json.c',
    'recre-workbook-odf.c',
    'recre-workbook-office.c',
    'recre-workbook-xlsx.c',
  )
else
  model_sources += files('recre-workbook-disabled.c')
endif
