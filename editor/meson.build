gio_dep = dependency('gio-2.0', include_type: 'system')
cairo_dep = dependency('cairo', include_type: 'system')

# Neither of these two folders uses GTK, so their tests need no display.
editor_core = static_library('editor-core',
  files(
    'draw/overlays.c',
    'draw/play.c',
    'draw/raster.c',
    'draw/sprites.c',
    'draw/walls.c',
    'model/blank.c',
    'model/checker.c',
    'model/disk.c',
    'model/document.c',
    'model/exchange.c',
    'model/recent.c',
    'model/recovery.c',
    'model/snapshot.c',
    'model/draft.c',
    'model/history.c',
    'model/insight.c',
    'model/location.c',
    'model/marks.c',
    'model/mirror.c',
    'model/paint.c',
    'model/pieces.c',
    'model/resize.c',
    'model/selection.c',
    'model/stroke.c',
    'model/tools.c',
    'model/playtest.c',
    'model/settings.c',
    'model/study.c',
    'model/viewport.c',
  ),
  dependencies: [libmap_dep, gio_dep, cairo_dep, math_dep],
)
editor_core_dep = declare_dependency(
  link_with: editor_core,
  include_directories: '.',
  dependencies: [libmap_dep, gio_dep, cairo_dep, math_dep],
)

editor_resources = import('gnome').compile_resources('editor-resources',
  'data/editor.gresource.xml',
  source_dir: 'data',
)

mazekit_edit = executable('mazekit-edit',
  files(
    'main.c',
    'ui/application.c',
    'ui/files.c',
    'ui/maze/canvas-input.c',
    'ui/maze/canvas.c',
    'ui/maze/maze-page.c',
    'ui/maze/palette.c',
    'ui/new-dialog.c',
    'ui/page.c',
    'ui/problem-row.c',
    'ui/problems.c',
    'ui/view.c',
    'ui/window.c',
  ),
  editor_resources,
  c_args: [
    '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
    '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
    '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
    '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  ],
  dependencies: [editor_core_dep, gtk_dep, adwaita_dep],
  install: true,
  install_rpath: program_rpath,
)

install_data('data/org.mazekit.Editor.desktop',
  install_dir: get_option('datadir') / 'applications')
install_data('data/org.mazekit.Editor.svg',
  install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps')
