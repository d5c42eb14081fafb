# shellcheck shell=bash
# Completion for dedale and dedale-cli. The words come from the programs' own help.

_dedale() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} words='' help=("$1")
    [[ $1 == *-cli && $COMP_CWORD -gt 1 ]] && help+=("${COMP_WORDS[1]}")
    if [[ $1 == *-cli && $COMP_CWORD -eq 1 ]]; then
        words=$("$1" --help | sed -n 's/^  \([a-z]*\)  .*/\1/p')
    elif [[ $word == -* ]]; then
        words=$("${help[@]}" --help | sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p')
    elif [[ $before =~ ^--(heuristic|mode|format)$ ]]; then
        words=$("${help[@]}" --help |
            sed -n "/^  $before=/{s/^[^=]*=[A-Z]* *//; s/([^)]*)//g; s/.*: //; s/,\| or / /gp}")
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}

complete -o default -F _dedale dedale dedale-cli
