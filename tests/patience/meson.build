patience_test_support_dep = declare_dependency(
  link_with: static_library('recre-test-tableau', 'recre-test-tableau.c', dependencies: models_dep),
  dependencies: test_support_dep,
)

foreach name : ['patience-rules', 'patience-solvers', 'patience-hints', 'patience-command']
  test(name,
    executable('test-' + name, 'test-' + name + '.c',
      include_directories: '..',
      dependencies: patience_test_support_dep,
    ),
    suite: 'patience',
    protocol: 'tap',
    env: test_environment,
    depends: test_needs,
    timeout: 600,
  )
endforeach
