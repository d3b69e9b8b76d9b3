# shellcheck shell=bash
# Completion for mazekit and the programs that it starts. Commands, flags and rule ids are
# read from the program itself, so they always match its version.

# _mazekit_offer WORDS [PREFIX]
_mazekit_offer() {
    mapfile -t COMPREPLY < <(compgen -P "${2:-}" -W "$1" -- "${cur#"${2:-}"}")
}

_mazekit_ask() {
    LC_ALL=C "$program" "$@" 2>/dev/null
}

_mazekit_commands() {
    _mazekit_ask --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\).*/\1/p'
}

# _mazekit_rules [SEVERITY]
_mazekit_rules() {
    _mazekit_ask explain | sed -En "s/^([a-z0-9-]+) +${1:-}.*/\1/p"
}

# compgen expands its words, so names with a shell's signs in them are left out.
_mazekit_revisions() {
    git for-each-ref --format='%(refname:short)' 2>/dev/null | grep -x '[[:alnum:]/._-]*'
}

# Completes the value of the flag in `prev`, and fails if that takes none.
_mazekit_value() {
    case $command:$prev in
    check:--format) _mazekit_offer 'text short json github gitlab sarif junit' ;;
    diff:--format) _mazekit_offer 'text markdown json' ;;
    diff:--git) _mazekit_offer "HEAD $(_mazekit_revisions)" ;;
    explain:--format) _mazekit_offer 'text markdown json' ;;
    *:--format) _mazekit_offer 'text json' ;;
    *:--color) _mazekit_offer 'auto always never' ;;
    *:--difficulty) _mazekit_offer 'easy normal hard' ;;
    *:--game) _mazekit_offer 'mazekit berkeley arcade' ;;
    *:--grade | tune:--to) _mazekit_offer 'trivial easy medium hard brutal' ;;
    tune:--only) _mazekit_offer 'map settings' ;;
    tune:--keep) _mazekit_offer 'walls coins tunnels power-ups ghosts lives speed' "${cur%"${cur##*,}"}" ;;
    export:--to) _mazekit_offer 'berkeley berkeley-capture pacman4console jpacman mpac pacgo tiled' ;;
    *:--ignore) _mazekit_offer "$(_mazekit_rules warning)" "${cur%"${cur##*,}"}" ;;
    generate:-o | generate:--output | import:-o | import:--output) _filedir -d ;;
    rate:-o | rate:--output | *:--replays) _filedir -d ;;
    *:-o | *:--output | *:--config | *:--like | *:--record | *:--replay) _filedir ;;
    *:--area | *:--budget | *:--games | *:--ghosts | *:--jobs | *:--seed | *:--size | *:--teleports) ;;
    *) return 1 ;;
    esac
}

_mazekit() {
    local cur prev words cword split
    _init_completion -s || return

    local program=${words[0]/#\~\//$HOME/} command help=(--help)
    if [[ ${program##*/} == mazekit-* ]]; then
        command=${program##*-}
    elif ((cword > 1)); then
        command=${words[1]}
        help=(help "$command")
    elif [[ $cur == -* ]]; then
        _mazekit_offer '--help --version'
        return
    else
        _mazekit_offer "$(_mazekit_commands)"
        return
    fi

    if [[ " ${words[*]:1:cword-1} " == *' -- '* ]]; then
        _filedir
    elif _mazekit_value || [[ $split == true ]]; then
        return
    elif [[ $cur == -* ]]; then
        _mazekit_offer "$(_mazekit_ask "${help[@]}" |
            sed -En 's/^  (-[a-z], )?(--[a-z-]+).*/\2/p')"
    else
        case $command in
        help) _mazekit_offer "$(_mazekit_commands)" ;;
        explain) _mazekit_offer "$(_mazekit_rules)" ;;
        generate | lsp | version) ;;
        *) _filedir ;;
        esac
    fi
}

complete -F _mazekit mazekit mazekit-play mazekit-edit mazekit-lsp
