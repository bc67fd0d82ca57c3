#!/usr/bin/env bash
# postgres.sh FOLDER PORT: becomes a PostgreSQL server on loopback, whose data is in that folder.
# With a third argument, the port of a primary, it is a standby of that one.
# It ends with its parent. Its user and its database are both called postgres.
set -euo pipefail
folder=$1
port=$2
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

programs=$(dirname "$(find /usr/lib/postgresql -name initdb 2>/dev/null | sort -V | tail -n 1)")
PATH=$programs:$PATH

tethered=(setpriv --pdeathsig QUIT)
if ((EUID == 0)); then # PostgreSQL does not run as root.
  chown nobody "$folder"
  tethered+=(--reuid nobody --regid nogroup --clear-groups)
fi
cd "$folder"

if (($# > 2)) && [[ ! -d data ]]; then
  "${tethered[@]}" pg_basebackup --pgdata data --host 127.0.0.1 --port "$3" --username postgres \
    --write-recovery-conf --checkpoint fast --no-sync
fi
# initdb takes a second of CPU, so its folder is kept for each version, and copied from then on.
if [[ ! -d data ]]; then
  template=$root/build/postgres-template-$(postgres --version | cksum | tr -d ' ')
  if [[ -d $template ]]; then
    cp --archive "$template" data
    chown --recursive --reference . data
  else
    "${tethered[@]}" initdb --pgdata data --username postgres --auth trust --encoding UTF8 \
      --no-locale --no-sync >/dev/null
    mkdir --parents "$root/build"
    cp --archive data "$template.$$"
    # Another test may have been quicker.
    mv --no-target-directory "$template.$$" "$template" 2>/dev/null || rm -rf "$template.$$"
  fi
fi
exec "${tethered[@]}" postgres -D data -h 127.0.0.1 -p "$port" -k '' \
  -c dynamic_shared_memory_type=mmap
