#!/usr/bin/env bash
# lint-bridge.sh ENGINE_BUILD_DIR   runs clang-tidy and the strict warnings on the bridge, inside a patched engine.
# Configure that build with -DCMAKE_EXPORT_COMPILE_COMMANDS=ON. Findings in the engine's own code are left out.
set -euo pipefail
build=$(realpath "${1:?usage: lint-bridge.sh ENGINE_BUILD_DIR}")
cd "$(dirname "$0")/.."

engine=$(sed -n 's/^CMAKE_HOME_DIRECTORY:INTERNAL=//p' "$build/CMakeCache.txt")
if ! diff -rq SOURCES/CINE/ENGINE "$engine/SOURCES/CINE/ENGINE"; then
    echo "$engine holds another bridge than this checkout's: patch it again" >&2
    exit 1
fi

ours=$(cd SOURCES && printf '{"name":"%s"},' CINE/ENGINE/*.{cpp,h})
warnings=(-Wall -Wextra -Wshadow -Wconversion -Wsign-conversion -Wcast-qual -Wformat=2)
clang-tidy --quiet -p "$build" --config-file=.clang-tidy --checks='clang-diagnostic-*' \
    --line-filter="[${ours%,}]" "${warnings[@]/#/--extra-arg=}" \
    --extra-arg=-Wno-unknown-warning-option --extra-arg=-Wno-ignored-optimization-argument \
    "$engine/SOURCES/FOLLOWCAM.CPP" 2> >(grep -v 'warnings* generated' >&2)
echo "bridge lint: clean"
