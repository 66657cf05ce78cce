//! Worksheets and then their solutions, before the pages have margins or numbers.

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
    pub fn new(contents: &[Content], style: &PageStyle) -> Self {
        let (mut pages, mut bookmarks, mut advice) = (Vec::new(), Vec::new(), Advice::default());
        for content in contents {
            let sheet = Sheet::new(content, style);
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

/// Writes on the line below a page's body, where its number goes.
pub fn add_foot(page: &mut PageBlock, text: &str, anchor: Anchor, style: &PageStyle) {
    let top = Point::new(anchor.share() * style.width, style.height + 0.7 * style.body);
    let share = if style.options.large_print { 1.0 } else { 0.9 };
    let look = TextLook::grey((share * style.body).max(style.smallest_text));
    // A page's number may stand on either side of it.
    for line in style.typesetter.abridge(text, (style.width / look.size - 6.0).max(4.0), 1) {
        page.write(line, top, anchor, look);
    }
}
