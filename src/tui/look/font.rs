//! Large letters and digits, in dots that are a column wide and half a row high.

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
#[rustfmt::skip]
const FIGURES: [&str; 5] = [
    "### ##. ### ### #.# ### ### ### ### ### . ... ...",
    "#.# .#. ..# ..# #.# #.. #.. ..# #.# #.# # ... ...",
    "#.# .#. ### .## ### ### ### ..# ### ### . #.# ###",
    "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# # .#. ...",
    "### ### ### ### ..# ### ### ..# ### ### . #.# ...",
];

/// The character with these of its quadrants filled, in reading order.
pub fn quadrants(filled: [bool; 4]) -> &'static str {
    const BLOCKS: [&str; 16] =
        [" ", "▘", "▝", "▀", "▖", "▌", "▞", "▛", "▗", "▚", "▐", "▜", "▄", "▙", "▟", "█"];
    BLOCKS[(0..4).map(|bit| usize::from(filled[bit]) << bit).sum::<usize>()]
}

#[derive(Clone, Copy)]
pub struct Glyph([&'static str; 5]);

impl Glyph {
    pub fn width(self) -> usize {
        self.0[0].len()
    }

    /// Which quadrants of the character at a column and a row are filled, in reading order, if a
    /// dot is `scale` columns wide.
    pub fn quadrants(self, x: u16, y: u16, scale: u16) -> [bool; 4] {
        [2 * y, 2 * y, 2 * y + 1, 2 * y + 1].map(|half_row| {
            let row = self.0.get(usize::from(half_row / scale));
            row.is_some_and(|row| row.as_bytes()[usize::from(x / scale)] == b'#')
        })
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

/// Only the digits and `:×-` have one.
pub fn figure(figure: char) -> Option<Glyph> {
    let nth = "0123456789:×-".chars().position(|name| name == figure)?;
    Some(Glyph(FIGURES.map(|row| row.split(' ').nth(nth).unwrap_or_default())))
}
