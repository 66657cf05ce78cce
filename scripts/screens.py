#!/usr/bin/env python3
"""Plays the real game in a pseudo-terminal, and records it for the README.

    pip install pyte pillow
    cargo build --release && scripts/screens.py

It needs the DejaVu Sans Mono font.
"""
import fcntl, json, os, pty, re, select, struct, subprocess, tempfile, termios, time
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

ROOT = Path(__file__).resolve().parent.parent
BINARY = os.environ.get("WORDSEARCH_BINARY", ROOT / "target/release/wordsearch")
CELL = (10, 20)
FONTS = [ImageFont.truetype(f"DejaVuSansMono{weight}.ttf", 16) for weight in ("", "-Bold")]
# A terminal's own colours, by the names that pyte gives them, one of which it misspells.
DARK = {"fg": "d8dee9", "bg": "1b1e26", "black": "000000", "red": "cd3131", "green": "0dbc79",
        "brown": "e5c510", "blue": "2472c8", "magenta": "bc3fbc", "cyan": "11a8cd", "white": "e5e5e5",
        "brightred": "f14c4c", "brightgreen": "23d18b", "brightbrown": "f5f543", "brightblue": "3b8eea",
        "brightmagenta": "d670d6", "bfightmagenta": "d670d6", "brightcyan": "29b8db", "brightwhite": "ffffff"}
LINES = {"─": "lr", "│": "ud", "━": "lr", "╭": "rd", "╮": "ld", "╰": "ru", "╯": "lu"}
QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
EIGHTHS = " ▁▂▃▄▅▆▇"


class Screen(pyte.Screen):
    """pyte has no faint text, so italics, which the game never uses, stand in for it."""

    def select_graphic_rendition(self, *codes, **options):
        if codes[:2] == (0, 2) or codes[:3] == (0, 1, 2):
            codes = (0, 3, *codes[codes.index(2) + 1:])
        super().select_graphic_rendition(*codes, **options)


class Game:
    def __init__(self, *arguments, size=(80, 24), palette=DARK, **environment):
        self.screen, self.palette, self.frames = Screen(*size), palette, []
        self.stream = pyte.ByteStream(self.screen)
        self.home = tempfile.TemporaryDirectory()
        environment = {**os.environ, "TERM": "xterm-256color", "COLORTERM": "truecolor",
                       "WORDSEARCH_HOME": self.home.name, **environment}
        self.pid, self.terminal = pty.fork()
        if self.pid == 0:
            fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("4H", size[1], size[0], 0, 0))
            os.execve(BINARY, ["wordsearch", *arguments], environment)

    def send(self, keys, seconds=0.15):
        """Presses keys, and keeps each frame that follows for a while."""
        os.write(self.terminal, keys.encode())
        end = time.time() + seconds
        while (left := end - time.time()) > 0:
            if select.select([self.terminal], [], [], left)[0]:
                while select.select([self.terminal], [], [], 0.005)[0]:
                    self.take(os.read(self.terminal, 1 << 16))
                rows = [[self.screen.buffer[y][x] for x in range(self.screen.columns)] for y in range(self.screen.lines)]
                self.frames.append((time.time(), rows))

    def take(self, output):
        """Shows output, and answers the question about the background as a terminal would."""
        if b"\x1b]11;?" in output:
            colour = "/".join(self.palette["bg"][at:at + 2] for at in (0, 2, 4))
            os.write(self.terminal, f"\x1b]11;rgb:{colour}\x07".encode())
        self.stream.feed(output)

    def type(self, word):
        for letter in word:
            self.send(letter, 0.11)

    def quit(self):
        os.write(self.terminal, b"\x03")
        os.waitpid(self.pid, 0)

    def colour(self, name, default):
        name = self.palette[default] if name == "default" else self.palette.get(name, name)
        return tuple(bytes.fromhex(name))

    def picture(self, rows):
        width, height = CELL
        image = Image.new("RGB", (len(rows[0]) * width + 16, len(rows) * height + 16), self.colour("default", "bg"))
        draw = ImageDraw.Draw(image)
        for row, cells in enumerate(rows):
            for col, cell in reversed(list(enumerate(cells))):
                ink, paper = self.colour(cell.fg, "fg"), self.colour(cell.bg, "bg")
                if cell.reverse:
                    ink, paper = paper, ink
                if cell.italics:
                    ink = tuple((11 * a + 9 * b) // 20 for a, b in zip(ink, paper))
                x, y = 8 + col * width, 8 + row * height
                draw.rectangle((x, y, x + width - 1, y + height - 1), paper)
                middle = (x + width // 2, y + height // 2)
                ends = {"l": (x, middle[1]), "r": (x + width, middle[1]), "u": (middle[0], y), "d": (middle[0], y + height)}
                for end in LINES.get(cell.data, ""):
                    draw.line((middle, ends[end]), ink, 3 if cell.data == "━" else 1)
                if cell.data and cell.data in QUADRANTS:
                    for bit in range(4):
                        left, top = x + bit % 2 * (width // 2), y + bit // 2 * (height // 2)
                        if QUADRANTS.index(cell.data) >> bit & 1:
                            draw.rectangle((left, top, left + width // 2 - 1, top + height // 2 - 1), ink)
                elif cell.data and cell.data in EIGHTHS:
                    top = y + height - height * EIGHTHS.index(cell.data) // 8
                    draw.rectangle((x, top, x + width - 1, y + height - 1), ink)
                elif cell.data not in LINES:
                    draw.text((x, y), cell.data, ink, FONTS[cell.bold])
                if cell.strikethrough:
                    draw.line((x, middle[1], x + width, middle[1]), ink)
                if cell.underscore:
                    draw.line((x, y + height - 2, x + width, y + height - 2), ink)
        return image


def answers(home):
    """The words of the game in hand, from the save that a hint has just made."""
    save = max(Path(home, "saves").glob("*.json"), key=os.path.getmtime)
    code = re.findall(r"WS\d-[\w-]+", save.read_text())[-1]
    solved = subprocess.run([BINARY, "print", "-", "--format", "json"], input=code.encode(), capture_output=True, check=True)
    return json.loads(solved.stdout)["words"]


def record(path):
    game = Game(size=(120, 35))
    game.send("", 1.8)
    game.type("sea life")
    game.send("", 0.8)
    game.send("\r", 1.6)
    game.send("!", 1.2)
    hinted, *others = answers(game.home.name)
    place = hinted["places"][0]
    game.type(["\x1b[B"] * place["row"] + ["\x1b[C"] * place["col"] + [" "])
    step = {"E": "\x1b[C", "S": "\x1b[B", "SE": "\x1b[6~", "NE": "\x1b[5~"}[place["direction"]]
    game.type([step] * (len(hinted["letters"]) - 1))
    game.send(" ", 1.1)
    for word in others:
        game.type(word["text"].lower())
        game.send("\r", 0.9)
    game.send("", 2.2)
    game.quit()

    # The last frame of each twentieth of a second is enough, and keeps the file small.
    game.frames = list({int(20 * moment): (moment, rows) for moment, rows in game.frames}.values())
    times = [moment for moment, _ in game.frames]
    durations = [max(20, round(1000 * (after - before))) for before, after in zip(times, times[1:])] + [3000]
    first, *rest = [game.picture(rows) for _, rows in game.frames]
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0, optimize=True)


if __name__ == "__main__":
    record(ROOT / "docs/images/game.gif")
