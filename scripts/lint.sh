#!/usr/bin/env bash
# lint.sh BUILD_DIR [FILE...]   checks the format, then runs clang-tidy on the C files (all, or those named)
# The bridge needs the engine's headers, so here only its format is checked: see lint-bridge.sh.
set -euo pipefail
cd "$(dirname "$0")/.."
build=${1:?usage: lint.sh BUILD_DIR [FILE...]}
shift

scripts/format.sh check "$@"
if (($#)); then printf '%s\n' "$@"; else find LIB386 SOURCES tools tests -type f; fi | { grep '\.c$' | grep -v '_windows\.c$\|/ENGINE/' || true; } |
    xargs -r -P "$(getconf _NPROCESSORS_ONLN)" -n 4 clang-tidy --quiet -p "$build" 2> >(grep -v 'warnings* generated' >&2)
echo "format and lint: clean"
