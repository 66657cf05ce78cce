//! The solutions at the back of a book, several to a page.

use super::block::Block;
use super::grid::GridPicture;
use super::sheet::Sheet;
use super::style::Style;
use super::{bookmark, extras, heading};
use crate::content::Content;
use crate::print::page::{Bookmark, Point};

/// A way to divide a page among solutions.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Division {
    across: usize,
    down: usize,
}

/// The ways to try, from the thriftiest.
const DIVISIONS: [Division; 3] = [
    Division { across: 2, down: 2 },
    Division { across: 1, down: 2 },
    Division { across: 2, down: 1 },
];

/// Adds the solutions to `pages`, and returns a bookmark for each. One that cannot be read on a
/// quarter of a page gets a half, or else a sheet of its own.
pub fn append<'a>(
    pages: &mut Vec<Block>,
    title: &str,
    contents: impl Iterator<Item = Content<'a>>,
    style: &Style,
) -> Vec<Bookmark> {
    let mut heading = heading::title(title, style);
    heading.push(Block::space(style.gap()));
    let gutter = 2.0 * style.gap();
    // The distance from one solution to the next, across and down.
    let pitch = |division: Division| {
        let (width, height) = (style.width + gutter, style.height - heading.height + gutter);
        Point::new(width / division.across as f32, height / division.down as f32)
    };

    let mut bookmarks = Vec::new();
    // How the last page is divided, and how many of its parts are taken.
    let mut last_page: Option<(Division, usize)> = None;
    for content in contents {
        let grid = GridPicture::new(content, style);
        let fitted =
            |it| Some((it, key(&content, &grid, pitch(it) - Point::new(gutter, gutter), style)?));
        let Some((division, key)) = DIVISIONS.into_iter().find_map(fitted) else {
            bookmarks.push(bookmark(content.caption(), pages.len()));
            pages.extend(Sheet::new(&content, style).pages);
            last_page = None;
            continue;
        };
        let has_room = |&(last, taken): &(Division, usize)| {
            last == division && taken < last.across * last.down
        };
        let part = last_page.filter(has_room).map_or(0, |(_, taken)| taken);
        if part == 0 {
            pages.push(heading.clone());
        }
        let (col, row) = ((part % division.across) as f32, (part / division.across) as f32);
        let at = Point::new(col * pitch(division).x, heading.height + row * pitch(division).y);
        let page = pages.len() - 1;
        pages[page].put(at, key);
        bookmarks.push(bookmark(content.caption(), page));
        last_page = Some((division, part + 1));
    }
    bookmarks
}

/// A solution no wider and higher than `space`, if it can be read at that size.
fn key(content: &Content, grid: &GridPicture, space: Point, style: &Style) -> Option<Block> {
    let (size, width) = (0.75 * style.body, space.x);
    let mut block = heading::caption(&content.caption(), style.body, width, style);
    block.push(Block::space(0.4 * style.body));

    let mut answers = Block::space(0.5 * size);
    if content.has_clues() {
        let numbered = content.items().into_iter().map(|item| item.label).zip(1..);
        let numbered: Vec<_> = numbered.map(|(word, n)| format!("{n}\u{A0}{word}")).collect();
        answers.push(Block::from_iter(extras::paragraph(&numbered.join(", "), size, width, style)));
    }
    answers.push(Block::from_iter(extras::lines(content, size, width, style)));

    let cell = grid.cell_within(width, space.y - block.height - answers.height);
    let cell = cell.min(style.largest_cell / 2.0);
    // A solution is only glanced at, and its outlines show the way, so it may be a little smaller.
    (grid.letter_size(cell) >= 0.8 * style.smallest_letter).then(|| {
        block.push(grid.draw(cell, width));
        block.push(answers);
        block
    })
}
