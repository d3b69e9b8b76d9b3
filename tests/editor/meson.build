foreach name : ['editing', 'foreign-writes', 'game-code', 'games',
                'insight', 'pack', 'playtest',
                'quest-draft', 'reshaping', 'saving', 'settings', 'tools', 'viewing']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [unit_dep, editor_core_dep]),
    env: test_env,
    suite: 'editor',
    timeout: 120,
  )
endforeach
