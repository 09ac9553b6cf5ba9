foreach name : ['language-data', 'own-letters']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: test_support_dep),
    suite: 'models',
    protocol: 'tap',
    env: test_environment,
    depends: test_needs,
    timeout: 600,
  )
endforeach

test('language-folders', find_program('python3'),
  args: [files('test_folders.py'), language_compiler, recre_cli, meson.project_source_root()],
  suite: ['models', 'exhaustive'],
  depends: test_needs,
  timeout: 600,
)
