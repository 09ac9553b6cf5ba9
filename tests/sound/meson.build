test('sound', executable('test-sound', 'test-sound.c', dependencies: models_dep),
  suite: 'models',
  protocol: 'tap',
  env: test_environment,
)
