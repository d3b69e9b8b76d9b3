libmap_sources += files(
  'chars.c', 'console.c', 'geometry.c', 'suggest.c',
)
