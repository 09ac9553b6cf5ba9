foreach name : ['puzzles', 'worksheets']
  test(name, executable('test-' + name, 'test-' + name + '.c',
      include_directories: '..',
      dependencies: test_support_dep,
    ),
    suite: 'paper',
    protocol: 'tap',
    env: test_environment,
    depends: test_needs,
    timeout: 600,
  )
endforeach
