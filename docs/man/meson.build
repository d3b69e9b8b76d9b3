scdoc = find_program('scdoc', required: get_option('man'), native: true)
if not scdoc.found()
  subdir_done()
endif

pages = ['mazekit.1', 'mazekit-maze.5', 'mazekit-pack.5', 'mazekit-project.5',
         'mazekit-quest.5', 'mazekit-replay.5']
if build_runtime
  pages += 'mazekit-play.6'
endif
if build_editor
  pages += 'mazekit-edit.1'
endif
if build_lsp
  pages += 'mazekit-lsp.1'
endif

foreach page : pages
  custom_target(page,
    input: page + '.scd',
    output: page,
    command: scdoc,
    feed: true,
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'man' + page.split('.')[1],
  )
endforeach
