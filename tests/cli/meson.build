foreach name : ['check', 'commands', 'files', 'find', 'formats', 'limits', 'verify']
  test(name, pytest,
    args: [pytest_args, files('test_@0@.py'.format(name))],
    env: test_env,
    depends: mazekit,
    suite: 'cli',
    timeout: 600,
  )
endforeach
