#!/usr/bin/env bash
# postgres.sh FOLDER PORT: becomes a PostgreSQL server on loopback, whose data is in that folder.
# It ends with its parent. Its user and its database are both called postgres.
set -euo pipefail
folder=$1
port=$2

programs=$(dirname "$(find /usr/lib/postgresql -name initdb 2>/dev/null | sort -V | tail -n 1)")
PATH=$programs:$PATH

tethered=(setpriv --pdeathsig QUIT)
if ((EUID == 0)); then # PostgreSQL does not run as root.
  chown nobody "$folder"
  tethered+=(--reuid nobody --regid nogroup --clear-groups)
fi
cd "$folder"

if [[ ! -d data ]]; then
  "${tethered[@]}" initdb --pgdata data --username postgres --auth trust --encoding UTF8 \
    --no-locale --no-sync >/dev/null
fi
exec "${tethered[@]}" postgres -D data -h 127.0.0.1 -p "$port" -k '' \
  -c dynamic_shared_memory_type=mmap
