project('recre', 'c',
  version: '1.0.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'org.recre.Recre'

fs = import('fs')
gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
math_dep = cc.find_library('m', required: false)
archive_dep = dependency('libarchive', required: get_option('documents'), include_type: 'system')
json_dep = dependency('json-glib-1.0', version: '>= 1.6', required: get_option('documents'),
  include_type: 'system')
reads_documents = archive_dep.found() and json_dep.found()
pulse_dep = dependency('libpulse', required: get_option('sound'), include_type: 'system')

bindir = get_option('prefix') / get_option('bindir')
datadir = get_option('prefix') / get_option('datadir')
pkgdatadir = datadir / meson.project_name()

config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('APP_PATH', '/' + app_id.replace('.', '/'))
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('PACKAGE_VERSION', meson.project_version())
config.set_quoted('BINDIR', bindir)
config.set_quoted('DATADIR', datadir)
config.set_quoted('LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set('HAVE_LIBPULSE', pulse_dep.found())
configure_file(output: 'config.h', configuration: config)

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="Recre"',
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # GObject callbacks have fixed signatures, and its tables leave their padding unset.
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

subdir('po')
subdir('data')
subdir('src')
subdir('data/languages')
subdir('data/words')

if get_option('tests')
  subdir('tests')
  subdir('benchmarks/store')
  subdir('benchmarks/lists')
  subdir('benchmarks/belote')
  subdir('benchmarks/card-games')
  subdir('benchmarks/class')
  subdir('benchmarks/solver')
  subdir('benchmarks/statistics')
  subdir('benchmarks/players')
  subdir('benchmarks/patience')
  subdir('benchmarks/window')
endif
