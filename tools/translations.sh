#!/usr/bin/env bash
# Keeps po/ in step with the Phrase("...") texts and the fail("...") causes in src/.
#   translations.sh update   adds new phrases to each file, and drops unused ones
#   translations.sh check    fails on a phrase that is untranslated, unused or has other {0}s
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
template=$scratch/quartet.pot

# The errors of these files reach only the command line, or mean a bug in a bundled asset.
english_only='^src/(app/(arguments|codes|commands|sim|verify)|games/supaplex/model/conversion|audio/|gfx/|hosts/sdl/(desktop|window)\.|run/script)'

sources() { find src -name '*.cpp' -o -name '*.h' | LC_ALL=C sort; }
extract() {
  xgettext --files-from=- --language=C++ --from-code=UTF-8 --keyword --output=- "$@" |
    sed 's/charset=CHARSET/charset=UTF-8/'
}

sources | extract --keyword=Phrase >"$scratch/phrases.pot"
# The format follows a kind or a place, if there is one. A format with no words, such as "{}: {}",
# needs no translation.
sources | grep -vE "$english_only" | extract --keyword=fail:{1,2} --keyword=fail_at:3 |
  msggrep --msgid --regexp='[a-z]' >"$scratch/causes.pot"

# Our {0} is Python's too, and gettext can compare those. A test compares the {}s of causes.
msgcat --use-first --no-location --no-wrap "$scratch/phrases.pot" "$scratch/causes.pot" |
  sed 's/^msgid ".*{[0-9].*/#, python-brace-format\n&/' >"$template"

for file in po/*.po; do
  msgmerge --quiet --no-fuzzy-matching --no-wrap "$file" "$template" |
    grep -v '^"POT-Creation-Date' >"$scratch/merged.po"
  case ${1:-} in
    update)
      msgattrib --no-obsolete --no-wrap --output-file="$file" "$scratch/merged.po"
      if [[ $file == po/en.po ]]; then msgen --no-wrap --output-file="$file" "$file"; fi
      ;;
    check)
      msgcmp "$file" "$template"
      msgcmp --use-untranslated "$template" "$file"
      msgfmt --check-format --output-file=/dev/null "$scratch/merged.po"
      ;;
    *)
      echo "usage: $0 update|check" >&2
      exit 2
      ;;
  esac
done
