project('mazekit', 'c',
  version: '0.3.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

cc = meson.get_compiler('c')
prefix = get_option('prefix')
data_dir = get_option('datadir') / 'mazekit'
# Installed programs find libmap beside them under any prefix.
program_rpath = '$ORIGIN/..' / get_option('libdir')

warnings = [
  '-Wconversion',
  '-Wno-sign-conversion',
  '-Wformat=2',
  '-Wmissing-prototypes',
  '-Wshadow',
  '-Wstrict-prototypes',
  '-Wundef',
  '-Wvla',
  '-Wwrite-strings',
]
add_project_arguments(
  '-D_GNU_SOURCE',
  '-DGETTEXT_PACKAGE="mazekit"',
  '-DMAZEKIT_VERSION="@0@"'.format(meson.project_version()),
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  cc.get_supported_arguments(warnings),
  language: 'c',
)

glib_dep = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
math_dep = cc.find_library('m', required: false)
curses_dep = dependency('ncursesw', version: '>= 6.1', required: get_option('runtime'), include_type: 'system')
gtk_dep = dependency('gtk4', version: '>= 4.8', required: get_option('editor'), include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', required: get_option('editor'),
  include_type: 'system')
jsonrpc_dep = dependency('jsonrpc-glib-1.0', required: get_option('lsp'), include_type: 'system')
build_lsp = jsonrpc_dep.found()
build_runtime = curses_dep.found()
build_editor = gtk_dep.found() and adwaita_dep.found()

subdir('web')
subdir('libmap')
subdir('validator')
programs = ['mazekit']
if build_runtime
  subdir('runtime')
  programs += 'mazekit-play'
endif
if build_editor
  subdir('editor')
  programs += 'mazekit-edit'
endif
if build_lsp
  subdir('lsp')
  programs += 'mazekit-lsp'
endif
subdir('po')
subdir('docs/man')
subdir('tests')
if not get_option('tests').disabled()
  subdir('tests/bench')
endif

install_subdir('levels', install_dir: data_dir)
# A copy for each program, since bash looks for it by name and each is packaged alone.
foreach program : programs
  install_data('build-aux/completion.bash',
    rename: program,
    install_dir: get_option('datadir') / 'bash-completion/completions',
  )
endforeach

summary({'mazekit': true, 'mazekit-play': build_runtime, 'mazekit-edit': build_editor,
         'mazekit-lsp': build_lsp, 'web pages': build_web},
  section: 'Programs', bool_yn: true)
