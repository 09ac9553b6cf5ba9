foreach name : ['belote', 'belote-players', 'belote-solver']
  test(name,
    executable('test-' + name, 'test-' + name + '.c',
      include_directories: '../card-games',
      dependencies: match_support_dep,
    ),
    suite: 'card-games',
    protocol: 'tap',
    env: test_environment,
    depends: test_needs,
    timeout: 600,
  )
endforeach
