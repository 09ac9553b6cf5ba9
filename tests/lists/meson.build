list_environment = test_environment
list_environment.set('RECRE_LIST_SAMPLES', meson.current_source_dir() / 'samples')

foreach name : ['input-limits', 'list-files', 'list-forms', 'list-kinds', 'list-versions', 'word-list']
  test(name, executable('test-' + name, 'test-' + name + '.c',
      include_directories: '..',
      dependencies: test_support_dep,
    ),
    suite: 'lists',
    protocol: 'tap',
    env: list_environment,
    depends: test_needs,
    timeout: 600,
  )
endforeach

if reads_documents
  subdir('documents')

  # build-aux/fuzz links it with libFuzzer. Here it only has to compile.
  static_library('fuzz-lists', 'fuzz-lists.c', dependencies: models_dep)
endif
