# The hooks run serially, so that all the changed files of a level reach one process, which checks
# the level once. They get every changed file, since only mazekit.ini knows which are maps.
# --only-levels passes over the rest. It comes last, since after it a word such as -h is a file if
# there is one of that name.
- id: mazekit-check
  name: mazekit check
  description: Find the mistakes in changed levels
  entry: build-aux/ci/hook check --only-levels
  language: script
  require_serial: true
- id: mazekit-fix
  name: mazekit check --fix
  description: Make the clear repairs in changed levels, and report what is left
  entry: build-aux/ci/hook check --fix --only-levels
  language: script
  require_serial: true
