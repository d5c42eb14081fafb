support = declare_dependency(
  include_directories: 'support',
  dependencies: core,
  link_with: static_library(
    'support',
    files('support/hands.c', 'support/oracle.c', 'support/reference.c', 'support/solid.c', 'support/support.c'),
    c_args: '-DLEVELS_FOLDER="@0@"'.format(meson.project_source_root() / 'levels'),
    dependencies: core,
  ),
)

settings = {
  'G_SLICE': 'always-malloc',
  'DEDALE_CLI': cli.full_path(),
  'DEDALE_WINDOW': window.full_path(),
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
  'PYTHONDONTWRITEBYTECODE': '1',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
}

units = [
  'analysis',
  'base',
  'bsp',
  'doom',
  'draw',
  'editor',
  'edits',
  'formats',
  'game',
  'geom',
  'heuristics',
  'imports',
  'lesson',
  'level',
  'looks',
  'net',
  'physics',
  'problems',
  'regions',
  'relief',
  'render',
  'route',
  'textured',
  'threads',
  'wad',
]
foreach name : units
  program = executable('test-' + name, 'unit' / name + '.c', dependencies: support)
  test(name, program, suite: 'unit', protocol: 'tap', env: settings, timeout: 240)
endforeach

subdir('fuzz')

# The distribution's own Python comes first, since it has the distribution's modules.
python = find_program('/usr/bin/python3', 'python3', required: false, disabler: true)
test('modules', python, args: files('test_modules.py'), suite: 'unit')

# A test whose tools are missing is left out, with a warning. tools/test installs them all.
if python.found() and run_command(python, '-c', 'import PIL', check: false).returncode() == 0
  foreach name : ['cli', 'network']
    script = files('cli/test_@0@.py'.format(name))
    test(name, python, args: script, suite: 'cli', env: settings, depends: cli, priority: 1, timeout: 120)
  endforeach
else
  warning('The command line will not be tested: Python or Pillow is missing.')
endif

# The example could not link to a library with a sanitizer in it.
can_install = python.found() and get_option('b_sanitize') == 'none'
foreach tool : ['appstreamcli', 'desktop-file-validate', 'update-mime-database']
  can_install = can_install and find_program(tool, required: false).found()
endforeach
if can_install
  test('install', python, args: files('cli/test_install.py'), suite: 'cli', env: settings, timeout: 120)
endif

session = find_program('dbus-run-session', required: false)
has_desktop = session.found() and python.found()
foreach tool : ['Xvfb', 'openbox', 'xdotool', 'setxkbmap']
  has_desktop = has_desktop and find_program(tool, required: false).found()
endforeach
if has_desktop and run_command(python, '-c', 'import PIL, pyatspi', check: false).returncode() == 0
  foreach name : ['editor', 'explore', 'game', 'heights', 'manual', 'textures', 'window']
    test(
      'gtk-' + name,
      session,
      args: ['--', python.full_path(), files('window/test_@0@.py'.format(name))],
      suite: 'window',
      # GTK keeps much until the process ends; the unit tests look for our leaks.
      env: settings + {'ASAN_OPTIONS': 'detect_leaks=0'},
      depends: window,
      priority: 1,
      timeout: 400,
    )
  endforeach
else
  warning('The window will not be tested: Xvfb, openbox, xdotool, D-Bus or pyatspi is missing.')
endif

foreach name : ['builder', 'frames', 'game', 'scaling']
  path = {'PYTHONPATH': meson.current_source_dir() / 'cli'}
  benchmark(name, python, args: files('bench' / name + '.py'), env: settings + path, depends: cli, timeout: 900)
endforeach
if has_desktop
  foreach name : ['features', 'window']
    benchmark(
      name,
      session,
      args: ['--', python.full_path(), files('bench' / name + '.py')],
      env: settings + {'PYTHONPATH': meson.current_source_dir() / 'window'},
      depends: [cli, window],
      timeout: 900,
    )
  endforeach
endif
