# What is installed beside the programs.
share = get_option('datadir')
id = 'org.dedale.Dedale'
install_data(id + '.desktop', install_dir: share / 'applications')
install_data(id + '.metainfo.xml', install_dir: share / 'metainfo')
install_data(id + '.xml', install_dir: share / 'mime/packages')
install_data('../icons/dedale.svg', rename: id + '.svg', install_dir: share / 'icons/hicolor/scalable/apps')
install_data('../../LICENSE', install_dir: share / 'doc/dedale')
install_subdir('../../levels', install_dir: share / 'dedale')
install_subdir('../../docs', install_dir: share / 'doc/dedale', strip_directory: true)

foreach name, program : {'dedale': window, 'dedale-cli': cli}
  install_data('completion.bash', rename: name, install_dir: share / 'bash-completion/completions')
  custom_target(
    output: name + '.1',
    command: [find_program('manual.sh'), program, get_option('prefix') / share / 'doc/dedale'],
    env: {'ASAN_OPTIONS': 'detect_leaks=0'},
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'man1',
  )
endforeach

meson.add_install_script('refresh.sh', share)
