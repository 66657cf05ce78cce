//! What the terminal has said that it can do, and whether the game therefore draws in pixels.

use std::ops::RangeInclusive;

use super::colour::Rgb;
use crate::store::Graphics;

/// No real character is outside these sizes, in pixels.
const WIDTHS: RangeInclusive<u16> = 3..=64;
const HEIGHTS: RangeInclusive<u16> = 6..=128;

/// Ribbons, their crossings and smooth letters take this many colours at the least.
const FEWEST_COLOURS: u16 = 16;

/// The size of a character, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellSize([u16; 2]);

impl CellSize {
    /// That of a VT340, which Windows Terminal has too.
    pub const USUAL: Self = Self([10, 20]);

    pub fn new(width: u16, height: u16) -> Option<Self> {
        (WIDTHS.contains(&width) && HEIGHTS.contains(&height)).then_some(Self([width, height]))
    }

    pub fn width(self) -> u16 {
        self.0[0]
    }

    pub fn height(self) -> u16 {
        self.0[1]
    }

    pub fn sides(self) -> [f32; 2] {
        self.0.map(f32::from)
    }
}

/// Something that the terminal has said about itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    #[cfg_attr(not(unix), allow(dead_code, reason = "it is asked only on Unix"))]
    Background(Rgb),
    /// The wait for answers is over.
    NoMore,
    Cell(CellSize),
    /// The same, from the system, which may count the window's padding in.
    MeasuredCell(CellSize),
    /// It has told the size of its window, which iTerm2 does in points, as it does the mouse.
    WindowSize,
    /// It can tell where the mouse is to the pixel.
    FineMouse,
    SixelColours(u16),
    /// The widest and the highest that a sixel picture may be.
    SixelSize([u16; 2]),
    Kitty,
    /// Every terminal gives its device attributes.
    Attributes {
        has_sixel: bool,
    },
    /// It has read all that was sent before it was asked for this.
    Receipt,
    /// Its window has come to the front.
    Focused,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Abilities {
    /// tmux and its like may offer sixel, though the terminal that shows them has none.
    pub is_multiplexer: bool,
    cell: Option<CellSize>,
    measured_cell: Option<CellSize>,
    may_count_in_points: bool,
    has_fine_mouse: bool,
    has_kitty: bool,
    has_sixel: bool,
    sixel_colours: Option<u16>,
    sixel_size: Option<[u16; 2]>,
}

/// How pictures reach the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pixels {
    pub protocol: Protocol,
    pub cell: CellSize,
    /// If the mouse is known only to the character, cells must keep to the characters' edges.
    pub has_fine_mouse: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Kitty,
    Sixel { colours: u16, largest: [u16; 2] },
}

impl Abilities {
    /// Before any answer. It goes by the environment, which `variable` reads.
    pub fn of(variable: impl Fn(&str) -> Option<String>) -> Self {
        let term = variable("TERM").unwrap_or_default();
        let is_multiplexer = ["tmux", "screen"].iter().any(|name| term.starts_with(name))
            || ["TMUX", "STY", "ZELLIJ"].iter().any(|name| variable(name).is_some());
        Self { is_multiplexer, ..Self::default() }
    }

    pub fn note(&mut self, answer: Answer) {
        match answer {
            Answer::Cell(cell) => self.cell = Some(cell),
            Answer::MeasuredCell(cell) => self.measured_cell = Some(cell),
            Answer::WindowSize => self.may_count_in_points = true,
            Answer::FineMouse => self.has_fine_mouse = true,
            Answer::SixelColours(colours) => self.sixel_colours = Some(colours),
            Answer::SixelSize(size) => self.sixel_size = Some(size),
            Answer::Kitty => self.has_kitty = true,
            Answer::Attributes { has_sixel } => self.has_sixel = has_sixel,
            Answer::Background(_) | Answer::NoMore | Answer::Receipt | Answer::Focused => {}
        }
    }

    /// The choices that are sure to show a board. Sent to a terminal that lacks it, a picture may
    /// be printed as text.
    pub fn choices(&self) -> Vec<Graphics> {
        let is_offered = |choice: &Graphics| match choice {
            Graphics::Auto | Graphics::Off => true,
            Graphics::Kitty => self.has_kitty,
            Graphics::Sixel => self.has_sixel,
        };
        Graphics::ALL.into_iter().filter(is_offered).collect()
    }

    pub fn pixels(&self, wanted: Graphics) -> Option<Pixels> {
        let (cell, colours) = (self.cell.or(self.measured_cell), self.sixel_colours.unwrap_or(256));
        let largest = self.sixel_size.unwrap_or([u16::MAX; 2]);
        let sixel = Protocol::Sixel { colours: colours.clamp(FEWEST_COLOURS, 256), largest };
        // Sixel is not scaled to its characters, so their size must be known.
        let fits = |cell: CellSize| cell.width() <= largest[0] && cell.height() <= largest[1];
        let has_sixel = self.has_sixel && colours >= FEWEST_COLOURS && cell.is_some_and(fits);
        let protocol = match wanted {
            Graphics::Kitty => Protocol::Kitty,
            Graphics::Sixel => sixel,
            Graphics::Auto if self.is_multiplexer => return None,
            Graphics::Auto if self.has_kitty => Protocol::Kitty,
            Graphics::Auto if has_sixel => sixel,
            Graphics::Auto | Graphics::Off => return None,
        };
        let cell_of_mouse = self.cell.or(cell.filter(|_| !self.may_count_in_points));
        let has_fine_mouse = self.has_fine_mouse && cell_of_mouse.is_some();
        Some(Pixels { protocol, cell: cell.unwrap_or(CellSize::USUAL), has_fine_mouse })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CELL: Answer = Answer::Cell(CellSize([9, 18]));
    const SIXEL: Answer = Answer::Attributes { has_sixel: true };

    fn after(term: &str, answers: &[Answer], wanted: Graphics) -> Option<Pixels> {
        let mut abilities = Abilities::of(|name| (name == "TERM").then(|| term.to_owned()));
        answers.iter().for_each(|&answer| abilities.note(answer));
        abilities.pixels(wanted)
    }

    #[test]
    fn pixels_are_the_default_only_where_the_terminal_offers_them() {
        let sixel = |colours| Some(Protocol::Sixel { colours, largest: [u16::MAX; 2] });
        let cases: [(&str, &[Answer], _); 9] = [
            ("xterm-kitty", &[], None),
            ("foot", &[CELL, Answer::Attributes { has_sixel: false }], None),
            ("xterm", &[CELL, Answer::Kitty, SIXEL], Some(Protocol::Kitty)),
            ("xterm", &[CELL, SIXEL], sixel(256)),
            ("xterm", &[CELL, Answer::SixelColours(1024), SIXEL], sixel(256)),
            ("xterm", &[CELL, Answer::SixelColours(4), SIXEL], None),
            ("xterm", &[CELL, Answer::SixelSize([0, 0]), SIXEL], None),
            ("xterm", &[SIXEL], None),
            ("tmux-256color", &[CELL, Answer::Kitty, SIXEL], None),
        ];
        for (term, answers, protocol) in cases {
            let pixels = after(term, answers, Graphics::Auto);
            assert_eq!(pixels.map(|it| it.protocol), protocol, "{term} {answers:?}");
        }
    }

    #[test]
    fn the_setting_overrules_the_terminal() {
        assert_eq!(after("xterm", &[CELL, Answer::Kitty], Graphics::Off), None);
        let forced = after("screen", &[], Graphics::Kitty).unwrap();
        assert_eq!((forced.protocol, forced.cell), (Protocol::Kitty, CellSize::USUAL));
        let sixel = after("xterm", &[Answer::Kitty], Graphics::Sixel).unwrap();
        assert!(matches!(sixel.protocol, Protocol::Sixel { .. }));
    }

    #[test]
    fn the_mouse_counts_in_pixels_only_if_a_cell_is_known_in_the_same_pixels() {
        let (measured, window) = (Answer::MeasuredCell(CellSize([18, 36])), Answer::WindowSize);
        let cases: [(&[Answer], _); 4] = [
            (&[CELL, measured, window], (9, true)),
            (&[measured], (18, true)),
            (&[measured, window], (18, false)),
            (&[], (10, false)),
        ];
        for (answers, expected) in cases {
            let answers = [answers, &[Answer::FineMouse]].concat();
            let pixels = after("xterm", &answers, Graphics::Kitty).unwrap();
            assert_eq!((pixels.cell.width(), pixels.has_fine_mouse), expected, "{answers:?}");
        }
    }
}
