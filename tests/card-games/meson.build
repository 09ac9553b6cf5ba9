match_support_dep = declare_dependency(
  link_with: static_library('recre-test-match', 'recre-test-match.c', dependencies: models_dep),
  include_directories: '..',
  dependencies: test_support_dep,
)

match_tests = [
  'war',
  'eights',
  'president',
  'house-rules',
  'match',
  'match-random',
  'match-player',
  'hints',
  'match-screen',
  'new-game',
  'simulate',
  'tally',
]

foreach name : match_tests
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: match_support_dep),
    suite: 'card-games',
    protocol: 'tap',
    env: test_environment,
    depends: test_needs,
    timeout: 600,
  )
endforeach
