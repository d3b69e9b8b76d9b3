foreach name : ['game', 'views']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name), 'fixture.c',
      dependencies: [unit_dep, play_screens_dep],
    ),
    env: test_env,
    suite: 'runtime',
    timeout: 120,
  )
endforeach

foreach name : ['menu-models', 'quest-model', 'scores']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [unit_dep, play_screens_dep]),
    env: test_env,
    suite: 'runtime',
  )
endforeach
