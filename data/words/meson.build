install_data('NOTICE', install_dir: pkgdatadir / 'words')
install_subdir('licenses', install_dir: pkgdatadir / 'words')
