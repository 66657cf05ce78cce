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
pub struct Division {
    pub count: usize,
    pub across: usize,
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

    /// The distance from one solution to the next, across and down, if they share `height`.
    pub fn pitch(self, height: f32, style: &PageStyle) -> Point {
        let (width, height) = (style.width + style.gap(), height + style.gap());
        Point::new(width / self.across as f32, height / self.down() as f32)
    }

    fn down(self) -> usize {
        self.count.div_ceil(self.across)
    }
}

/// Adds the solutions to `pages`, under the title of `bookmark`, and returns a note on them. One
/// that could not be read in its part of a page gets a larger part.
pub fn append(
    pages: &mut Vec<PageBlock>,
    bookmark: &mut Bookmark,
    contents: &[Content],
    style: &PageStyle,
) -> Option<Note> {
    let mut heading = heading::title(&bookmark.title, style);
    heading.push(PageBlock::space(style.gap()));
    let (gutter, divisions) = (style.gap(), Division::all(style));
    let pitch = |division: Division| division.pitch(style.height - heading.height, style);
    let mut enlarged = 0;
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
        let Some((division, block)) = found else {
            bookmark.children.push(Bookmark::new(content.caption(), pages.len()));
            pages.extend(Sheet::new(&content, style).pages);
            last_page = None;
            continue;
        };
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

    let (some, least) = (text::counted(enlarged, "solution"), style.smallest_solution);
    let note = format!("{some} got more room than was asked for, to keep letters of {least} pt");
    (enlarged > 0).then(|| Note::new(note))
}

/// A solution no wider and higher than `space`, if it can be read at that size. One that is alone
/// on its page need only leave the grid half of it.
fn solution(
    content: &Content,
    grid: &GridPicture,
    space: Point,
    is_alone: bool,
    style: &PageStyle,
) -> Option<PageBlock> {
    let (caption, answers) = caption_and_answers(content, space.x, style);
    let room = space.y - caption.height - answers.height;
    let cell = grid.cell_within(space.x, room).min(style.largest_cell / 2.0);
    let will_do =
        grid.letter_size(cell) >= style.smallest_solution || is_alone && room >= space.y / 2.0;
    will_do.then(|| PageBlock::stack([caption, grid.draw(cell, space.x), answers]))
}

/// What stands above the grid of a small solution, and what below it.
pub fn caption_and_answers(
    content: &Content,
    width: f32,
    style: &PageStyle,
) -> (PageBlock, PageBlock) {
    let caption = style.body.min(width / 15.0).max(style.smallest_text);
    let size = (0.75 * caption).max(style.smallest_text);
    let mut block = heading::caption(&content.caption(), caption, width, style);
    block.push(PageBlock::space(0.2 * caption));

    let mut answers = PageBlock::space(0.5 * size);
    if content.has_clues() {
        let numbered = content.items().into_iter().zip(1..);
        let numbered: Vec<_> =
            numbered.map(|(item, n)| format!("{n}\u{A0}{}", item.label)).collect();
        answers.push(PageBlock::stack(extras::paragraph(&numbered.join(", "), size, width, style)));
    }
    answers.push(PageBlock::stack(extras::lines(content, size, width, style)));
    if answers.marks.is_empty() {
        answers.height = 0.0;
    }
    (block, answers)
}
