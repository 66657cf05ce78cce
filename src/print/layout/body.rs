//! The puzzles and then their solutions, before the pages have margins or numbers.

use super::{advice::Advice, block::PageBlock, sheet::Sheet, solutions, style::PageStyle};
use crate::content::{Content, shared_wording};
use crate::notes::Note;
use crate::print::page::{Anchor, Bookmark, Point, TextLook};

pub struct Body {
    pub pages: Vec<PageBlock>,
    /// Where each puzzle starts, and then where the solutions do.
    pub bookmarks: Vec<Bookmark>,
    pub first_solution: usize,
    pub notes: Vec<Note>,
}

impl Body {
    /// It starts after `pages`.
    pub fn new(mut pages: Vec<PageBlock>, contents: &[Content], style: &PageStyle) -> Self {
        let (mut bookmarks, mut advice) = (Vec::new(), Advice::default());
        for content in contents {
            let sheet = Sheet::new(content, style);
            // In a book, a grid goes on a left-hand page to face its list.
            if style.options.is_book() && sheet.pages.len() > 1 && pages.len().is_multiple_of(2) {
                pages.push(PageBlock::default());
            }
            bookmarks.push(Bookmark::new(content.caption(), pages.len()));
            advice.observe(*content, &sheet, style);
            pages.extend(sheet.pages);
        }
        let (first_solution, mut notes) = (pages.len(), advice.notes(style));
        if style.options.has_solutions() {
            let mut bookmark =
                Bookmark::new(shared_wording(contents).solutions.clone(), pages.len());
            if let [only @ Content { number: None, .. }] = contents {
                pages.extend(Sheet::new(&only.solution(), style).pages);
            } else {
                notes.extend(solutions::append(&mut pages, &mut bookmark, contents, style));
            }
            bookmarks.push(bookmark);
        }
        Self { pages, bookmarks, first_solution, notes }
    }
}

pub fn add_number(page: &mut PageBlock, number: usize, anchor: Anchor, style: &PageStyle) {
    let top = Point::new(anchor.share() * style.width, style.height + 0.7 * style.body);
    let look = TextLook::grey((0.9 * style.body).max(style.smallest_text));
    page.write(style.typesetter.line(&number.to_string()), top, anchor, look);
}
