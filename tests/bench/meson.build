# Apart from the other tests, as benchmarks build without the test tools.
executable('ticks', 'ticks.c', dependencies: libmap_dep)
