# It has its own copy of the few models that it needs, so that a change to a game does not compile
# every dictionary again.
language_compiler = executable('compile-languages',
  'main.c',
  'recre-dictionary-compiler.c',
  'recre-source-file.c',
  '../../core/recre-language.c',
  '../../core/recre-paths.c',
  '../recre-alphabet.c',
  '../recre-conventions.c',
  '../recre-fold.c',
  '../recre-theme.c',
  include_directories: src_include,
  dependencies: gio_dep,
)
