#!/usr/bin/env bash
# table.sh PROGRAM...   prints the benchmarks' rows as one table. ROWS="blend,16 views" chooses rows.
set -euo pipefail
IFS=, read -ra rows <<<"${ROWS:-}"

printf '| %-44s | %7s | %-18s | %-28s | %s |\n' row ratio spread against note
echo '| --- | ---: | --- | --- | --- |'
for program in "$@"; do "$program" "${rows[@]}"; done
