test_environment = environment({
  'G_DEBUG': 'fatal-warnings',
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': 'en',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions="@0@"'.format(
    meson.current_source_dir() / 'e2e/leaks.supp',
  ),
  'RECRE_CLI': recre_cli.full_path(),
  'RECRE_TEST_DATA': meson.current_source_dir() / 'data',
})
test_needs = [catalogs, compiled_schemas, languages, recre_cli]

test_support_dep = declare_dependency(
  link_with: static_library('recre-test-support', 'recre-test-cli.c', 'recre-test-home.c',
    'recre-test-position.c',
    dependencies: models_dep,
  ),
  dependencies: models_dep,
)

model_tests = [
  'cards',
  'catalog',
  'challenge',
  'class',
  'cli',
  'correction',
  'daily',
  'motus',
  'motus-dealer',
  'motus-example',
  'motus-grids',
  'motus-strict',
  'motus-today',
  'patience-session',
  'seats',
  'roster',
  'session',
  'table',
  'words',
  'hangman',
  'hangman-players',
  'hangman-series',
  'themes',
]

foreach name : model_tests
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: test_support_dep),
    suite: 'models',
    protocol: 'tap',
    env: test_environment,
    depends: test_needs,
    timeout: 600,
  )
endforeach

# These link the window's code, but need no display.
view_tests = [
  'palette',
  'picture',
  'text',
]

foreach name : view_tests
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: gui_dep),
    suite: 'models',
    protocol: 'tap',
    env: test_environment,
    depends: test_needs,
    timeout: 600,
  )
endforeach

subdir('languages')
subdir('store')
subdir('lists')
subdir('paper')
subdir('card-games')
subdir('patience')
subdir('belote')
subdir('solver')
subdir('sound')
subdir('packaging')
subdir('e2e')
