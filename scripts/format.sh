#!/usr/bin/env bash
# format.sh check|fix [FILE...]   checks or rewrites the format of our C and C++ (all of it, or those files)
set -euo pipefail
cd "$(dirname "$0")/.."
mode=${1:?usage: format.sh check|fix [FILE...]}
shift

# The engine checks the folders that are copied into it, with settings that have no line length. Those keep
# the breaks that they find but line lists up differently, so a second pass gives what the engine expects.
formatted() {
    case $1 in
    LIB386/* | SOURCES/*)
        clang-format "$1" | clang-format --assume-filename="$1" --style='{BasedOnStyle: InheritParentConfig, ColumnLimit: 0}'
        ;;
    *) clang-format "$1" ;;
    esac
}

refuse() {
    ! LC_ALL=C.UTF-8 grep -HnE "$2" "$1" | sed "s/\(:[0-9]*\):.*/\1: $3/" | grep .
}

one_file() {
    local text
    text=$(formatted "$2") || return
    if [[ $1 == check ]]; then
        diff -u --label "$2" --label "$2, formatted" "$2" - <<<"$text" || return
    elif ! cmp -s "$2" - <<<"$text"; then
        cat >"$2" <<<"$text"
    fi
    # clang-format cannot shorten a comment, and the second pass joins a nested list that has no last comma.
    refuse "$2" '^.{111}' "longer than 110 columns" || return
    [[ $2 == LIB386/* || $2 == SOURCES/* ]] || return 0
    # The engine's clang-format 18 lays these out in another way than older ones, so no layout suits both.
    refuse "$2" '\benum\b[^=]*\{ +/[*/]' "put this comment above the enum" &&
        refuse "$2" '^ *\} ?\* ?\w+( = .*)?;' "declare this pointer apart from its struct"
}

export -f formatted refuse one_file
(($#)) || mapfile -t all < <(find LIB386 SOURCES tools tests -type f \( -name '*.[ch]' -o -name '*.cpp' \))
printf '%s\n' "${@:-${all[@]}}" | xargs -P "$(getconf _NPROCESSORS_ONLN)" -n 1 bash -c 'one_file "$0" "$1"' "$mode"
