#!/usr/bin/env bash
# translations.sh          collects the translatable text into po/linefall.pot and each po/*.po
# translations.sh check    changes nothing, and fails if that is due or a catalogue has a mistake
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
export LC_ALL=C

template=po/linefall.pot
work=$(mktemp --directory)
trap 'rm -rf "$work"' EXIT

# There are no line numbers and no date, so the template changes only when a text does.
extract() {
  xgettext --from-code=UTF-8 --add-comments=Translators: --add-location=file --no-wrap \
    --package-name=Linefall --keyword --keyword=tr --keyword=translatable "$@"
}

make_template() {
  find shared server client -name '*.[ch]pp' | sort |
    extract --language=C++ --keyword=tr_n:1,2 --keyword=tr_in:1c,2 --keyword=translatable_in:1c,2 \
      --keyword=translatable_counted:1,1 --files-from=- --output="$work/1.pot" --force-po
  # xgettext cannot read TOML, so it gets a copy in which the texts look like C++.
  local drills=client/game/practice/drills.toml
  mkdir -p "$work/$(dirname $drills)"
  sed --quiet --regexp-extended 's/^(name|group|text) = (".*")$/tr(\2);/p' $drills >"$work/$drills"
  extract --language=C++ --directory="$work" $drills --output="$work/2.pot"
  find server/web/page -name '*.js' | sort |
    extract --language=JavaScript --keyword=trN:1,2 --keyword=trIn:1c,2 --keyword=trParts \
      --keyword=trNParts:1,2 \
      --files-from=- --output="$work/3.pot" --force-po
  cat <<'TEXT'
# The text of Linefall, as ./run translations has collected it. See docs/languages.md.
msgid ""
msgstr ""
"Project-Id-Version: Linefall\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
TEXT
  # A text with a percent sign is no format of C's or JavaScript's, though xgettext guesses so.
  sed --in-place 's/charset=CHARSET/charset=UTF-8/; /^#, .*-format$/d' "$work"/?.pot
  xgettext --add-location=file --no-wrap --output=- "$work"/?.pot | sed '1,/^$/{/^$/!d}'
}

make_template >"$work/template"
if [[ ${1:-} != check ]]; then
  cp "$work/template" $template
  for catalogue in po/*.po; do
    msgmerge --quiet --previous --no-wrap "$catalogue" $template |
      msgattrib --no-obsolete --no-wrap --output-file="$work/merged"
    cp "$work/merged" "$catalogue"
  done
fi

status=0
for catalogue in po/*.po; do
  echo -n "$catalogue: "
  msgfmt --check --statistics --no-hash --endianness=little --output-file="$work/mo" "$catalogue" &&
    node scripts/check_catalogue.js "$catalogue" <"$work/mo" || status=1
done
if ! diff --unified=0 $template "$work/template" >&2; then
  echo "$template is out of date: run ./run translations" >&2
  status=1
fi
exit $status
