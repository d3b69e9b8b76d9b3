libmap_sources += files(
  'demands.c', 'file.c', 'find.c', 'install.c', 'journal.c', 'level.c', 'open.c', 'pack-text.c', 'pack.c',
  'project-files.c',
  'project-read.c', 'project.c', 'rules.c', 'write.c',
)
