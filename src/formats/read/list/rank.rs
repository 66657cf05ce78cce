//! Which parts of a document list words. Lists and tables outrank the prose round them, and words
//! outrank sentences. What is left out is named in a note.

use std::collections::HashSet;

use super::appendix;
use super::plain::{self, LineLayout};
use super::series::is_line_of_words;
use crate::formats::read::document::{Block, TableRow, TextLine, Tier};
use crate::formats::read::text::marks::SAMPLE_LINES;
use crate::formats::read::{Notes, lookup::Lookup, prose};

/// This many short lines in a row are a list, whatever else the document has.
const TYPED_LIST: usize = 3;

/// The blocks without the lines and tables that list no words.
pub fn without_prose(
    mut blocks: Vec<Block>,
    lookup: Option<Lookup>,
    notes: &mut Notes,
) -> Vec<Block> {
    appendix::drop_all(&mut blocks, notes);
    let judge = Judge::of(&blocks);
    if !judge.sees_words {
        return glossary(&blocks).unwrap_or(blocks);
    }
    if judge.has_structure && lookup.is_none() {
        promote_captions(&mut blocks, notes);
    }
    let mut prose = Vec::new();
    for index in 0..blocks.len() {
        prose.extend(judge.prose_in(&blocks[index], has_own_heading(&blocks, index), notes));
    }
    if let Some(lookup) = lookup {
        let held = lookup.among(prose.iter().take(SAMPLE_LINES).map(|line| judge.head(line)));
        prose.retain(|line| !held.contains(judge.head(line)));
    }
    for line in &prose {
        notes.leave_out(line.number, &line.text, "is taken for prose");
    }
    let prose: HashSet<usize> = prose.iter().map(|line| line.number).collect();
    blocks.retain_mut(|block| match block {
        Block::Paragraphs(lines) | Block::List(lines) => {
            lines.retain(|line| !prose.contains(&line.number));
            true
        }
        Block::Table(table) if count_words(&table.rows, has_word) == 0 => {
            if let Some(first) = table.rows.first() {
                let cells = first.filled().collect::<Vec<_>>().join(", ");
                notes.leave_out(first.line, &cells, "starts a table without words");
            }
            false
        }
        Block::Table(_) | Block::Heading(..) => true,
    });
    blocks
}

struct Judge {
    layout: LineLayout,
    /// Whether there are words in a list or a table.
    has_structure: bool,
    /// Whether there are words on lines of their own, or in a structure.
    has_list: bool,
    /// Whether anything looks like words. If not, the sentences are all that there is to take.
    sees_words: bool,
}

impl Judge {
    fn of(blocks: &[Block]) -> Self {
        let layout = LineLayout::of(blocks);
        let mut judge = Self { layout, has_structure: false, has_list: false, sees_words: false };
        let structured = blocks.iter().map(|block| match block {
            Block::List(lines) => count_words(lines, |line| judge.lists_words(line)),
            Block::Table(table) => count_words(&table.rows, has_word),
            Block::Paragraphs(_) | Block::Heading(..) => 0,
        });
        judge.has_structure = structured.sum::<usize>() > 1;
        let lines = || plain::lines(blocks).take(SAMPLE_LINES);
        let short = lines().filter(|line| judge.is_short(line)).count();
        let sentences = lines().filter(|line| judge.is_sentence(line)).count();
        judge.has_list = judge.has_structure || short > 1 && 2 * short >= sentences;
        judge.sees_words = judge.has_list || lines().any(is_line_of_words);
        judge
    }

    fn head<'a>(&self, line: &'a TextLine) -> &'a str {
        self.layout.head(prose::opening(&line.text))
    }

    fn has_clue(&self, line: &TextLine) -> bool {
        !line.text.trim_end().ends_with(self.head(line).trim_end())
    }

    fn is_short(&self, line: &TextLine) -> bool {
        prose::is_short(self.head(line))
    }

    fn lists_words(&self, line: &TextLine) -> bool {
        self.is_short(line) || is_line_of_words(line)
    }

    /// "Look, say, cover, write." is advice if there is a list, and is otherwise the list.
    fn is_sentence(&self, line: &TextLine) -> bool {
        line.text.contains([' ', '。'])
            && (prose::is_sentence(self.head(line))
                || !self.has_clue(line) && prose::is_advice(self.head(line)))
            && !(is_line_of_words(line) && (!self.has_list || line.text.contains(':')))
    }

    fn prose_in<'a>(
        &self,
        block: &'a Block,
        has_own_heading: bool,
        notes: &mut Notes,
    ) -> Vec<&'a TextLine> {
        let sentences =
            |lines: &'a [TextLine]| lines.iter().filter(|it| self.is_sentence(it)).collect();
        match block {
            Block::Heading(..) | Block::Table(_) => Vec::new(),
            // Where every item has its stop, the stop tells nothing.
            Block::List(lines)
                if lines.iter().all(|it| it.text.ends_with(['.', '!', '?']))
                    && count_words(lines, |it| self.is_short(it)) > 0 =>
            {
                Vec::new()
            }
            Block::List(lines)
                if self.has_structure && count_words(lines, |it| self.lists_words(it)) == 0 =>
            {
                lines.iter().collect()
            }
            Block::List(lines) => sentences(lines),
            Block::Paragraphs(lines)
                if !self.has_structure || has_own_heading && self.is_all_words(lines) =>
            {
                sentences(lines)
            }
            Block::Paragraphs(lines) => {
                let runs =
                    lines.chunk_by(|above, below| self.is_short(above) && self.is_short(below));
                let outranked = runs.filter(|run| !self.is_typed_list(run, notes)).flatten();
                outranked.filter(|line| !self.has_lost_its_bullet(line)).collect()
            }
        }
    }

    /// Whether a line is a word beyond much doubt, and not a name or a scrap of advice.
    fn is_word(&self, line: &TextLine) -> bool {
        let head = self.head(line);
        self.is_short(line)
            && (!head.contains(' ')
                || head.starts_with(char::is_lowercase) && !head.contains(',')
                || self.has_clue(line))
    }

    fn is_all_words(&self, lines: &[TextLine]) -> bool {
        lines.iter().all(|line| is_line_of_words(line) || lines.len() > 1 && self.is_word(line))
    }

    fn is_typed_list(&self, run: &[TextLine], notes: &mut Notes) -> bool {
        let words = run.iter().filter(|line| self.is_word(line)).count();
        let is_list =
            run.len() >= TYPED_LIST && 2 * words > run.len() || run.len() >= 2 * TYPED_LIST;
        if is_list && !run[0].text.starts_with(char::is_lowercase) {
            let doubt =
                "and the lines below it are read as words, though they are in no list or table";
            notes.about(run[0].number, &run[0].text, doubt);
        }
        is_list
    }

    fn has_lost_its_bullet(&self, line: &TextLine) -> bool {
        let is_labelled = prose::without_words_label(&line.text) != line.text;
        line.text.starts_with(char::is_lowercase) && self.is_word(line)
            || is_labelled && self.lists_words(line)
    }
}

/// How many of the first lines or rows have a word, or 0 if few have.
fn count_words<T>(all: &[T], has_word: impl Fn(&T) -> bool) -> usize {
    let sample = &all[..all.len().min(SAMPLE_LINES)];
    let words = sample.iter().filter(|one| has_word(one)).count();
    if 3 * words >= sample.len() { words } else { 0 }
}

fn has_word(row: &TableRow) -> bool {
    row.filled().any(|cell| prose::is_short(cell) && !prose::is_form(cell) && !cell.ends_with(':'))
}

/// Whether a block is all that there is under a heading, and that is not the document's title.
fn has_own_heading(blocks: &[Block], index: usize) -> bool {
    let is_section = |block: &Block| match block {
        Block::Heading(level, _) => *level == Tier::Sheet || *level > Tier::Section(1) || index > 1,
        _ => false,
    };
    let is_last = matches!(blocks.get(index + 1), None | Some(Block::Heading(..)));
    is_last && blocks[..index].last().is_some_and(is_section)
}

/// Makes a heading of a short line that stands alone above a list or a table.
fn promote_captions(blocks: &mut [Block], notes: &mut Notes) {
    for index in 1..blocks.len() {
        if let [Block::Paragraphs(lines), Block::List(_) | Block::Table(_)] =
            &blocks[index - 1..=index]
            && let [line] = &lines[..]
            && prose::is_short(&line.text)
            && !line.text.starts_with(|c: char| c.is_lowercase() || c.is_ascii_digit())
            && !line.text.contains([',', ':'])
        {
            notes.heading(line.number, &line.text);
            blocks[index - 1] = Block::Heading(Tier::Caption, line.clone());
        }
    }
}

/// Where short headings have only sentences below them, the headings are the words.
fn glossary(blocks: &[Block]) -> Option<Vec<Block>> {
    let entry = |pair: &[Block]| match pair {
        [Block::Heading(Tier::Section(2..) | Tier::Caption, word), Block::Paragraphs(lines)]
            if prose::is_short(&word.text) =>
        {
            Some(TextLine::new(word.number, &format!("{} — {}", word.text, lines.first()?.text)))
        }
        _ => None,
    };
    let entries: Vec<TextLine> = blocks.windows(2).filter_map(entry).collect();
    (entries.len() >= TYPED_LIST).then(|| vec![Block::List(entries)])
}
