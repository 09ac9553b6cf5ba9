benchmark_coach = executable('benchmark-coach', 'benchmark-coach.c', dependencies: models_dep)

benchmark('coach', benchmark_coach, suite: 'solver', depends: languages, timeout: 1800)
