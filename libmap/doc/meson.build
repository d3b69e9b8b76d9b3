libmap_sources += files(
  'ini.c', 'key-findings.c', 'patch.c', 'render.c', 'report.c', 'rule.c', 'source.c', 'text.c',
)
