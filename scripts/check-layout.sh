#!/usr/bin/env bash
# check-layout.sh BUILD_DIR [TREE]   holds a tree (this one by default) against docs/architecture.md:
#   - each folder includes only what the layout's table allows it, and of another folder only its one header
#   - no circle of includes between files, and none of calls between the objects in BUILD_DIR
#   - no name that two of those objects define
#   - the headers that the bridge includes are C++98, and each call in the hooks file is declared
set -euo pipefail
build=$(realpath "${1:?usage: check-layout.sh BUILD_DIR [TREE]}")
cd "${2:-$(dirname "$0")/..}"
export LC_ALL=C

# Prints "FILE HEADER" for each include of one of our own files.
includes() {
    local file header root
    grep -rHoE '^#include "[^"]+"' --include='*.[ch]' --include='*.cpp' LIB386 SOURCES tools | sed 's/:#include "/ /; s/"$//' |
        while read -r file header; do
            for root in LIB386 SOURCES tools; do
                [[ ! -f $root/$header ]] || echo "$file $root/$header"
            done
        done
}

# The table's rows are "| `FOLDER` | what it holds | `FOLDER`, `FOLDER` ... |". A file belongs to the longest that fits.
check_table() {
    awk '
        function folder_of(path,    folder, best) {
            for (folder in may_use)
                if (index(path, folder "/") == 1 && length(folder) > length(best)) best = folder
            return best
        }
        function last_part(path) { sub(/.*\//, "", path); return path }
        FILENAME == ARGV[1] {
            if (split($0, cell, / *\| */) == 5 && cell[2] ~ /^`(LIB386|SOURCES|tools)/) {
                gsub(/`/, "", cell[2])
                may_use[cell[2]] = cell[4]
            }
            next
        }
        {
            from = folder_of($1); to = folder_of($2); name = last_part(to)
            word = to == "LIB386/CINE" ? "the library" : to == "SOURCES/CINE" ? "the top" : "`" name "`"
            if (from == "SOURCES/CINE" && $1 ~ /^SOURCES\/CINE\/.*\//)
                fault = "its folder is not in the table"
            else if (from == to)
                next
            else if (!index(may_use[from], word))
                fault = from " may not use " word
            else if (word ~ /^`/ && last_part($2) != name ".h")
                fault = "other folders see only " name ".h"
            else
                next
            print $1 ": includes " $2 ", but " fault
            failed = 1
        }
        END { exit failed }' docs/architecture.md -
}

# Takes lines of "FROM TO". tsort names the members of each circle.
check_circles() {
    awk '$1 != $2' | sort -u | tsort 2>&1 >/dev/null | sed "s/^tsort: -: input contains a loop/a circle of $1/; s/^tsort: /    /" |
        awk '{ print } END { exit NR > 0 }'
}

# Prints "OBJECT KIND NAME" for each name that one of our objects defines or uses, with nm's letter for the kind.
# The tap is left out: it is linked alone, from its own copies of some objects.
symbols() {
    find "$build/SOURCES" "$build/tools" -name '*.o' -not -path '*/cine_tap.dir/*' -printf '%p\n' | while read -r object; do
        # An object whose source has gone is left over from an earlier build.
        source=$(basename "$object" .o)
        [[ -z $(find LIB386 SOURCES tools -name "$source" -print -quit) ]] || echo "$object"
    done | xargs -r -d '\n' nm -A -g | awk -v build="$build/" '
        { object = substr($1, length(build) + 1); sub(/:.*/, "", object); gsub(/CMakeFiles\/[^\/]*\//, "", object) }
        { print object, $(NF - 1), $NF }'
}

# Prints "OBJECT OBJECT" for each use of a name that another of our objects defines.
calls() {
    awk '
        $2 == "U" { used[++count] = $1 " " $3 }
        $2 ~ /^[TDRB]$/ { home[$3] = $1 }
        END {
            for (i = 1; i <= count; i++)
                if (split(used[i], use, " ") && use[2] in home) print use[1], home[use[2]]
        }'
}

# Where two static libraries define a name, the linker takes the first and says nothing.
check_names() {
    awk '
        $2 !~ /^[TDRB]$/ || $3 == "main" { next }
        $3 in home { print $3 " is defined in both " home[$3] " and " $1; failed = 1 }
        { home[$3] = $1 }
        END { exit failed }'
}

check_cxx98() {
    find LIB386/CINE SOURCES/CINE -name '*.h' -not -path '*/ENGINE/*' -printf 'extern "C" {\n#include "%p"\n}\n' |
        "${CXX:-c++}" -std=c++98 -pedantic-errors -Wall -Wextra -Wno-long-long -Wno-variadic-macros -Werror \
            -I. -ILIB386 -ISOURCES -fsyntax-only -x c++ -
}

check_hooks() {
    local name failed=0
    for name in $(sed -n 's/^ *line *= *//p' cfg/hooks.ini | grep -oE '\b(Cine|CINE)_[A-Za-z_]+' | sort -u); do
        grep -qE "^(#define |[A-Za-z].*[ *])$name\(" SOURCES/CINE/ENGINE/hooks.h && continue
        echo "cfg/hooks.ini: $name is not declared in SOURCES/CINE/ENGINE/hooks.h"
        failed=1
    done
    return $failed
}

status=0
found=$(includes)
check_table <<<"$found" || status=1
sed -E 's/\.(c|h|cpp)( |$)/\2/g' <<<"$found" | check_circles includes || status=1
found=$(symbols)
calls <<<"$found" | check_circles calls || status=1
check_names <<<"$found" || status=1
check_cxx98 || status=1
check_hooks || status=1
((status)) || echo "layout: clean"
exit $status
