//! The game's name, found in a strip of grid.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::tui::theme::Theme;

/// Small letters are filler. The name is in the middle row, which is all that a low window shows.
const ROWS: [&str; 3] = ["ktfindbqlmrvealoguhzn", "eplayWORDjSEARCHtimyo", "nuzcigleyxtqbhuntkwda"];

pub struct Banner<'a> {
    pub theme: &'a Theme,
}

impl Widget for Banner<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let rows = if area.height >= 3 { &ROWS[..] } else { &ROWS[1..2] };
        let cut = ROWS[0].len().saturating_sub(usize::from(area.width) / 3).div_ceil(2);
        for (letters, row) in rows.iter().zip(area.rows()) {
            let shown = letters.char_indices().take(letters.len() - cut).skip(cut);
            let cells = shown.map(|(col, letter)| {
                let style = if letter.is_lowercase() {
                    self.theme.muted
                } else {
                    self.theme.word(usize::from(col > 9)).bold()
                };
                Span::styled(format!(" {} ", letter.to_ascii_uppercase()), style)
            });
            Line::from_iter(cells).centered().render(row, buffer);
        }
    }
}
