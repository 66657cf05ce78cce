//! Which of a table's columns hold the words, the clues and the names of the lists.

use super::sample::TablePart;
use crate::formats::read::document::CellSource;
use crate::formats::read::names::{self, WORD_NAMES, is_clue_name, is_word_kind, last_word};
use crate::formats::read::{Fault, Notes, Setup};

#[derive(Default)]
pub struct ColumnChoice {
    /// None if every cell is a word.
    pub words: Vec<WordColumn>,
    /// The column that names the list of each row.
    pub theme: Option<usize>,
}

/// A column of words.
pub struct WordColumn {
    pub word: usize,
    pub clue: Option<usize>,
    /// The name of the list that the column is.
    heading: String,
}

impl WordColumn {
    pub fn name<'a>(&'a self, theme: &'a str) -> &'a str {
        if theme.is_empty() { &self.heading } else { theme }
    }
}

impl ColumnChoice {
    pub fn choose(part: &TablePart, setup: Setup, notes: &mut Notes) -> Result<Self, Fault> {
        let chosen = setup.column.map(|column| part.find(column)).transpose()?;
        let useful: Vec<_> = (0..part.width()).filter(|&column| part.is_useful(column)).collect();
        if let Some(header) = part.header
            && part.has_lists_side_by_side(header, &useful, setup)
        {
            let list = |word| {
                let heading = Some(header.cell(word)).filter(|name| !names::is_placeholder(name));
                WordColumn { word, clue: None, heading: heading.unwrap_or_default().to_owned() }
            };
            let columns = chosen.map_or(useful, |chosen| vec![chosen]);
            return Ok(Self { words: columns.into_iter().map(list).collect(), theme: None });
        }
        if chosen.is_none() && setup.lookup.is_none() && part.has_a_list_on_each_row(setup) {
            let listed = |word| WordColumn { word, clue: None, heading: String::new() };
            return Ok(Self { words: (1..part.width()).map(listed).collect(), theme: Some(0) });
        }
        let theme = part.theme(&useful).filter(|&theme| Some(theme) != chosen);
        let is_open = part.header.is_none()
            && chosen.is_none()
            && theme.is_none()
            && part.cells != CellSource::Declared;
        if is_open && part.has_only_words(setup.lookup, notes) {
            return Ok(Self::default());
        }
        if is_open {
            part.note_pairs(notes);
        }
        let (word, clue) = word_and_clue(part, &useful, theme, chosen);
        // A long list may go on in more columns, under the same headings.
        let heading = |column| part.header.map_or("", |header| header.cell(column));
        let goes_on = |&column: &usize| {
            chosen.is_none()
                && !heading(word).is_empty()
                && names::stem(heading(column)) == names::stem(heading(word))
        };
        let listed = |column: usize| {
            let clue = clue.map(|clue| clue + column - word).filter(|clue| !goes_on(clue));
            WordColumn { word: column, clue, heading: String::new() }
        };
        let more = (word + 1..part.width()).filter(goes_on);
        Ok(Self { words: [word].into_iter().chain(more).map(listed).collect(), theme })
    }
}

/// The first column of words and that of their clues: by their headings, or else by their order.
fn word_and_clue(
    part: &TablePart,
    useful: &[usize],
    theme: Option<usize>,
    chosen: Option<usize>,
) -> (usize, Option<usize>) {
    let others = || useful.iter().copied().filter(|&column| Some(column) != theme);
    let named = |is_it: &dyn Fn(&str) -> bool| {
        let header = part.header?;
        (0..header.cells.len()).find(|&column| Some(column) != theme && is_it(header.cell(column)))
    };
    let named_clue = named(&is_clue_name);
    let word = chosen
        .or_else(|| WORD_NAMES.iter().find_map(|known| named(&|it| names::stem(it) == *known)))
        .or_else(|| named(&is_word_kind))
        .or_else(|| others().find(|&column| Some(column) != named_clue))
        .unwrap_or(0);
    let next = others().find(|&column| column > word);
    let clue = named_clue
        .or_else(|| named(&|it| is_clue_name(&last_word(it))))
        .filter(|&column| column != word)
        .or(next.filter(|&column| chosen.is_none() || column == word + 1))
        .or_else(|| others().find(|&column| column != word));
    (word, clue)
}
