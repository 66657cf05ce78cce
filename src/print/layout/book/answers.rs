//! A book's solutions: as many to a page as can be read, and the same number on every page.

use super::banner;
use super::binding::BookPage;
use crate::content::{Content, shared_wording};
use crate::notes::{Note, Remedy};
use crate::print::layout::advice::note_on;
use crate::print::layout::block::PageBlock;
use crate::print::layout::grid::{Cells, GridPicture, median};
use crate::print::layout::sheet::Sheet;
use crate::print::layout::solutions::{Division, caption_and_answers};
use crate::print::layout::style::PageStyle;
use crate::print::page::Point;

/// How many share a page, unless the user has said.
const COUNTS: [usize; 3] = [4, 2, 1];

pub struct Answers {
    /// The first only says that the solutions begin, so that none faces a puzzle.
    pub pages: Vec<BookPage>,
    /// Which of them each solution is on.
    pub page_of: Vec<usize>,
    pub notes: Vec<Note>,
}

/// One solution in its part of a page.
struct SmallSolution {
    caption: PageBlock,
    answers: PageBlock,
    cells: Cells,
}

/// What the solutions have room for. A few large grids do not make all the letters smaller.
struct LetterSizes {
    usual: f32,
    smallest: f32,
}

impl Answers {
    /// No solution gets larger letters than its puzzle has.
    pub fn new(contents: &[Content], puzzle_letter: f32, style: &PageStyle) -> Self {
        let grids: Vec<_> =
            contents.iter().map(|it| GridPicture::new(it.solution(), style)).collect();
        let solutions = |division: Division| -> Vec<Option<SmallSolution>> {
            let space = division.pitch(style.height, style) - Point::new(style.gap(), style.gap());
            let solution =
                |(it, grid): (&Content, _)| SmallSolution::new(&it.solution(), grid, space, style);
            contents.iter().zip(&grids).map(solution).collect()
        };
        let asked = style.options.solutions_per_page;
        let counts = asked.map_or(COUNTS.to_vec(), |asked| (1..=asked).rev().collect());
        let best = |count| {
            let ways = (1..=count).map(|across| Division { count, across });
            let ways = ways.filter(|way| asked.is_some() || count % way.across == 0);
            let ways = ways.map(|way| (way, letter_sizes(&solutions(way))));
            ways.max_by(|a, b| a.1.usual.total_cmp(&b.1.usual))
        };
        let mut ways = counts.into_iter().filter_map(best);
        let least = (0.8 * style.smallest_solution).max(style.smallest_text);
        let division =
            ways.find(|(_, it)| it.usual >= style.smallest_solution && it.smallest >= least);
        let division = division.map_or(Division { count: 1, across: 1 }, |(way, _)| way);

        let solutions = solutions(division);
        let letter = letter_sizes(&solutions).usual.min(puzzle_letter);
        let wording = shared_wording(contents);
        let above = PageBlock::space(0.35 * style.height);
        let opening = PageBlock::stack([above, banner::plain(&wording.solutions, style)]);
        let (mut pages, mut page_of, mut too_small) = (vec![opening], Vec::new(), Vec::new());
        for (index, (solution, grid)) in solutions.into_iter().zip(&grids).enumerate() {
            let Some(solution) = solution else {
                // Its answers need more than a page, so each solution has one to itself.
                page_of.push(pages.len());
                pages.extend(Sheet::new(&contents[index].solution(), style).pages);
                continue;
            };
            too_small.extend((solution.cells.letter < style.smallest_text).then_some(index + 1));
            let (part, pitch) = (index % division.count, division.pitch(style.height, style));
            pages.extend((part == 0).then(PageBlock::default));
            let (col, row) = (part % division.across, part / division.across);
            let col = if wording.is_right_to_left { division.across - 1 - col } else { col };
            let block = solution.draw(grid, letter, pitch - Point::new(style.gap(), style.gap()));
            let page = pages.len() - 1;
            pages[page].put(Point::new(col as f32 * pitch.x, row as f32 * pitch.y), block);
            page_of.push(page);
        }

        let mut pages: Vec<_> = pages.into_iter().map(BookPage::numbered).collect();
        pages.iter_mut().skip(1).for_each(|page| page.foot.clone_from(&wording.solutions));
        let (count, least) = (division.count, style.smallest_text);
        let fewer = asked.filter(|&asked| count < asked).map(|_| {
            Note::new(format!("the solutions are {count} to a page, to keep letters of {least} pt"))
        });
        let small =
            note_on(&too_small, &format!("the solution's letters are under KDP's {least} pt"));
        let small = small.map(|note| note.with(Remedy::Plain("use a smaller grid".into())));
        Self { pages, page_of, notes: fewer.into_iter().chain(small).collect() }
    }
}

impl SmallSolution {
    /// There is none if its answers would leave the grid less than half of the space.
    fn new(content: &Content, grid: &GridPicture, space: Point, style: &PageStyle) -> Option<Self> {
        let (caption, answers) = caption_and_answers(content, space.x, style);
        let room = Point::new(space.x, space.y - caption.height - answers.height);
        (room.y >= space.y / 2.0).then(|| Self { caption, answers, cells: grid.filling(room) })
    }

    fn draw(self, grid: &GridPicture, letter: f32, space: Point) -> PageBlock {
        /// In ems.
        const WIDEST_CELL: f32 = 2.4;

        let Cells { pitch, letter: own } = self.cells;
        let letter = letter.min(own);
        let pitch = pitch * (WIDEST_CELL * letter / pitch.x.max(pitch.y)).min(1.0);
        let picture = grid.draw_cells(Cells { pitch, letter }, space.x);
        let block = PageBlock::stack([self.caption, picture, self.answers]);
        PageBlock::stack([PageBlock::space((space.y - block.height) / 2.0), block])
    }
}

fn letter_sizes(solutions: &[Option<SmallSolution>]) -> LetterSizes {
    let sizes: Vec<f32> =
        solutions.iter().flatten().map(|solution| solution.cells.letter).collect();
    let smallest =
        sizes.iter().copied().reduce(f32::min).filter(|_| sizes.len() == solutions.len());
    LetterSizes { smallest: smallest.unwrap_or(0.0), usual: median(sizes) }
}
