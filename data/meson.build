resources = import('gnome').compile_resources(
  'resources',
  'dedale.gresource.xml',
  source_dir: ['.', '..'],
)
# Generated code is not held to our warnings.
resource_library = static_library(
  'resources',
  resources,
  dependencies: glib,
  c_args: '-w',
)
