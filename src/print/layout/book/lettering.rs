//! The one size of a book's letters, and notes on the puzzles that lower it or fall short of it.

use super::puzzle::PuzzleParts;
use crate::notes::{Note, Remedy};
use crate::print::layout::advice::{self, note_on, shown};
use crate::print::layout::grid::median;
use crate::print::layout::style::PageStyle;
use crate::words::text;

/// Letters that keep this share of their size do not look smaller.
const NOTICEABLE: f32 = 0.98;

/// A puzzle, and the largest letters that its page has room for.
type Lettered<'a> = (&'a PuzzleParts<'a>, f32);

/// The size of the book's letters, if each grid may have such a cell.
pub fn size(parts: &[PuzzleParts], cells: &[f32], style: &PageStyle) -> (f32, Vec<Note>) {
    let all = parts.iter().zip(cells).map(|(it, &cell)| (it, it.letter_size(cell)));
    // A grid that cannot reach the book's aim does not hold the others back.
    let from = |least: f32| smallest(all.clone().filter(|it| it.1 >= least));
    let common = from(style.book_letter).or_else(|| from(style.smallest_letter));
    let common = common.unwrap_or(style.smallest_letter);

    let (short, full): (Vec<_>, Vec<_>) = all.partition(|it| it.1 < common);
    let (too_small, smaller): (Vec<_>, Vec<_>) =
        short.into_iter().partition(|it| it.1 < style.smallest_letter);
    let verdict = advice::too_small(style);
    let too_small = note(&too_small, |size| format!("letters as small as {size} pt are {verdict}"));
    let smaller = note(&smaller, |size| {
        format!("the letters are as small as {size} pt, and the book's are {} pt", shown(common))
    });
    let shorten = || Remedy::Plain("use shorter words or fewer".into());
    let notes = [
        too_small.map(|it| {
            it.with(Remedy::Plain("use fewer words, a smaller grid or larger paper".into()))
        }),
        smaller.map(|it| it.with(shorten())),
        holding_back(&full).map(|it| it.with(shorten())),
    ];
    (common, notes.into_iter().flatten().collect())
}

/// Names the grids that are larger than most, if all the others could have larger letters.
fn holding_back(puzzles: &[Lettered]) -> Option<Note> {
    let area = |it: &Lettered| it.0.content.puzzle.grid.size().area() as f32;
    // Of two middle areas, this is the smaller.
    let usual = -median(puzzles.iter().map(|it| -area(it)).collect());
    let without = smallest(puzzles.iter().copied().filter(|it| area(it) <= usual))?;
    let large: Vec<_> = puzzles.iter().copied().filter(|it| it.1 < NOTICEABLE * without).collect();
    note(&large, |size| {
        format!(
            "a larger grid makes all the book's letters {size} pt instead of {}",
            shown(without)
        )
    })
}

/// Names each puzzle with its longest word. `remark` is given the smallest of their sizes.
fn note(puzzles: &[Lettered], remark: impl Fn(f32) -> String) -> Option<Note> {
    let name = |(parts, _): &Lettered| {
        let entries = parts.content.puzzle.words.iter().map(|word| &word.entry);
        let longest = entries.max_by_key(|entry| entry.len());
        let word =
            longest.map(|it| format!(" (longest word \"{}\")", text::shorten(it.text(), 40)));
        format!("{}{}", parts.number(), word.unwrap_or_default())
    };
    let names: Vec<_> = puzzles.iter().map(name).collect();
    note_on(&names, &remark(shown(smallest(puzzles.iter().copied())?)))
}

fn smallest<'a>(puzzles: impl Iterator<Item = Lettered<'a>>) -> Option<f32> {
    puzzles.map(|(_, size)| size).reduce(f32::min)
}
