//! The answer to the last attempt, the progress and the score.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::spread;
use crate::game::Game;
use crate::tui::theme::Theme;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Neutral,
    Good,
    Bad,
}

/// Something to tell the player.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Status {
    pub text: String,
    pub tone: Tone,
}

impl Status {
    pub fn new(tone: Tone, text: impl Into<String>) -> Self {
        Self { text: text.into(), tone }
    }

    /// The text with a mark that shows its tone without colour, and its style.
    pub fn marked(&self, theme: &Theme) -> (String, Style) {
        match self.tone {
            Tone::Neutral => (self.text.clone(), theme.accent),
            Tone::Good => (format!("✓ {}", self.text), theme.good),
            Tone::Bad => (format!("✗ {}", self.text), theme.bad),
        }
    }
}

pub struct StatusBar<'a> {
    pub status: &'a Status,
    pub game: &'a Game,
    pub theme: &'a Theme,
}

impl Widget for StatusBar<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { status, game, theme } = self;
        let (found, listed, score) = (game.found(), game.listed(), game.score());
        let tally = if area.width < 60 {
            score.to_string()
        } else {
            format!("{found}/{listed} · Score {score}")
        };
        let (text, style) = status.marked(theme);
        let [text, tally] = spread(&text, &tally, area.width.into());
        Line::from(vec![Span::styled(text, style), Span::styled(tally, Style::new().bold())])
            .render(area, buffer);
    }
}
