cmocka_dep = dependency('cmocka', required: get_option('tests'), include_type: 'system')
pytest = find_program('pytest-3', 'pytest', required: get_option('tests'))
if not cmocka_dep.found() or not pytest.found()
  subdir_done()
endif

test_env = environment({
  'MAZEKIT_BUILD_DIR': meson.project_build_root(),
  'MAZEKIT_SOURCE_DIR': meson.project_source_root(),
  'G_SLICE': 'always-malloc',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'PYTHONDONTWRITEBYTECODE': '1',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})

# Strict warnings are for the source; tests are held to the linter alone.
unit_dep = declare_dependency(
  dependencies: [cmocka_dep, libmap_whole_dep],
  include_directories: 'support',
  compile_args: cc.get_supported_arguments('-Wno-unused-parameter'),
)

subdir('libmap')
subdir('fuzz')
python_suites = ['cli', 'project', 'release']
tested_programs = [mazekit]
if build_web
  python_suites += 'web'
endif
if build_runtime
  subdir('runtime')
  python_suites += 'runtime'
  tested_programs += mazekit_play
endif
if build_lsp
  python_suites += 'lsp'
  tested_programs += mazekit_lsp
endif
if build_editor
  subdir('editor')
  python_suites += 'editor'
  tested_programs += mazekit_edit
endif

# Python tests are found when the build is configured, which "./dev test" does every time.
fs = import('fs')
foreach suite : python_suites
  foreach path : run_command('find', suite, '-name', 'test_*.py', check: true).stdout().split()
    if path == 'editor/test_toolchain.py' and not build_runtime
      continue
    endif
    test(fs.stem(path).substring(5), pytest,
      args: ['-q', '-p', 'no:cacheprovider', files(path)],
      env: test_env,
      depends: tested_programs,
      suite: suite,
      # The longest start first. Size is a fair guess at that, and windows and terminals are slow.
      priority: fs.size(path) * (suite in ['editor', 'runtime'] ? 10 : 1),
      timeout: 1200,
    )
  endforeach
endforeach

# The release suite builds everything again, so it runs only when "--suite release" asks for it.
add_test_setup('quick', exclude_suites: 'release', is_default: true)
