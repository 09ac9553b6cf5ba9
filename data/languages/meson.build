# The compiler finds the folders itself, and says which files it read: no language is named here.
languages = custom_target(
  output: 'languages',
  depfile: 'languages.d',
  command: [language_compiler, meson.current_source_dir(), '@OUTPUT@', catalog_sources],
  install: true,
  install_dir: pkgdatadir,
)
