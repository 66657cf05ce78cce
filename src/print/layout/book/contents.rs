//! The table of contents, on as few pages as it can be read on.

use super::banner;
use crate::content::{Content, shared_wording};
use crate::print::layout::block::{BASELINE, PageBlock};
use crate::print::layout::style::PageStyle;
use crate::print::page::{Anchor, Figure, GreyShade, Pen, Point, TextLook};

/// Shares of the size of running text.
const SIZES: [f32; 6] = [1.2, 1.1, 1.0, 0.92, 0.85, 0.78];

/// The least and the most distance between lines, in ems.
const LINE: (f32, f32) = (1.25, 1.9);

/// The space between columns, in ems.
const GUTTER: f32 = 1.6;

/// A title is cut short after so many lines.
const MOST_LINES: usize = 3;

pub struct ContentsTable<'a> {
    heading: PageBlock,
    /// Each one's number, if it has one, and its title.
    rows: Vec<(String, String)>,
    arrangement: Arrangement,
    is_mirrored: bool,
    style: &'a PageStyle<'a>,
}

#[derive(Clone, Default)]
struct Arrangement {
    size: f32,
    columns: usize,
    /// How many lines each row takes, column by column.
    lines: Vec<Vec<usize>>,
}

impl<'a> ContentsTable<'a> {
    pub fn new(contents: &[Content], style: &'a PageStyle<'a>) -> Self {
        let wording = shared_wording(contents);
        let mut heading = banner::plain(&wording.contents, style);
        heading.push(PageBlock::space(style.gap()));
        let row = |it: &Content| {
            (it.number.map(|it| it.to_string()).unwrap_or_default(), it.marked(it.title()))
        };
        let last =
            style.options.has_solutions().then(|| (String::new(), wording.solutions.clone()));
        let rows = contents.iter().map(row).chain(last).collect();
        let is_mirrored = wording.is_right_to_left;
        let table = Self { heading, rows, arrangement: Arrangement::default(), is_mirrored, style };

        let least =
            if style.options.large_print { style.body.min(style.smallest_list) } else { 0.0 };
        let sizes = SIZES.map(|share| (share * style.body).max(least).max(style.smallest_text));
        let ways = sizes.into_iter().flat_map(|size| [(size, 1), (size, 2)]);
        let arrangements = ways.filter_map(|(size, columns)| table.arranged(size, columns));
        let best =
            arrangements.min_by_key(|it| (it.pages(), it.lines.iter().flatten().sum::<usize>()));
        Self { arrangement: best.unwrap_or_default(), ..table }
    }

    /// How many pages it takes.
    pub fn len(&self) -> usize {
        self.arrangement.pages()
    }

    /// `starts` has the page of each row.
    pub fn pages(&self, starts: &[usize]) -> Vec<PageBlock> {
        let Arrangement { size, columns, ref lines } = self.arrangement;
        let most = lines.iter().map(|column| column.iter().sum()).max().unwrap_or(1_usize);
        let line = (self.room() / most as f32).min(LINE.1 * size);
        let mut rows = self.rows.iter().zip(starts);
        let page = |lines: &[Vec<usize>]| {
            let mut page = self.heading.clone();
            for (column, lines) in lines.iter().enumerate() {
                let left = column as f32 * (self.width(size, columns) + GUTTER * size);
                let rows = lines.iter().zip(rows.by_ref());
                let rows = rows.map(|(&lines, (row, &page))| {
                    let mut block = self.row(row, page, left, lines);
                    block.height = lines as f32 * line;
                    block
                });
                page.put(Point::new(0.0, self.heading.height), PageBlock::stack(rows));
            }
            page
        };
        lines.chunks(columns).map(page).collect()
    }

    fn room(&self) -> f32 {
        self.style.height - self.heading.height
    }

    fn width(&self, size: f32, columns: usize) -> f32 {
        (self.style.width + GUTTER * size) / columns as f32 - GUTTER * size
    }

    /// Where a title starts and how wide it may be, in ems.
    fn title_place(&self, size: f32, columns: usize) -> (f32, f32) {
        let width = |number: usize| self.style.typesetter.bold().width(&number.to_string());
        // A puzzle seldom takes more than three pages, with its solution.
        let (start, page) = (width(self.rows.len()) + 0.6, width(3 * self.rows.len() + 9) + 0.6);
        (start, self.width(size, columns) / size - start - page)
    }

    /// The rows in columns of much the same length, unless a title would wrap beside another column.
    fn arranged(&self, size: f32, columns: usize) -> Option<Arrangement> {
        let (_, width) = self.title_place(size, columns);
        let lines = |(_, title): &(_, String)| {
            let title = &title[..title.floor_char_boundary(1000)];
            self.style.typesetter.wrap(title, width).take(MOST_LINES).count().max(1)
        };
        let lines: Vec<usize> = self.rows.iter().map(lines).collect();
        let total: usize = lines.iter().sum();
        if columns > 1 && total > lines.len() {
            return None;
        }
        let split = |most: usize| {
            let mut split: Vec<Vec<usize>> = Vec::new();
            for &row in &lines {
                match split.last_mut().filter(|it| it.iter().sum::<usize>() + row <= most) {
                    Some(column) => column.push(row),
                    None => split.push(vec![row]),
                }
            }
            Arrangement { size, columns, lines: split }
        };
        let most = ((self.room() / (LINE.0 * size)) as usize).max(MOST_LINES);
        let pages = split(most).pages();
        (total / (pages * columns)..=most).map(split).find(|it| it.pages() == pages)
    }

    /// A number, a title, a dotted line and a page number.
    fn row(&self, row: &(String, String), page: usize, left: f32, lines: usize) -> PageBlock {
        let (Arrangement { size, columns, .. }, typesetter) =
            (&self.arrangement, self.style.typesetter);
        let (look, (indent, room)) = (TextLook::plain(*size), self.title_place(*size, *columns));
        let at = |along: f32, down: f32| {
            let x = left + along * size;
            Point::new(if self.is_mirrored { self.style.width - x } else { x }, down * size)
        };
        let (start, end) = if self.is_mirrored {
            (Anchor::Right, Anchor::Left)
        } else {
            (Anchor::Left, Anchor::Right)
        };
        let (mut block, (number, title)) = (PageBlock::default(), row);
        if !number.is_empty() {
            block.write(typesetter.bold().line(number), at(indent - 0.6, 0.0), end, look);
        }
        let (mut down, mut first_dot) = (0.0, indent);
        for (index, line) in typesetter.abridge(title, room, lines).into_iter().enumerate() {
            (down, first_dot) = (index as f32 * LINE.0, indent + line.width + 0.4);
            block.write(line, at(indent, down), start, look);
        }
        let (page, edge) = (typesetter.line(&page.to_string()), self.width(*size, *columns) / size);
        let last_dot = edge - page.width - 0.4;
        block.write(page, at(edge, down), end, look);
        if first_dot < last_dot {
            let ends = [last_dot, first_dot].map(|along| at(along, down + BASELINE));
            let pen = Pen { dash: Some(0.15 * size), ..Pen::solid(0.75, GreyShade::Grey) };
            block.marks.push(pen.draw(Figure::Rules(vec![ends])));
        }
        block
    }
}

impl Arrangement {
    fn pages(&self) -> usize {
        self.lines.len().div_ceil(self.columns)
    }
}
