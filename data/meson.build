schemas = files(
  app_id + '.gschema.xml',
  app_id + '.Cards.gschema.xml',
  app_id + '.Motus.gschema.xml',
  app_id + '.Patience.gschema.xml',
  app_id + '.Pendu.gschema.xml',
)
install_data(schemas, install_dir: datadir / 'glib-2.0/schemas')
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: schemas)
install_data(app_id + '.mime.xml', rename: app_id + '.xml', install_dir: datadir / 'mime/packages')
gnome.post_install(
  glib_compile_schemas: true,
  update_mime_database: find_program('update-mime-database', required: false).found(),
)

install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: datadir / 'icons/hicolor/symbolic/apps')

desktop_file = i18n.merge_file(
  type: 'desktop',
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)
metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)
