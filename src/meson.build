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
    'geom/viewport.c',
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
    'analysis/tree_layout.c',
    'editor/describe.c',
    'editor/document.c',
    'editor/editor.c',
    'editor/edits.c',
    'editor/gesture.c',
    'editor/job.c',
    'editor/loading.c',
    'editor/observer.c',
    'editor/outline.c',
    'editor/rebuild.c',
    'editor/selection.c',
    'editor/snap.c',
    'editor/tool_arrow.c',
    'editor/tool_select.c',
    'editor/tool_wall.c',
    'draw/diagram.c',
    'draw/hairlines.c',
    'draw/map.c',
    'draw/map_gesture.c',
    'draw/map_labels.c',
    'draw/map_node.c',
    'draw/map_observer.c',
    'draw/map_walls.c',
    'draw/palette.c',
    'draw/pen.c',
    'draw/scene.c',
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

gtk_sources = files(
  'gtk/busy.c',
  'gtk/canvas.c',
  'gtk/dialogs.c',
  'gtk/editing.c',
  'gtk/files.c',
  'gtk/help.c',
  'gtk/heuristics.c',
  'gtk/main.c',
  'gtk/map_view.c',
  'gtk/panes.c',
  'gtk/readouts.c',
  'gtk/scene_view.c',
  'gtk/tree_view.c',
  'gtk/ui.c',
  'gtk/walking.c',
  'gtk/window.c',
)
