# The page's parts become arrays in libmap, so that exporting needs no file beside the library.
clang = find_program('clang', required: get_option('web'), native: true)
wasm_ld = find_program('wasm-ld', required: get_option('web'), native: true)
build_web = clang.found() and wasm_ld.found()
web_sources = []
if not build_web
  subdir_done()
endif

core_objects = []
foreach source : ['host.c', 'base/geometry.c', 'play/replay-text.c', 'maze/game/arcade-ghosts.c',
                  'maze/game/arcade-tables.c', 'maze/game/arcade.c', 'maze/game/berkeley.c',
                  'maze/game/distances.c',
                  'maze/game/driver.c', 'maze/game/games.c', 'maze/game/maze.c',
                  'maze/game/mazekit-ghosts.c',
                  'maze/game/mazekit.c', 'maze/game/router.c', 'maze/game/transfer.c']
  core_objects += custom_target('wasm-' + source.underscorify(),
    input: source == 'host.c' ? source : '../libmap' / source,
    output: '@BASENAME@.o',
    depfile: '@BASENAME@.d',
    # With bulk memory, memset() and memcpy() are instructions.
    command: [clang, '--target=wasm32', '-std=c11', '-Os', '-ffreestanding', '-mbulk-memory',
              '-fvisibility=hidden', '-Wall', '-Wextra', warnings, get_option('werror') ? '-Werror' : [],
              '-I', meson.project_source_root() / 'libmap',
              '-MD', '-MF', '@DEPFILE@', '-c', '@INPUT@', '-o', '@OUTPUT@'],
  )
endforeach
core = custom_target('core.wasm',
  input: core_objects,
  output: 'core.wasm',
  command: [wasm_ld, '--no-entry', '--export-dynamic', '--export=__heap_base', '--import-undefined',
            '--strip-all', '@INPUT@', '-o', '@OUTPUT@'],
)
web_sources = custom_target('web-parts.c',
  input: [core, 'page.html', 'page.css', 'game.js', 'store.js', 'attempt.js', 'sound.js', 'sprites.js',
          'view.js', 'scenery.js', 'board.js', 'input.js', 'page.js'],
  output: 'web-parts.c',
  command: [find_program('embed.py'), '@OUTPUT@', '@INPUT@'],
)
