//! A column of rows to choose from or to change: every menu, list and set of options.

use std::cell::Cell;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::{cells, mark_more, moved, scrolled, spread};
use crate::tui::canvas::Canvas;
use crate::tui::command::Command;
use crate::tui::look::Theme;
use crate::words::text;

const ROWS_IN_A_LEAP: isize = 10;
/// Values are padded to this, so that their arrows stay under the mouse.
const VALUE_WIDTH: usize = 9;

#[derive(Clone, Debug, Default)]
pub struct Row {
    label: String,
    value: String,
    value_style: Option<Style>,
    /// Without one, it cannot be chosen.
    command: Option<Command>,
    /// What moves its value back, if `command` moves it on.
    back: Option<Command>,
    is_heading: bool,
    /// Whether the value gives way to the label, and not the label to the value.
    is_aside: bool,
}

impl Row {
    pub fn heading(label: &str) -> Self {
        Self { is_heading: true, ..Self::fact(label, "") }
    }

    /// A row that is only read.
    pub fn fact(label: &str, value: impl Into<String>) -> Self {
        Self { label: label.into(), value: value.into(), ..Self::default() }
    }

    pub fn new(label: &str, command: Command) -> Self {
        Self { command: Some(command), ..Self::fact(label, "") }
    }

    /// A value that `turn` moves on or back.
    pub fn choice(label: &str, value: impl Into<String>, turn: impl Fn(isize) -> Command) -> Self {
        Self { command: Some(turn(1)), back: Some(turn(-1)), ..Self::fact(label, value) }
    }

    #[must_use]
    pub fn with_note(self, note: impl Into<String>, style: Style) -> Self {
        Self { value: note.into(), value_style: Some(style), ..self }
    }

    #[must_use]
    pub fn with_aside(self, aside: &str, style: Style) -> Self {
        Self { is_aside: true, ..self.with_note(aside, style) }
    }

    fn draw(&self, area: Rect, emphasis: Emphasis, canvas: &mut Canvas, theme: &Theme) {
        if self.is_heading {
            let rule = Span::styled("─".repeat(area.width.into()), theme.faint);
            let gap = if self.label.is_empty() { "" } else { " " };
            let label = Span::styled(format!("{}{gap}", self.label), theme.muted);
            return canvas.draw(Line::from(vec![label, rule]), area);
        }
        let value = match self.back {
            Some(_) => format!("‹{:^VALUE_WIDTH$}›", self.value),
            None if self.is_aside => {
                let room = usize::from(area.width).saturating_sub(self.label.width() + 4);
                text::shorten(&self.value, room) + " "
            }
            None => format!("{} ", self.value),
        };
        let mark = if emphasis == Emphasis::Plain { "  " } else { "▸ " }.to_owned();
        let [label, value] = spread(&self.label, &value, usize::from(area.width).saturating_sub(2));
        let arrow =
            Rect { x: area.right().saturating_sub(cells(value.width() + 1)), width: 3, ..area };
        let styles = match (emphasis, self.command, self.back) {
            (Emphasis::Focused, ..) => [theme.chosen; 3],
            (_, None, _) => [theme.muted, theme.muted, Style::new()],
            (_, _, Some(_)) => [theme.accent, Style::new(), theme.strong],
            _ => [theme.accent, Style::new(), self.value_style.unwrap_or(theme.muted)],
        };
        let spans = [mark, label, value].into_iter().zip(styles);
        canvas.draw(Line::from_iter(spans.map(|(text, style)| Span::styled(text, style))), area);
        for (area, command) in [(area, self.command), (arrow, self.back)] {
            if let Some(command) = command {
                canvas.target(area, command);
            }
        }
    }
}

/// How much a form's chosen row stands out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Emphasis {
    Plain,
    /// Chosen, in a form that has lost the focus to another.
    Marked,
    Focused,
}

impl Emphasis {
    pub fn focused_if(has_focus: bool) -> Self {
        if has_focus { Self::Focused } else { Self::Plain }
    }
}

/// Which row is chosen. The rows themselves are made afresh from whatever they show.
#[derive(Debug, Default)]
pub struct Form {
    chosen: usize,
    /// The first row in view. Only drawing knows how many fit.
    top: Cell<usize>,
    is_compact: bool,
}

impl Form {
    /// One whose rows stay close together, as their number keeps changing.
    pub fn compact() -> Self {
        Self { is_compact: true, ..Self::default() }
    }

    pub fn choose_index(&mut self, index: usize) {
        self.chosen = index;
    }

    /// The index of the chosen row: the nearest that can be chosen, as the rows may have changed.
    fn index(&self, rows: &[Row]) -> Option<usize> {
        let can_be_chosen = |&index: &usize| rows[index].command.is_some();
        let from = self.chosen.min(rows.len());
        (from..rows.len()).find(can_be_chosen).or((0..from).rfind(can_be_chosen))
    }

    pub fn chosen(&self, rows: &[Row]) -> Option<Command> {
        rows[self.index(rows)?].command
    }

    /// Chooses the row that has this command, and says whether there is one.
    pub fn choose(&mut self, command: Command, rows: &[Row]) -> bool {
        let index = rows.iter().position(|row| [row.command, row.back].contains(&Some(command)));
        self.chosen = index.unwrap_or(self.chosen);
        index.is_some()
    }

    /// Moves by some rows, and says whether it went anywhere.
    pub fn step(&mut self, by: isize, rows: &[Row]) -> bool {
        let Some(from) = self.index(rows) else { return false };
        self.chosen = moved(from, by, rows.len());
        if by < 0 {
            let above = (0..=self.chosen).rfind(|&index| rows[index].command.is_some());
            self.chosen = above.unwrap_or(0);
        }
        self.index(rows) != Some(from)
    }

    /// Moves about, or returns what the player has asked for. Any other command is handed back.
    pub fn handle(&mut self, command: Command, rows: &[Row]) -> Option<Command> {
        let row = self.index(rows).map(|index| &rows[index]);
        match (command, row.and_then(|row| row.back)) {
            (Command::Step(by), _) => _ = self.step(by, rows),
            (Command::Leap(by), _) => _ = self.step(ROWS_IN_A_LEAP * by, rows),
            (Command::Turn(..0), Some(back)) => return Some(back),
            (Command::Turn(_), Some(_)) | (Command::Choose, _) => return row?.command,
            _ => {
                self.choose(command, rows);
                return Some(command);
            }
        }
        None
    }

    pub fn draw(&self, rows: &[Row], area: Rect, canvas: &mut Canvas, theme: &Theme) {
        self.draw_as(Emphasis::Focused, rows, area, canvas, theme);
    }

    /// Draws one of several forms on a page. Each row gets two lines if there is room.
    pub fn draw_as(
        &self,
        emphasis: Emphasis,
        rows: &[Row],
        area: Rect,
        canvas: &mut Canvas,
        theme: &Theme,
    ) {
        let (chosen, shown) = (self.index(rows), usize::from(area.height));
        let wanted = chosen.unwrap_or(0);
        // The row above stays in view too, as it may be a heading.
        let top = scrolled(self.top.get(), wanted.saturating_sub(1), shown, rows.len());
        let top = scrolled(top, wanted, shown, rows.len());
        self.top.set(top);
        let is_spaced = !self.is_compact && 2 * rows.len() <= shown + 1;
        let lines = area.rows().step_by(1 + usize::from(is_spaced));
        for ((index, row), line) in rows.iter().enumerate().skip(top).zip(lines) {
            let emphasis = if Some(index) == chosen { emphasis } else { Emphasis::Plain };
            row.draw(line, emphasis, canvas, theme);
            if emphasis == Emphasis::Focused {
                canvas.focus(line.as_position());
            }
        }
        mark_more(area, top > 0, top + shown < rows.len(), canvas, theme);
    }
}
