libmap_sources += files(
  'curve.c',
  'exports.c', 'policy.c', 'prove.c', 'public-game.c', 'public-level.c', 'public-play.c', 'public-report.c',
  'runs.c', 'web-page.c',
)
