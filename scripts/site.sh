#!/usr/bin/env bash
# Builds the maker for a browser as one file, target/site/index.html, and prints its path.
# It needs gzip, base64, and Rust with its WebAssembly target: rustup target add wasm32-unknown-unknown
set -euo pipefail
cd "$(dirname "$0")/.."

target=wasm32-unknown-unknown
page=target/site/index.html
most_bytes=5000000

if [[ ! -d $(rustc --print target-libdir --target "$target") ]]; then
    echo "error: Rust cannot build for a browser yet; run: rustup target add $target" >&2
    exit 1
fi
# A panic names its source file, and that should not name the builder's home.
RUSTFLAGS="--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src=crates" \
    cargo rustc --locked --lib --crate-type cdylib --profile browser --target "$target"

packed() { gzip -9 -n | base64 | tr -d '\n'; }

licences() {
    tail -n +1 LICENSE assets/*LICENSE.txt assets/*/{*LICENSE.txt,OFL.txt} assets/blocked/{README.md,*/NOTICE}
    scripts/licences.sh "$target"
}

mkdir -p "${page%/*}"
while IFS= read -r line; do
    case $line in
    '<!-- style -->') cat assets/site/site.css ;;
    # These share one scope, and the last one starts the page.
    '<!-- script -->') cat assets/web/dom.js assets/site/{parts,storage,engine,reading,sources,choices,preview,saving,main}.js ;;
    '<!-- worker -->') cat assets/site/worker.js ;;
    '<!-- program -->') packed <"${CARGO_TARGET_DIR:-target}/$target/browser/wordsearch.wasm" ;;
    '<!-- licences -->') licences | packed ;;
    *) printf '%s\n' "$line" ;;
    esac
done <assets/site/index.html >"$page"

bytes=$(wc -c <"$page")
if ((bytes > most_bytes)); then
    echo "error: $page has $bytes bytes, and may have $most_bytes" >&2
    exit 1
fi
echo "$page"
