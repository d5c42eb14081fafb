# shellcheck shell=bash
# Completion for dedale and dedale-cli. The words come from the programs' own help.

_dedale() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} words='' help
    local command=("${1/#\~/$HOME}")
    # Bash makes a word of the = in --mode=painter.
    [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD - 2]}
    [[ $word == = ]] && word=''
    [[ $1 == *-cli && $COMP_CWORD -gt 1 ]] && command+=("${COMP_WORDS[1]}")
    help=$("${command[@]}" --help 2>/dev/null)
    if [[ $1 == *-cli && $COMP_CWORD -eq 1 ]]; then
        words=$(sed -n 's/^  \([a-z]*\)  .*/\1/p' <<<"$help")
    elif [[ $word == -* ]]; then
        words=$(sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p' <<<"$help")
    elif [[ $before =~ ^--(heuristic|mode|format)$ ]]; then
        words=$(sed -n "/^  $before=/{s/^[^=]*=[A-Z]* *//; s/([^)]*)//g; s/.*: //; s/,\| or / /gp}" \
            <<<"$help")
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}

complete -o default -F _dedale dedale dedale-cli
