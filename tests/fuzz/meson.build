# Without libFuzzer each target is a test, which plays the cases that are kept for it.
targets = {'any': 'level.c', 'xpm': 'xpm.c', 'parcel': 'net.c', 'to-client': 'net.c', 'to-server': 'net.c'}
foreach format : ['ascii', 'cub', 'grid', 'maze', 'paris-sud', 'segments', 'svg', 'umons', 'wad']
  targets += {format: 'level.c'}
endforeach

foreach name, source : targets
  program = executable(
    'fuzz-' + name,
    get_option('fuzzers') ? [source] : [source, 'replay.c'],
    c_args: '-DTARGET="@0@"'.format(name),
    link_args: get_option('fuzzers') ? ['-fsanitize=fuzzer'] : [],
    dependencies: core,
  )
  test('cases-' + name, program, args: meson.current_source_dir() / 'cases' / name, suite: 'unit', env: settings)
endforeach
