//! The looks. None needs true colour, and in each of them the cursor, a selection, a found word
//! and a hint differ by more than their colour.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};

use crate::store::ThemeName;

/// Backgrounds for found words, all light enough for black letters. The terminal's own palette
/// has only three that are sure to be, and those come first.
pub const WORD_COLOURS: [u8; 18] =
    [2, 3, 6, 212, 111, 215, 183, 151, 210, 159, 229, 147, 180, 218, 149, 109, 176, 250];
const PASTELS: [u8; 18] =
    [114, 221, 117, 212, 215, 147, 80, 210, 149, 183, 223, 110, 157, 180, 218, 159, 176, 250];
const BRIGHTS: [u8; 18] =
    [46, 226, 51, 213, 214, 123, 156, 219, 220, 159, 190, 217, 86, 223, 183, 118, 153, 252];
/// Near the palette of Okabe and Ito, and then its tints. Neighbours differ in lightness too.
const SAFE: [u8; 18] =
    [214, 117, 227, 36, 175, 33, 202, 252, 223, 153, 178, 115, 218, 69, 173, 230, 109, 246];
const BLACK: Color = Color::Indexed(16);

#[derive(Clone, Debug)]
pub struct Theme {
    /// Under everything.
    pub base: Style,
    pub muted: Style,
    pub accent: Style,
    pub good: Style,
    pub bad: Style,
    /// The row in hand in a menu, and the live selection in the grid.
    pub chosen: Style,
    /// Empty when there is to be no colour.
    words: &'static [u8],
    is_ascii: bool,
}

impl Theme {
    /// With `no_color`, crossterm would wipe the bold and the reverse from any coloured cell
    /// too, so no colour is set at all.
    pub fn new(name: ThemeName, no_color: bool) -> Self {
        let plain = Style::new();
        let monochrome = Self {
            base: plain,
            muted: plain.dim(),
            accent: plain.bold(),
            good: plain.bold(),
            bad: plain.bold(),
            chosen: plain.reversed().bold(),
            words: &[],
            is_ascii: name == ThemeName::Ascii,
        };
        let fg = |index| plain.fg(Color::Indexed(index));
        let coloured = |[accent, good, bad]: [u8; 3], words| Self {
            accent: fg(accent).bold(),
            good: fg(good).bold(),
            bad: fg(bad).bold(),
            words,
            ..monochrome.clone()
        };
        let painted = |[text, back, muted]: [u8; 3], theme: Self| Self {
            base: fg(text).bg(Color::Indexed(back)),
            muted: fg(muted),
            chosen: fg(text).bg(Color::Indexed(back)).reversed().bold(),
            ..theme
        };
        match name {
            _ if no_color => monochrome,
            ThemeName::Monochrome => monochrome,
            ThemeName::Terminal | ThemeName::Ascii => coloured([5, 2, 1], &WORD_COLOURS),
            ThemeName::Dark => painted([253, 234, 245], coloured([111, 114, 210], &PASTELS)),
            ThemeName::Light => painted([235, 231, 242], coloured([25, 28, 160], &PASTELS)),
            ThemeName::HighContrast => painted([231, 16, 231], coloured([226, 46, 217], &BRIGHTS)),
            ThemeName::ColorBlind => coloured([32, 32, 166], &SAFE),
        }
    }

    pub fn has_colour(&self) -> bool {
        !self.words.is_empty()
    }

    fn word_colour(&self, index: usize) -> Option<Color> {
        Some(Color::Indexed(self.words[index.checked_rem(self.words.len())?]))
    }

    /// The letters of a found word, in the grid and in the list alike.
    pub fn word(&self, index: usize) -> Style {
        match self.word_colour(index) {
            Some(colour) => Style::new().fg(BLACK).bg(colour),
            None => Style::new().reversed(),
        }
    }

    /// The strokes that join a found word's letters.
    pub fn stroke(&self, index: usize) -> Style {
        self.word_colour(index).map_or(Style::new(), |colour| Style::new().fg(colour).bold())
    }

    /// The live selection. Without colour, reverse video is taken by the found words.
    pub fn selection(&self) -> Style {
        if self.has_colour() { self.chosen } else { Style::new().bold().underlined() }
    }

    pub fn missed(&self) -> Style {
        self.bad.underlined()
    }

    /// The last step of drawing: the ASCII look swaps every symbol, and leaves the letters.
    pub fn finish(&self, buffer: &mut Buffer) {
        for cell in buffer.content.iter_mut().filter(|_| self.is_ascii) {
            if let Some(symbol) =
                cell.symbol().chars().next().filter(|c| !c.is_ascii() && !c.is_alphanumeric())
            {
                cell.set_char(ascii_for(symbol));
            }
        }
    }
}

fn ascii_for(symbol: char) -> char {
    match symbol {
        '─' | '·' | '–' => '-',
        '━' => '=',
        '│' | '┃' => '|',
        '╭' | '╮' | '╰' | '╯' | '🟨' => '+',
        '╲' | '↘' | '↖' => '\\',
        '╱' | '↗' | '↙' => '/',
        '→' | '›' | '▸' => '>',
        '←' | '‹' | '◂' => '<',
        '↑' | '▴' => '^',
        '↓' | '▾' => 'v',
        '×' | '✗' => 'x',
        '…' => '~',
        '⬜' => '.',
        '▁'..='█' | '🟩' => '#',
        _ => '*',
    }
}
