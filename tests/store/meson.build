store_bench = static_library('recre-store-bench', 'store-bench.c', dependencies: models_dep)

foreach name : ['games', 'statistics', 'transfer', 'faults', 'recovery', 'formats', 'kills', 'players']
  test('store-' + name,
    executable('test-store-' + name, 'test-' + name + '.c',
      link_with: store_bench,
      dependencies: models_dep,
    ),
    suite: name in ['recovery', 'kills'] ? ['store', 'exhaustive'] : ['store'],
    protocol: 'tap',
    env: test_environment,
    depends: test_needs,
    workdir: meson.current_source_dir(),
    timeout: 600,
  )
endforeach
