# Adding a source edits a meson.build, which runs this again: the list stays current.
translatable = run_command(find_program('list-sources'), check: true).stdout().split()

import('i18n').gettext('mazekit',
  preset: 'glib',
  # Line numbers would change every catalogue whenever a source does.
  args: ['--add-location=file', '--package-version=' + meson.project_version()] + translatable,
)
