//! A book's front pages and its binding, by Amazon KDP's rules for a paperback's interior.

use std::ops::RangeInclusive;

use super::block::{BASELINE, LEADING, PageBlock};
use super::body::{Body, add_number};
use super::{heading, style::PageStyle};
use crate::content::{Content, shared_title, shared_wording};
use crate::notes::Note;
use crate::print::page::{
    Anchor, Bookmark, Figure, GreyShade, Mark, Pen, Point, Printout, TextLook,
};
use crate::print::typeset::Typesetter;
use crate::print::{Book, SheetOptions};
use crate::words::{Wording, text};

const PAGES: RangeInclusive<usize> = 24..=828;

/// The least inner margin in points, for a book of up to so many pages.
const GUTTERS: [(usize, f32); 5] =
    [(150, 27.0), (300, 36.0), (500, 45.0), (700, 54.0), (828, 63.0)];

/// The title page, and its blank back.
const TITLE_PAGES: usize = 2;

/// A wider gutter can only add pages, so the first one that is wide enough is kept.
pub fn document(
    contents: &[Content],
    book: &Book,
    options: &SheetOptions,
    typesetter: &Typesetter,
) -> Printout {
    let mut pages = contents.len();
    loop {
        let gutter = gutter_for(pages);
        let document =
            bound(contents, book, &PageStyle::new(options, typesetter).with_gutter(gutter));
        pages = document.pages.len();
        if gutter_for(pages) <= gutter {
            return document;
        }
    }
}

fn gutter_for(pages: usize) -> f32 {
    let [.., thickest] = GUTTERS;
    GUTTERS.into_iter().find(|&(most, _)| pages <= most).unwrap_or(thickest).1
}

fn bound(contents: &[Content], book: &Book, style: &PageStyle) -> Printout {
    let wording = shared_wording(contents);
    let title = match text::clean(&book.title) {
        title if title.is_empty() => shared_title(contents).to_owned(),
        title => title,
    };
    let table = ContentsTable::new(wording, style);
    let rows = contents.len() + usize::from(style.options.has_solutions());
    let front = vec![PageBlock::default(); TITLE_PAGES + rows.div_ceil(table.rows_on_a_page)];
    let Body { mut pages, bookmarks, first_solution, mut notes } =
        Body::new(front, contents, style);
    pages[0] = title_page(&title, &text::clean(&book.author), style);
    for (page, rows) in pages[TITLE_PAGES..].iter_mut().zip(bookmarks.chunks(table.rows_on_a_page))
    {
        *page = table.page(rows);
    }
    pages.resize(pages.len().next_multiple_of(2), PageBlock::default());
    if !PAGES.contains(&pages.len()) {
        let (count, (least, most)) = (pages.len(), PAGES.into_inner());
        notes.push(Note::new(format!(
            "the book has {count} pages, and KDP prints {least} to {most}"
        )));
    }
    let page = |(body, number)| page(body, number, wording, style);
    Printout {
        title,
        size: style.options.paper.size(),
        is_transparent: false,
        pages: pages.into_iter().zip(1..).map(page).collect(),
        first_solution,
        bookmarks: Vec::new(),
        notes,
    }
}

/// Puts `body` inside mirrored margins, with its number at the outer edge.
fn page(mut body: PageBlock, number: usize, wording: &Wording, style: &PageStyle) -> Vec<Mark> {
    let is_on_the_right = number.is_multiple_of(2) == wording.is_right_to_left;
    let outer = style.options.paper.width() - style.width - style.inner_margin;
    let (left, outside) =
        if is_on_the_right { (style.inner_margin, Anchor::Right) } else { (outer, Anchor::Left) };
    if number > TITLE_PAGES && body.height > 0.0 {
        add_number(&mut body, number, outside, style);
    }
    let mut marks = body.into_marks_at(Point::new(left, style.margin));
    for mark in &mut marks {
        if let Mark::Stroke(stroke) = mark {
            stroke.pen.width = stroke.pen.width.max(style.thinnest_line);
        }
    }
    marks
}

fn title_page(title: &str, author: &str, style: &PageStyle) -> PageBlock {
    let (bold, gap) = (style.typesetter.bold(), style.gap());
    // The title is as large as it can be without breaking a word.
    let longest = title.split(' ').map(|word| bold.width(word)).fold(0.0, f32::max);
    let size = (0.98 * style.width / longest).clamp(style.title, 1.6 * style.title);
    let lines =
        bold.abridge(title, style.width / size, (0.5 * style.height / size / LEADING) as usize);
    let mut block = PageBlock::centred(lines, TextLook::plain(size), style.width);
    if !author.is_empty() {
        let rule = Point::new(0.4 * style.width, block.height + gap);
        block.marks.push(Pen::solid(1.0, GreyShade::Black).rules([rule], 0.2 * style.width));
        block.push(PageBlock::space(2.0 * gap));
        let size = 0.7 * style.title;
        let lines = style.typesetter.abridge(author, style.width / size, 2);
        block.push(PageBlock::centred(lines, TextLook::plain(size), style.width));
    }
    PageBlock::from_iter([PageBlock::space(0.35 * (style.height - block.height)), block])
}

/// The table of contents.
struct ContentsTable<'a> {
    heading: PageBlock,
    rows_on_a_page: usize,
    is_mirrored: bool,
    style: &'a PageStyle<'a>,
}

impl<'a> ContentsTable<'a> {
    fn new(wording: &Wording, style: &'a PageStyle<'a>) -> Self {
        let mut heading = heading::title(&wording.contents, style);
        heading.push(PageBlock::space(style.gap()));
        let rows = (style.height - heading.height) / (LEADING * style.body);
        let rows_on_a_page = (rows as usize).max(1);
        Self { heading, rows_on_a_page, is_mirrored: wording.is_right_to_left, style }
    }

    fn page(&self, rows: &[Bookmark]) -> PageBlock {
        [self.heading.clone()].into_iter().chain(rows.iter().map(|row| self.row(row))).collect()
    }

    /// A title, a dotted line and a page number.
    fn row(&self, row: &Bookmark) -> PageBlock {
        let (size, width, typesetter) = (self.style.body, self.style.width, self.style.typesetter);
        let along = |x: f32, y: f32| Point::new(if self.is_mirrored { width - x } else { x }, y);
        let (start, end) = if self.is_mirrored {
            (Anchor::Right, Anchor::Left)
        } else {
            (Anchor::Left, Anchor::Right)
        };
        let mut block = PageBlock::space(LEADING * size);
        let number = typesetter.line(&(row.page + 1).to_string());
        let last_dot = width - (number.width + 0.5) * size;
        block.write(number, along(width, 0.0), end, TextLook::plain(size));
        for title in typesetter.abridge(&row.title, last_dot / size - 1.0, 1) {
            let first_dot = (title.width + 0.5) * size;
            block.write(title, along(0.0, 0.0), start, TextLook::plain(size));
            let ends = [last_dot, first_dot].map(|x| along(x, BASELINE * size));
            let pen = Pen { dash: Some(0.15 * size), ..Pen::solid(0.75, GreyShade::Grey) };
            block.marks.push(pen.draw(Figure::Rules(vec![ends])));
        }
        block
    }
}
