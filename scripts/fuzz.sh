#!/usr/bin/env bash
# fuzz.sh NAME [SECONDS]   runs tests/fuzz/fuzz_NAME.c under libFuzzer, ASan and UBSan (600 seconds by default)
# The corpus grows in build/fuzz/corpus/NAME, and a failing input is saved as build/fuzz/NAME-crash-*.
set -euo pipefail
cd "$(dirname "$0")/.."
name=${1:?usage: fuzz.sh NAME [SECONDS]}

scripts/need-packages.sh build test fuzz
cmake -S . -B build/fuzz -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=Debug -DCINE_SANITIZE=ON -DCINE_FUZZ=ON >/dev/null
cmake --build build/fuzz --target "fuzz.$name" >/dev/null

folders=("build/fuzz/corpus/$name" cfg)
mkdir -p "${folders[0]}"
[[ ! -d tests/fuzz/seeds/$name ]] || folders+=("tests/fuzz/seeds/$name")
exec "build/fuzz/tests/fuzz/fuzz.$name" -max_total_time="${2:-600}" -max_len=16384 -timeout=10 \
    -print_final_stats=1 -artifact_prefix="build/fuzz/$name-" "${folders[@]}"
