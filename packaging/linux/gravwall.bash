# shellcheck shell=bash
# Completion for gravwall. Commands, options, keys and choices come from the program itself.

# Offers those lines of the standard input that start with the word at hand.
_gravwall_offer() {
    local line
    while IFS= read -r line; do
        [[ $line == "$1"* ]] && COMPREPLY+=("$line")
    done
    return 0
}

_gravwall_keys() {
    "$1" config --reference 2>/dev/null | sed -n 's/^| .\([a-z_]*\.[a-z_.]*\). |.*/\1/p'
}

# KEY=VALUE. The shell replaces only what follows the equals sign.
_gravwall_assignment() {
    local program=$1 word=$2 allowed
    if [[ $word != *=* ]]; then
        _gravwall_offer "$word" < <(_gravwall_keys "$program" | sed 's/$/=/')
        compopt -o nospace 2>/dev/null
        return
    fi
    allowed=$("$program" config --reference 2>/dev/null | grep -F "| \`${word%%=*}\` |" | cut -d '|' -f 4)
    case $allowed in
    ' one of '* | ' true or false '*)
        _gravwall_offer "${word#*=}" < <(sed 's/one of//; s/(.*//; s/ or /,/; s/ //g' <<<"$allowed" | tr , '\n')
        ;;
    *) compopt -o default 2>/dev/null ;;
    esac
}

# A preset's name is anybody's text, so it is quoted, and never expanded.
_gravwall_presets() {
    local program=$1 word=$2 name
    shift 2
    _gravwall_offer "$word" < <("$program" preset "$@" 2>/dev/null | while IFS= read -r name; do printf '%q\n' "$name"; done)
}

# The help lists the parts, and the word at hand may already name some, with commas.
_gravwall_parts() {
    local before=${2%"${2##*,}"} part
    _gravwall_offer "$2" < <(sed -n 's/^ \{8\}\([a-z][a-z]*\)  .*/\1/p' <<<"$1" | while read -r part; do printf '%s\n' "$before$part"; done)
}

_gravwall() {
    local cur prev words cword index command='' place=() usage
    _init_completion -n = || return
    local program=${words[0]}
    usage=$("$program" --help 2>/dev/null)
    for ((index = 1; index < cword; index++)); do
        case ${words[index]} in
        --state-dir | --config) place+=("${words[index]}" "${words[index + 1]}") && ((index++)) ;;
        --set | --size) ((index++)) ;;
        -*) ;;
        *) command=${command:-${words[index]}} ;;
        esac
    done

    case $prev in
    --set) _gravwall_assignment "$program" "$cur" ;;
    --state-dir) _filedir -d ;;
    --config | --out | --dump) _filedir ;;
    --preset) _gravwall_presets "$program" "$cur" "${place[@]}" ;;
    --with) _gravwall_parts "$usage" "$cur" ;;
    --size | --frames | --fps | --from | --to | --days) ;;
    *)
        case $cur:$command in
        -*)
            [[ -z $command || $command == supervise ]] && command='\[--windowed]'
            _gravwall_offer "$cur" < <(grep -E "^  gravwall $command( |$)|^  --" <<<"$usage" | grep -oE -e '--[a-z-]+')
            [[ $command != render ]] || _gravwall_offer "$cur" < <(printf '%s\n' --out --dump --preset)
            ;;
        *:) _gravwall_offer "$cur" < <(sed -n 's/^  gravwall \([a-z][a-z-]*\).*/\1/p' <<<"$usage") ;;
        *:set) _gravwall_assignment "$program" "$cur" ;;
        *:unset) _gravwall_offer "$cur" < <(_gravwall_keys "$program") ;;
        *:preset) _gravwall_presets "$program" "$cur" "${place[@]}" ;;
        *:do) _gravwall_offer "$cur" < <(sed -n 's/^  gravwall do //p' <<<"$usage" | tr -s ' |' '\n') ;;
        *:render | *:screenshot | *:export | *:import) _filedir ;;
        esac
        ;;
    esac
}

complete -F _gravwall gravwall
