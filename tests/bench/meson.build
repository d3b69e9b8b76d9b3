executable('ticks', 'ticks.c', dependencies: libmap_dep)
