src_include = include_directories('.', '..')

# Each folder adds its files to these lists.
model_sources = []
model_deps = [gio_dep, math_dep]
cli_sources = []
gui_sources = []

subdir('core')
subdir('store')
subdir('sound')
subdir('words')
subdir('paper')
subdir('cards')
subdir('session')
subdir('games')

# Built without GTK, so that a stray include in a model fails to compile.
model_library = static_library('recre-models', model_sources,
  c_pch: 'pch/models-pch.h',
  include_directories: src_include,
  dependencies: model_deps,
)
models_dep = declare_dependency(
  link_with: model_library,
  include_directories: src_include,
  dependencies: model_deps,
)

subdir('words/compiler')
subdir('cli')
subdir('ui')
subdir('app')
