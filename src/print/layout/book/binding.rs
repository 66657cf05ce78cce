//! Margins and page numbers, by Amazon KDP's rules for a paperback's interior.

use std::ops::RangeInclusive;

use crate::notes::{Note, Remedy};
use crate::print::Paper;
use crate::print::layout::block::PageBlock;
use crate::print::layout::body::add_foot;
use crate::print::layout::style::PageStyle;
use crate::print::page::{Anchor, Mark, Point};
use crate::words::Wording;

/// The least inner margin in points, for a book of up to so many pages.
const GUTTERS: [(usize, f32); 5] =
    [(150, 27.0), (300, 36.0), (500, 45.0), (700, 54.0), (828, 63.0)];

/// The pages that KDP cuts, in hundredths of an inch. The highest is A4.
const WIDTHS: RangeInclusive<u32> = 400..=850;
const HEIGHTS: RangeInclusive<u32> = 600..=1169;

const LEAST_PAGES: usize = 24;

pub struct BookPage {
    body: PageBlock,
    is_numbered: bool,
    /// What stands in the middle of its last line.
    pub foot: String,
}

impl BookPage {
    pub fn bare(body: PageBlock) -> Self {
        Self { body, is_numbered: false, foot: String::new() }
    }

    pub fn numbered(body: PageBlock) -> Self {
        Self { is_numbered: true, ..Self::bare(body) }
    }

    /// Puts it inside mirrored margins, with its number at the outer edge.
    pub fn into_marks(self, number: usize, wording: &Wording, style: &PageStyle) -> Vec<Mark> {
        let Self { mut body, is_numbered, foot } = self;
        let is_on_the_right = number.is_multiple_of(2) == wording.is_right_to_left;
        let outer = style.options.paper.width() - style.width - style.inner_margin;
        let (left, outside) = if is_on_the_right {
            (style.inner_margin, Anchor::Right)
        } else {
            (outer, Anchor::Left)
        };
        if !foot.is_empty() {
            add_foot(&mut body, &foot, Anchor::Middle, style);
        }
        if is_numbered {
            add_foot(&mut body, &number.to_string(), outside, style);
        }
        let mut marks = body.into_marks_at(Point::new(left, style.margin));
        for mark in &mut marks {
            if let Mark::Stroke(stroke) = mark {
                stroke.pen.width = stroke.pen.width.max(style.thinnest_line);
            }
        }
        marks
    }
}

pub fn gutter_for(pages: usize) -> f32 {
    let [.., thickest] = GUTTERS;
    GUTTERS.into_iter().find(|&(most, _)| pages <= most).unwrap_or(thickest).1
}

/// Why KDP would refuse a book of so many pages.
pub fn notes(pages: usize, paper: Paper) -> Vec<Note> {
    let [width, height] = [paper.width(), paper.height()].map(|it| (it / 0.72).round() as u32);
    let inches = |hundredths: &u32| f64::from(*hundredths) / 100.0;
    let mut notes = Vec::new();
    if !WIDTHS.contains(&width) || !HEIGHTS.contains(&height) {
        let [widths, heights] =
            [WIDTHS, HEIGHTS].map(|it| format!("{} to {}", inches(it.start()), inches(it.end())));
        notes.push(Note::new(format!(
            "the pages are {}×{} inches, and KDP prints {widths} by {heights}",
            inches(&width),
            inches(&height)
        )));
    }
    let most = match (width, height) {
        (850.., _) => 590,
        (_, 1169..) => 780,
        _ => 828,
    };
    let count = Note::new(format!(
        "the book has {pages} pages, and KDP prints {LEAST_PAGES} to {most} of this size"
    ));
    if pages < LEAST_PAGES {
        notes.push(count);
    } else if pages > most {
        notes.push(count.with(Remedy::Plain("make it in volumes".into())));
    }
    notes
}
