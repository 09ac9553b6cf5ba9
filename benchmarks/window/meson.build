afresh = find_program('afresh')

benchmark('launch', afresh,
  args: [
    files('benchmark-launch.py'),
    recre,
    executable('empty-window', 'empty-window.c', dependencies: adwaita_dep),
    shared_module('first-frame', 'first-frame.c',
      dependencies: [gtk_dep, cc.find_library('dl', required: false)],
    ),
  ],
  depends: test_needs,
  suite: 'window',
  timeout: 900,
)

benchmark('thousand-games', afresh,
  args: executable('thousand-games', 'thousand-games.c', dependencies: gui_dep),
  depends: test_needs,
  suite: 'window',
  timeout: 1800,
)

time_frames = executable('time-frames', 'time-frames.c', dependencies: gui_dep)

foreach game : ['pendu', 'motus', 'bataille', 'huit', 'president', 'belote', 'table']
  benchmark('frames-' + game, afresh,
    args: [time_frames, '1000x700', '--game=' + game, '--seed=1'],
    depends: test_needs,
    suite: 'window',
    timeout: 600,
  )
endforeach

foreach game : ['bataille', 'huit', 'president', 'table']
  benchmark('frames-gl-' + game, afresh,
    args: ['env', 'GSK_RENDERER=opengl', time_frames, '1920x1080', '--game=' + game, '--seed=1'],
    env: {'RECRE_SCREEN': '1920x1080'},
    depends: test_needs,
    suite: 'window',
    timeout: 600,
  )
endforeach
