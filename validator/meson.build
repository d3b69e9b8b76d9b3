mazekit = executable('mazekit',
  files(
    'batch.c', 'checker.c', 'command.c', 'commands.c', 'diff.c', 'level.c', 'main.c', 'options.c',
    'progress.c', 'reference.c', 'walk.c',
    'init/questions.c', 'init/reading.c', 'init/survey.c',
    'commands/check.c', 'commands/diff.c', 'commands/explain.c', 'commands/export.c',
    'commands/generate.c',
    'commands/import.c', 'commands/init.c', 'commands/launch.c', 'commands/merge.c',
    'commands/rate.c',
    'commands/solve.c', 'commands/tune.c', 'commands/verify.c',
    'report/finding.c', 'report/format.c', 'report/github.c', 'report/gitlab.c',
    'report/json-values.c',
    'report/json.c', 'report/junit.c', 'report/rating-json.c', 'report/rating-text.c',
    'report/sarif.c', 'report/short.c', 'report/solution.c', 'report/table.c',
    'report/text.c',
    'report/tuning.c',
    'review/align.c', 'review/changes.c', 'review/driver.c', 'review/git.c', 'review/revision.c',
    'review/show-details.c', 'review/show-json.c', 'review/show-mazes.c', 'review/show.c',
  ),
  dependencies: [libmap_dep, jansson_dep],
  install: true,
  install_rpath: program_rpath,
)

# One file that needs no library, which build-aux/package asks for by name. It takes the objects
# and not the library of libmap, since that would bring its shared libraries along.
static_deps = [
  dependency('glib-2.0', static: true, required: false),
  dependency('jansson', static: true, required: false),
  dependency('zlib', static: true, required: false),
]
executable('mazekit-static',
  objects: [mazekit.extract_all_objects(recursive: false),
            libmap_whole.extract_all_objects(recursive: false)],
  dependencies: static_deps,
  link_args: '-static',
  build_by_default: false,
)
