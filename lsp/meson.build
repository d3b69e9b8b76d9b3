mazekit_lsp = executable('mazekit-lsp',
  'document.c', 'findings.c', 'hover.c', 'main.c', 'meanings.c', 'peer.c', 'positions.c',
  'verdict.c', 'workspace.c',
  dependencies: [libmap_dep, jsonrpc_dep, dependency('gio-unix-2.0', include_type: 'system')],
  install: true,
  install_rpath: program_rpath,
)
