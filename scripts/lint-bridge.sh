#!/usr/bin/env bash
# lint-bridge.sh ENGINE_BUILD_DIR [FILE...]   compiles each file of the bridge alone (all, or those named), inside a
# patched engine, with clang-tidy and the strict warnings. Findings in the engine's own code are left out.
# Configure that build with -DCMAKE_EXPORT_COMPILE_COMMANDS=ON.
set -euo pipefail
build=$(realpath "${1:?usage: lint-bridge.sh ENGINE_BUILD_DIR [FILE...]}")
shift
cd "$(dirname "$0")/.."

engine=$(sed -n 's/^CMAKE_HOME_DIRECTORY:INTERNAL=//p' "$build/CMakeCache.txt")
if ! diff -rq SOURCES/CINE/ENGINE "$engine/SOURCES/CINE/ENGINE"; then
    echo "$engine holds another bridge than this checkout's: patch it again" >&2
    exit 1
fi

# The build compiles the bridge as one unit. Each file gets that unit's command, in a database of our own.
unit=$(grep -m 1 '"command":.*cine_bridge\.dir' "$build/compile_commands.json")
database=$(mktemp -d)
trap 'rm -r "$database"' EXIT
(($#)) || mapfile -t all < <(find SOURCES/CINE/ENGINE -name '*.cpp')
files=("${@:-${all[@]}}")
for file in "${files[@]}"; do
    printf '{"directory": "%s", %s -c \\"%s\\"", "file": "%s"}\n' "$build" "${unit% -o *}" "$engine/$file" "$engine/$file"
done | sed '$!s/$/,/; 1s/^/[/; $s/$/]/' >"$database/compile_commands.json"

ours=$(cd SOURCES && find CINE/ENGINE \( -name '*.cpp' -o -name '*.h' \) -printf '{"name":"%p"},')
warnings=(-Wall -Wextra -Wshadow -Wconversion -Wsign-conversion -Wcast-qual -Wformat=2 -Wmissing-prototypes)
printf '%s\n' "${files[@]/#/$engine/}" | xargs -d '\n' -P "$(getconf _NPROCESSORS_ONLN)" -n 1 \
    clang-tidy --quiet -p "$database" --config-file=.clang-tidy --checks='clang-diagnostic-*' \
    --line-filter="[${ours%,}]" "${warnings[@]/#/--extra-arg=}" \
    --extra-arg=-Wno-unknown-warning-option --extra-arg=-Wno-ignored-optimization-argument \
    2> >(grep -v 'warnings* generated' >&2)
# Its C files are built on their own.
(($#)) || find "$engine/SOURCES/CINE/ENGINE" -name '*.c' -print0 |
    xargs -0 -r clang-tidy --quiet -p "$build" --config-file=.clang-tidy --line-filter='[{"name":".c"}]' \
        2> >(grep -v 'warnings* generated' >&2)
echo "bridge lint: ${#files[@]} files, clean"
