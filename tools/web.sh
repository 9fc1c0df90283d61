#!/usr/bin/env bash
# ./play web [PORT | --build-only]: builds build/web, and serves it on localhost.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"
cd "$root"

port=${1:-8000}
if (($# > 1)) || [[ ! $port =~ ^([0-9]{1,5}|--build-only)$ ]]; then
  echo "usage: ./play web [PORT | --build-only]" >&2
  exit 2
fi

# Older ones lack the C++20 ranges.
has_recent_emscripten() {
  command -v em++ >/dev/null && (($(em++ -dumpversion | cut -d. -f1) >= 4))
}

# conda-forge's Emscripten needs a newer Binaryen than it comes with, hence the second folder.
install_emscripten() {
  local tools=${XDG_CACHE_HOME:-$HOME/.cache}/quartet
  if [[ ! -x $tools/emscripten/bin/em++ || ! -x $tools/binaryen/bin/wasm-opt ]]; then
    if ! command -v micromamba >/dev/null; then
      echo "The browser version needs em++ from Emscripten 4 or later on the PATH," \
        "or micromamba to install it with." >&2
      exit 2
    fi
    echo "Installing Emscripten in $tools" >&2
    micromamba create --quiet --yes --prefix "$tools/emscripten" --override-channels \
      --channel conda-forge emscripten=4.0.9 >&2
    micromamba create --quiet --yes --prefix "$tools/binaryen" --override-channels \
      --channel conda-forge binaryen=121 >&2
  fi
  export PATH=$tools/emscripten/bin:$PATH EM_BINARYEN_ROOT=$tools/binaryen
}

install_packages "${build_packages[@]}"
has_recent_emscripten || install_emscripten
command -v npm >/dev/null || install_packages npm

if [[ ! -f build/wasm/quartet.wasm || CMakePresets.json -nt build/wasm/CMakeCache.txt ]]; then
  echo "Building for the browser. The first time takes a few minutes." >&2
  emcmake cmake -S . --preset web --log-level=WARNING -G Ninja </dev/null >&2
fi
build build/wasm quartet

[[ web/node_modules -nt web/package-lock.json ]] || npm --prefix web ci --silent >&2
npm --prefix web run --silent build >&2
python3 tools/pack_web.py --output build/web \
  web/static/* build/web-scripts/*.js build/wasm/quartet.wasm licenses/Terminus-Font.txt

[[ $port != --build-only ]] || exit 0
echo "Open http://localhost:$port/ to play. Ctrl+C stops the server." >&2
exec python3 -m http.server --bind 127.0.0.1 --directory build/web "$port"
