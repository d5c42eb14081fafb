# shellcheck shell=bash
# What the scripts in this folder share. Source it; it sets $root to the project's folder.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# GTK does not pull in an SVG loader or a font by itself.
build_packages=(gcc libc6-dev meson ninja-build pkg-config libgtk-3-dev libgmp-dev libxml2-dev
    libenet-dev gettext librsvg2-common adwaita-icon-theme fonts-cantarell fonts-dejavu-core)
# shellcheck disable=SC2034
test_packages=(xvfb xauth xdotool x11-xkb-utils openbox dbus at-spi2-core locales
    python3-pyatspi python3-pil freedoom appstream desktop-file-utils shared-mime-info)

# shellcheck disable=SC2034
sanitize_options=(-Doptimization=1 -Dc_args=-g1 "-Db_sanitize=address,undefined")

# Installs those of the given Debian packages that are missing, and says which.
install_missing() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian, so nothing is installed. Needed: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing+=("$package")
    done
    [ ${#missing[@]} -eq 0 ] && return
    echo "Installing: ${missing[*]}" >&2
    [ "$(id -u)" -eq 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# set_up FOLDER [MESON OPTION...]: makes a folder to build in, if it is new.
set_up() {
    local folder=$root/$1
    shift
    install_missing "${build_packages[@]}"
    [ -f "$folder/build.ninja" ] || meson setup "$folder" "$root" --buildtype=release "$@" >&2
}

# build FOLDER [MESON OPTION...]: builds everything in it.
build() {
    set_up "$@"
    ninja -C "$root/$1" >&2
}
