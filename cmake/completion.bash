# Bash completion for lba2cine. The words come from the program's own help, so they are never out of date.
_lba2cine() {
    local program=${1/#\~/$HOME} typed=$2 command=${COMP_WORDS[1]} words=
    if ((COMP_CWORD == 1)); then
        words="--help --version $("$program" --help 2>/dev/null | sed -n 's/^  \([a-z]\{1,\}\) .*/\1/p')"
    elif [[ $typed == -* ]]; then
        words="--help $("$program" "$command" --help 2>/dev/null | grep -oE -- '--[a-z][a-z-]*')"
    elif ((COMP_CWORD == 2)); then
        # A choice that follows the command in its usage line, as in "patch apply|revert".
        words=$("$program" "$command" --help 2>/dev/null |
            sed -n '1s/^usage: lba2cine [a-z]* \([a-z]*|[a-z|]*\).*/\1/p' | tr '|' ' ')
    fi
    COMPREPLY=()
    local word
    while read -r word; do COMPREPLY+=("$word"); done < <(compgen -W "$words" -- "$typed" | sort -u)
}
complete -o default -F _lba2cine lba2cine
