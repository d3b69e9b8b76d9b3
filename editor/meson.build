gio_dep = dependency('gio-2.0', include_type: 'system')
cairo_dep = dependency('cairo', include_type: 'system')

# Neither of these two folders uses GTK, so their tests need no display.
editor_core = static_library('editor-core',
  files(
    'draw/export.c', 'draw/icons.c', 'draw/overlays.c', 'draw/play.c', 'draw/raster.c',
    'draw/rooms.c', 'draw/sprites.c', 'draw/thumbnail.c', 'draw/walls.c',
    'model/analysis.c', 'model/background.c', 'model/checker.c', 'model/compiling.c',
    'model/document.c', 'model/figures.c', 'model/history.c', 'model/insight.c', 'model/problems.c',
    'model/files/disk.c', 'model/files/import.c', 'model/files/location.c', 'model/files/recent.c',
    'model/files/recovery.c', 'model/files/snapshot.c',
    'model/maze/advisor.c', 'model/maze/blank.c', 'model/maze/draft.c', 'model/maze/marks.c',
    'model/maze/conflict.c', 'model/maze/playtest.c', 'model/maze/presets.c',
    'model/maze/resize.c', 'model/maze/settings.c', 'model/maze/splice.c', 'model/maze/stamps.c',
    'model/maze/viewport.c',
    'model/maze/tools/mirror.c', 'model/maze/tools/paint.c', 'model/maze/tools/pieces.c',
    'model/maze/tools/selection.c', 'model/maze/tools/stroke.c',
    'model/maze/tools/tools-commands.c', 'model/maze/tools/tools-drag.c',
    'model/maze/tools/tools.c',
    'model/pack/cards.c', 'model/pack/draft.c', 'model/pack/folder.c',
    'model/quest/blank.c', 'model/quest/draft-parts.c', 'model/quest/draft-rooms.c',
    'model/quest/draft.c', 'model/quest/naming.c', 'model/quest/queries.c',
  ),
  dependencies: [libmap_headers_dep, gio_dep, cairo_dep, math_dep],
)
editor_core_dep = declare_dependency(
  link_with: editor_core,
  include_directories: '.',
  dependencies: [libmap_headers_dep, gio_dep, cairo_dep, math_dep],
)

editor_resources = import('gnome').compile_resources('editor-resources',
  'data/editor.gresource.xml',
  source_dir: 'data',
)

mazekit_edit = executable('mazekit-edit',
  files(
    'main.c',
    'ui/dialogs.c', 'ui/files.c', 'ui/format-dialog.c',
    'ui/insight-badge.c', 'ui/insight-figures.c', 'ui/kinds.c',
    'ui/new-dialog.c', 'ui/opening.c', 'ui/problems.c', 'ui/shortcuts.c', 'ui/view-insight.c',
    'ui/view.c', 'ui/watch.c', 'ui/widgets.c', 'ui/window-actions.c', 'ui/window.c',
    'ui/maze/advice-list.c', 'ui/maze/canvas-input.c', 'ui/maze/canvas-keys.c',
    'ui/maze/canvas.c', 'ui/maze/conflict-view.c', 'ui/maze/guides.c', 'ui/maze/maze-actions.c',
    'ui/maze/maze-page.c', 'ui/maze/maze-view.c', 'ui/maze/overlays.c', 'ui/maze/palette.c',
    'ui/maze/picture.c', 'ui/maze/play-bar.c', 'ui/maze/play-keys.c', 'ui/maze/play-mode.c',
    'ui/maze/preview.c', 'ui/maze/resize-dialog.c', 'ui/maze/setting-row.c',
    'ui/maze/settings-form.c', 'ui/maze/stamps-dialog.c', 'ui/maze/toolbar.c',
    'ui/pack/card-grid.c', 'ui/pack/curve.c', 'ui/pack/level-card.c', 'ui/pack/pack-actions.c',
    'ui/pack/pack-form.c', 'ui/pack/pack-play.c', 'ui/pack/pack-toolbar.c', 'ui/pack/pack-tune.c',
    'ui/pack/pack-view.c',
    'ui/quest/board-paint.c', 'ui/quest/board.c', 'ui/quest/field-row.c',
    'ui/quest/form.c', 'ui/quest/outline.c', 'ui/quest/quest-page.c', 'ui/quest/quest-play.c',
    'ui/quest/references.c', 'ui/quest/sides.c',
    'ui/quest/transcript-view.c',
  ),
  editor_resources,
  c_args: [
    '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
    '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
    '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
    '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  ],
  dependencies: [editor_core_dep, libmap_dep, gtk_dep, adwaita_dep],
  install: true,
  install_rpath: program_rpath,
)

subdir('data')
