//! The panel of words to find.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::{cells, inside, mark_more, panel};
use crate::game::{Game, Hint, Mode, WordIndex};
use crate::puzzle::Direction;
use crate::tui::theme::Theme;
use crate::words::text;

/// The columns of a line that go to the tick before a word and the count or arrow after it.
const TRIMMINGS: usize = 7;
const WIDEST_WORD: usize = 28;
const WIDEST_CLUE: usize = 36;

/// How the list is laid out. It depends on the words alone, so nothing moves as they are found.
#[derive(Clone, Copy, Debug)]
pub struct ListShape {
    items: usize,
    word_width: usize,
    clue_width: usize,
    /// The widest that a word and its own clue are together.
    pair_width: usize,
    /// Whether there are blanks, which read best with spaces between them.
    has_blanks: bool,
}

/// A shape in a panel of some size.
struct Arrangement {
    columns: usize,
    column_width: usize,
    /// The width for a word, before any clue beside it.
    word_width: usize,
    is_spaced: bool,
    /// Two if clues go under their words, or there is room for air.
    lines_each: usize,
    clue_below: bool,
    /// Whether clues share a line that has no room for a column of them.
    is_crowded: bool,
}

impl ListShape {
    pub fn of(game: &Game) -> Self {
        let entries = || game.indexed_words().map(|(_, word)| word.entry());
        let has_blanks = game.mode() == Mode::Hunt;
        let clues = entries().filter_map(|entry| entry.clue()).map(|clue| clue.width() + 1);
        Self {
            items: entries().count(),
            word_width: entries()
                .map(|entry| entry.text().width().max(entry.len()))
                .max()
                .unwrap_or(0)
                .min(WIDEST_WORD),
            clue_width: clues.max().unwrap_or(0).min(WIDEST_CLUE),
            pair_width: entries()
                .map(|entry| entry.text().width() + entry.clue().map_or(0, |clue| clue.width()))
                .max()
                .unwrap_or(0),
            has_blanks,
        }
    }

    /// The panel's least width when it has this many rows, and the width it would like.
    pub fn widths(&self, rows: u16) -> (u16, u16) {
        let rows = usize::from(rows.saturating_sub(2)).max(1);
        let word = TRIMMINGS + self.word_width;
        let least = if 2 * self.items <= rows {
            word.max(self.clue_width + 2)
        } else {
            word + self.clue_width
        };
        let spaced = word + self.clue_width + if self.has_blanks { self.word_width } else { 0 };
        (cells(least + 4), cells((spaced + 1) * self.items.div_ceil(rows) + 3))
    }

    /// The panel's height if every word has a line.
    pub fn height(&self) -> u16 {
        cells(self.items + 2)
    }

    fn arrange(&self, panel: Rect) -> Arrangement {
        let (width, rows) =
            (usize::from(inside(panel).width), usize::from(inside(panel).height).max(1));
        let compact = TRIMMINGS + self.word_width;
        let columns = self.items.div_ceil(rows).min(width / (compact + self.clue_width)).max(1);
        let column_width = width / columns;
        let has_air = 2 * self.items <= rows;
        let clue_below = self.clue_width > 0 && (has_air || self.pair_width + 4 > column_width);
        let beside = if clue_below { 0 } else { self.clue_width };
        let is_spaced = self.has_blanks && compact + self.word_width + beside <= column_width + 2;
        let word_width = if is_spaced { compact + self.word_width - 2 } else { compact };
        Arrangement {
            columns,
            column_width,
            word_width,
            is_spaced,
            lines_each: 1 + usize::from(clue_below || has_air),
            clue_below,
            is_crowded: compact + beside > column_width + 1,
        }
    }

    /// How many words the panel shows at once, and how many there are.
    pub fn capacity(&self, panel: Rect) -> (usize, usize) {
        let Arrangement { columns, lines_each, .. } = self.arrange(panel);
        ((usize::from(inside(panel).height) / lines_each).max(1) * columns, self.items)
    }
}

pub struct WordList<'a> {
    pub game: &'a Game,
    pub shape: ListShape,
    /// The first word in view.
    pub top: usize,
    pub theme: &'a Theme,
}

impl Widget for WordList<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { game, shape, theme, .. } = self;
        panel(&format!("Words {}/{}", game.found(), game.listed()), theme).render(area, buffer);
        let (arrangement, (shown, items), room) =
            (shape.arrange(area), shape.capacity(area), inside(area));
        let top = self.top.min(items.saturating_sub(shown));
        mark_more(area, top, items.saturating_sub(top + shown), buffer, theme);

        let per_column = shown.min(items).div_ceil(arrangement.columns);
        let air = u16::from(usize::from(room.height) > per_column * arrangement.lines_each);
        for (slot, index) in (top..items).take(shown).enumerate() {
            let x = room.x + cells(slot / per_column * arrangement.column_width);
            let y = room.y + air + cells(slot % per_column * arrangement.lines_each);
            let row = |below| {
                Rect::new(x, y + below, cells(arrangement.column_width), 1).intersection(room)
            };
            let clue = game
                .word(index)
                .entry()
                .clue()
                .filter(|_| !game.is_secret(index))
                .unwrap_or_default();
            // A long clue reaches back into the room that its word does not need.
            let beside = if arrangement.clue_below { 0 } else { clue.width() };
            let room = arrangement.column_width.saturating_sub(beside);
            let width =
                if arrangement.is_crowded { room } else { arrangement.word_width.min(room) };
            let mut line = self.word_line(index, width, &arrangement);
            if arrangement.clue_below {
                let clue = text::shorten(clue, arrangement.column_width.saturating_sub(5));
                Line::styled(format!("     {clue}"), theme.muted).render(row(1), buffer);
            } else {
                let gap = " ".repeat(width.saturating_sub(line.width()));
                line.push_span(Span::styled(gap + clue, theme.muted));
            }
            line.render(row(0), buffer);
        }
    }
}

impl WordList<'_> {
    /// The mark and the word, and at the end of `width` its length or its hinted direction.
    fn word_line(
        &self,
        index: WordIndex,
        width: usize,
        arrangement: &Arrangement,
    ) -> Line<'static> {
        let Self { game, theme, .. } = *self;
        let word = game.word(index);
        let is_missed = !game.is_found(index) && (game.ending().is_some() || game.is_revealed());
        let (mark, mark_style, style) = match index {
            _ if game.is_found(index) => ('✓', theme.good, theme.word(index)),
            _ if game.is_secret(index) => ('★', theme.accent, theme.muted),
            _ if is_missed => ('✗', theme.bad, theme.bad),
            _ if game.asked() == Some(index) => ('?', theme.accent, theme.accent),
            _ if game.hint_of(index) > Hint::None => ('!', theme.accent, theme.accent),
            _ => (' ', Style::new(), Style::new()),
        };
        let mark = if game.is_secret(index) { '★' } else { mark };
        let (name, mut after) = match index {
            _ if game.shows(index) => (game.name_of(index), String::new()),
            _ if game.is_secret(index) => ("a bonus word".into(), String::new()),
            _ if arrangement.is_spaced => {
                (game.blanks(index).graphemes(true).collect::<Vec<_>>().join(" "), String::new())
            }
            _ if arrangement.is_crowded => (game.blanks(index), String::new()),
            // Blanks with no spaces between them run together, and cannot be counted.
            _ => (game.blanks(index), word.entry().len().to_string()),
        };
        if game.hint_of(index) == Hint::Direction && !game.is_found(index) {
            after.extend(word.place().map(|place| arrow(place.direction())));
        }
        let name = text::shorten(&name, arrangement.column_width.saturating_sub(3));
        let room = width.saturating_sub(name.width() + 4);
        let after = match arrangement.is_spaced || arrangement.is_crowded {
            _ if after.width() >= room => String::new(),
            true => after,
            false => format!("{after:>0$}", room - 1),
        };
        let after = Span::styled(after, theme.muted);
        Line::from(vec![
            Span::styled(format!("{mark} "), mark_style),
            Span::styled(format!(" {name} "), style),
            after,
        ])
    }
}

fn arrow(direction: Direction) -> char {
    ['→', '↓', '↘', '↗', '←', '↑', '↖', '↙'][direction as usize]
}
