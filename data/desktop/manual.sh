#!/usr/bin/env bash
# manual.sh PROGRAM DOCS: prints its manual page, which is made of its own help.
set -euo pipefail
export LC_ALL=C.UTF-8
name=$(basename "$1")

# Headings become subsections, and each option a tagged paragraph.
roff() {
    sed -E -e 's/\\/\\e/g; /^$/d; s/^(Help |Application )?Options:$//; /^  -h, --help/d' \
        -e 's/^(Usage|Example):$/.PP\n\1:\n.br/; s/^  ((-., )?--[^ ]+) +(.*)/.TP\n.B \1\n\3/' \
        -e 's/^([A-Z])/.PP\n\1/; s/^  //; s/-/\\-/g' | sed '/^$/d'
}

printf '.TH %s 1 "" "Dédale %s"\n.SH NAME\n' "${name^^}" "$("$1" --version | cut -d' ' -f2)"
if [ "$name" = dedale ]; then
    printf 'dedale \\- draw a maze, see its BSP tree, and walk through it\n.SH DESCRIPTION\n'
    "$1" --help | roff
    printf '.PP\nF1 lists the keys.\n.SH FILES\n.TP\n.I ~/.local/state/dedale\n'
    printf 'Unsaved work, the layout of the window, and best times.\n.SH SEE ALSO\n.BR dedale\\-cli (1)\n'
else
    printf 'dedale\\-cli \\- BSP\\-tree mazes, without a display\n.SH SYNOPSIS\n'
    printf '.B dedale\\-cli\nCOMMAND [OPTION...]\n.SH COMMANDS\nA FILE of \\- is standard input.\n'
    for command in $("$1" --help | sed -n 's/^  \([a-z]*\)  .*/\1/p'); do
        printf '.SS %s\n' "$command"
        "$1" "$command" --help | roff
    done
    printf '.SH EXIT STATUS\n0 when done, 1 for bad input or a failure, and 2 for bad usage.\n'
    printf '.SH SEE ALSO\n.BR dedale (1)\n'
fi
printf '.PP\nThe manual is in\n.IR %s :\nbegin with tour.md.\n' "$2"
