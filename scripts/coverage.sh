#!/usr/bin/env bash
# Prints the line coverage that the tests of build/coverage have left, and writes a page for each file.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

report=build/coverage/report
mkdir -p $report
# Threads race on the counters, so that a branch's can be negative. Only lines are counted here.
gcovr -j "$(getconf _NPROCESSORS_ONLN)" --gcov-ignore-parse-errors --filter shared/ --filter server/ \
  --json $report/lines.json --html-details $report/index.html build/coverage 2>$report/gcovr.log
for folder in shared server; do
  echo "$folder/ $(gcovr --add-tracefile $report/lines.json --filter $folder/ --print-summary \
    --output $report/$folder.txt | grep '^lines')"
done
echo "The lines are in $report/index.html"
