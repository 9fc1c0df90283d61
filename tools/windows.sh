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

# Into the current folder. apt gets lists of its own there, so the system's stay as they are.
fetch_sdl_source() {
  local address release apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/sources.list"
    -o Dir::Etc::SourceParts=/dev/null -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD"
    -o "APT::Sandbox::User=$(id -un)")
  # A line is like "libsdl2-dev | 2.26.5+dfsg-1 | ADDRESS bookworm/main amd64 Packages".
  read -r _ _ _ _ address release _ < <(apt-cache madison libsdl2-dev) || {
    echo "apt does not know where SDL comes from. Run apt-get update, and try again." >&2
    exit 2
  }
  echo "deb-src $address ${release/\// }" >sources.list
  mkdir lists
  "${apt[@]}" update
  "${apt[@]}" source --download-only libsdl2
  tar --extract --file libsdl2_*.orig.tar.?z --one-top-level=source --strip-components=1
}

# Debian has no package of SDL for Windows.
build_sdl() (
  echo "Building SDL for Windows in $sdl. It takes a minute or two, once."
  work=$(mktemp -d)
  trap 'rm -rf "$work"' EXIT
  cd "$work"
  fetch_sdl_source
  cmake -S source -B build -G Ninja --log-level=ERROR -Wno-dev --toolchain "$root/cmake/Mingw.cmake" \
    -DCMAKE_BUILD_TYPE=MinSizeRel -DSDL_SHARED=OFF -DSDL_TEST=OFF >/dev/null
  build build
  cmake --install build --prefix "$sdl" >/dev/null
)

install_packages "${build_packages[@]}" "${windows_packages[@]}"
[[ -f $sdl/lib/libSDL2.a ]] || build_sdl </dev/null >&2
if [[ ! -f build/windows/quartet.exe ]]; then SDL2_ROOT=$sdl configure windows; fi
build build/windows quartet
rm -f build/quartet-*-windows.zip
(cd build/windows && cpack >/dev/null)
ls build/quartet-*-windows.zip
