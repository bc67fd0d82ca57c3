#!/usr/bin/env bash
# fuzz.sh BUILD SECONDS: runs each fuzzer for that long. Its corpus and any finding stay in BUILD.
set -euo pipefail
cd "$1"
# Noting each allocation's whole stack is slow; run a finding again by hand to see it. With fewer
# than two frames, no leak would be reported.
export ASAN_OPTIONS=malloc_context_size=2

for fuzzer in bin/linefall-fuzz-*; do
  name=${fuzzer##*-}
  # The entropic schedule is slow. Leaks are looked for once, at the end, not after each input.
  if ! "$fuzzer" -entropic=0 -detect_leaks=0 -max_total_time="$2" -timeout=25 \
    "corpus/$name" 2>"$name.log"; then
    tail --lines 60 "$name.log" >&2
    exit 1
  fi
  echo "$name: $(tail --lines 1 "$name.log")"
done
