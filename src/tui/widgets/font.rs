//! Large letters and digits, in dots that are a column wide and half a row high.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::cells;
use crate::tui::canvas::Canvas;

/// Each font is five rows of dots, with a space after each glyph.
#[rustfmt::skip]
const A_TO_M: [&str; 5] = [
    ".###. ####. .#### ####. ##### ##### .#### #...# .###. ....# #...# #.... #...#",
    "#...# #...# #.... #...# #.... #.... #.... #...# ..#.. ....# #..#. #.... ##.##",
    "##### ####. #.... #...# ####. ####. #..## ##### ..#.. ....# ###.. #.... #.#.#",
    "#...# #...# #.... #...# #.... #.... #...# #...# ..#.. #...# #..#. #.... #...#",
    "#...# ####. .#### ####. ##### #.... .###. #...# .###. .###. #...# ##### #...#",
];
#[rustfmt::skip]
const N_TO_Z: [&str; 5] = [
    "#...# .###. ####. .###. ####. .#### ##### #...# #...# #...# #...# #...# #####",
    "##..# #...# #...# #...# #...# #.... ..#.. #...# #...# #...# .#.#. .#.#. ...#.",
    "#.#.# #...# ####. #...# ####. .###. ..#.. #...# #...# #.#.# ..#.. ..#.. ..#..",
    "#..## #...# #.... #..#. #..#. ....# ..#.. #...# .#.#. ##.## .#.#. ..#.. .#...",
    "#...# .###. #.... .##.# #...# ####. ..#.. .###. ..#.. #...# #...# ..#.. #####",
];
const FIGURE_NAMES: &str = "0123456789:×-";
#[rustfmt::skip]
const FIGURES: [&str; 5] = [
    "### ##. ### ### #.# ### ### ### ### ### . ... ...",
    "#.# .#. ..# ..# #.# #.. #.. ..# #.# #.# # ... ...",
    "#.# .#. ### .## ### ### ### ..# ### ### . #.# ###",
    "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# # .#. ...",
    "### ### ### ### ..# ### ### ..# ### ### . #.# ...",
];

/// The character with these of its quadrants inked, in reading order.
pub fn quadrants(inked: [bool; 4]) -> &'static str {
    const BLOCKS: [&str; 16] =
        [" ", "▘", "▝", "▀", "▖", "▌", "▞", "▛", "▗", "▚", "▐", "▜", "▄", "▙", "▟", "█"];
    BLOCKS[(0..4).map(|bit| usize::from(inked[bit]) << bit).sum::<usize>()]
}

#[derive(Clone, Copy)]
pub struct Glyph([&'static str; 5]);

impl Glyph {
    fn has_dot(self, x: u16, y: u16) -> bool {
        self.0.get(usize::from(y)).and_then(|row| row.as_bytes().get(usize::from(x))) == Some(&b'#')
    }

    /// Which quadrants of the character at a column and a row are inked, in reading order.
    pub fn quadrants(self, x: u16, y: u16) -> [bool; 4] {
        let [top, bottom] = [2 * y, 2 * y + 1].map(|y| self.has_dot(x, y));
        [top, top, bottom, bottom]
    }
}

/// Only the 26 plain capitals have one.
pub fn letter(letter: &str) -> Option<Glyph> {
    let (font, nth) = match *letter.as_bytes() {
        [capital @ b'A'..=b'M'] => (A_TO_M, usize::from(capital - b'A')),
        [capital @ b'N'..=b'Z'] => (N_TO_Z, usize::from(capital - b'N')),
        _ => return None,
    };
    Some(Glyph(font.map(|row| &row[6 * nth..][..5])))
}

/// A time or a score, drawn large.
pub struct Figures<'a> {
    pub text: &'a str,
    /// The width of a dot, in columns.
    pub scale: u16,
}

impl Figures<'_> {
    fn glyphs(&self) -> impl Iterator<Item = Glyph> {
        let nths =
            self.text.chars().filter_map(|c| FIGURE_NAMES.chars().position(|name| name == c));
        nths.map(|nth| Glyph(FIGURES.map(|row| row.split(' ').nth(nth).unwrap_or_default())))
    }

    fn width_of(&self, glyph: Glyph) -> u16 {
        cells(glyph.0[0].len()) * self.scale
    }

    pub fn width(&self) -> u16 {
        let with_gaps: u16 = self.glyphs().map(|glyph| self.width_of(glyph) + self.scale).sum();
        with_gaps.saturating_sub(self.scale)
    }

    pub fn height(&self) -> u16 {
        (5 * self.scale).div_ceil(2)
    }

    pub fn draw(&self, mut at: Position, style: Style, canvas: &mut Canvas) {
        // A bold block leaves seams in some terminals.
        let style = style.not_bold();
        for glyph in self.glyphs() {
            for Position { x, y } in
                Rect::new(0, 0, self.width_of(glyph), self.height()).positions()
            {
                let has_dot = |half_row| glyph.has_dot(x / self.scale, half_row / self.scale);
                let (top, bottom) = (has_dot(2 * y), has_dot(2 * y + 1));
                let block = quadrants([top, top, bottom, bottom]);
                canvas.put(Position::new(at.x + x, at.y + y), block, style);
            }
            at.x += self.width_of(glyph) + self.scale;
        }
    }
}
