# Every po file is a language. Naming LINGUAS makes Meson look again whenever that list changes.
catalog_codes = run_command('sh', '-c', 'cd "$(dirname "$0")" && basename -s .po *.po', files('LINGUAS'),
  check: true,
).stdout().split()

catalog_sources = []
foreach code : catalog_codes
  catalog_sources += files(code + '.po')
endforeach

catalogs = i18n.gettext(meson.project_name(), languages: catalog_codes, preset: 'glib')[0]
