solver_test_support_dep = declare_dependency(
  link_with: static_library('recre-test-solver', 'recre-test-solver.c', dependencies: models_dep),
  dependencies: test_support_dep,
)

foreach name : ['kernels', 'search', 'coach', 'solver-commands']
  test(name,
    executable('test-' + name, 'test-' + name + '.c',
      include_directories: '..',
      dependencies: solver_test_support_dep,
    ),
    suite: name in ['kernels', 'search'] ? ['solver', 'exhaustive'] : ['solver'],
    protocol: 'tap',
    env: test_environment,
    depends: test_needs,
    timeout: 600,
  )
endforeach
