//! A line of text that the player types.

use crossterm::event::KeyCode;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::Paragraph;
use tui_input::{Input, InputRequest};
use unicode_width::UnicodeWidthStr;

use super::cells;
use crate::tui::canvas::Canvas;
use crate::tui::event;
use crate::tui::key::Key;
use crate::tui::look::Theme;
use crate::words::text;

/// Far more than any word or path, and little enough to draw at once.
const MOST_BYTES: usize = 4096;

pub struct InputBox<'a> {
    pub prompt: &'a str,
    pub input: &'a Input,
    /// Shown while the box is empty.
    pub placeholder: &'a str,
    pub has_focus: bool,
}

impl InputBox<'_> {
    /// Draws it in the middle row of its area.
    pub fn draw(&self, area: Rect, canvas: &mut Canvas, theme: &Theme) {
        if let Some(card) = theme.card(None, 0.0) {
            canvas.buffer_mut().set_style(area, Style::new().bg(card));
        }
        let width = cells(self.prompt.width() + 2).min(area.width / 2);
        let line = Rect { y: area.y + area.height / 2, height: area.height.min(1), ..area };
        let room = Rect { x: line.x + width, width: line.width - width, ..line };
        canvas
            .draw(Span::styled(format!(" {}", self.prompt), theme.accent), Rect { width, ..line });
        let scroll = self.input.visual_scroll(room.width.saturating_sub(1).into());
        match self.input.value() {
            "" => {
                let placeholder = text::shorten(self.placeholder, room.width.into());
                canvas.draw(Span::styled(placeholder, theme.muted), room);
            }
            typed => {
                let typed = Paragraph::new(Span::styled(typed, theme.strong));
                canvas.draw(typed.scroll((0, cells(scroll))), room);
            }
        }
        if self.has_focus {
            let column = cells(self.input.visual_cursor().saturating_sub(scroll));
            canvas.caret(Position::new(room.x + column, room.y));
        }
    }
}

/// Types some text, with anything that could steer a terminal turned into spaces.
pub fn insert(input: &mut Input, typed: &str) {
    for c in typed.chars().filter(|&c| !text::is_invisible(c)) {
        if input.value().len() >= MOST_BYTES {
            return;
        }
        input.handle(InputRequest::InsertChar(if c.is_control() { ' ' } else { c }));
    }
}

/// Whether an input adds or takes away text. The arrows do not, so a form can have those.
pub fn is_typing(input: &event::Input) -> bool {
    match *input {
        event::Input::Paste(_) => true,
        event::Input::Key(key) => {
            key.text().is_some()
                || key.code == KeyCode::Backspace
                || ['h', 'u', 'w'].map(Key::ctrl).contains(&key)
        }
        _ => false,
    }
}

/// Hands an input to a box if it [`is_typing`], and says whether it was.
pub fn type_into(line: &mut Input, input: &event::Input) -> bool {
    match input {
        event::Input::Paste(pasted) => insert(line, pasted.trim()),
        &event::Input::Key(key) if is_typing(input) => edit(line, key),
        _ => return false,
    }
    true
}

/// The usual keys of a line editor.
pub fn edit(input: &mut Input, key: Key) {
    if let Some(c) = key.text() {
        return insert(input, c.encode_utf8(&mut [0; 4]));
    }
    input.handle(match key.code {
        KeyCode::Backspace | KeyCode::Char('h') => InputRequest::DeletePrevChar,
        KeyCode::Delete => InputRequest::DeleteNextChar,
        KeyCode::Char('u') => InputRequest::DeleteLine,
        KeyCode::Char('w') => InputRequest::DeletePrevWord,
        KeyCode::Left => InputRequest::GoToPrevChar,
        KeyCode::Right => InputRequest::GoToNextChar,
        KeyCode::Home | KeyCode::Char('a') => InputRequest::GoToStart,
        KeyCode::End | KeyCode::Char('e') => InputRequest::GoToEnd,
        _ => return,
    });
}
