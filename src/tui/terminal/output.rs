//! A frame, as the bytes that turn the last one into it.
//!
//! Terminals disagree about the width of a cluster such as कि or கா, so nothing is ever placed by
//! where one of those left the cursor, and a row that had one is erased before it is written again.

use std::fmt::Write;
use std::ops::Range;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

use super::pictures::Pictures;
use crate::tui::canvas::Picture;
use crate::tui::look::{Pixels, Rgb};
use crate::tui::pixels::is_picture;

/// A terminal that knows these shows all that comes between them at once.
const BEGIN_FRAME: &str = "\x1b[?2026h\x1b[?25l";
const END_FRAME: &str = "\x1b[?2026l";
const SHOW_CURSOR: &str = "\x1b[?25h";
pub const ERASE_SCREEN: &str = "\x1b[2J";

/// What the terminal shows.
#[derive(Default)]
pub struct Screen {
    /// Its text, if we can be sure of that.
    text: Option<Buffer>,
    /// How its pictures were sent, and on what background.
    medium: Option<(Pixels, Rgb)>,
    pictures: Pictures,
    has_sent_pictures: bool,
}

impl Screen {
    /// Makes the next frame start from a blank screen.
    pub fn forget(&mut self) {
        self.text = None;
    }

    /// Makes the next frame send them all again, over whatever is left of them.
    pub fn forget_sixel(&mut self) {
        self.pictures.forget_sixel();
    }

    /// Whether the last frame did.
    pub fn has_sent_pictures(&self) -> bool {
        self.has_sent_pictures
    }

    pub fn frame(&mut self, Picture { buffer, drawing, cursor }: Picture) -> String {
        let mut pen = FrameWriter { bytes: BEGIN_FRAME.to_owned(), at: None, style: PLAIN };
        let medium = drawing.as_ref().map(|drawing| (drawing.pixels, drawing.background));
        let is_alike = std::mem::replace(&mut self.medium, medium) == medium;
        let shown = self.text.take().filter(|shown| is_alike && shown.area == buffer.area);
        let shown = shown.unwrap_or_else(|| {
            self.pictures.forget(&mut pen.bytes);
            pen.bytes.push_str(ERASE_SCREEN);
            Buffer::empty(buffer.area)
        });
        pen.change(&shown, &buffer);
        let text = pen.bytes.len();
        if let Some(drawing) = &drawing {
            self.pictures.update(&shown, &buffer, drawing, &mut pen.bytes);
            pen.at = None;
        }
        (self.text, self.has_sent_pictures) = (Some(buffer), pen.bytes.len() > text);
        let Position { x, y } = cursor.at;
        pen.go_to(x.into(), y.into());
        if cursor.is_visible {
            pen.bytes.push_str(SHOW_CURSOR);
        }
        pen.bytes + END_FRAME
    }
}

/// Whether every terminal agrees that it does.
fn takes_one_column(cell: &Cell) -> bool {
    let symbol = cell.symbol();
    symbol.len() == 1 || (symbol.chars().nth(1).is_none() && symbol.width() == 1)
}

/// The stretches of words, a space apart, that hold a cluster of doubtful width.
fn doubtful_phrases(row: &[Cell]) -> Vec<Range<usize>> {
    let is_text = |x: usize| {
        row.get(x).is_some_and(|cell| {
            !takes_one_column(cell) || cell.symbol().starts_with(char::is_alphanumeric)
        })
    };
    let (mut phrases, mut x) = (Vec::new(), 0);
    while x < row.len() {
        let start = x;
        while is_text(x) || (x > start && is_text(x + 1) && row[x].symbol() == " ") {
            x = (x + row[x].symbol().width().max(1)).min(row.len());
        }
        if !row[start..x].iter().all(takes_one_column) {
            phrases.push(start..x);
        }
        x += 1;
    }
    phrases
}

type CellStyle = (Color, Color, Modifier);

const PLAIN: CellStyle = (Color::Reset, Color::Reset, Modifier::empty());
const MODIFIERS: [(Modifier, &str); 6] = [
    (Modifier::BOLD, ";1"),
    (Modifier::DIM, ";2"),
    (Modifier::ITALIC, ";3"),
    (Modifier::UNDERLINED, ";4"),
    (Modifier::REVERSED, ";7"),
    (Modifier::CROSSED_OUT, ";9"),
];

struct FrameWriter {
    bytes: String,
    /// Where the terminal's cursor is, if we can be sure of that.
    at: Option<(usize, usize)>,
    style: CellStyle,
}

impl FrameWriter {
    fn change(&mut self, old: &Buffer, new: &Buffer) {
        let width = usize::from(new.area.width).max(1);
        for (y, (old, new)) in old.content.chunks(width).zip(new.content.chunks(width)).enumerate()
        {
            if old == new {
                continue;
            } else if old.iter().chain(new).all(takes_one_column) {
                (0..width).filter(|&x| old[x] != new[x]).for_each(|x| self.put(x, y, &new[x]));
            } else {
                self.rewrite_row(y, old, new);
            }
        }
        self.take_style(PLAIN);
    }

    /// Phrases go last, so that one that is wider than we think spills over the gap beside it,
    /// and is not cut short by it.
    fn rewrite_row(&mut self, y: usize, old: &[Cell], row: &[Cell]) {
        let stays: Vec<_> =
            old.iter().zip(row).map(|(old, new)| old == new && is_picture(new)).collect();
        self.erase_around(&stays, y);
        let phrases = doubtful_phrases(row);
        let mut cells = row.to_vec();
        for phrase in &phrases {
            cells[phrase.clone()].iter_mut().for_each(|cell| _ = cell.set_symbol(" "));
        }
        (0..cells.len()).filter(|&x| !stays[x]).for_each(|x| self.put(x, y, &cells[x]));
        for Range { start: mut x, end } in phrases {
            self.go_to(x, y);
            while x < end {
                self.write(&row[x]);
                x += row[x].symbol().width().max(1);
            }
            self.at = None;
        }
    }

    /// Erases a row, but for the characters whose picture stays.
    fn erase_around(&mut self, stays: &[bool], y: usize) {
        self.take_style(PLAIN);
        let mut x = 0;
        for alike in stays.chunk_by(PartialEq::eq) {
            if !alike[0] {
                self.go_to(x, y);
                let _ = write!(self.bytes, "\x1b[{}X", alike.len());
            }
            x += alike.len();
        }
    }

    fn put(&mut self, x: usize, y: usize, cell: &Cell) {
        self.go_to(x, y);
        self.write(cell);
        self.at = Some((x + 1, y));
    }

    fn write(&mut self, cell: &Cell) {
        self.take_style((cell.fg, cell.bg, cell.modifier));
        self.bytes.push_str(if is_picture(cell) { " " } else { cell.symbol() });
    }

    fn go_to(&mut self, x: usize, y: usize) {
        if self.at.replace((x, y)) != Some((x, y)) {
            let _ = write!(self.bytes, "\x1b[{};{}H", y + 1, x + 1);
        }
    }

    fn take_style(&mut self, style: CellStyle) {
        if std::mem::replace(&mut self.style, style) == style {
            return;
        }
        let (ink, paper, modifiers) = style;
        self.bytes.push_str("\x1b[0");
        self.bytes.extend(MODIFIERS.iter().filter(|m| modifiers.contains(m.0)).map(|m| m.1));
        self.take_colour(30, ink);
        self.take_colour(40, paper);
        self.bytes.push('m');
    }

    /// The first sixteen colours go by the codes that a terminal with no others knows.
    fn take_colour(&mut self, layer: u8, colour: Color) {
        let _ = match colour {
            Color::Indexed(index @ ..8) => write!(self.bytes, ";{}", layer + index),
            Color::Indexed(index @ ..16) => write!(self.bytes, ";{}", layer + 52 + index),
            Color::Indexed(index) => write!(self.bytes, ";{};5;{index}", layer + 8),
            Color::Rgb(red, green, blue) => {
                write!(self.bytes, ";{};2;{red};{green};{blue}", layer + 8)
            }
            // The themes name no colour, so all that is left is the terminal's own.
            _ => Ok(()),
        };
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;
    use ratatui::layout::Rect;

    use super::*;
    use crate::puzzle::testing::seeded;

    fn picture(lines: &[&str]) -> Picture {
        Picture {
            buffer: Buffer::with_lines(lines.iter().copied()),
            drawing: None,
            cursor: Default::default(),
        }
    }

    #[test]
    fn only_what_changed_is_written_and_all_of_it_at_once() {
        let mut screen = Screen::default();
        screen.frame(picture(&["cat", "dog"]));
        let bytes = screen.frame(picture(&["cat", "dig"]));
        assert_eq!(bytes, "\x1b[?2026h\x1b[?25l\x1b[2;2Hi\x1b[1;1H\x1b[?2026l");
    }

    #[test]
    fn each_cluster_of_a_grid_is_placed_by_position_and_its_row_is_erased_after_it() {
        let mut screen = Screen::default();
        let bytes = screen.frame(picture(&["கா  கா  |"]));
        assert!(bytes.contains("      |\x1b[1;1Hகா\x1b[1;4Hகா\x1b[1;1H"), "{bytes:?}");
        assert!(screen.frame(picture(&["      |"])).contains("\x1b[1;1H\x1b[7X"));
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn a_terminal_ends_up_showing_the_last_frame(frames in prop::collection::vec(
            prop::collection::vec((0..12_u16, 0..3_u16, select(vec!["a", "さく", "│", "é b", "  "]), 0..20_u8), 8), 4,
        )) {
            let (mut terminal, mut screen) = (vt100::Parser::new(3.try_into().unwrap(), 14.try_into().unwrap(), 0), Screen::default());
            for texts in frames {
                let mut buffer = Buffer::empty(Rect::new(0, 0, 14, 3));
                for (x, y, text, colour) in texts {
                    // Nothing that we draw starts in the second half of a wide letter.
                    let x = x - u16::from(x > 0 && buffer[(x - 1, y)].symbol().width() > 1);
                    buffer.set_string(x, y, text, Color::Indexed(colour));
                }
                let picture = Picture { buffer: buffer.clone(), drawing: None, cursor: Default::default() };
                terminal.process(screen.frame(picture).as_bytes());
                for at in buffer.area.positions() {
                    let (ours, theirs) = (&buffer[at], terminal.screen().cell(at.y as _, at.x as _).unwrap());
                    prop_assert_eq!(theirs.contents().trim(), ours.symbol().trim());
                    if let Color::Indexed(index) = ours.fg {
                        prop_assert_eq!(theirs.fgcolor(), vt100::Color::Idx(index));
                    }
                }
            }
        }
    }
}
