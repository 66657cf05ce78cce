//! Every list on a page of its own, with its grid on the page that faces it.

use super::lettering;
use super::puzzle::{Closeness, PagesOfOne, PuzzlePages, PuzzleParts};
use crate::notes::{Note, Remedy};
use crate::print::layout::advice::{note_on, shown};
use crate::print::layout::block::{LEADING, PageBlock};
use crate::print::layout::grid::median;
use crate::print::layout::heading;
use crate::print::layout::list::ListSetting;
use crate::print::layout::sheet::run_on;
use crate::print::layout::style::PageStyle;
use crate::print::page::Point;

/// Shares of the usual size, for an introduction or a list that would not fit at that.
const SMALLER: [f32; 4] = [1.0, 0.93, 0.86, 0.8];

/// The share of a page that an introduction may take.
const LONGEST_INTRODUCTION: f32 = 0.45;

/// A list is spread down its page, up to so many ems between its words.
const MOST_SPACING: f32 = 1.3;

/// A list may be this much larger than on a page that it shares, if its grid's letters are.
const LARGER: f32 = 1.2;

/// A list that keeps the others under this share of their size gets a note.
const MUCH_SMALLER: f32 = 0.9;

/// In ems. The widest phrases are the first to take two lines, and no more of them do than must.
const OVERHANGS: [f32; 9] = [f32::INFINITY, 3.0, 2.0, 1.0, 0.5, 0.0, -0.5, -1.0, -2.0];

/// The size of the title above a grid, in sizes of running text.
const CAPTION: f32 = 1.2;

/// The room for a grid on a page of its own.
pub fn grid_space(style: &PageStyle) -> Point {
    Point::new(style.width, style.height - (LEADING * CAPTION + 0.5) * style.body)
}

pub fn pages(parts: &[PuzzleParts], style: &PageStyle) -> PuzzlePages {
    let space = grid_space(style);
    let cells: Vec<f32> = parts.iter().map(|it| it.grid.cell_within(space.x, space.y)).collect();
    let (letter_size, small_letters) = lettering::size(parts, &cells, style);
    let lists: Vec<_> = parts.iter().map(|parts| ListPage::new(parts, style)).collect();
    let largest = letter_size.clamp(style.largest_list, LARGER * style.largest_list);
    let sizes: Vec<_> = lists.iter().map(|list| list.largest_size(largest)).collect();
    // A list that has to be set closely does not hold the others back.
    let size = sizes.iter().flatten().copied().reduce(f32::min).unwrap_or(style.smallest_list);

    let (mut puzzles, mut cut, mut reduced, mut split) = (vec![], vec![], vec![], vec![]);
    for (list, cell) in lists.iter().zip(cells) {
        let (number, grid) = (list.parts.number(), grid_page(list.parts, cell, letter_size, style));
        cut.extend((!list.is_introduction_whole).then_some(number));
        puzzles.push(match list.best_setting(size) {
            Some((setting, closeness)) => {
                reduced.extend((setting.size < style.smallest_list).then_some(number));
                PagesOfOne { pages: vec![list.whole(setting, closeness), grid], grid_page: 1 }
            }
            None => {
                split.push(number);
                PagesOfOne { pages: [vec![grid], list.in_parts()].concat(), grid_page: 0 }
            }
        });
    }
    let shorten = || Remedy::Plain("shorten it, or use larger paper".into());
    let under = format!("the list is set under {} pt to fit its page", style.smallest_list);
    let notes = [
        holding_back(parts, &sizes, size),
        note_on(&cut, "the introduction is cut short"),
        note_on(&reduced, &under),
        note_on(&split, "the list takes several pages"),
    ];
    let notes = notes.into_iter().flatten().map(|note| note.with(shorten()));
    let notes = small_letters.into_iter().chain(notes).collect();
    PuzzlePages { puzzles, letter_size, are_facing: true, notes }
}

/// Names the lists that keep all the others at `size`, if most could be much larger.
fn holding_back(parts: &[PuzzleParts], sizes: &[Option<f32>], size: f32) -> Option<Note> {
    let usual = median(sizes.iter().flatten().copied().collect());
    let full =
        parts.iter().zip(sizes).filter(|it| *it.1 == Some(size) && size < MUCH_SMALLER * usual);
    let numbers: Vec<_> = full.map(|(it, _)| it.number()).collect();
    let [size, usual] = [size, usual].map(shown);
    note_on(
        &numbers,
        &format!("a full page makes all the lists {size} pt, where most could be {usual}"),
    )
}

fn grid_page(parts: &PuzzleParts, cell: f32, letter_size: f32, style: &PageStyle) -> PageBlock {
    let grid = parts.draw_grid(cell, letter_size, style.width);
    let space = grid_space(style).y;
    let caption =
        heading::caption(&parts.content.caption(), CAPTION * style.body, style.width, style);
    let (mut page, above) = (PageBlock::default(), (space - grid.height) / 2.0);
    page.put(Point::new(0.0, above), caption);
    page.put(Point::new(0.0, above + style.height - space), grid);
    page
}

struct ListPage<'a> {
    parts: &'a PuzzleParts<'a>,
    /// All that is above the list.
    top: PageBlock,
    is_introduction_whole: bool,
    style: &'a PageStyle<'a>,
}

impl<'a> ListPage<'a> {
    /// The introduction is set smaller, and at last cut short, before the list has to run on.
    fn new(parts: &'a PuzzleParts<'a>, style: &'a PageStyle<'a>) -> Self {
        let with = |share: f32, height: f32| {
            let size = (share * style.body).max(style.smallest_text);
            let (introduction, is_introduction_whole) = parts.introduction(size, height);
            let blocks = [parts.heading.clone(), introduction, PageBlock::space(style.gap())];
            Self { parts, top: PageBlock::stack(blocks), is_introduction_whole, style }
        };
        let bare = with(1.0, 0.0);
        let spare =
            bare.settings(style.smallest_list, Closeness::Tight).map(|it| bare.room() - it.1);
        let longest = LONGEST_INTRODUCTION * style.height;
        // A little is kept back, so that rounding does not cost the list its page.
        let height = spare.reduce(f32::max).map_or(longest, |spare| longest.min(spare - 1.0));
        let [.., smallest] = SMALLER;
        let mut tries = SMALLER.into_iter().map(|share| with(share, height));
        tries.find(|it| it.is_introduction_whole).unwrap_or_else(|| with(smallest, height))
    }

    fn room(&self) -> f32 {
        self.style.height - self.top.height - self.parts.extras_height()
    }

    /// Those that fit, from the fewest columns, each with its height.
    fn settings(
        &self,
        size: f32,
        closeness: Closeness,
    ) -> impl Iterator<Item = (ListSetting, f32)> {
        let (list, width) = (self.parts.list(closeness), self.style.width);
        (1..=list.most_columns(size, width) + 1).filter_map(move |count| {
            OVERHANGS.into_iter().find_map(|overhang| {
                let setting = ListSetting { overhang, ..closeness.setting(size, count) };
                Some((setting, list.set_within(setting, width, self.room())?.1))
            })
        })
    }

    fn setting(&self, size: f32, closeness: Closeness) -> Option<(ListSetting, Closeness)> {
        // One long column is for clues, or for a few words.
        let is_long =
            |it: &ListSetting| it.count == 1 && self.parts.content.puzzle.words.len() > 12;
        let mut settings = self.settings(size, closeness).map(|(setting, _)| setting);
        let first = settings.next()?;
        let is_lanky = is_long(&first) && !self.parts.content.has_clues();
        Some((if is_lanky { settings.next().unwrap_or(first) } else { first }, closeness))
    }

    /// The largest size, up to `most`, at which the list is roomy.
    fn largest_size(&self, most: f32) -> Option<f32> {
        let points = (self.style.smallest_list as u16..most.ceil() as u16).rev().map(f32::from);
        let mut sizes =
            [most].into_iter().chain(points).filter(|&it| it >= self.style.smallest_list);
        sizes.find(|&size| self.settings(size, Closeness::Roomy).next().is_some())
    }

    fn best_setting(&self, size: f32) -> Option<(ListSetting, Closeness)> {
        let PageStyle { smallest_list, smallest_text, .. } = *self.style;
        let smaller = SMALLER.map(|share| (share * smallest_list).max(smallest_text));
        [(size, Closeness::Roomy), (smallest_list, Closeness::Close)]
            .into_iter()
            .chain(smaller.map(|size| (size, Closeness::Tight)))
            .find_map(|(size, closeness)| self.setting(size, closeness))
    }

    fn whole(&self, setting: ListSetting, closeness: Closeness) -> PageBlock {
        let (list, room) = (self.parts.list(closeness), self.room());
        let spacings = (0..=9).rev().map(|ninths| MOST_SPACING * ninths as f32 / 9.0);
        let spread = |is_level| {
            spacings.clone().find_map(|spacing| {
                let setting =
                    ListSetting { spacing: spacing.max(setting.spacing), is_level, ..setting };
                list.set_within(setting, self.style.width, room)
            })
        };
        let mut page = self.top.clone();
        if let Some((mut columns, height)) = [true, false].into_iter().find_map(spread) {
            page.push(PageBlock::space(((room - height) / 3.0).min(2.0 * self.style.gap())));
            page.push(columns.take(room));
        }
        page.push(PageBlock::stack(self.parts.extras.clone()));
        page
    }

    /// An odd number of pages, so that with the grid's they leave the next puzzle its two.
    fn in_parts(&self) -> Vec<PageBlock> {
        let PuzzleParts { content, extras, .. } = self.parts;
        let on_pages_of = |share: f32| {
            let style = PageStyle { height: share * self.style.height, ..*self.style };
            run_on(self.top.clone(), self.parts.list(Closeness::Roomy), extras, content, &style)
        };
        let mut tries = (10..=20).rev().map(|twentieths| on_pages_of(twentieths as f32 / 20.0));
        tries.find(|pages| !pages.len().is_multiple_of(2)).unwrap_or_else(|| {
            let mut pages = on_pages_of(1.0);
            pages.push(heading::continued(content, self.style));
            pages
        })
    }
}
