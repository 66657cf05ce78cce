//! The word bank, the bonus word and the hidden message: blanks for the pupil, and answers for the
//! teacher.

use super::block::{BASELINE, LEADING, PageBlock};
use super::heading;
use super::style::PageStyle;
use crate::content::{Answer, Content};
use crate::print::page::{Anchor, GreyShade, Pen, Point, TextLook};
use crate::words::{Flow, text};

/// The width of a blank with the space after it, in ems. It has to hold a child's handwriting.
const BLANK: f32 = 1.7;

/// The space after a blank, and the further space after a word, in ems.
const SPACES: (f32, f32) = (0.35, 1.1);

/// The height of a line of blanks, in ems.
const HEIGHT: f32 = 2.3;

/// The extras as they follow a sheet's list, with the space above them.
pub fn after_list(content: &Content, style: &PageStyle) -> Vec<PageBlock> {
    let mut lines = lines(content, 1.1 * style.body, style.width, style);
    if !lines.is_empty() {
        lines.insert(0, PageBlock::space(0.5 * style.gap()));
    }
    lines
}

/// The extras line by line, so that a long message can go on to another page.
pub fn lines(content: &Content, size: f32, width: f32, style: &PageStyle) -> Vec<PageBlock> {
    let lines = content.extras().into_iter().flat_map(|extra| match extra.answer {
        Answer::Blanks(words, flow) => blanks(extra.label, &words, flow, style),
        Answer::Given(text) => paragraph(&format!("{} {text}", extra.label), size, width, style),
    });
    word_bank(content, size, width, style).into_iter().chain(lines).collect()
}

fn word_bank(content: &Content, size: f32, width: f32, style: &PageStyle) -> Vec<PageBlock> {
    let words: Vec<_> = content.word_bank().iter().map(|it| it.replace(' ', "\u{A0}")).collect();
    if words.is_empty() {
        return Vec::new();
    }
    let mut lines = vec![heading::caption(&content.wording().word_bank, size, width, style)];
    lines.extend(paragraph(&words.join("\u{A0}· "), size, width, style));
    lines
}

/// Centred text, line by line.
pub fn paragraph(text: &str, size: f32, width: f32, style: &PageStyle) -> Vec<PageBlock> {
    let lines = style.typesetter.wrap_evenly(text, width / size).into_iter();
    lines.map(|line| PageBlock::centred([line], TextLook::plain(size), width)).collect()
}

/// Each line of `text` as a centred paragraph, in no more than `height`, and whether that is all.
pub fn paragraphs(text: &str, size: f32, height: f32, style: &PageStyle) -> (PageBlock, bool) {
    let (mut block, width) = (PageBlock::default(), style.width / size);
    for paragraph in text.lines().map(text::clean).filter(|it| !it.is_empty()) {
        let above = if block.height > 0.0 { 0.7 * size } else { 0.0 };
        let count = ((height - block.height - above) / (LEADING * size)) as usize;
        if count > 0 {
            let lines = style.typesetter.abridge(&paragraph, width, count);
            block.push(PageBlock::space(above));
            block.push(PageBlock::centred(lines, TextLook::plain(size), style.width));
        }
        if !style.typesetter.holds(&paragraph, width, count) {
            return (block, false);
        }
    }
    (block, true)
}

/// A label and then a blank for each letter, with the words apart.
fn blanks(label: &str, words: &[usize], flow: Flow, style: &PageStyle) -> Vec<PageBlock> {
    let (size, width) = (style.body, style.width / style.body);
    let label = style.typesetter.line(label);
    let is_mirrored = label.flow == Flow::RightToLeft;
    let pen = Pen::solid(0.6, GreyShade::Black);
    let length = BLANK - SPACES.0;
    let draw = |(index, starts): (usize, Vec<f32>)| {
        let mut line = PageBlock::default();
        let (first, last) = (starts.first().copied(), starts.last().copied());
        let end = last.map_or(label.width, |last| last + length);
        if index == 0 {
            let (x, anchor) = if is_mirrored { (end, Anchor::Right) } else { (0.0, Anchor::Left) };
            line.write(label.clone(), Point::new(x * size, 0.0), anchor, TextLook::plain(size));
        }
        // The blanks run the way of their answer, on the side of the label that follows it.
        let shift = if is_mirrored { first.unwrap_or_default() } else { 0.0 };
        let left_end = |&start: &f32| {
            let left = match (flow, first.zip(last)) {
                (Flow::RightToLeft, Some((first, last))) => first + last - start,
                _ => start,
            };
            Point::new(left - shift, BASELINE + 0.1) * size
        };
        if !starts.is_empty() {
            line.marks.push(pen.rules(starts.iter().map(left_end), length * size));
        }
        let mut centred = PageBlock::space(HEIGHT * size);
        centred.put(Point::new((width - end) / 2.0, HEIGHT - BASELINE - 0.4) * size, line);
        centred
    };
    starts_of_blanks(label.width, words, width).into_iter().enumerate().map(draw).collect()
}

/// Where each blank starts, line by line, in ems. The first line begins after a label.
fn starts_of_blanks(label_width: f32, words: &[usize], width: f32) -> Vec<Vec<f32>> {
    let (mut lines, mut line, mut end) = (Vec::new(), Vec::new(), label_width);
    for &letters in words {
        for letter in 0..letters {
            let whole_word = letters as f32 * BLANK;
            let needed = if letter == 0 && whole_word <= width { whole_word } else { BLANK };
            let mut start = end + SPACES.0 + if letter == 0 { SPACES.1 } else { 0.0 };
            if start + needed > width {
                lines.push(std::mem::take(&mut line));
                start = 0.0;
            }
            end = start + BLANK - SPACES.0;
            line.push(start);
        }
    }
    lines.push(line);
    lines
}
