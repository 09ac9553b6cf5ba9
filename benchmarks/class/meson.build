benchmark('class', find_program('../lists/time-dialog'),
  args: executable('benchmark-class', 'benchmark-class.c', dependencies: gui_dep),
  env: test_environment,
  depends: test_needs,
  timeout: 600,
)
