gui_sources += files(
  'recre-about.c',
  'recre-application.c',
  'recre-asker.c',
  'recre-help.c',
  'recre-home-grid.c',
  'recre-home-tile.c',
  'recre-home.c',
  'recre-launch.c',
  'recre-main-menu.c',
  'recre-pages.c',
  'recre-preferences.c',
  'recre-quit-guard.c',
  'recre-shortcuts.c',
  'recre-window.c',
)

subdir('players')
subdir('statistics')

app_resources = gnome.compile_resources('recre-resources', '../recre.gresource.xml',
  source_dir: ['..', '../../data'],
  c_name: 'recre',
)

gui_dep = declare_dependency(
  link_whole: static_library('recre-gui', gui_sources, app_resources,
    c_pch: '../pch/gui-pch.h',
    dependencies: [models_dep, adwaita_dep],
  ),
  dependencies: [models_dep, adwaita_dep],
)

recre = executable('recre', 'main.c', dependencies: gui_dep, install: true)
