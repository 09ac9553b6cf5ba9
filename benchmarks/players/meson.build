benchmark('players', find_program('../window/afresh'),
  args: executable('time-switch', 'time-switch.c', dependencies: gui_dep),
  env: {'GTK_A11Y': 'none'},
  depends: test_needs,
  timeout: 600,
)
