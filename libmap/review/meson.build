libmap_sources += files(
  'compare.c', 'keyed.c', 'merge-cells.c', 'merge-keys.c', 'merge.c',
)
