//! How the game ended. It takes the place of the input box, so that the grid stays in view.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::{Status, inside, panel};
use crate::game::records::Feats;
use crate::game::{Ending, Game, Minutes};
use crate::tui::theme::Theme;
use crate::words::text;

/// It has a border if it is given four rows.
pub struct ResultCard<'a> {
    pub game: &'a Game,
    pub feats: Feats,
    /// Whether it was a category with a size, a clock or a seed of its own.
    pub is_custom: bool,
    /// The daily streak, if this game has added to it.
    pub streak: Option<usize>,
    /// What has happened since the end, which takes the second line.
    pub status: &'a Status,
    pub theme: &'a Theme,
}

impl Widget for ResultCard<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { game, theme, .. } = self;
        let (heading, style) = match game.ending() {
            Some(Ending::Won) => ("Congratulations!", theme.good),
            Some(Ending::TimeUp) => ("Time is up", theme.bad),
            Some(Ending::GaveUp | Ending::FinishedLate) | None => ("You gave up", theme.bad),
        };
        let heading = Span::styled(format!(" {heading} "), style.reversed().not_dim());
        let mut first = Line::from(self.figures()).centered();
        let room = if area.height >= 4 {
            panel("", theme)
                .border_style(style)
                .title(Line::from(heading).centered())
                .render(area, buffer);
            inside(area)
        } else {
            first.spans.splice(..0, [heading, Span::raw(" ")]);
            area
        };
        if first.width() > room.width.into() {
            first.spans.pop();
            first.push_span(format!(
                "{} · Score {}",
                Minutes(game.countdown().elapsed()),
                game.score()
            ));
        }
        let (second, style) = if self.status.text.is_empty() {
            (self.remark(), theme.accent)
        } else {
            self.status.marked(theme)
        };
        let second = Line::styled(text::shorten(&second, room.width.into()), style).centered();
        Paragraph::new(vec![first, second]).render(room, buffer);
    }
}

impl ResultCard<'_> {
    fn figures(&self) -> String {
        let game = self.game;
        let (time, score) = (Minutes(game.countdown().elapsed()), game.score());
        match (game.ending(), game.time_bonus()) {
            (Some(Ending::Won), 0) => format!("Time {time} · Score {score}"),
            (Some(Ending::Won), bonus) => {
                format!("Time {time} · Score {score}, with {bonus} for speed")
            }
            _ => {
                format!("Found {} of {} · Time {time} · Score {score}", game.found(), game.listed())
            }
        }
    }

    fn remark(&self) -> String {
        let game = self.game;
        let message = game.puzzle().message.as_ref().filter(|_| game.ending() == Some(Ending::Won));
        match (message, self.feats, self.streak) {
            (Some(message), ..) => format!("The hidden message: {}", message.text),
            _ if game.is_revealed() => "The answers were shown, so this game sets no record".into(),
            (_, Feats { best_time: true, best_score: true, .. }, _) => {
                "★ New best time and score! ★".into()
            }
            (_, Feats { best_time: true, .. }, _) => "★ New best time! ★".into(),
            (_, Feats { best_score: true, .. }, _) => "★ New best score! ★".into(),
            (.., Some(streak)) => format!("★ Daily streak: {} ★", text::counted(streak, "day")),
            _ if game.ending() == Some(Ending::Won) && self.is_custom => {
                "A custom game sets no best".into()
            }
            _ if game.ending() == Some(Ending::Won) => "You found every word".into(),
            _ => "↑↓ points out each missed word".into(),
        }
    }
}
