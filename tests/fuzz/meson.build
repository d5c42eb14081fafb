# Without libFuzzer each target is a test, which plays the cases that are kept for it.
targets = {'any': 'level.c', 'xpm': 'xpm.c', 'parcel': 'net.c', 'to-client': 'net.c', 'to-server': 'net.c'}
foreach format : ['ascii', 'cub', 'grid', 'maze', 'paris-sud', 'segments', 'svg', 'umons', 'wad']
  targets += {format: 'level.c'}
endforeach

replay = static_library('replay', 'replay.c', dependencies: core)
foreach name, source : targets
  program = executable(
    'fuzz-' + name,
    source,
    c_args: '-DTARGET="@0@"'.format(name),
    link_args: get_option('fuzzers') ? ['-fsanitize=fuzzer'] : [],
    link_with: get_option('fuzzers') ? [] : [replay],
    dependencies: core,
  )
  test('cases-' + name, program, args: meson.current_source_dir() / 'cases' / name, suite: 'unit', env: settings)
endforeach
