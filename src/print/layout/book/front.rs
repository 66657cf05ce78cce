//! The title page, the copyright page and the owner's page.

use unicode_segmentation::UnicodeSegmentation;

use super::banner::MIDDLE;
use crate::notes::Note;
use crate::print::Book;
use crate::print::layout::block::{LEADING, PageBlock};
use crate::print::layout::extras;
use crate::print::layout::style::PageStyle;
use crate::print::page::{Anchor, GreyShade, Pen, Point, TextLook};
use crate::print::typeset::Typesetter;
use crate::words::{Wording, text};

/// The title in a frame, under the words "word search" as a solver would have marked them, unless
/// it or the subtitle has those words.
pub fn title_page(title: &str, book: &Book, wording: &Wording, style: &PageStyle) -> PageBlock {
    let (bold, gap) = (style.typesetter.bold(), style.gap());
    let (height, room) = (style.height + style.body, 0.84 * style.width);
    let set = |typesetter: &Typesetter, text: &str, size: f32, share: f32| {
        let count = ((share * height / size / LEADING) as usize).max(1);
        let lines = typesetter.abridge(&text::clean(text), room / size, count);
        let lines = lines.into_iter().filter(|line| !line.text.is_empty());
        PageBlock::centred(lines, TextLook::plain(size), style.width)
    };
    // The title is as large as it can be without breaking a word.
    let longest = title.split(' ').map(|word| bold.width(word)).fold(0.0, f32::max);
    let sizes = [2.0, 1.6, 1.3, 1.0].map(|times| (times * style.title).min(0.98 * room / longest));
    let fits =
        |&size: &f32| bold.holds(title, room / size, (0.3 * height / size / LEADING) as usize);
    let size = sizes.into_iter().find(fits).unwrap_or(0.0).max(0.7 * style.title);

    let mut top = PageBlock::default();
    let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let says_so = |text: &str| letters(text).contains(&letters(&wording.word_search));
    if !says_so(title) && !says_so(&book.subtitle) {
        top.push(marked(wording, room.min(height / 2.0), style));
        top.push(PageBlock::space(1.5 * gap));
    }
    top.push(set(bold, title, size, 0.3));
    top.push(PageBlock::space(gap));
    top.push(set(style.typesetter, &book.subtitle, 0.68 * style.title, 0.2));
    let author = set(bold, &book.author, 0.68 * style.title, 0.1);

    let mut page = PageBlock::default();
    for (inset, width) in [(1.0, 2.0), (6.0, 0.75)] {
        let (from, to) =
            (Point::new(inset, inset), Point::new(style.width - inset, height - inset));
        page.marks.push(Pen::solid(width, GreyShade::Black).frame(from, to, 19.0 - inset));
    }
    page.put(Point::new(0.0, 0.4 * (height - author.height - top.height)), top);
    page.put(Point::new(0.0, 0.92 * height - author.height), author);
    page
}

/// A letter to a cell, on a band no wider than `room`.
fn marked(wording: &Wording, room: f32, style: &PageStyle) -> PageBlock {
    let name = wording.word_search.to_uppercase().replace(' ', "");
    let mut letters: Vec<_> = name.graphemes(true).collect();
    if wording.is_right_to_left {
        letters.reverse();
    }
    let count = letters.len() as f32;
    let cell = (room / (count + 0.5)).min(1.2 * style.title);
    let (size, thickness) = ((0.66 * cell).max(style.smallest_text), 1.3 * cell);
    let first = Point::new((style.width - (count - 1.0) * cell) / 2.0, thickness / 2.0);
    let mut block = PageBlock::space(thickness);
    for (more, shade) in [(2.0, GreyShade::DarkGrey), (0.0, GreyShade::LightGrey)] {
        block.marks.push(Pen::solid(thickness + more, shade).rules([first], (count - 1.0) * cell));
    }
    for (index, letter) in letters.into_iter().enumerate() {
        let top = first + Point::new(index as f32 * cell, -MIDDLE * size);
        block.write(
            style.typesetter.bold().line(letter),
            top,
            Anchor::Middle,
            TextLook::plain(size),
        );
    }
    block
}

/// Small print at the foot of the title page's back.
pub fn copyright_page(
    title: &str,
    book: &Book,
    wording: &Wording,
    style: &PageStyle,
    notes: &mut Vec<Note>,
) -> PageBlock {
    let usual = || {
        let year = book.year.map(|year| year.to_string()).unwrap_or_default();
        let title = text::shorten(title, 200);
        format!("{title}\n© {year} {}\n{}", book.author, wording.book.rights)
    };
    let text = book.copyright.clone().unwrap_or_else(usual);
    let size = (0.8 * style.body).max(style.smallest_text);
    let (block, is_whole) = extras::paragraphs(&text, size, style.height, style);
    notes.extend((!is_whole).then(|| Note::new("the copyright page is cut short")));
    PageBlock::stack([PageBlock::space(style.height - block.height), block])
}

/// "This book belongs to", and a line for a name.
pub fn owner_page(wording: &Wording, style: &PageStyle) -> PageBlock {
    let (mut page, size) = (PageBlock::space(0.3 * style.height), 0.7 * style.title);
    page.push(PageBlock::stack(extras::paragraph(&wording.book.owner, size, style.width, style)));
    let start = Point::new(0.15 * style.width, page.height + 3.0 * size);
    page.marks.push(Pen::solid(1.0, GreyShade::Black).rules([start], 0.7 * style.width));
    page
}
