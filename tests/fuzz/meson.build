# ./dev fuzz instruments the whole build; any other gets the plain driver.
has_libfuzzer = get_option('c_args').contains('-fsanitize=fuzzer-no-link')
fuzz_support = static_library('fuzz-support', 'fuzz.c', dependencies: libmap_whole_dep)

foreach name : ['config', 'import', 'map', 'pack', 'project', 'quest', 'reader', 'replay']
  target = executable('fuzz-' + name,
    ['fuzz-@0@.c'.format(name), has_libfuzzer ? [] : 'driver.c'],
    dependencies: libmap_whole_dep,
    link_with: fuzz_support,
    link_args: has_libfuzzer ? '-fsanitize=fuzzer' : [],
  )
  if not has_libfuzzer
    test('fuzz-' + name, target,
      args: meson.current_source_dir() / 'inputs' / name,
      env: test_env,
      suite: 'fuzz',
      timeout: 300,
    )
  endif
endforeach
