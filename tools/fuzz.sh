#!/usr/bin/env bash
# fuzz.sh SECONDS [TARGET...]: fuzzes each parser for that long, under ASan and UBSan.
# An input that fails is left in build/sanitize/, and its name is printed.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"
cd "$root"

seconds=${1:?usage: tools/fuzz.sh SECONDS [TARGET...]}
shift
(($#)) || set -- levels classic layouts scripts saves replays codes settings records backups \
  collections

install_packages "${build_packages[@]}" "${test_packages[@]}" "${sanitize_packages[@]}"
configure sanitize
build build/sanitize quartet_fuzz

fuzz() {
  local target=$1 seconds=$2 corpus=build/sanitize/corpus/$1 stored=tests/fixtures
  mkdir -p "$corpus"
  case $target in
    levels) cp assets/supaplex/{levels,school}/*[05]-* "$corpus" ;;
    classic) cp "$stored"/classic/*.{sp,mpx} "$stored"/classic/jumble.txt "$corpus" ;;
    collections) python3 -m zipfile --create "$corpus/all.zip" "$stored"/classic/*.{sp,mpx} ;;
    layouts) printf '1 2 .\n0,200,3\n' >"$corpus/plain" ;;
    scripts) for file in "$stored"/runs/*.txt; do head -5 "$file" >"$corpus/${file##*/}"; done ;;
    saves) cp --backup=numbered "$stored"/v?/supaplex/slot-1.json "$stored"/v2/kept/* "$corpus" ;;
    replays) cp "$stored"/v1/short-replays/* "$corpus" ;;
    codes) grep -ho 'QTET[^"]*' "$stored"/codes/{v?.json,day.txt} | split --lines=1 - "$corpus/" ;;
    settings) cp "$stored"/v1/settings*.json "$corpus" ;;
    records) cp --backup=numbered "$stored"/v?/supaplex/progress.json "$stored"/v1/{daily,invaders,quantum}/* "$corpus" ;;
    backups)
      cp --backup=numbered "$stored"/v?/backup.json "$corpus"
      for name in supaplex/{progress,slot-1}.json quantum/goals.json invaders/scores-2.json; do
        { echo "$name" && cat "$stored/v1/$name"; } >"$corpus/${name//\//-}"
      done
      ;;
  esac
  local log=build/sanitize/fuzz-$target.log
  if QUARTET_FUZZ=$target build/sanitize/quartet_fuzz -max_total_time="$seconds" -timeout=25 \
    -artifact_prefix="build/sanitize/$target-" "$corpus" 2>"$log"; then
    echo "$target: $(tail -1 "$log")"
  else
    tail -60 "$log" >&2
    return 1
  fi
}
export -f fuzz
# shellcheck disable=SC2016  # The inner shell expands it.
printf '%s\n' "$@" | xargs -I{} --max-procs="$(cores)" bash -c 'fuzz "$0" "$1"' {} "$seconds"
