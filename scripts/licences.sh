#!/usr/bin/env bash
# Prints the licence files of each crate that the program is made of, for a Rust target.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo tree --locked --target "$1" --edges normal,no-proc-macro --prefix none --format '{p} {l}' |
    sed '/^wordsearch /d; s/ (\*)$//' | sort -u |
    while read -r crate version licence; do
        printf '\n======== %s %s (%s)\n\n' "$crate" "$version" "$licence"
        for file in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/"$crate-${version#v}"/{LICEN[CS]E,COPY,NOTICE}*; do
            if [[ -f $file ]]; then cat "$file"; fi
        done
    done
