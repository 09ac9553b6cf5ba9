# SPDX-License-Identifier: GPL-3.0-or-later

languages_dir = pkgdatadir / 'languages'
language_codes = run_command('sh', '-c', 'cd "$0" && ls -d -- */ | tr -d /', meson.current_source_dir(),
  check: true,
).stdout().split()

theme_files = [fs.copyfile('pictures.tsv', install: true, install_dir: languages_dir)]
foreach code : language_codes
  install_subdir(code / 'themes', install_dir: languages_dir / code)

  # A program that runs from the build folder reads the source through this link.
  theme_files += custom_target(
    output: code,
    command: ['ln', '-sfn', meson.current_source_dir() / code, '@OUTPUT@'],
    build_by_default: true,
  )
endforeach
