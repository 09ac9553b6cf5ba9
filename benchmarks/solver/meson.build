benchmark_coach = executable('benchmark-coach', 'benchmark-coach.c', dependencies: models_dep)

benchmark('coach', benchmark_coach, suite: 'solver', depends: languages, timeout: 1800)

benchmark('known-words',
  executable('benchmark-known-words', 'benchmark-known-words.c', dependencies: models_dep),
  suite: 'solver',
  depends: languages,
  timeout: 600,
)
