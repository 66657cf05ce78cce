//! Puts Hebrew and Arabic text in the order in which it is seen, since the terminal is told not to.

use std::ops::Range;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

/// Reorders each phrase on the screen, but for those in `grid`, which stays as it was made.
pub fn reorder(buffer: &mut Buffer, grid: Rect) {
    let width = usize::from(buffer.area.width).max(1);
    for (y, row) in (0..).zip(buffer.content.chunks_mut(width)) {
        if row.iter().any(is_right_to_left) {
            for phrase in phrases(row, |x| grid.contains(Position::new(x as u16, y))) {
                reorder_phrase(&mut row[phrase]);
            }
        }
    }
}

fn first_char(cell: &Cell) -> char {
    cell.symbol().chars().next().unwrap_or(' ')
}

fn is_right_to_left(cell: &Cell) -> bool {
    // Hebrew comes first of these scripts, and the search of the tables is worth saving.
    let c = first_char(cell);
    c >= '\u{590}' && !is_drawing(c) && matches!(bidi_class(c), BidiClass::R | BidiClass::AL)
}

/// Arrows, borders, blocks, marks and pictures.
fn is_drawing(c: char) -> bool {
    ('\u{2190}'..='\u{27BF}').contains(&c) || matches!(c, '‹' | '›' | '\u{FFFC}')
}

/// The stretches of text between wide gaps and drawings.
fn phrases(row: &[Cell], is_in_grid: impl Fn(usize) -> bool) -> Vec<Range<usize>> {
    let is_text = |&x: &usize| {
        let c = first_char(&row[x]);
        c != ' ' && !is_drawing(c) && !is_in_grid(x)
    };
    let mut phrases: Vec<Range<usize>> = Vec::new();
    for x in (0..row.len()).filter(is_text) {
        match phrases.last_mut() {
            Some(last) if last.end == x || (last.end + 1 == x && row[last.end].symbol() == " ") => {
                last.end = x + 1;
            }
            _ => phrases.push(x..x + 1),
        }
    }
    phrases
}

/// A phrase with any of the game's own English in it starts from the left.
fn reorder_phrase(cells: &mut [Cell]) {
    if !cells.iter().any(is_right_to_left) {
        return;
    }
    let text: String = cells.iter().map(first_char).collect();
    let has_english = text.chars().any(|c| bidi_class(c) == BidiClass::L);
    let base = if has_english { Level::ltr() } else { Level::rtl() };
    let levels = ParagraphBidiInfo::new(&text, Some(base)).reordered_levels_per_char(0..text.len());
    let written = cells.to_vec();
    for (cell, from) in cells.iter_mut().zip(ParagraphBidiInfo::reorder_visual(&levels)) {
        *cell = written[from].clone();
        if levels[from].is_rtl()
            && let Some(index) = "()[]{}<>".find(cell.symbol())
        {
            cell.set_symbol(&")(][}{><"[index..=index]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seen(line: &str, grid: Rect) -> String {
        let mut buffer = Buffer::with_lines([line]);
        reorder(&mut buffer, grid);
        buffer.content.iter().map(Cell::symbol).collect()
    }

    #[test]
    fn text_is_turned_and_the_grid_is_not() {
        assert_eq!(seen("א ב ג │ ✓ אבג  ד _ _", Rect::new(0, 0, 6, 1)), "א ב ג │ ✓ גבא  _ _ ד");
        assert_eq!(seen("אב גד found +60", Rect::ZERO), "דג בא found +60");
        assert_eq!(seen("אב (12)", Rect::ZERO), "(12) בא");
    }
}
