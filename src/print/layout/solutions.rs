//! The solutions after several puzzles, several to a page.

use super::block::PageBlock;
use super::grid::GridPicture;
use super::sheet::Sheet;
use super::style::PageStyle;
use super::{extras, heading};
use crate::content::Content;
use crate::notes::Note;
use crate::print::page::{Bookmark, Point};
use crate::words::text;

/// A way to divide a page among solutions.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Division {
    count: usize,
    across: usize,
}

impl Division {
    /// The ways to try, from the thriftiest.
    fn all(style: &PageStyle) -> Vec<Self> {
        let counts = match style.options.solutions_per_page {
            Some(asked) => (1..=asked).rev().collect(),
            None => vec![4, 2, 1],
        };
        let squarest = |count| {
            let ways = (1..=count).map(|across| Self { count, across });
            let room = |way: &Self| {
                (style.width / way.across as f32).min(0.8 * style.height / way.down() as f32)
            };
            ways.max_by(|a, b| room(a).total_cmp(&room(b)))
        };
        counts.into_iter().filter_map(squarest).collect()
    }

    fn down(self) -> usize {
        self.count.div_ceil(self.across)
    }
}

/// Adds the solutions to `pages`, under the title of `bookmark`, and returns notes on them. One
/// that could not be read in its part of a page gets a larger part.
pub fn append(
    pages: &mut Vec<PageBlock>,
    bookmark: &mut Bookmark,
    contents: &[Content],
    style: &PageStyle,
) -> Vec<Note> {
    let mut heading = heading::title(&bookmark.title, style);
    heading.push(PageBlock::space(style.gap()));
    let (gutter, divisions) = (style.gap(), Division::all(style));
    // The distance from one solution to the next, across and down.
    let pitch = |division: Division| {
        let (width, height) = (style.width + gutter, style.height - heading.height + gutter);
        Point::new(width / division.across as f32, height / division.down() as f32)
    };

    let (mut enlarged, mut too_small) = (0, 0);
    // How the last page is divided, and how many of its parts are taken.
    let mut last_page: Option<(Division, usize)> = None;
    for content in contents.iter().map(|content| content.solution()) {
        let grid = GridPicture::new(content, style);
        let fitted = |&division: &Division| {
            let space = pitch(division) - Point::new(gutter, gutter);
            Some((division, solution(&content, &grid, space, division.count == 1, style)?))
        };
        let found = divisions.iter().find_map(fitted);
        let count = found.as_ref().map_or(1, |(division, _)| division.count);
        enlarged += usize::from(style.options.solutions_per_page.is_some_and(|it| count < it));
        let Some((division, (block, letter_size))) = found else {
            bookmark.children.push(Bookmark::new(content.caption(), pages.len()));
            pages.extend(Sheet::new(&content, style).pages);
            last_page = None;
            continue;
        };
        too_small += usize::from(letter_size < style.smallest_text);
        let part = match last_page {
            Some((last, taken)) if last == division && taken < last.count => taken,
            _ => 0,
        };
        if part == 0 {
            pages.push(heading.clone());
        }
        let (col, row) = ((part % division.across) as f32, (part / division.across) as f32);
        let at = Point::new(col * pitch(division).x, heading.height + row * pitch(division).y);
        let page = pages.len() - 1;
        pages[page].put(at, block);
        bookmark.children.push(Bookmark::new(content.caption(), page));
        last_page = Some((division, part + 1));
    }

    let mut notes = Vec::new();
    if enlarged > 0 {
        let (some, least) = (text::counted(enlarged, "solution"), style.smallest_solution);
        notes.push(format!(
            "{some} got more room than was asked for, to keep letters of {least} pt"
        ));
    }
    if too_small > 0 {
        let (some, least) = (text::counted(too_small, "solution"), style.smallest_text);
        notes.push(format!("the letters of {some} are under KDP's {least} pt; use a smaller grid"));
    }
    notes.iter().map(Note::new).collect()
}

/// A solution no wider and higher than `space`, if it can be read at that size. One that is alone
/// on its page need only leave the grid half of it. The size of its letters comes with it.
fn solution(
    content: &Content,
    grid: &GridPicture,
    space: Point,
    is_alone: bool,
    style: &PageStyle,
) -> Option<(PageBlock, f32)> {
    let width = space.x;
    let caption = style.body.min(width / 15.0).max(style.smallest_text);
    let size = (0.75 * caption).max(style.smallest_text);
    let mut block = heading::caption(&content.caption(), caption, width, style);
    block.push(PageBlock::space(0.4 * caption));

    let mut answers = PageBlock::space(0.5 * size);
    if content.has_clues() {
        let numbered = content.items().into_iter().zip(1..);
        let numbered: Vec<_> =
            numbered.map(|(item, n)| format!("{n}\u{A0}{}", item.label)).collect();
        answers.push(PageBlock::from_iter(extras::paragraph(
            &numbered.join(", "),
            size,
            width,
            style,
        )));
    }
    answers.push(PageBlock::from_iter(extras::lines(content, size, width, style)));

    let room = space.y - block.height - answers.height;
    let cell = grid.cell_within(width, room).min(style.largest_cell / 2.0);
    let letter_size = grid.letter_size(cell);
    let will_do = letter_size >= style.smallest_solution || is_alone && room >= space.y / 2.0;
    if !will_do {
        return None;
    }
    block.push(grid.draw(cell, width));
    block.push(answers);
    Some((block, letter_size))
}
