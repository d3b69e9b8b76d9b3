libmap_test_levels = static_library('test-levels', 'arena.c', 'levels.c', dependencies: unit_dep)

foreach name : ['arcade', 'berkeley', 'described', 'driver', 'files', 'find', 'fixes', 'game',
                'kinds', 'public', 'quest', 'quest-things', 'rate', 'rules', 'solve', 'verdicts']
  test('libmap-' + name,
    executable('test-' + name, 'test-@0@.c'.format(name),
      dependencies: unit_dep,
      link_with: libmap_test_levels,
    ),
    env: test_env,
    suite: 'libmap',
    timeout: 300,
  )
endforeach
