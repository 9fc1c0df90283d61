#!/usr/bin/env bash
# The formatters, linters and type checker. Run ./check first: it installs the libraries' headers.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"
cd "$root"

install_packages clang-format-19 clang-tidy-19 shellcheck black flake8 mypy

find src tests bench fuzz \( -name '*.cpp' -o -name '*.h' \) -exec clang-format-19 --dry-run --Werror {} +
python3 tools/check_includes.py
shellcheck --external-sources play check dev .ci/run tools/*.sh tools/bench
black --quiet --check --diff --line-length 100 tools
flake8 --max-line-length 100 tools
mypy --strict tools

# clang-tidy spends its time in the libraries' headers, so it is given a few large units, which read
# them once each. The analyser looks into a unit's included files only if the unit has this name.
units=build/tidy
rm -rf "$units"
mkdir -p "$units"
unite() {
  local name=$1
  shift
  find "$@" -name '*.cpp' -printf "#include \"$root/%p\"\n" | LC_ALL=C sort \
    >"$units/UnifiedSource-$name.cpp"
}
unite games src/games
unite tests tests
unite engine src/{core,text,run,platform,gfx,audio,input,store,ui,shell}
unite program src/{hosts,app,main.cpp,web_main.cpp} fuzz

# Each of these is a program, so their main functions get names of their own.
for file in bench/*.cpp; do
  printf '#undef main\n#define main main_of_%s\n#include "%s"\n' "$(basename "$file" .cpp)" "$root/$file"
done | sed '/^#define/s|$|  // NOLINT|' >>"$units/UnifiedSource-program.cpp"

# One set of flags serves them all.
tidy() {
  # In tests the analyser is off: it spends minutes in GoogleTest's macros, and the sanitizers run
  # every line of them anyway.
  local checks=
  if [[ $1 == *tests.cpp ]]; then checks='-clang-analyzer-*'; fi
  clang-tidy-19 --quiet --config-file=.clang-tidy --checks="$checks" "$1" -- -std=c++20 -I"$PWD/src" -I"$PWD/tests" \
    -isystem /usr/include/SDL2 -isystem /usr/include/stb -isystem /usr/include/utf8cpp \
    -DSDL_MAIN_HANDLED -DQUARTET_VERSION='"0"' -DQUARTET_ROOT='"."' -DQUARTET_FIXTURES='"."' 2>&1 |
    awk '!/warnings? generated/'
}
export -f tidy
# shellcheck disable=SC2016  # The inner shell expands it.
printf '%s\n' "$units"/UnifiedSource-{games,tests,engine,program}.cpp |
  xargs --max-args=1 --max-procs="$(cores)" bash -o pipefail -c 'tidy "$0"'
