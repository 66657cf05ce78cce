//! A line of text that the player types.

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::Span;
use ratatui::widgets::{Paragraph, Widget};
use tui_input::{Input, InputRequest};
use unicode_width::UnicodeWidthStr;

use super::{cells, inside, panel};
use crate::tui::key::Key;
use crate::tui::theme::Theme;
use crate::words::text;

/// Far more than any word or path, and little enough to draw at once.
const MOST_BYTES: usize = 4096;

/// It has a border if it is given three rows.
#[derive(Clone, Copy)]
pub struct InputBox<'a> {
    pub prompt: &'a str,
    pub input: &'a Input,
    /// Shown while the box is empty.
    pub placeholder: &'a str,
    pub theme: &'a Theme,
}

impl InputBox<'_> {
    /// The room for the prompt and for the text.
    fn parts(&self, area: Rect) -> (Rect, Rect) {
        let line = if area.height >= 3 { inside(area) } else { area };
        let width = cells(self.prompt.width() + 1).min(line.width / 2);
        (Rect { width, ..line }, Rect { x: line.x + width, width: line.width - width, ..line })
    }

    fn scroll(&self, room: Rect) -> usize {
        self.input.visual_scroll(room.width.saturating_sub(1).into())
    }

    pub fn cursor(&self, area: Rect) -> Position {
        let room = self.parts(area).1;
        Position::new(
            room.x + cells(self.input.visual_cursor().saturating_sub(self.scroll(room))),
            room.y,
        )
    }
}

impl Widget for InputBox<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if area.height >= 3 {
            panel("", self.theme).render(area, buffer);
        }
        let (prompt, room) = self.parts(area);
        Span::styled(self.prompt, self.theme.accent).render(prompt, buffer);
        match self.input.value() {
            "" => {
                Span::styled(text::shorten(self.placeholder, room.width.into()), self.theme.muted)
                    .render(room, buffer)
            }
            typed => {
                Paragraph::new(typed).scroll((0, cells(self.scroll(room)))).render(room, buffer)
            }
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
