#!/usr/bin/env bash
# The formatters, linters and type checker.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"
# shellcheck source=tools/web_setup.sh
source "$root/tools/web_setup.sh"
cd "$root"

install_packages "${build_packages[@]}" "${test_packages[@]}" "${lint_packages[@]}"
use_from_conda actionlint 1.7.12

find src tests bench fuzz \( -name '*.cpp' -o -name '*.h' \) -exec clang-format-19 --dry-run --Werror {} +
python3 tools/check_includes.py
shellcheck --external-sources play check dev .ci/run tools/*.sh tools/bench
actionlint .github/workflows/*.yml
black --quiet --check --diff --line-length 100 tools
flake8 --max-line-length 100 tools
mypy --strict tools
tools/tidy.py --cache "$cache/tidy" --jobs "$(cores)"
