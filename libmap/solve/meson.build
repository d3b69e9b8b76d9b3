libmap_sources += files(
  'rate-games.c', 'rate.c', 'solve.c',
)
