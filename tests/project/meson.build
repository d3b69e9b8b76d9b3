foreach name : ['dev', 'ci', 'layout', 'levels', 'install']
  test(name, pytest,
    args: pytest_args + files('test_@0@.py'.format(name)),
    env: test_env,
    suite: 'project',
    # The installation is built from scratch, which takes every core.
    is_parallel: name != 'install',
    timeout: 1200,
  )
endforeach
