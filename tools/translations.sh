#!/usr/bin/env bash
# Keeps po/ in step with the Phrase("...") texts in src/.
#   translations.sh update   adds new phrases to each file, and drops unused ones
#   translations.sh check    fails on a phrase that is untranslated, unused or has other {0}s
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
template=$scratch/quartet.pot

# Our {0} is Python's too, and gettext can compare those.
find src -name '*.cpp' -o -name '*.h' | LC_ALL=C sort |
  xgettext --files-from=- --language=C++ --from-code=UTF-8 --keyword --keyword=Phrase \
    --no-location --no-wrap --output=- |
  sed 's/charset=CHARSET/charset=UTF-8/; s/^msgid ".*{[0-9].*/#, python-brace-format\n&/' >"$template"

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
