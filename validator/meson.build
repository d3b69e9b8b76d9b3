jansson_dep = dependency('jansson', version: '>= 2.8', include_type: 'system')

mazekit = executable('mazekit',
  files(
    'batch.c', 'checker.c', 'command.c', 'commands.c', 'diff.c', 'level.c', 'main.c', 'options.c',
    'progress.c', 'reference.c', 'walk.c',
    'commands/check.c', 'commands/diff.c', 'commands/explain.c', 'commands/export.c',
    'commands/generate.c',
    'commands/import.c', 'commands/init.c', 'commands/launch.c', 'commands/merge.c',
    'commands/rate.c',
    'commands/solve.c', 'commands/tune.c', 'commands/verify.c',
    'report/curve.c', 'report/finding.c', 'report/format.c', 'report/github.c', 'report/gitlab.c',
    'report/json-values.c',
    'report/json.c', 'report/junit.c', 'report/rating-json.c', 'report/rating-text.c',
    'report/reading.c', 'report/sarif.c', 'report/short.c', 'report/solution.c', 'report/table.c',
    'report/text.c',
    'report/tuning.c',
    'review/align.c', 'review/changes.c', 'review/driver.c', 'review/git.c', 'review/revision.c',
    'review/show-details.c', 'review/show-json.c', 'review/show-mazes.c', 'review/show.c',
  ),
  dependencies: [libmap_dep, jansson_dep],
  install: true,
  install_rpath: program_rpath,
)
