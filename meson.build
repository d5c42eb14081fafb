project(
  'dedale',
  'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  # Without dpkg-dev, Meson would choose lib64, where Debian's pkg-config does not look.
  default_options: ['c_std=gnu17', 'buildtype=debugoptimized', 'warning_level=3', 'werror=true', 'libdir=lib'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  '-DDEDALE_VERSION="@0@"'.format(meson.project_version()),
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  # Fused multiply-adds round differently, and the tree must not depend on the processor.
  '-ffp-contract=off',
  '-fno-math-errno',
  '-Wconversion',
  '-Wformat=2',
  '-Wmissing-prototypes',
  '-Wshadow',
  '-Wstrict-prototypes',
  '-Wundef',
  '-Wvla',
  language: 'c',
)

glib = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
gmp = dependency('gmp', include_type: 'system')
cairo = dependency('pangocairo', include_type: 'system')
gtk = dependency('gtk+-3.0', version: '>= 3.24', include_type: 'system')
pixbuf = dependency('gdk-pixbuf-2.0', include_type: 'system')
xml = dependency('libxml-2.0', include_type: 'system')
enet = dependency('libenet', include_type: 'system')
bsp_dependencies = [glib, gmp, dependency('threads'), cc.find_library('m')]
core_dependencies = bsp_dependencies + [cairo, pixbuf, xml, enet]

subdir('data')
subdir('src')

window = executable(
  'dedale',
  gtk_sources,
  c_args: [
    '-DLOCALEDIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
    '-DDOCDIR="@0@"'.format(get_option('prefix') / get_option('datadir') / 'doc/dedale'),
  ],
  dependencies: [core, gtk],
  link_whole: resource_libraries['dedale'],
  install: true,
)
cli = executable('dedale-cli', cli_sources, dependencies: core, install: true)

executable('painter', 'examples/painter.c', dependencies: core)

subdir('data/desktop')
subdir('po')
subdir('tests')
