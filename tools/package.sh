#!/usr/bin/env bash
# Builds build/quartet_VERSION_ARCH.deb, and checks that what is in it is sound and runs by itself.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"
cd "$root"

install_packages "${deb_packages[@]}"
./play --version
(cd build && cpack >&2)

unpacked=$(mktemp -d)
trap 'rm -r "$unpacked"' EXIT
dpkg-deb --extract build/quartet_*.deb "$unpacked"
desktop-file-validate "$unpacked"/usr/share/applications/*.desktop
(cd "$unpacked" && usr/bin/quartet sim supaplex --level 28 --bot expert | grep -q '"outcome":"won"')
ls build/quartet_*.deb
