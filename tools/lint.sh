#!/usr/bin/env bash
# The formatters, linters and type checker. Needs a build folder that ./check has configured.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"
cd "$root"

install_packages clang-format-19 clang-tidy-19 shellcheck black flake8 mypy

find src tests bench \( -name '*.cpp' -o -name '*.h' \) -exec clang-format-19 --dry-run --Werror {} +
python3 tools/check_includes.py
shellcheck --external-sources play check .ci/run tools/*.sh
black --quiet --check --diff --line-length 100 tools
flake8 --max-line-length 100 tools
mypy --strict tools

# One unit a layer, as in the build: file by file, the same headers would be read hundreds of
# times. The analyser looks into a unit's included files only if the unit has this name.
units=build/tidy
rm -rf "$units"
mkdir "$units"
sed -E 's|/unity_0_cxx\.cxx"|/UnifiedSource.cxx"|' build/compile_commands.json \
  >"$units/compile_commands.json"
grep -oP '"file": "\K[^"]+' "$units/compile_commands.json" | grep -v /generated/ >"$units/list"
while read -r unit; do
  if [[ $unit == */UnifiedSource.cxx ]]; then ln -sf unity_0_cxx.cxx "$unit"; fi
done <"$units/list"

# In tests the analyser is off: it spends minutes in GoogleTest's macros, and the sanitizers run
# every line of them anyway.
tidy() {
  xargs --delimiter='\n' --max-args=1 --max-procs="$(cores)" \
    clang-tidy-19 --quiet -p "$units" --config-file=.clang-tidy "$@" 2>&1 |
    awk '!/warnings? generated/'
}
grep -vF "$root/build/tests/" "$units/list" | tidy
grep -F "$root/build/tests/" "$units/list" | tidy --checks='-clang-analyzer-*'
echo "No warnings."
