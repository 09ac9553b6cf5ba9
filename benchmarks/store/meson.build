fill_store = executable('fill-store', 'fill-store.c', dependencies: models_dep)

benchmark('store', executable('time-store', 'time-store.c', dependencies: models_dep),
  args: [fill_store],
  depends: languages,
  timeout: 600,
)
