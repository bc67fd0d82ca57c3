#!/usr/bin/env bash
# bench.sh BIN [NAME [ARGUMENT...]]: runs each linefall-bench-NAME, or the one that is named.
set -euo pipefail
bin=$1
shift

names=()
for program in "$bin"/linefall-bench-*; do
  names+=("${program##*/linefall-bench-}")
done

if (($# > 0)); then
  if [[ ! -x $bin/linefall-bench-$1 ]]; then
    echo "./run bench: there is no benchmark '$1'; there are: ${names[*]}" >&2
    exit 2
  fi
  exec "$bin/linefall-bench-$1" "${@:2}"
fi
for name in "${names[@]}"; do
  printf '\n== %s\n' "$name"
  "$bin/linefall-bench-$name"
done
