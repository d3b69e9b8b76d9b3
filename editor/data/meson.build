i18n = import('i18n')
po_dir = meson.project_source_root() / 'po'

i18n.merge_file(
  type: 'desktop',
  input: 'org.mazekit.Editor.desktop.in',
  output: 'org.mazekit.Editor.desktop',
  po_dir: po_dir,
  install: true,
  install_dir: get_option('datadir') / 'applications',
)
i18n.merge_file(
  input: 'org.mazekit.Editor.metainfo.xml.in',
  output: 'org.mazekit.Editor.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: get_option('datadir') / 'metainfo',
)
install_data('org.mazekit.Editor.svg',
  install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps')
