//! Things the player should know that are no part of the game, such as a full disk.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Clear;

use super::canvas::Canvas;
use super::look::Theme;
use super::widgets::wrap;
use crate::words::text;

/// After this a notice goes: in a game by itself, since it covers the footer, and elsewhere at a key.
const READING_TIME: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Notices {
    all: Vec<String>,
    /// How many have been dismissed.
    seen: usize,
    shown_since: Option<Instant>,
}

impl Notices {
    pub fn post(&mut self, notice: &str, now: Instant) {
        // One that was dismissed comes back, and is still listed only once.
        self.withdraw(notice);
        self.all.push(text::clean(notice));
        self.shown_since = Some(now);
    }

    pub fn withdraw(&mut self, notice: &str) {
        let notice = text::clean(notice);
        if let Some(index) = self.all.iter().position(|other| *other == notice) {
            self.all.remove(index);
            self.seen -= usize::from(index < self.seen);
        }
    }

    /// When there will have been time to read what is showing.
    pub fn read_by(&self) -> Option<Instant> {
        self.shown_since.map(|since| since + READING_TIME)
    }

    pub fn dismiss_if_read(&mut self, now: Instant) {
        if self.shown_since.take_if(|since| now >= *since + READING_TIME).is_some() {
            self.seen = self.all.len();
        }
    }

    pub fn into_all(self) -> Vec<String> {
        self.all
    }

    /// Draws over the last rows of an area, the newest notice first.
    pub fn draw(&self, area: Rect, canvas: &mut Canvas, theme: &Theme) {
        let (width, rows) = (usize::from(area.width).saturating_sub(4), usize::from(area.height));
        let unseen: Vec<_> = self.all[self.seen..].iter().rev().map(String::as_str).collect();
        let lines: Vec<(usize, String)> = match rows {
            1 if !unseen.is_empty() => vec![(0, text::shorten(&unseen.join("; "), width))],
            _ => unseen
                .iter()
                .flat_map(|notice| wrap(notice, width).into_iter().enumerate())
                .take(rows)
                .collect(),
        };
        for (row, (index, line)) in area.rows().rev().zip(lines.iter().rev()) {
            canvas.draw(Clear, row);
            let mark = if *index == 0 { '!' } else { ' ' };
            canvas.draw(Line::styled(format!(" {mark} {line}"), theme.base.patch(theme.gold)), row);
        }
    }
}
