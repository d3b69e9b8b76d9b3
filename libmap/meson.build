jansson_dep = dependency('jansson', version: '>= 2.8', include_type: 'system')
zlib_dep = dependency('zlib', include_type: 'system')

libmap_sources = []
foreach layer : ['base', 'doc', 'play', 'solve', 'maze', 'quest', 'store', 'api', 'review']
  subdir(layer)
endforeach

# Tests link this, and so reach the symbols that the shared library keeps to itself.
libmap_whole = static_library('map-whole', libmap_sources, web_sources,
  c_args: [
    '-DMAZEKIT_HAS_WEB=@0@'.format(build_web.to_int()),
    '-DMAZEKIT_PREFIX="@0@"'.format(prefix),
    '-DMAZEKIT_BIN_DIR="@0@"'.format(get_option('bindir')),
    '-DMAZEKIT_DATA_DIR="@0@"'.format(data_dir),
    '-DMAZEKIT_LOCALE_DIR="@0@"'.format(get_option('localedir')),
    # Lets calls inside the library be inlined.
    cc.get_supported_arguments('-fno-semantic-interposition'),
  ],
  dependencies: [glib_dep, jansson_dep, math_dep, zlib_dep],
  include_directories: 'include',
)

exports = configure_file(
  input: 'libmap.map.in',
  output: 'libmap.map',
  configuration: {'RELEASE': meson.project_version()},
)
libmap = shared_library('map',
  link_whole: libmap_whole,
  link_args: [
    '-Wl,--version-script,@0@'.format(meson.current_build_dir() / 'libmap.map'),
    cc.get_supported_link_arguments('-Wl,-Bsymbolic-functions'),
  ],
  link_depends: exports,
  dependencies: [glib_dep, jansson_dep, math_dep, zlib_dep],
  version: meson.project_version(),
  # Never to change: a program that linked one release runs with every later one.
  soversion: '0',
  install: true,
)
libmap_headers_dep = declare_dependency(include_directories: ['.', 'include'], dependencies: glib_dep)
libmap_dep = declare_dependency(link_with: libmap, dependencies: libmap_headers_dep)
libmap_whole_dep = declare_dependency(link_with: libmap_whole, dependencies: libmap_headers_dep)

install_headers('include/libmap/libmap.h', subdir: 'libmap')
import('pkgconfig').generate(
  name: 'libmap',
  description: 'Load, check, repair, play, solve and rate Mazekit levels',
  libraries: ['-L${libdir}', '-lmap'],
  requires: 'glib-2.0 >= 2.74',
)

configure_file(
  input: 'levels-folder.in',
  output: 'levels-folder',
  configuration: {'LEVELS': meson.project_source_root() / 'levels'},
)
