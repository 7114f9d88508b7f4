#!/usr/bin/env bash
# lint.sh BUILD_DIR [FILE...]   checks format, then runs clang-tidy on the C files (all, or those named)
# lint.sh --fix-format          rewrites the format
# The bridge needs the engine's headers, so here only its format is checked: see lint-bridge.sh.
set -euo pipefail
cd "$(dirname "$0")/.."

sources() { find LIB386 SOURCES tools tests -type f \( -name '*.[ch]' -o -name '*.cpp' \); }

if [[ $1 == --fix-format ]]; then
    sources | xargs clang-format -i
    exit
fi

build=$1
shift
sources | xargs clang-format --dry-run --Werror
if (($#)); then printf '%s\n' "$@"; else sources | grep '\.c$'; fi |
    xargs -P "$(getconf _NPROCESSORS_ONLN)" -n 4 clang-tidy --quiet -p "$build" 2> >(grep -v 'warnings* generated' >&2)
echo "format and lint: clean"
