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

use crate::tui::canvas::Picture;

/// A terminal that knows these shows all that comes between them at once.
const BEGIN_FRAME: &str = "\x1b[?2026h\x1b[?25l";
const END_FRAME: &str = "\x1b[?2026l";
const SHOW_CURSOR: &str = "\x1b[?25h";
const ERASE_SCREEN: &str = "\x1b[2J";
const ERASE_ROW: &str = "\x1b[2K";

pub fn frame(shown: Option<&Buffer>, picture: &Picture) -> String {
    let Picture { buffer, cursor } = picture;
    let mut pen = FrameWriter { bytes: BEGIN_FRAME.to_owned(), at: None, style: PLAIN };
    let blank;
    let shown = match shown {
        Some(shown) if shown.area == buffer.area => shown,
        _ => {
            pen.bytes.push_str(ERASE_SCREEN);
            blank = Buffer::empty(buffer.area);
            &blank
        }
    };
    let width = usize::from(buffer.area.width).max(1);
    for (y, (old, new)) in shown.content.chunks(width).zip(buffer.content.chunks(width)).enumerate()
    {
        if old == new {
            continue;
        } else if old.iter().chain(new).all(takes_one_column) {
            (0..width).filter(|&x| old[x] != new[x]).for_each(|x| pen.put(x, y, &new[x]));
        } else {
            pen.rewrite_row(y, new);
        }
    }
    pen.take_style(PLAIN);
    let Position { x, y } = cursor.at;
    pen.go_to(x.into(), y.into());
    if cursor.is_visible {
        pen.bytes.push_str(SHOW_CURSOR);
    }
    pen.bytes + END_FRAME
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
    /// Phrases go last, so that one that is wider than we think spills over the gap beside it,
    /// and is not cut short by it.
    fn rewrite_row(&mut self, y: usize, row: &[Cell]) {
        self.go_to(0, y);
        self.take_style(PLAIN);
        self.bytes.push_str(ERASE_ROW);
        let phrases = doubtful_phrases(row);
        let mut cells = row.to_vec();
        for phrase in &phrases {
            cells[phrase.clone()].iter_mut().for_each(|cell| _ = cell.set_symbol(" "));
        }
        cells.iter().enumerate().for_each(|(x, cell)| self.put(x, y, cell));
        for Range { start: mut x, end } in phrases {
            self.go_to(x, y);
            while x < end {
                self.write(&row[x]);
                x += row[x].symbol().width().max(1);
            }
            self.at = None;
        }
    }

    fn put(&mut self, x: usize, y: usize, cell: &Cell) {
        self.go_to(x, y);
        self.write(cell);
        self.at = Some((x + 1, y));
    }

    fn write(&mut self, cell: &Cell) {
        self.take_style((cell.fg, cell.bg, cell.modifier));
        self.bytes.push_str(cell.symbol());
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
        Picture { buffer: Buffer::with_lines(lines.iter().copied()), cursor: Default::default() }
    }

    #[test]
    fn only_what_changed_is_written_and_all_of_it_at_once() {
        let bytes = frame(Some(&picture(&["cat", "dog"]).buffer), &picture(&["cat", "dig"]));
        assert_eq!(bytes, "\x1b[?2026h\x1b[?25l\x1b[2;2Hi\x1b[1;1H\x1b[?2026l");
    }

    #[test]
    fn each_cluster_of_a_grid_is_placed_by_position_and_its_row_is_erased_after_it() {
        let tamil = picture(&["கா  கா  |"]);
        let bytes = frame(None, &tamil);
        assert!(bytes.contains("      |\x1b[1;1Hகா\x1b[1;4Hகா\x1b[1;1H"), "{bytes:?}");
        assert!(frame(Some(&tamil.buffer), &picture(&["      |"])).contains(ERASE_ROW));
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn a_terminal_ends_up_showing_the_last_frame(frames in prop::collection::vec(
            prop::collection::vec((0..12_u16, 0..3_u16, select(vec!["a", "さく", "│", "é b", "  "]), 0..20_u8), 8), 4,
        )) {
            let (mut terminal, mut shown) = (vt100::Parser::new(3.try_into().unwrap(), 14.try_into().unwrap(), 0), None);
            for texts in frames {
                let mut buffer = Buffer::empty(Rect::new(0, 0, 14, 3));
                for (x, y, text, colour) in texts {
                    // Nothing that we draw starts in the second half of a wide letter.
                    let x = x - u16::from(x > 0 && buffer[(x - 1, y)].symbol().width() > 1);
                    buffer.set_string(x, y, text, Color::Indexed(colour));
                }
                let picture = Picture { buffer, cursor: Default::default() };
                terminal.process(frame(shown.as_ref(), &picture).as_bytes());
                for at in picture.buffer.area.positions() {
                    let (ours, theirs) = (&picture.buffer[at], terminal.screen().cell(at.y as _, at.x as _).unwrap());
                    prop_assert_eq!(theirs.contents().trim(), ours.symbol().trim());
                    if let Color::Indexed(index) = ours.fg {
                        prop_assert_eq!(theirs.fgcolor(), vt100::Color::Idx(index));
                    }
                }
                shown = Some(picture.buffer);
            }
        }
    }
}
