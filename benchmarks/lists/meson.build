if reads_documents
  benchmark('lists', executable('benchmark-lists', 'benchmark-lists.c', dependencies: models_dep),
    timeout: 300,
  )
endif

benchmark('lists-dialog', find_program('time-dialog'),
  args: executable('benchmark-lists-dialog', 'benchmark-lists-dialog.c', dependencies: gui_dep),
  env: test_environment,
  depends: test_needs,
  timeout: 300,
)
