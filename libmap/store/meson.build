libmap_sources += files(
  'address.c', 'file.c', 'find.c', 'game-code.c', 'install.c', 'level.c', 'open.c', 'pack-text.c', 'pack.c',
  'path.c', 'project-files.c', 'project-read.c', 'project.c', 'rules.c', 'write.c',
)
