//! The heading of a page: a tinted band with round ends, like the mark on a word that is found.

use crate::content::Content;
use crate::print::layout::block::PageBlock;
use crate::print::layout::style::PageStyle;
use crate::print::page::{Anchor, GreyShade, Pen, Point, TextLook};

/// The distance between the lines of a long title, in ems.
const CLOSE: f32 = 1.2;

/// How far below the top of a line the middle of its capitals lies, in ems.
pub const MIDDLE: f32 = 0.64;

/// The height of a banner with one line.
pub fn height(style: &PageStyle) -> f32 {
    1.5 * style.title
}

pub fn plain(text: &str, style: &PageStyle) -> PageBlock {
    /// Shares of a title's size, each with the number of lines that it may take.
    const STEPS: [(f32, usize); 3] = [(0.85, 1), (0.72, 1), (0.6, 2)];
    const LAST_RESORT: (f32, usize) = (0.5, 4);

    let (bold, room) = (style.typesetter.bold(), style.width - 2.2 * height(style));
    let size = |share: f32| (share * style.title).max(style.body);
    let fits = |&(share, count): &_| bold.holds(text, room / size(share), count);
    let (share, count) = STEPS.into_iter().find(fits).unwrap_or(LAST_RESORT);
    let (size, lines) = (size(share), bold.abridge(text, room / size(share), count));

    let of_lines = CLOSE * size * lines.len() as f32;
    let thickness = height(style).max(of_lines + 0.6 * size);
    let mut block = PageBlock::space(thickness);
    let start = Point::new(thickness / 2.0, thickness / 2.0);
    let tint = Pen::solid(thickness, GreyShade::LightGrey);
    block.marks.push(tint.rules([start], style.width - thickness));
    let first = (thickness - of_lines) / 2.0 + (CLOSE / 2.0 - MIDDLE) * size;
    for (index, line) in lines.into_iter().enumerate() {
        let top = Point::new(style.width / 2.0, first + index as f32 * CLOSE * size);
        block.write(line, top, Anchor::Middle, TextLook::plain(size));
    }
    block
}

/// A puzzle's title, with its number on a white disc.
pub fn numbered(content: &Content, style: &PageStyle) -> PageBlock {
    let mut block = plain(&content.marked(content.title()), style);
    let Some(number) = content.number else { return block };
    let (inset, disc) = (height(style) / 2.0, 0.82 * height(style));
    let x = if content.wording().is_right_to_left { style.width - inset } else { inset };
    let centre = Point::new(x, block.height / 2.0);
    block.marks.push(Pen::solid(disc, GreyShade::White).rules([centre], Pen::DOT));
    let number = style.typesetter.bold().line(&number.to_string());
    let size = (disc * (0.86 / number.width).min(0.52)).max(style.smallest_text);
    let top = centre - Point::new(0.0, MIDDLE * size);
    block.write(number, top, Anchor::Middle, TextLook::plain(size));
    block
}
