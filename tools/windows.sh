#!/usr/bin/env bash
# ./play windows: cross-builds build/quartet-VERSION-windows.zip.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"
cd "$root"

if (($#)); then
  echo "usage: ./play windows" >&2
  exit 2
fi
if ! command -v apt-get >/dev/null; then
  echo "./play windows needs Debian or Ubuntu, whose source of SDL it builds." >&2
  exit 2
fi

sdl=$cache/sdl-windows

# Debian has no package of SDL for Windows.
build_sdl() (
  echo "Building SDL for Windows in $sdl. It takes a minute or two, once."
  work=$(mktemp -d)
  trap 'rm -rf "$work"' EXIT
  cd "$work"
  fetch_source libsdl2-dev "$work/source"
  cmake -S source -B build -G Ninja --log-level=ERROR -Wno-dev --toolchain "$root/cmake/Mingw.cmake" \
    -DCMAKE_BUILD_TYPE=MinSizeRel -DSDL_SHARED=OFF -DSDL_TEST=OFF >/dev/null
  build build
  cmake --install build --prefix "$sdl" >/dev/null
)

install_packages "${build_packages[@]}" "${windows_packages[@]}"
[[ -f $sdl/lib/libSDL2.a ]] || build_sdl </dev/null >&2
use_zlib_source
if [[ ! -f build/windows/quartet.exe ]]; then SDL2_ROOT=$sdl configure windows; fi
build build/windows quartet
rm -f build/quartet-*-windows.zip
(cd build/windows && cpack >/dev/null)
ls build/quartet-*-windows.zip
