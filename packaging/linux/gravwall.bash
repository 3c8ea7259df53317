# shellcheck shell=bash
# Completion for gravwall. The program says what may come next: "files", "folders", or "words" and a list of them.

_gravwall() {
    # shellcheck disable=SC2034 # _init_completion sets all four.
    local cur prev words cword answer word
    _init_completion -n = || return
    mapfile -t answer < <("${words[0]/#\~\//$HOME/}" complete -- "${words[@]:1:cword}" 2>/dev/null)
    cur=${cur#*=} # The shell replaces only what follows an equals sign.
    case ${answer[0]-} in
    files) _filedir ;;
    folders) _filedir -d ;;
    words)
        for word in "${answer[@]:1}"; do
            # A preset's name is anybody's text, so it is quoted, and never expanded.
            [[ $word != *[^[:alnum:]_.,=-]* ]] || printf -v word %q "$word"
            [[ $word != "$cur"* ]] || COMPREPLY+=("$word")
        done
        [[ ${COMPREPLY[0]-} != *= ]] || compopt -o nospace 2>/dev/null
        ;;
    esac
    return 0
}

complete -F _gravwall gravwall
