//! The top of a page: the name line, the title and the instructions.

use super::block::{BASELINE, LEADING, PageBlock};
use super::style::PageStyle;
use crate::content::Content;
use crate::print::page::{Anchor, GreyShade, Pen, Point, TextLook};
use crate::words::Wording;

/// More would push the grid off the page.
pub const INSTRUCTION_LINES: usize = 5;

/// Everything above the grid.
pub fn first_page(content: &Content, style: &PageStyle) -> PageBlock {
    PageBlock::stack([without_instructions(content, style), instructions(content, style)])
}

pub fn without_instructions(content: &Content, style: &PageStyle) -> PageBlock {
    let mut block = PageBlock::default();
    if style.options.name_line && !content.is_solution {
        block.push(name_line(content.wording(), style));
    }
    if let Some(kicker) = content.kicker() {
        block.push(grey_line(&kicker, style));
    }
    if !content.title().is_empty() {
        block.push(title(content.title(), style));
    }
    block
}

pub fn instructions(content: &Content, style: &PageStyle) -> PageBlock {
    sentences(&content.instructions(), style)
}

pub fn sentences(sentences: &[String], style: &PageStyle) -> PageBlock {
    let text = sentences.join(" ");
    if text.is_empty() {
        return PageBlock::default();
    }
    let lines = style.typesetter.abridge(&text, style.width / style.body, INSTRUCTION_LINES);
    let lines = PageBlock::centred(lines, TextLook::plain(style.body), style.width);
    PageBlock::stack([PageBlock::space(0.2 * style.body), lines])
}

pub fn cuts_instructions(content: &Content, style: &PageStyle) -> bool {
    let instructions = content.instructions().join(" ");
    !style.typesetter.holds(&instructions, style.width / style.body, INSTRUCTION_LINES)
}

/// The top of a page that goes on from the one before.
pub fn continued(content: &Content, style: &PageStyle) -> PageBlock {
    let Wording { continued, continued_from, .. } = content.wording();
    let kicker =
        content.kicker().map_or(continued.clone(), |it| continued_from.replace("{what}", &it));
    let title = caption(content.title(), 1.3 * style.body, style.width, style);
    PageBlock::stack([grey_line(&kicker, style), title, PageBlock::space(style.gap())])
}

/// One quiet line.
pub fn grey_line(text: &str, style: &PageStyle) -> PageBlock {
    let line = style.typesetter.abridge(text, style.width / style.body, 1);
    PageBlock::centred(line, TextLook::grey(style.body), style.width)
}

/// One bold line.
pub fn caption(text: &str, size: f32, width: f32, style: &PageStyle) -> PageBlock {
    PageBlock::centred(
        style.typesetter.bold().abridge(text, width / size, 1),
        TextLook::plain(size),
        width,
    )
}

/// A long title is set smaller and on more lines, so that it leaves room for the grid.
pub fn title(text: &str, style: &PageStyle) -> PageBlock {
    /// Shares of the full size, each with the number of lines that it may take.
    const STEPS: [(f32, usize); 4] = [(1.0, 1), (0.85, 1), (0.75, 2), (0.6, 3)];
    const LAST_RESORT: (f32, usize) = (0.5, 4);

    let bold = style.typesetter.bold();
    let ems = |share: f32| style.width / (share * style.title);
    let fits = |&(share, count): &_| bold.holds(text, ems(share), count);
    let (share, count) = STEPS.into_iter().find(fits).unwrap_or(LAST_RESORT);
    let lines = bold.abridge(text, ems(share), count);
    PageBlock::centred(lines, TextLook::plain(share * style.title), style.width)
}

pub fn name_line(wording: &Wording, style: &PageStyle) -> PageBlock {
    let size = style.body;
    let mut block = PageBlock::space((LEADING + 1.4) * size);
    for (label, from, to) in [(&wording.name, 0.0, 0.6), (&wording.date, 0.64, 1.0)] {
        let line = style.typesetter.line(label);
        let (edge, length) = (from * style.width, (to - from) * style.width);
        let indent = (line.width + 0.5) * size;
        let (edge, anchor, left) = if wording.is_right_to_left {
            (style.width - edge, Anchor::Right, style.width - edge - length)
        } else {
            (edge, Anchor::Left, edge + indent)
        };
        block.write(line, Point::new(edge, 0.0), anchor, TextLook::plain(size));
        let start = Point::new(left, (BASELINE + 0.1) * size);
        block.marks.push(Pen::solid(0.6, GreyShade::Black).rules([start], length - indent));
    }
    block
}
