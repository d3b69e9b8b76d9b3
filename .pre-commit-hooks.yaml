# Both hooks need `mazekit` on the PATH. They run serially so that all the changed files of a level
# reach one process, which checks the level once. A lower-case config.txt is usually not a level's.
- id: mazekit-check
  name: mazekit check
  description: Find the mistakes in changed levels
  entry: mazekit check
  language: system
  files: (^|/)((?i:map\.txt|quest\.ini)|Config\.txt|Proof\.replay)$
  require_serial: true
- id: mazekit-fix
  name: mazekit check --fix
  description: Make the clear repairs in changed levels, and report what is left
  entry: mazekit check --fix
  language: system
  files: (^|/)((?i:map\.txt|quest\.ini)|Config\.txt|Proof\.replay)$
  require_serial: true
