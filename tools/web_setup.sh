# shellcheck shell=bash
# The browser version's tools, and a few of CI's. Debian 12's are missing or too old, so they come from conda-forge.
# Source tools/setup.sh first.

emscripten=${cache:?}/emscripten
binaryen=$cache/binaryen
node=$cache/node

# Older ones lack the C++20 ranges.
has_recent_emscripten() {
  command -v em++ >/dev/null && (($(em++ -dumpversion | cut -d. -f1) >= 4))
}

# Playwright needs it.
has_recent_node() {
  command -v npm >/dev/null && (($(node -p 'parseInt(process.versions.node)') >= 20))
}

# require_micromamba WHAT: Debian 12 has no package of it, so the user must bring it.
require_micromamba() {
  command -v micromamba >/dev/null && return
  echo "This needs micromamba on the PATH, or else $1. See docs/building.md." >&2
  exit 2
}

require_emscripten() {
  has_recent_emscripten || [[ -x $emscripten/bin/em++ && -x $binaryen/bin/wasm-opt ]] ||
    require_micromamba "Emscripten 4 or later"
}

require_node() {
  has_recent_node || [[ -x $node/bin/node ]] || require_micromamba "Node.js 20 or later with npm"
}

# install_from_conda FOLDER PROGRAM PACKAGE: unless FOLDER has the program already.
install_from_conda() {
  [[ ! -x $1/bin/$2 ]] || return 0
  install_packages ca-certificates
  echo "Installing $3 in $1" >&2
  micromamba create --quiet --yes --prefix "$1" --override-channels --channel conda-forge "$3" \
    </dev/null >&2
}

use_emscripten() {
  has_recent_emscripten && return
  install_from_conda "$emscripten" em++ emscripten=4.0.9
  # conda-forge's Emscripten needs a newer Binaryen than it comes with.
  install_from_conda "$binaryen" wasm-opt binaryen=121
  export PATH=$emscripten/bin:$PATH EM_BINARYEN_ROOT=$binaryen
}

use_node() {
  has_recent_node && return
  install_from_conda "$node" node nodejs=22
  export PATH=$node/bin:$PATH
}

# use_from_conda PROGRAM VERSION: for a tool that only CI needs, and whose package has its name.
use_from_conda() {
  command -v "$1" >/dev/null && return
  [[ -x $cache/$1/bin/$1 ]] || require_micromamba "$1"
  install_from_conda "$cache/$1" "$1" "$1=$2"
  export PATH=$PATH:$cache/$1/bin
}
