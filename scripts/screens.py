#!/usr/bin/env python3
"""Plays the real game in a pseudo-terminal, and records it for the README.

    pip install pyte pillow
    cargo build --release && scripts/screens.py

It needs the DejaVu Sans Mono font.
"""
import fcntl, json, os, pty, select, struct, subprocess, tempfile, termios, time
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

ROOT = Path(__file__).resolve().parent.parent
BINARY = os.environ.get("WORDSEARCH_BINARY", ROOT / "target/release/wordsearch")
CELL = (10, 21)
FONTS = [ImageFont.truetype(f"DejaVuSansMono{weight}.ttf", 17) for weight in ("", "-Bold")]
# A terminal's own colours, by the values that pyte gives for the first sixteen.
DARK = {"fg": "d8dee9", "bg": "1b1e26", "cd0000": "f07178", "00cd00": "8fd694", "cdcd00": "f2cd6b",
        "cd00cd": "c9a0f5", "00cdcd": "6fd3df", "ff0000": "ff9a9f", "5c5cff": "8fb4ff", "ff00ff": "f5a8de"}
LINES = {"─": "lr", "│": "ud", "━": "lr", "╭": "rd", "╮": "ld", "╰": "ru", "╯": "lu"}


class Screen(pyte.Screen):
    """pyte has no faint text, so italics, which the game never uses, stand in for it."""

    def select_graphic_rendition(self, *codes, **options):
        codes = {(2,): (3,), (22,): (22, 23)}.get(codes, codes)
        super().select_graphic_rendition(*codes, **options)


class Game:
    def __init__(self, *arguments, size=(80, 24), palette=DARK, **environment):
        self.screen, self.palette, self.frames = Screen(*size), palette, []
        self.stream = pyte.ByteStream(self.screen)
        self.home = tempfile.TemporaryDirectory()
        environment = {**os.environ, "TERM": "xterm-256color", "WORDSEARCH_HOME": self.home.name, **environment}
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
                    self.stream.feed(os.read(self.terminal, 1 << 16))
                rows = [[self.screen.buffer[y][x] for x in range(self.screen.columns)] for y in range(self.screen.lines)]
                self.frames.append((time.time(), rows))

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
                if cell.data not in LINES:
                    draw.text((x, y), cell.data, ink, FONTS[cell.bold])
                if cell.underscore:
                    draw.line((x, y + height - 2, x + width, y + height - 2), ink)
        return image


def answers(home):
    """The words of the game in hand, from the save that a hint has just made."""
    code = json.loads(next(Path(home, "saves").glob("*.json")).read_text())["puzzle"]
    solved = subprocess.run([BINARY, "print", "-", "--format", "json"], input=code.encode(), capture_output=True, check=True)
    return json.loads(solved.stdout)["words"]


def record(path):
    game = Game()
    game.send("", 1.8)
    for key in "jjkk":
        game.send(key, 0.4)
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
    game.send("", 1.5)
    game.quit()

    times = [moment for moment, _ in game.frames]
    durations = [max(20, round(1000 * (after - before))) for before, after in zip(times, times[1:])] + [3000]
    first, *rest = [game.picture(rows) for _, rows in game.frames]
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0, optimize=True)


if __name__ == "__main__":
    record(ROOT / "docs/images/game.gif")
