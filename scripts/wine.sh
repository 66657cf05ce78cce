#!/usr/bin/env bash
# Builds for Windows, and under Wine runs the tests and then whole games. With `games` it runs
# only those.
#
# On Debian: apt-get install wine wine64 gcc-mingw-w64-x86-64 tmux
# Rust needs `rustup target add x86_64-pc-windows-gnu`, or else the component `rust-src`.
set -Eeuo pipefail
trap 'echo "failed at line $LINENO" >&2' ERR
cd "$(dirname "$0")/.."

target=x86_64-pc-windows-gnu
built=$(realpath -m "${CARGO_TARGET_DIR:-target}")
program=$built/$target/debug/wordsearch.exe
home=$built/wine/home
export WINEPREFIX=$built/wine/prefix WINEDEBUG=-all LC_ALL=C.UTF-8
export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=wine

build() {
    if [[ ! -d $(rustc --print target-libdir --target $target) ]]; then
        export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std
    fi
    cargo test --locked --target $target --tests --no-run
}

# Rust takes its random numbers from a library that Wine 8 lacks. This one passes the call on.
set_up_wine() {
    local library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
    mkdir -p "$WINEPREFIX"
    wine wineboot --init 2>/dev/null
    if [[ ! -f $library ]]; then
        printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$WINEPREFIX/random.def"
        x86_64-w64-mingw32-gcc -shared -nostdlib -Wl,-e,0 -o "$library" "$WINEPREFIX/random.def"
    fi
}

terminal() { tmux -u -f /dev/null -S "$built/wine/tmux" "$@"; }
press() { terminal send-keys "$@"; }
wordsearch() { wine wordsearch.exe "$@" | cat; }
shows() { terminal capture-pane -p | grep -F -- "$1" >/dev/null; }
sees() { eventually shows "$1"; }
has_draft() { compgen -G '*.partial' >/dev/null; }
has_no_draft() { ! has_draft; }

eventually() {
    for _ in {1..300}; do
        if "$@"; then return; fi
        sleep 0.1
    done
    terminal capture-pane -p >&2
    echo "it never happened that: $*" >&2
    exit 1
}

# Each check starts with nothing stored, in an empty folder.
check() {
    echo "$1"
    rm -rf "$home"
    mkdir -p "$home"
    cd "$home"
    ln -s "$program" .
    mkfifo msys-0-pty0
    SHELL=/bin/sh terminal new-session -d -x 80 -y 24 -c "$home"
    "$1"
    terminal kill-server
    wineserver --wait
}

# Keys and the window's size come from Wine's console, which does not understand escape sequences.
# So the screen goes round it, through a pipe with the name that Git Bash gives to a terminal.
start() {
    terminal respawn-pane -k "trap : INT; cat msys-0-pty0 &
        wine cmd /c 'wordsearch.exe $* >msys-0-pty0'
        status=\$?; wait; echo status=\$status; exec sleep 600"
}

# Wine never sends the event for a closing window. It turns SIGINT into the one for Ctrl-C, which
# reaches the same handler.
interrupt() {
    kill -INT "$(pgrep --session "$(terminal display -p '#{pane_pid}')" --full '^\S*wordsearch.exe')"
}

a_game_is_left_resumed_won_and_recorded() {
    local words
    mapfile -t words < <(wordsearch generate -c animals --seed 5 | sed -n 's/^\[ \] //p')
    start play -c animals --seed 5
    sees "Words 0/6"
    press "${words[0]}" Enter
    sees "Words 1/6"
    press C-c
    sees status=0
    start resume
    sees Paused
    press Enter
    sees "Words 1/6"
    for word in "${words[@]:1}"; do press "$word" Enter; done
    sees Congratulations
    press C-c
    sees status=0
    wordsearch stats --format json | grep -F '"won":1' >/dev/null
}

enter_starts_a_game() {
    start
    sees 'type a name'
    press Enter
    sees "Words 0/"
}

words_of_any_alphabet_are_found_by_typing_and_with_the_cursor() {
    printf 'C A T X\r\nA Ñ O X\r\nЛ У Н А\r\n\r\ncat\r\naño\r\nлуна\r\n' >'größe.txt'
    start play größe.txt --mode hunt
    sees "Words 0/3"
    press año Enter луна Enter
    sees "Words 2/3"
    press Home Home Home Up Up Left Left Left Space Right Right Space
    sees Congratulations
}

the_maker_saves_a_worksheet() {
    start make
    sees Words
    press otter Enter heron Enter vole Enter C-s
    sees .pdf
    press Enter
    eventually compgen -G '*.pdf' >/dev/null
}

# Wine takes our locale for the United States. LC_ALL alone would give A4.
paper_follows_the_regional_format() {
    wordsearch generate -c animals -o sheet.pdf
    grep -aF 'MediaBox[0 0 612 792]' sheet.pdf >/dev/null
}

a_game_is_saved_when_the_console_asks_it_to_end() {
    start play -c animals --seed 5
    sees "Words 0/6"
    # A game with no move is not saved.
    press "$(wordsearch generate -c animals --seed 5 | sed -n 's/^\[ \] //p' | tail -n 1)" Enter
    sees "Words 1/6"
    interrupt
    sees status=0
    start resume
    sees Paused
}

ctrl_c_leaves_no_draft() {
    start generate -c animals -s tight -n 40 -p 1000000 -o book.txt
    eventually has_draft
    interrupt
    eventually has_no_draft
    test ! -e book.txt
}

build
set_up_wine
if [[ ${1:-} != games ]]; then
    cargo test --locked --target $target --no-fail-fast --tests
fi

export WORDSEARCH_HOME=Z:$home
trap 'terminal kill-server 2>/dev/null || true' EXIT
check a_game_is_left_resumed_won_and_recorded
check enter_starts_a_game
check words_of_any_alphabet_are_found_by_typing_and_with_the_cursor
check the_maker_saves_a_worksheet
check paper_follows_the_regional_format
check a_game_is_saved_when_the_console_asks_it_to_end
check ctrl_c_leaves_no_draft
echo "all passed"
