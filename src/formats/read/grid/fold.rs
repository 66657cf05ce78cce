//! A web page's table is often copied as one letter a line. The words tell how wide it was.

use crate::formats::read::{Fault, Notes, lookup::Lookup, lookup::SAMPLE_WORDS};
use crate::limits;
use crate::puzzle::{Grid, GridBuilder};
use crate::words::{Entry, Letter, Spelling, text};

/// A narrower or lower rectangle would hold short words by chance.
const SHORTEST_SIDE: usize = 3;

/// A column this long is unlikely to be meant as one.
const LONG_COLUMN: usize = 25;

/// A grid of one column as the rectangle that holds most of the words. Any other stays as it is.
pub fn folded(
    grid: Grid,
    entries: &[Entry],
    spelling: &Spelling,
    notes: &mut Notes,
) -> Result<Grid, Fault> {
    let (count, longest) = (grid.height(), limits::GRID_SIDE.max);
    if grid.width() > 1 || entries.is_empty() || count > longest * longest {
        return Ok(grid);
    }
    let held = |grid: &Grid| Lookup { grid, spelling }.held(entries);
    let widths = (SHORTEST_SIDE..=longest.min(count / SHORTEST_SIDE))
        .filter(|&width| count.is_multiple_of(width));
    let mut best: Vec<(usize, Grid)> =
        widths.filter_map(|width| rectangle(&grid, width)).map(|it| (held(&it), it)).collect();
    let most = best.iter().map(|(held, _)| *held).max().unwrap_or(0);
    best.retain(|(held, _)| *held == most);

    let advice = "put each row on a line of its own";
    if most <= held(&grid) || 2 * most <= entries.len().min(SAMPLE_WORDS) {
        if count >= LONG_COLUMN {
            notes
                .about_file(format_args!("the grid is read as one column; if it is not, {advice}"));
        }
        return Ok(grid);
    }
    let widths = text::some_of(best.iter().map(|(_, grid)| grid.width()));
    let Ok([(_, folded)]) = <[_; 1]>::try_from(best) else {
        let cause = "the letters are one a line, and the words fit rows of several widths";
        return Err(Fault::new(format_args!("{cause} ({widths}); {advice}")));
    };
    let rows = folded.height();
    notes.about_file(format_args!("the letters are one a line; read as {rows} rows of {widths}"));
    Ok(folded)
}

/// The cells of a grid in rows of this width, if they fill them.
pub fn rectangle(flat: &Grid, width: usize) -> Option<Grid> {
    let cells: Vec<Option<Letter>> = flat.rows().flatten().map(|cell| cell.cloned()).collect();
    let mut grid = GridBuilder::default();
    cells.chunks(width.max(1)).try_for_each(|row| grid.push_row(row)).ok()?;
    grid.finish().ok()
}
