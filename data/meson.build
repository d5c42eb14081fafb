# The images go into the core library, and the rest into the window alone.
resource_libraries = {}
foreach name : ['images', 'dedale']
  source = import('gnome').compile_resources(
    name + '-resources',
    name + '.gresource.xml',
    source_dir: ['.', '..'],
    c_name: name,
  )
  # Generated code is not held to our warnings.
  resource_libraries += {
    name: static_library(name + '-resources', source, dependencies: glib, c_args: '-w'),
  }
endforeach
