#!/usr/bin/env bash
# demo.sh BIN: a server on loopback, two bots and the terminal spectator play one short match.
set -euo pipefail
bin=$1

work=$(mktemp -d)
finish() {
  # shellcheck disable=SC2046 # One word for each job.
  kill $(jobs -p) 2>/dev/null || true
  wait
  rm -rf "$work"
}
trap finish EXIT

# await WHAT COMMAND... repeats the command until it succeeds, for ten seconds at most.
await() {
  local what=$1
  shift
  for _ in {1..200}; do
    "$@" && return
    sleep 0.05
  done
  echo "demo: $what: $(cat "$work/log")" >&2
  exit 1
}

room_has() {
  "$bin/linefall-cli" rooms --server "$address" --json | grep --quiet "$1"
}

play() {
  "$bin/linefall-bot" play --server "$address" --room demo --matches 1 "$@" >>"$work/log" 2>&1 &
}

"$bin/linefall-server" --listen 127.0.0.1:0 --data-dir "$work" --drain-seconds 0 \
  >"$work/out" 2>"$work/log" &
await "the server did not start" grep --quiet --no-messages '^listening on' "$work/out"
address=$(sed -n 's/^listening on //p' "$work/out")

# An unequal pair keeps the round well under a minute.
play --name Hare --player expert --pps 2.5
await "the first bot did not join" room_has '"players":1'
play --name Tortoise --pps 2
"$bin/linefall-cli" watch --server "$address" --room demo --matches 1
