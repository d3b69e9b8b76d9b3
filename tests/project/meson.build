foreach name : ['dev', 'ci', 'docs', 'layout', 'levels', 'manuals', 'translations', 'install', 'package']
  test(name, pytest,
    args: pytest_args + files('test_@0@.py'.format(name)),
    env: test_env,
    suite: 'project',
    # These two build from scratch, which takes every core.
    is_parallel: name not in ['install', 'package'],
    timeout: 1200,
  )
endforeach
