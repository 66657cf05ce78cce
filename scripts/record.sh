#!/usr/bin/env bash
# Plays the release build in a real kitty, to make the README's game.gif and games.png.
# It needs Debian's kitty, xvfb, libgl1-mesa-dri, fonts-dejavu-core, xdotool, ffmpeg, gifsicle and jq.
set -euo pipefail
cd "$(dirname "$0")/.."
[[ ${1-} == inside ]] || exec xvfb-run --auto-servernum --server-args='-screen 0 1200x700x24' scripts/record.sh inside

game=${WORDSEARCH_BINARY:-target/release/wordsearch}
scratch=$(mktemp -d)
export WORDSEARCH_HOME LIBGL_ALWAYS_SOFTWARE=1
trap 'rm -r "$scratch"' EXIT
film=$scratch/film.mkv

press() { xdotool key --delay 130 "$@"; }
write() { xdotool type --delay 150 "$1"; }
repeat() { for ((done = 0; done < $1; done++)); do press "$2"; done; }

# Starts the game with these arguments, as a new player.
start() {
    WORDSEARCH_HOME=$(mktemp -d -p "$scratch")
    kitty --config NONE -o remember_window_size=no -o initial_window_width=1200 -o initial_window_height=700 \
        -o font_family='DejaVu Sans Mono' -o font_size=12 -o background='#1b1e26' -o foreground='#d8dee9' \
        "$game" "$@" 2>/dev/null &
    xdotool search --sync --onlyvisible --class kitty windowfocus
    sleep 3
}

quit() {
    press ctrl+c
    wait
}

# Takes a hint, since that makes a save, whose share code gives the answers.
answers() {
    press exclam
    sleep 1.2
    grep -oh 'WS[0-9]-[A-Za-z0-9_-]*' "$WORDSEARCH_HOME"/saves/*.json | "$game" print - --format json | jq .words
}

# Types the words of a JSON array.
enter() {
    jq -r '.[].text | ascii_downcase' | while read -r word; do
        write "$word"
        press Return
        sleep 0.9
    done
}

# Photographs the screen, and quits.
still() {
    sleep 2
    ffmpeg -v error -nostdin -f x11grab -draw_mouse 0 -i "$DISPLAY" -frames:v 1 "$scratch/$1.png"
    quit
}

start
ffmpeg -v error -nostdin -f x11grab -draw_mouse 0 -framerate 20 -i "$DISPLAY" -c:v utvideo "$film" &
camera=$!
sleep 1.8
write 'sea life'
sleep 0.8
press Return
sleep 1.6
words=$(answers)
read -r row col way length < <(jq -r '.[0] | "\(.places[0] | "\(.row) \(.col) \(.direction)") \(.letters | length)"' <<<"$words")
declare -A key=([E]=Right [S]=Down [SE]=Next [NE]=Prior)
repeat "$row" Down
repeat "$col" Right
press space
repeat $((length - 1)) "${key[$way]}"
press space
sleep 1.1
jq '.[1:]' <<<"$words" | enter
sleep 4
kill -INT "$camera"
wait "$camera" || true
quit

ffmpeg -v error -i "$film" -filter_complex 'split[a][b];[a]palettegen=stats_mode=diff[p];[b][p]paletteuse=dither=none' -f gif - |
    gifsicle -O3 --lossy=20 >docs/images/game.gif

start play --trails --category fruits --seed 1
press Return
answers | jq '.[:-2]' | enter
still 1

start play --cascade --category animals --difficulty normal --seed 1
press Return
still 2

start play --twist lantern --category space --seed 1
press Return
answers | jq '.[:2]' | enter
repeat 3 Next
still 3

start rush --seed 1
press Return
answers | jq '.[:4]' | enter
still 4

ffmpeg -v error -y -i "$scratch/%d.png" -vf 'scale=720:-1:flags=lanczos,tile=2x2:padding=6:color=gray' docs/images/games.png
