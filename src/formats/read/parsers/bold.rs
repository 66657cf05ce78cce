//! Few people use heading styles. They make a line bold.

use std::collections::HashSet;

use crate::formats::read::document::{Block, TextLine, Tier};
use crate::formats::read::prose;

/// Makes a heading of each bold line that opens some plain ones, a list or a table.
pub fn with_headings(blocks: Vec<Block>, bold: &HashSet<usize>) -> Vec<Block> {
    let mut all = Vec::new();
    let mut blocks = blocks.into_iter().peekable();
    while let Some(block) = blocks.next() {
        let Block::Paragraphs(lines) = block else {
            all.push(block);
            continue;
        };
        let before_list = matches!(blocks.peek(), Some(Block::List(_) | Block::Table(_)));
        let mut plain = Vec::new();
        for (index, line) in lines.iter().enumerate() {
            let above = index.checked_sub(1).map(|above| &lines[above]);
            if is_heading(line, above, &lines[index + 1..], before_list, bold) {
                all.push(Block::Paragraphs(std::mem::take(&mut plain)));
                all.push(Block::Heading(Tier::Caption, line.clone()));
            } else {
                plain.push(line.clone());
            }
        }
        all.push(Block::Paragraphs(plain));
    }
    all.retain(|block| !matches!(block, Block::Paragraphs(lines) if lines.is_empty()));
    all
}

fn is_heading(
    line: &TextLine,
    above: Option<&TextLine>,
    below: &[TextLine],
    before_list: bool,
    bold: &HashSet<usize>,
) -> bool {
    let is_bold = |line: &TextLine| bold.contains(&line.number);
    let is_name = is_bold(line)
        && !line.text.starts_with(char::is_lowercase)
        && !line.text.contains([',', '\t'])
        && !prose::is_marked(&line.text)
        && !prose::is_sentence(&line.text)
        && !prose::is_form(&line.text);
    // A word that is bold for being hard has words like itself on both sides.
    let stands_apart = above.is_none_or(|above| {
        above.number + 1 < line.number
            || above.text.starts_with(char::is_lowercase) && !is_bold(above)
    });
    is_name
        && match below {
            [] => before_list,
            [only] => stands_apart && !is_bold(only) && (before_list || only.text.contains(',')),
            [first, second, ..] => {
                stands_apart && !is_bold(first) && (!is_bold(second) || first.text.contains(','))
            }
        }
}
