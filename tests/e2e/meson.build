e2e_scripts = [
  'abuse',
  'application',
  'belote',
  'card_games',
  'class',
  'coach',
  'desktop',
  'felt',
  'statistics',
  'match',
  'motus',
  'motus_today',
  'paper',
  'patience',
  'pendu',
  'players',
  'replacing',
  'languages',
  'lists',
  'no_accessibility',
  'sizes',
  'table',
]
if pulse_dep.found()
  e2e_scripts += 'sound'
endif

# These meet what differs most between systems. The others are also in the suite "screens".
on_every_system = ['abuse', 'application', 'desktop', 'languages', 'no_accessibility', 'replacing']

stall = shared_module('stall', 'stall.c',
  dependencies: [gtk_dep, cc.find_library('dl', required: false)],
)
toy_felt = executable('toy-felt', 'toy-felt.c', dependencies: gui_dep)

foreach name : e2e_scripts
  test('e2e-' + name, find_program('run'),
    args: [meson.project_build_root(), files('test_' + name + '.py')],
    env: {'RECRE_GTK': gtk_dep.version()},
    depends: [recre, stall, toy_felt, test_needs],
    suite: name in on_every_system ? ['e2e'] : ['e2e', 'screens'],
    priority: 1,
    timeout: 1200,
  )
endforeach

# These need a display, and no driver. Only before libadwaita 1.5 is a dialog a window.
widget_tests = ['piles']
if adwaita_dep.version().version_compare('< 1.5')
  widget_tests += 'dialogs'
endif

# With no driver, GTK's leaks are not told from ours.
foreach name : widget_tests
  test('e2e-' + name, find_program('desktop'),
    args: executable('test-' + name, 'test-' + name + '.c', dependencies: gui_dep),
    env: {
      'ADW_DISABLE_PORTAL': '1',
      'ASAN_OPTIONS': 'detect_leaks=0',
      'GDK_DEBUG': gtk_dep.version().version_compare('< 4.14') ? 'gl-disable' : 'no-portals',
      'GDK_DISABLE': 'gl',
      'GSETTINGS_BACKEND': 'memory',
      'GTK_A11Y': 'test',
    },
    suite: 'e2e',
    timeout: 300,
  )
endforeach
