headers = include_directories('../include')

# Vector code is written once, and compiled here for each instruction set.
vector_sources = files('bsp/scan.c')
instruction_sets = {'baseline': []}
if host_machine.cpu_family() == 'x86_64'
  instruction_sets += {
    'avx2': ['-DLANES_AVX2', '-mavx2'],
    'avx512': ['-DLANES_AVX512', '-mavx512f'],
  }
endif
vector_libraries = []
foreach name, flags : instruction_sets
  vector_libraries += static_library(
    'vectors-' + name,
    vector_sources,
    c_args: flags,
    include_directories: headers,
    dependencies: core_dependencies,
  )
endforeach

core_library = static_library(
  'dedale',
  files(
    'base/arena.c',
    'base/file.c',
    'base/isa.c',
    'base/numbers.c',
    'base/text.c',
    'geom/clip.c',
    'geom/coord.c',
    'geom/segment.c',
    'level/colour.c',
    'level/level.c',
    'level/scale.c',
    'bsp/build.c',
    'bsp/divide.c',
    'bsp/draft.c',
    'bsp/heuristic.c',
    'bsp/order.c',
    'bsp/pile.c',
    'bsp/tree.c',
    'bsp/walk.c',
    'formats/formats.c',
    'formats/header.c',
    'formats/lines.c',
    'formats/maze.c',
    'formats/paris_sud.c',
    'formats/reader.c',
    'formats/row.c',
    'formats/segments.c',
    'formats/tree_json.c',
    'formats/umons.c',
    'world/world.c',
    'physics/body.c',
    'physics/ray.c',
    'physics/start.c',
    'render/painter.c',
    'render/shade.c',
    'render/sight.c',
    'game/game.c',
  ),
  include_directories: headers,
  dependencies: core_dependencies,
  link_whole: vector_libraries,
)
core = declare_dependency(
  include_directories: headers,
  link_with: core_library,
  dependencies: core_dependencies,
)

cli_sources = files(
  'cli/bench.c',
  'cli/build.c',
  'cli/command.c',
  'cli/convert.c',
  'cli/info.c',
  'cli/main.c',
  'cli/open.c',
  'cli/render.c',
  'cli/report.c',
  'cli/walk.c',
)
