#!/usr/bin/env bash
# Builds the archive of a release for a Rust target, by default this computer's, and prints its path.
# Beside the program it holds the manual, the categories, and the licences of all that is built in.
set -euo pipefail
cd "$(dirname "$0")/.."

target=${1:-$(rustc --print host-tuple)}
built=${CARGO_TARGET_DIR:-target}
name=wordsearch-$target
folder=$built/archives/$name

program=wordsearch
if [[ $target == *windows* ]]; then
    program+=.exe
    # Otherwise it needs the Visual C++ runtime, which a school's computers may lack.
    export RUSTFLAGS="-C target-feature=+crt-static"
fi
cargo build --locked --profile dist --target "$target"

# The licence files of each crate that the program is made of.
crate_licences() {
    local crate version licence file
    cargo tree --locked --target "$target" --edges normal,no-proc-macro --prefix none --format '{p} {l}' |
        sed '/^wordsearch /d; s/ (\*)$//' | sort -u |
        while read -r crate version licence; do
            printf '\n======== %s %s (%s)\n\n' "$crate" "$version" "$licence"
            for file in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/"$crate-${version#v}"/{LICEN[CS]E,COPY,NOTICE}*; do
                if [[ -f $file ]]; then cat "$file"; fi
            done
        done
}

rm -rf "$folder"
mkdir -p "$folder"
cp "$built/$target/dist/$program" "$folder"
git ls-files README.md CHANGELOG.md LICENSE categories.toml docs \
    'assets/*README.md' 'assets/*LICENSE.txt' 'assets/*NOTICE' 'assets/*OFL.txt' |
    tar -cf - -T - | tar -xf - -C "$folder"
crate_licences >"$folder/CRATE-LICENSES.txt"

cd "$built/archives"
if [[ $target == *windows* ]]; then
    archive=$name.zip
    rm -f "$archive"
    7z a -bso0 "$archive" "$name"
else
    archive=$name.tar.gz
    tar -czf "$archive" "$name"
fi
echo "$built/archives/$archive"
