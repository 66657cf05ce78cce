//! Things the player should know that are no part of the game, such as a full disk.

use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Clear, Widget};

use super::theme::Theme;
use super::widgets::wrap;
use crate::words::text;

/// A key takes a notice away only once there has been time to read it.
const READING_TIME: Duration = Duration::from_secs(4);

#[derive(Default)]
pub struct Notices {
    all: Vec<String>,
    /// How many have been dismissed.
    seen: usize,
    shown_since: Option<Instant>,
}

impl Notices {
    pub fn post(&mut self, notice: &str, now: Instant) {
        let notice = text::clean(notice);
        // One that was dismissed comes back, and is still listed only once.
        if let Some(index) = self.all.iter().position(|other| *other == notice) {
            self.all.remove(index);
            self.seen -= usize::from(index < self.seen);
        }
        self.all.push(notice);
        self.shown_since = Some(now);
    }

    pub fn on_key(&mut self, now: Instant) {
        if self.shown_since.take_if(|since| now >= *since + READING_TIME).is_some() {
            self.seen = self.all.len();
        }
    }

    pub fn into_all(self) -> Vec<String> {
        self.all
    }

    /// Draws over the last rows of the screen, the newest notice first.
    pub fn draw(&self, area: Rect, most_rows: usize, buffer: &mut Buffer, theme: &Theme) {
        let width = usize::from(area.width).saturating_sub(4);
        let fit = |notice: &String| {
            if most_rows == 1 { vec![text::shorten(notice, width)] } else { wrap(notice, width) }
        };
        let lines = self.all[self.seen..]
            .iter()
            .rev()
            .flat_map(|notice| fit(notice).into_iter().enumerate());
        let lines: Vec<(usize, String)> = lines.take(most_rows).collect();
        for (row, (index, line)) in area.rows().rev().zip(lines.iter().rev()) {
            Clear.render(row, buffer);
            let mark = if *index == 0 { '!' } else { ' ' };
            Line::styled(format!(" {mark} {line}"), theme.base.patch(theme.bad))
                .render(row, buffer);
        }
    }
}
