# shellcheck shell=bash
# Shared by ./play, ./check and .ci/run: installs what is missing, and builds.
# All of it talks on standard error and leaves standard input alone: those belong to the program.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# shellcheck disable=SC2034  # The scripts that source this one read them.
{
  build_packages=(g++ cmake ninja-build python3 gettext pcf2bdf xfonts-terminus libsdl2-dev
    libfmt-dev nlohmann-json3-dev libcli11-dev libexpected-dev libutfcpp-dev libxxhash-dev
    libstb-dev libminizip-dev zlib1g-dev)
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
CLI11, tl-expected, utfcpp, xxHash, stb, zlib, minizip and the Terminus font; for the tests, also
GoogleTest and RapidCheck. Install them with your package manager and try again.
See docs/building.md.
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

# fetch_source PACKAGE FOLDER: unpacks the upstream source of a Debian package. apt gets lists of its
# own for that, so the system's stay as they are.
fetch_source() (
  work=$(mktemp -d)
  trap 'rm -rf "$work"' EXIT
  cd "$work" || exit
  apt=(apt-get -qq -o "Dir::Etc::SourceList=$work/sources.list" -o Dir::Etc::SourceParts=/dev/null
    -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work" -o "APT::Sandbox::User=$(id -un)")
  # A line is like "libsdl2-dev | 2.26.5+dfsg-1 | ADDRESS bookworm/main amd64 Packages".
  read -r _ _ _ _ address release _ < <(apt-cache madison "$1") || {
    echo "apt does not know where $1 comes from. Run apt-get update, and try again." >&2
    exit 2
  }
  echo "deb-src $address ${release/\// }" >sources.list
  mkdir -p lists source "$(dirname "$2")"
  "${apt[@]}" update
  "${apt[@]}" source --download-only --tar-only "$1"
  tar --extract --file ./*.orig.tar.*[z2] --directory source --strip-components=1
  mv source "$2"
)

# The cross builds compile zlib themselves. Without apt, name its source in ZLIB_SOURCE.
use_zlib_source() {
  export ZLIB_SOURCE=${ZLIB_SOURCE:-$cache/zlib}
  [[ -d $ZLIB_SOURCE ]] || fetch_source zlib1g-dev "$ZLIB_SOURCE" </dev/null >&2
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
