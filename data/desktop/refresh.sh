#!/bin/sh
# After an installation, has the desktop read what is new. A package's own scripts do that for it.
[ -n "${DESTDIR:-}" ] && exit 0
cd "$MESON_INSTALL_PREFIX" && cd "$1" || exit 1
if command -v update-mime-database >/dev/null; then update-mime-database mime; fi
if command -v update-desktop-database >/dev/null; then update-desktop-database applications; fi
touch icons/hicolor
