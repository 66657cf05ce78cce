//! The bonus word and the hidden message: blanks for the pupil, and answers for the teacher.

use super::block::{BASELINE, Block};
use super::content::{Answer, Content};
use super::style::Style;
use crate::print::page::{Anchor, Ink, Look, Pen, Point};

/// The width of a blank with the space after it, in ems. It has to hold a child's handwriting.
const BLANK: f32 = 1.7;

/// The space after a blank, and the further space after a word, in ems.
const SPACES: (f32, f32) = (0.35, 1.1);

/// The height of a line of blanks, in ems.
const HEIGHT: f32 = 2.3;

/// The extras line by line, so that a long message can go on to another page.
pub fn lines(content: &Content, size: f32, width: f32, style: &Style) -> Vec<Block> {
    let lines = content.extras().into_iter().flat_map(|extra| match extra.answer {
        Answer::Blanks(words) => blanks(extra.label, &words, style),
        Answer::Given(text) => paragraph(&format!("{} {text}", extra.label), size, width, style),
    });
    lines.collect()
}

/// Centred text, line by line.
pub fn paragraph(text: &str, size: f32, width: f32, style: &Style) -> Vec<Block> {
    let lines = style.typesetter.wrap_evenly(text, width / size).into_iter();
    lines.map(|line| Block::centred([line], Look::plain(size), width)).collect()
}

/// A label and then a blank for each letter, with the words apart.
fn blanks(label: &str, words: &[usize], style: &Style) -> Vec<Block> {
    let (size, width) = (style.body, style.width / style.body);
    let label = style.typesetter.line(label);
    let pen = Pen::solid(0.6, Ink::Black);
    let top = (HEIGHT - BASELINE - 0.4) * size;
    // A line is built from the left, and is centred once its length is known.
    let centred = |line: Block, end: f32| {
        let mut block = Block::space(HEIGHT * size);
        block.put(Point::new((width - end) / 2.0 * size, top), line);
        block
    };

    let (mut lines, mut line) = (Vec::new(), Block::default());
    let mut end = label.width;
    line.write(label, Point::default(), Anchor::Left, Look::plain(size));
    for &letters in words {
        for letter in 0..letters {
            let whole_word = letters as f32 * BLANK;
            let needed = if letter == 0 && whole_word <= width { whole_word } else { BLANK };
            let mut start = end + SPACES.0 + if letter == 0 { SPACES.1 } else { 0.0 };
            if start + needed > width {
                lines.push(centred(std::mem::take(&mut line), end));
                start = 0.0;
            }
            end = start + BLANK - SPACES.0;
            line.mark(pen.rule(Point::new(start, BASELINE + 0.1) * size, (end - start) * size));
        }
    }
    lines.push(centred(line, end));
    lines
}
