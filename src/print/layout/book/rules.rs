//! The page that says how to play, so that each puzzle need not.

use std::collections::HashMap;

use unicode_segmentation::UnicodeSegmentation;

use super::banner::{self, MIDDLE};
use crate::content::{Content, shared_wording};
use crate::notes::Note;
use crate::print::layout::block::PageBlock;
use crate::print::layout::extras;
use crate::print::layout::style::PageStyle;
use crate::print::page::{Anchor, GreyShade, Pen, Point, TextLook};
use crate::puzzle::{Direction, Puzzle, Word};
use crate::words::Wording;

pub struct HowToPlay<'a> {
    contents: &'a [Content<'a>],
    /// The sentences that are in the instructions of most puzzles.
    common: Vec<String>,
    style: &'a PageStyle<'a>,
}

impl<'a> HowToPlay<'a> {
    pub fn new(contents: &'a [Content<'a>], style: &'a PageStyle<'a>) -> Self {
        let (mut counts, mut common) = (HashMap::new(), Vec::new());
        for sentence in contents.iter().flat_map(Content::instructions) {
            *counts.entry(sentence).or_insert_with_key(|new: &String| {
                common.push(new.clone());
                0
            }) += 1;
        }
        common.retain(|sentence| 2 * counts[sentence] > contents.len());
        Self { contents, common, style }
    }

    /// The instructions that a puzzle has to give for itself.
    pub fn left_to(&self, content: &Content) -> Vec<String> {
        content.instructions().into_iter().filter(|it| !self.common.contains(it)).collect()
    }

    pub fn has_page(&self) -> bool {
        self.own_text().is_none_or(|text| !text.trim().is_empty())
    }

    pub fn page(&self, solutions: Option<usize>, notes: &mut Vec<Note>) -> Option<PageBlock> {
        let (style, wording) = (self.style, shared_wording(self.contents));
        let mut page = self.has_page().then(|| banner::plain(&wording.book.how_to_play, style))?;
        page.push(PageBlock::space(1.5 * style.gap()));
        let text = self.own_text().map_or_else(|| self.usual_text(solutions), str::to_owned);
        let size = if style.options.large_print { style.body } else { 1.25 * style.body };
        let (text, is_whole) = extras::paragraphs(&text, size, style.height - page.height, style);
        notes.extend((!is_whole).then(|| Note::new("the instructions are cut short after a page")));
        page.push(text);
        page.push(PageBlock::space(style.gap()));
        page.push(example(&self.directions(), wording, style.height - page.height, style));
        Some(page)
    }

    fn own_text(&self) -> Option<&str> {
        self.style.options.presentation.instructions.as_deref()
    }

    fn puzzles(&self) -> impl Iterator<Item = &Puzzle> {
        self.contents.iter().map(|content| content.puzzle)
    }

    fn usual_text(&self, solutions: Option<usize>) -> String {
        let wording = &shared_wording(self.contents).book;
        let has_phrases = (self.puzzles().flat_map(Puzzle::words))
            .any(|word| word.entry().text().contains([' ', '-', '\'', '’']));
        let mut paragraphs = vec![wording.find.clone(), self.common.join(" ")];
        paragraphs.extend(self.puzzles().any(has_crossings).then(|| wording.crossings.clone()));
        paragraphs.extend(has_phrases.then(|| wording.phrases.clone()));
        paragraphs
            .extend(solutions.map(|it| wording.solutions_from.replace("{n}", &it.to_string())));
        paragraphs.join("\n")
    }

    /// Those of the puzzles that keep the book's rules.
    fn directions(&self) -> Vec<Direction> {
        let is_usual = |content: &&Content| {
            let own = content.instructions();
            self.common.iter().all(|sentence| own.contains(sentence))
        };
        let usual: Vec<_> = self.contents.iter().filter(is_usual).collect();
        let words = || usual.iter().flat_map(|content| content.puzzle.words());
        let is_used = |&way: &Direction| words().any(|word| word.direction() == Some(way));
        Direction::ALL.into_iter().filter(is_used).collect()
    }
}

fn has_crossings(puzzle: &Puzzle) -> bool {
    let mut is_taken = vec![false; puzzle.grid.size().area()];
    let mut cells = puzzle.words.iter().filter_map(Word::place).flat_map(|it| it.positions());
    cells.any(|at| std::mem::replace(&mut is_taken[puzzle.grid.size().index(at)], true))
}

/// One word, running out from a centre in each of the directions. There is none if it would be too
/// small to read in `height`.
fn example(ways: &[Direction], wording: &Wording, height: f32, style: &PageStyle) -> PageBlock {
    let letters: Vec<&str> = wording.book.example.graphemes(true).collect();
    let cell_of = |way: Direction, index: usize| Point::step(way) * (index + 1) as f32;
    let last = letters.len() - 1;
    let ends = || ways.iter().flat_map(|&way| [cell_of(way, 0), cell_of(way, last)]);
    let corner = |pick: fn(f32, f32) -> f32| {
        ends().reduce(|a, b| Point::new(pick(a.x, b.x), pick(a.y, b.y))).unwrap_or_default()
    };
    let (from, to) = (corner(f32::min), corner(f32::max));
    let cells = to - from + Point::new(1.8, 1.8);
    let cell = (style.width / cells.x).min(height / cells.y).min(1.5 * style.title);
    let size = 0.54 * cell;
    if ways.is_empty() || size < (0.6 * style.body).max(style.smallest_text) {
        return PageBlock::default();
    }

    let corner = Point::new((style.width - cells.x * cell) / 2.0, 0.0);
    let centre = |way, index| corner + (cell_of(way, index) - from + Point::new(0.9, 0.9)) * cell;
    let mut block = PageBlock::space(cells.y * cell);
    let frame = Pen::solid(1.0, GreyShade::Black);
    block.marks.push(frame.frame(corner, corner + cells * cell, 0.4 * cell));
    for &way in ways {
        for (more, shade) in [(1.5, GreyShade::DarkGrey), (0.0, GreyShade::LightGrey)] {
            let pen = Pen::solid(0.8 * cell + more, shade);
            block.marks.push(pen.line(centre(way, 0), centre(way, last)));
        }
        for (index, letter) in letters.iter().enumerate() {
            let top = centre(way, index) - Point::new(0.0, MIDDLE * size);
            let letter = style.typesetter.bold().line(letter);
            block.write(letter, top, Anchor::Middle, TextLook::plain(size));
        }
    }
    block
}
