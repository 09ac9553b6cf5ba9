model_deps += dependency('pangocairo', version: '>= 1.50', include_type: 'system')
model_sources += files(
  'recre-print-text.c',
  'recre-printout.c',
)
