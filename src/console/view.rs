//! The grid, the list and the table of answers, as lines.

use std::collections::HashSet;

use unicode_width::UnicodeWidthStr;

use crate::game::{Game, WordIndex};
use crate::puzzle::{Place, Position};
use crate::words::Letter;

/// The grid under its column numbers. Unless the list gives the words, found letters are in brackets.
pub fn grid(game: &Game) -> String {
    let grid = game.board().grid();
    let is_marked = !game.rules().asks_for_places();
    let found: HashSet<Position> =
        game.board().marks().flat_map(|(_, cells)| cells).copied().collect();
    let digits = |count: usize| (count - 1).to_string().len();
    let (label_width, cell_width) =
        (digits(grid.height()), digits(grid.width()).max(grid.letter_width()));

    let line = |label: &str, cell: &dyn Fn(usize) -> (String, bool)| {
        let mut line = format!("{label:>label_width$} +");
        for (text, is_found) in (0..grid.width()).map(cell) {
            let padding = " ".repeat(cell_width.saturating_sub(text.width()));
            line += &match (is_marked, is_found) {
                (false, _) => format!(" {padding}{text}"),
                (true, false) => format!("{padding} {text} "),
                (true, true) => format!("{padding}[{text}]"),
            };
        }
        line.trim_end().to_owned()
    };
    let mut lines = vec![
        format!("### {} x {} Letter Grid ###", grid.height(), grid.width()),
        line("", &|col| (col.to_string(), false)),
        line("+", &|_| ("+".to_owned(), false)),
    ];
    lines.extend((0..grid.height()).map(|row| {
        line(&row.to_string(), &|col| {
            let at = Position::new(row, col);
            (grid.letter(at).map_or(".", Letter::as_str).to_owned(), found.contains(&at))
        })
    }));
    lines.join("\n")
}

pub fn list(game: &Game) -> String {
    let mut lines = vec![format!("### Word List of Size {} ###", game.listed())];
    lines.extend((0..game.listed()).map(|index| {
        let tick = if game.is_found(index) { 'X' } else { ' ' };
        let buried = if game.is_buried(index) { " (buried)" } else { "" };
        if game.shows(index) {
            return format!("[{tick}] {}{buried}", game.name_of(index));
        }
        let entry = game.word(index).entry();
        let clue = entry.clue().map(|clue| format!(" {clue}")).unwrap_or_default();
        format!("[{tick}] {} ({}){clue}{buried}", game.blanks(index), entry.len())
    }));
    lines.join("\n")
}

/// A table of where words are: `TRICK: R4 C0 D9`. Where letters fall, it has the words that are left.
pub fn places(heading: &str, game: &Game, words: impl Iterator<Item = WordIndex>) -> String {
    let line = |index| {
        let word = game.word(index);
        if game.kind().falls() {
            let (cells, way) = (game.board().cells_of(index), word.direction()?);
            let place = Place::new(*cells.first()?, way, cells.len(), game.board().grid().size());
            let place = place.filter(|_| !game.is_buried(index));
            let place = place.map_or("buried".into(), |place| place.to_string());
            return Some(format!("\n{}: {place}", game.name_of(index)));
        }
        let place = word.place().map(|place| place.to_string());
        let place = place.or_else(|| Some(word.trail()?.to_string()))?;
        Some(format!("\n{}: {place}", game.name_of(index)))
    };
    format!("### {heading} ###{}", words.filter_map(line).collect::<String>())
}
