# Apart from the other tests, as benchmarks build without the test tools.
executable('ticks', 'ticks.c', dependencies: libmap_dep)
if is_variable('editor_core_dep')
  executable('history', 'history.c', dependencies: editor_core_dep)
endif
