#!/usr/bin/env bash
# lint.sh [FOLDER...]: every linter on the whole project, or the C++ ones on those folders.
# ./run lint installs and generates what they need.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

folders=("$@")
((${#folders[@]} > 0)) || folders=(shared server client tests)

# clang-tidy reads the build's own units. Most are batches of a folder's files, which is several
# times quicker than parsing the libraries' headers again for each file.
units() {
  local unit folder
  sed -n 's/^ *"file": "\(.*\)",\{0,1\}$/\1/p' build/release/compile_commands.json | sort -u |
    while read -r unit; do
      for folder in "${folders[@]}"; do
        if [[ $unit == "$PWD/$folder/"* ]] ||
          grep --quiet --fixed-strings "#include \"$PWD/$folder/" "$unit" 2>/dev/null; then
          printf '%s\0' "$unit"
          break
        fi
      done
    done
}

echo "clang-format"
find "${folders[@]}" -name node_modules -prune -o -name '*.[ch]pp' -print0 |
  xargs -0 clang-format --dry-run --Werror

if (($# == 0)); then
  echo "shellcheck"
  shellcheck --external-sources run .ci/run scripts/*.sh tests/support/*.sh packaging/p*
  echo "buf lint"
  node_modules/.bin/buf lint proto
  echo "buf breaking"
  for released in tests/formats/*/protocol.binpb; do
    node_modules/.bin/buf breaking proto --against "$released"
  done
  echo "eslint"
  node_modules/.bin/eslint --max-warnings 0
  echo "tsc"
  node_modules/.bin/tsc
fi

echo "clang-tidy"
units | xargs -0 --max-procs "$(getconf _NPROCESSORS_ONLN)" --max-args 1 \
  clang-tidy --quiet -p build/release --config-file .clang-tidy \
  --extra-arg=-fno-caret-diagnostics --extra-arg=-Wno-error
