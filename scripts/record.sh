#!/usr/bin/env bash
# Plays the release build in a real kitty, and records it for the README.
# It needs Debian's kitty, xvfb, libgl1-mesa-dri, fonts-dejavu-core, xdotool, ffmpeg, gifsicle and jq.
set -euo pipefail
cd "$(dirname "$0")/.."
[[ ${1-} == inside ]] || exec xvfb-run --auto-servernum --server-args='-screen 0 1200x700x24' scripts/record.sh inside

game=${WORDSEARCH_BINARY:-target/release/wordsearch}
WORDSEARCH_HOME=$(mktemp -d)
export WORDSEARCH_HOME LIBGL_ALWAYS_SOFTWARE=1
trap 'rm -r "$WORDSEARCH_HOME"' EXIT
film=$WORDSEARCH_HOME/film.mkv

press() { xdotool key --delay 130 "$@"; }
write() { xdotool type --delay 150 "$1"; }
repeat() { for ((done = 0; done < $1; done++)); do press "$2"; done; }

kitty --config NONE -o remember_window_size=no -o initial_window_width=1200 -o initial_window_height=700 \
    -o font_family='DejaVu Sans Mono' -o font_size=12 -o background='#1b1e26' -o foreground='#d8dee9' \
    "$game" 2>/dev/null &
xdotool search --sync --onlyvisible --class kitty windowfocus
sleep 3
ffmpeg -v error -nostdin -f x11grab -draw_mouse 0 -framerate 20 -i "$DISPLAY" -c:v utvideo "$film" &
camera=$!

sleep 1.8
write 'sea life'
sleep 0.8
press Return
sleep 1.6
# A hint makes a save, whose share code gives the answers.
press exclam
sleep 1.2
words=$(grep -oh 'WS[0-9]-[A-Za-z0-9_-]*' "$WORDSEARCH_HOME"/saves/*.json | "$game" print - --format json | jq .words)
read -r row col way length < <(jq -r '.[0] | "\(.places[0] | "\(.row) \(.col) \(.direction)") \(.letters | length)"' <<<"$words")
declare -A key=([E]=Right [S]=Down [SE]=Next [NE]=Prior)
repeat "$row" Down
repeat "$col" Right
press space
repeat $((length - 1)) "${key[$way]}"
press space
sleep 1.1
jq -r '.[1:][].text | ascii_downcase' <<<"$words" | while read -r word; do
    write "$word"
    press Return
    sleep 0.9
done
sleep 4
kill -INT "$camera"
wait "$camera" || true
press ctrl+c
wait

ffmpeg -v error -i "$film" -filter_complex 'split[a][b];[a]palettegen=stats_mode=diff[p];[b][p]paletteuse=dither=none' -f gif - |
    gifsicle -O3 --lossy=20 >docs/images/game.gif
