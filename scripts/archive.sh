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

rm -rf "$folder"
mkdir -p "$folder"
cp "$built/$target/dist/$program" "$folder"
git ls-files README.md CHANGELOG.md LICENSE categories.toml docs \
    'assets/*README.md' 'assets/*LICENSE.txt' 'assets/*NOTICE' 'assets/*OFL.txt' |
    tar -cf - -T - | tar -xf - -C "$folder"
scripts/licences.sh "$target" >"$folder/CRATE-LICENSES.txt"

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
