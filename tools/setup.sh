# shellcheck shell=bash
# Shared by ./play, ./check and .ci/run: installs what is missing, and builds.
# All of it talks on standard error and leaves standard input alone: those belong to the program.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# shellcheck disable=SC2034  # The scripts that source this one read them.
{
  build_packages=(g++ cmake ninja-build python3 gettext pcf2bdf xfonts-terminus libsdl2-dev
    libfmt-dev nlohmann-json3-dev libcli11-dev libexpected-dev libutfcpp-dev libxxhash-dev
    libstb-dev)
  test_packages=(libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev)
  dev_packages=(ccache mold)
  deb_packages=(dpkg-dev file desktop-file-utils)
  lint_packages=(clang-19 clang-format-19 clang-tidy-19 shellcheck black flake8 mypy)
  sanitize_packages=(clang-19 libclang-rt-19-dev mold)
  windows_packages=(g++-mingw-w64-x86-64-posix icoutils)
  browser_packages=(chromium firefox-esr webkit2gtk-driver gstreamer1.0-plugins-good dbus-x11 xvfb
    xauth)
  wine_packages=(wine wine64 xvfb xdotool)
  # What outlives a checkout. ccache has its own folder beside this one.
  cache=${XDG_CACHE_HOME:-$HOME/.cache}/quartet
}

name_requirements() {
  cat >&2 <<'TEXT'
Quartet needs: a C++20 compiler, CMake 3.22, Python 3.9, gettext, SDL 2.0.18, fmt, nlohmann-json,
CLI11, tl-expected, utfcpp, xxHash, stb and the Terminus font; for the tests, also GoogleTest
and RapidCheck. Install them with your package manager and try again. See docs/building.md.
TEXT
}

# install_packages NAME...: does nothing where there is no apt; CMake then finds what is missing.
install_packages() {
  command -v apt-get >/dev/null && command -v dpkg-query >/dev/null || return 0
  local installed package missing=() as_root=()
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
  for package; do
    grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  if ((EUID == 0)); then
    echo "Installing the missing packages: ${missing[*]}" >&2
  elif command -v sudo >/dev/null; then
    echo "Installing the missing packages, with sudo: ${missing[*]}" >&2
    as_root=(sudo)
  else
    echo "Packages are missing and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
    exit 2
  fi
  # One unreachable repository fails the update, yet the others may well have all we need.
  "${as_root[@]}" apt-get update -qq </dev/null >&2 || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq -y --no-install-recommends "${missing[@]}" </dev/null >&2 || {
    echo "Could not install: ${missing[*]}" >&2
    exit 2
  }
}

# configure PRESET
configure() {
  if command -v ninja >/dev/null; then export CMAKE_GENERATOR=Ninja; fi
  cmake -S "$root" --preset "$1" --log-level=WARNING </dev/null >&2 || {
    name_requirements
    exit 2
  }
}

cores() { echo "${QUARTET_JOBS:-$(getconf _NPROCESSORS_ONLN)}"; }

# build FOLDER [TARGET...]: silent when there is nothing to do.
build() {
  cmake --build "$1" --parallel "$(cores)" --target "${2:-all}" "${@:3}" </dev/null |
    { grep --line-buffered -avE 'no work to do|Re-checking globbed' || true; } >&2
}
