libmap_sources += files(
  'check.c', 'file-rules.c', 'kind.c', 'policy.c', 'repair.c', 'replay-parse.c', 'replay.c',
  'replay-text.c', 'run-format.c', 'run.c', 'search.c', 'session.c',
)
