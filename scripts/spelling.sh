#!/usr/bin/env bash
# Checks the words, clues, names and phrases of the built-in categories against dictionaries. It
# prints what no dictionary has and accepted.txt does not vouch for, and accepted words that nothing
# uses.
#
# On Debian: apt-get install jq python3 scowl hunspell hunspell-{es,fr-classical,de-de,ru,el}
set -euo pipefail
cd "$(dirname "$0")/.."
export LC_ALL=C.UTF-8

categories=$(python3 -c 'import json, sys, tomllib; print(json.dumps(tomllib.load(sys.stdin.buffer)))' <categories.toml)

# Every word in a language's categories, once. Phrases are taken apart.
words_of() {
    jq -r --arg tag "$1" '.category[] | select(.language == $tag)
        | .name, .group, .set, .subject, .words | .. | strings' \
        <<<"$categories" | grep -oE "[[:alpha:]]+('[[:alpha:]]+)?" | sort -u
}

accepted_in() {
    sed -n "s/^$1: //p" assets/categories/accepted.txt | tr ' ' '\n' | sort -u
}

# SCOWL's size 95 holds oddities that would hide a slip of the pen. English grids have no accents.
english_dictionary() {
    iconv -f utf-8 -t ascii//TRANSLIT /usr/share/dict/scowl/{english,american,variant_1}-*.[1-8]?
}

# Passes on the words that the language's dictionary lacks.
unknown_in() {
    case $1 in
        en) awk 'NR == FNR { known[tolower($0)]; next } !(tolower($0) in known)' \
            <(english_dictionary) - ;;
        el) hunspell -i utf-8 -l -d el_GR ;;
        *) hunspell -i utf-8 -l -d "$1_${1^^}" ;;
    esac
}

status=0
languages=$(jq -r '[.category[].language] | unique[]' <<<"$categories")
for language in $languages; do
    unknown=$(words_of "$language" | unknown_in "$language" | sort -u)
    faults=$(
        comm -23 <(echo "$unknown") <(accepted_in "$language") | sed -n "s/./$language: unknown: &/p"
        comm -13 <(words_of "$language") <(accepted_in "$language") | sed "s/^/$language: unused: /"
    )
    if [[ -n $faults ]]; then
        echo "$faults"
        status=1
    fi
done
exit $status
