#!/usr/bin/env bash
# ./play web [PORT | --build-only]: builds build/web, and serves it on localhost.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"
# shellcheck source=tools/web_setup.sh
source "$root/tools/web_setup.sh"
cd "$root"

port=${1:-8000}
if (($# > 1)) || [[ ! $port =~ ^([0-9]{1,5}|--build-only)$ ]]; then
  echo "usage: ./play web [PORT | --build-only]" >&2
  exit 2
fi

require_emscripten
install_packages "${build_packages[@]}"
use_emscripten
use_zlib_source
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
exec python3 tools/serve_web.py build/web "$port"
