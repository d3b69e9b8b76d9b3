foreach name : ['editing', 'foreign-writes', 'insight', 'pack', 'playtest', 'quest-draft',
                'reshaping', 'saving', 'settings', 'tools', 'viewing']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [unit_dep, editor_core_dep]),
    env: test_env,
    suite: 'editor',
    timeout: 120,
  )
endforeach

window_tests = [
  'disk', 'drawing', 'exchange', 'failed_writes', 'files', 'form', 'formats', 'input',
  'packs', 'painting', 'playing', 'problems', 'quest', 'released', 'stamps', 'walk', 'window',
]
foreach name : window_tests + (build_runtime ? ['toolchain'] : [])
  test(name, pytest,
    args: [pytest_args, files('test_@0@.py'.format(name))],
    env: test_env,
    depends: [mazekit, mazekit_edit] + (build_runtime ? [mazekit_play] : []),
    suite: 'editor',
    timeout: 900,
  )
endforeach
