model_deps += pulse_dep
model_sources += files(
  'recre-sound.c',
  'recre-speaker.c',
)
