#!/usr/bin/env bash
# Installs the Debian packages of the named groups (scripts/packages/GROUP*.txt) that are missing.
# At a terminal it asks first; without one, as in CI, it goes on.
# On other systems it names them and lets the build try.
set -euo pipefail
cd "$(dirname "$0")/packages"

wanted=()
for group in "$@"; do
    while read -r package; do wanted+=("$package"); done < <(grep -hv '^#' "$group"*.txt | xargs -n 1)
done

if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
    echo "This needs your system's packages for: ${wanted[*]}" >&2
    exit 0
fi

missing=()
for package in "${wanted[@]}"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
done
((${#missing[@]})) || exit 0

if [[ -t 0 ]]; then
    read -r -p "Install these packages with apt-get: ${missing[*]}? [y/N] " answer || answer=
    if [[ ${answer,,} != y && ${answer,,} != yes ]]; then
        echo "Nothing was installed. The build may fail without them." >&2
        exit 0
    fi
fi

echo "Installing ${missing[*]}"
as_root=()
((EUID == 0)) || as_root=(sudo)
"${as_root[@]}" apt-get update -qq
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
