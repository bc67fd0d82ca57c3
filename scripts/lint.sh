#!/usr/bin/env bash
# lint.sh [FOLDER...]: every linter on the whole project, or the C++ ones on those folders.
# ./run lint installs and generates what they need.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

folders=("$@")
((${#folders[@]} > 0)) || folders=(shared server client tools tests)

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
  echo "translations"
  scripts/translations.sh check
  echo "eslint"
  node_modules/.bin/eslint --max-warnings 0
  echo "tsc"
  node_modules/.bin/tsc
fi

echo "clang-tidy"
# From version 22 it skips the libraries' headers, which makes it more than twice as quick.
CLANG_TIDY=$(command -v clang-tidy-22 || echo clang-tidy) node scripts/tidy.js "${folders[@]}"
